"""What heroes can try in an invented story, and what comes of it. Each fits any story.

Where attempts come in pairs, a story has one of each pair.
"""

from typing import NamedTuple

from legendry.rules.inventing.pieces import CARE, NO_FEAR, PERSON
from legendry.words import Text, later


class Terms(NamedTuple):
    """How something is rolled: the move in one game, and the rest in the other."""

    move: str
    intent_class: str
    ability: str
    difficulty: int = 4
    target: str = ""


class Attempt(NamedTuple):
    id: str
    terms: Terms
    attempt: Text
    full: Text
    partial: Text
    miss: Text
    upholds: str = ""
    breaks: str = ""


WITS = Terms("observe-carefully", "avoid", "practice")
LORE = Terms("observe-carefully", "avoid", "ritual")
WORDS = Terms("speak-honorably", "influence", "consensus", target=PERSON)
PLEA = Terms("speak-honorably", "influence", "consensus")
THREAT = Terms("act-dishonorably", "influence", "violence", target=PERSON)
STEALTH = Terms("move-with-intention", "avoid", "practice")
NERVE = Terms("stand-fast", "avoid", "violence")
RITE = Terms("stand-fast", "influence", "ritual")
BLOW = Terms("commit-open-violence", "eliminate", "violence", 6)
TRAP = Terms("move-with-intention", "eliminate", "practice", 6)
LAST_PLEA = PLEA._replace(difficulty=6)
UNDOING = Terms("stand-fast", "eliminate", "ritual", 6)
KNOWING = Terms("move-with-intention", "eliminate", "practice")

AT_THE_START = (
    (
        Attempt(
            "search",
            WITS,
            later("Look for signs before they are trampled"),
            later(
                "Everyone else is staring at the trouble. {hero} looks at the edges"
                " of it, and there the marks are fresh and clear. They all point "
                "the same way."
            ),
            later(
                "{hero} finds the marks, but only by crawling about in full view. "
                "Now people are whispering, and one of them slips away."
            ),
            later(
                "{hero} follows a very promising set of footprints in a wide "
                "circle. They are {hero}'s own. By then the real marks are nearly "
                "gone."
            ),
        ),
        Attempt(
            "watch",
            WITS,
            later("Keep out of sight, and watch who is not surprised"),
            later(
                "Frightened face, frightened face, frightened face. Then {hero} "
                "sees one that is only sad, and sees which way it keeps looking."
            ),
            later(
                "{hero} spots someone who is not surprised at all. For a moment "
                "their eyes meet. Then there is only a gap in the crowd."
            ),
            later(
                "{hero} hides very well, and watches very hard. It looks so "
                "suspicious that a long time goes in explaining."
            ),
        ),
    ),
    (
        Attempt(
            "talk",
            WORDS,
            later("Get the truth from {name}, kindly"),
            later(
                "{hero} asks once, and then waits. The answer comes in a whisper: "
                "“I saw how it began, and I can show you which way to go. Do not "
                "ask me yet why I care.”"
            ),
            later(
                "“That way,” is all that {hero} gets, and then, much too loudly: "
                "“But you did not hear it from me!” Heads turn."
            ),
            later(
                "{hero} gets a long, helpful answer, with directions. It takes a "
                "good while to find out that none of it was true. What is there to "
                "hide?"
            ),
        ),
        Attempt(
            "offer",
            WORDS,
            later("Offer to join forces with {name}"),
            later(
                "{hero} holds out a hand, and after a moment it is taken. “I have "
                "my own reasons. But I will tell you where I would start.”"
            ),
            later(
                "“You go first,” {hero} is told, “and I will be right behind you.” "
                "It does not sound altogether like a comfort."
            ),
            later(
                "“With you?” The laugh is not unkind, but it is long. {hero} is "
                "still arguing when the next bad news arrives."
            ),
        ),
    ),
    (
        Attempt(
            "shield",
            NERVE,
            later("Get people out of harm's way"),
            later(
                "{hero} goes towards the trouble while everyone else backs away, "
                "and comes out with the last straggler. They saw it up close, and "
                "tell all they know."
            ),
            later(
                "{hero} gets everyone clear, only just. But it was very near, and "
                "it felt as if the trouble noticed."
            ),
            later(
                "{hero} shouts “This way!” and everyone runs every way. Nobody is "
                "badly hurt, but it takes an age to find them all."
            ),
            upholds=CARE,
        ),
        Attempt(
            "calm",
            RITE,
            later("Stop the panic, the way it has always been done here"),
            later(
                "{hero} begins the old words that everyone here learned as a child."
                " One voice joins in, then all of them. In the quiet afterwards, "
                "people remember what they saw."
            ),
            later(
                "It works rather too well. Everyone goes quiet and looks at {hero},"
                " who is now expected to fix everything."
            ),
            later(
                "{hero} gets the second line wrong. Two elders disagree about how "
                "it goes, and soon everyone has taken a side."
            ),
            upholds=CARE,
        ),
    ),
)
ON_THE_TRAIL = (
    (
        Attempt(
            "read",
            WITS,
            later("Read the trail, and step round its dangers"),
            later(
                "The trail doubles back twice, and {hero} is fooled neither time. "
                "Whatever made it was in a hurry, and afraid."
            ),
            later(
                "{hero} finds the true trail, and beside it a second one. Somebody "
                "else is on the same hunt, and is ahead."
            ),
            later(
                "The trail is wonderfully clear. {hero} is just thinking that it is"
                " almost too clear, when something goes click."
            ),
        ),
        Attempt(
            "lore",
            LORE,
            later("Remember what the old tales say to avoid here"),
            later(
                "It was in a skipping rhyme all along. {hero} hums it, turning left"
                " and right as it says, and every turn is the right one."
            ),
            later(
                "{hero} remembers the tale, and it shows the way. Then {hero} "
                "remembers how the tale ends, and wishes it had stayed forgotten."
            ),
            later(
                "Was it “always take the third turning”, or “never”? {hero} takes "
                "the third turning. It was “never”."
            ),
        ),
    ),
    (
        Attempt(
            "sneak",
            STEALTH,
            later("Slip through without being seen"),
            later(
                "Something is keeping watch here. {hero} moves only when it looks "
                "away, and finds a way through that anyone could follow."
            ),
            later(
                "{hero} gets through unseen, but leaves a scrap of cloth behind. "
                "Later, looking back, the scrap is gone."
            ),
            later("Not a sound for ninety-nine steps. On the hundredth, {hero} sneezes."),
        ),
        Attempt(
            "shortcut",
            STEALTH,
            later("Take a risky short cut"),
            later(
                "Up, along, and one long jump. {hero} lands on the far side of the "
                "worst of it, with time to spare."
            ),
            later(
                "The short cut holds just long enough, and falls to pieces behind "
                "{hero}. Nobody is going back that way."
            ),
            later(
                "It is certainly short. It ends in mid-air, and {hero} comes down "
                "with a crash that can be heard everywhere."
            ),
        ),
    ),
    (
        Attempt(
            "force",
            NERVE,
            later("Force a way through whatever blocks the path"),
            later(
                "The way has been blocked on purpose. {hero} sets both feet and "
                "heaves, and it gives. It was built to keep something in."
            ),
            later(
                "{hero} breaks through, with skinned knuckles and a great deal of "
                "noise. Far ahead, something stops to listen."
            ),
            later("{hero} pulls out the one piece that was holding up all the rest."),
        ),
        Attempt(
            "endure",
            NERVE,
            later("Press on, straight through the worst of it"),
            later(
                "Every step says “turn back”. {hero} counts them aloud, and at two "
                "hundred the feeling lifts like a fog."
            ),
            later(
                "{hero} keeps going, and gets there. But the trouble is thick here,"
                " and a little of it clings."
            ),
            later(
                "{hero} marches on with eyes fixed ahead, and so does not see what "
                "is coming from the side."
            ),
        ),
    ),
)
IN_A_SETBACK = (
    Attempt(
        "stand",
        NERVE,
        later("Stand your ground"),
        later(
            "{hero} does not give an inch, and that was not in their plan. They"
            " back off, and leave the way open."
        ),
        later(
            "There is a good deal of shoving. At the end of it {hero} is still "
            "standing, and they go off to fetch their friends."
        ),
        later(
            "{hero} stands firm, and is picked up, still standing firm, and "
            "locked in a cupboard. Getting out takes some time."
        ),
    ),
    Attempt(
        "reason",
        PLEA,
        later("Make them see that you are on their side"),
        later(
            "“I am frightened too,” says {hero}. Nobody had said it aloud "
            "before. One by one, they stand aside."
        ),
        later(
            "They give {hero} one chance. “But if this is not over soon, we "
            "will know whose fault it is.”"
        ),
        later(
            "{hero} makes a fine speech. They make a longer one. They only "
            "leave when a cry goes up somewhere else."
        ),
    ),
    Attempt(
        "dodge",
        STEALTH,
        later("Make a distraction, and run"),
        later(
            "“Look, behind you!” It is the oldest trick there is, and {hero} does it beautifully."
        ),
        later(
            "{hero} gets away, over one wall and under another. The shouting "
            "falls behind, but it does not stop."
        ),
        later(
            "{hero} runs, turns three corners, and comes out just behind them. "
            "The second escape is slower, and muddier."
        ),
    ),
)
AT_THE_CHOICE = (
    Attempt(
        "bargain",
        WORDS,
        later("Ask for the secret first, for everyone's sake"),
        later(
            "{hero} names the people who are in danger, one by one. At the "
            "fifth name: “Enough. Come closer, and I will tell you.”"
        ),
        later(
            "It takes every argument that {hero} has. “Very well, I will tell "
            "you. But I shall remember that you did not say yes.”"
        ),
        later(
            "“Everyone's sake? And when did everyone ever care about mine?” "
            "{hero} has no answer to that. The offer still stands."
        ),
    ),
    Attempt(
        "threaten",
        THREAT,
        later("Frighten the secret out of {name}"),
        later(
            "{hero} takes one step forward, and the secret comes tumbling out. "
            "It was easy. It does not feel good."
        ),
        later(
            "{hero} gets the secret, spat out a word at a time. “I was going to"
            " tell you anyway, you know. In the end.”"
        ),
        later(
            "“I have been frightened ever since this began. Do you think that "
            "you can add to it?” {hero} has to look away first."
        ),
        breaks=NO_FEAR,
    ),
    Attempt(
        "deduce",
        WITS,
        later("Dodge the bargain, and work out the secret yourself"),
        later(
            "{hero} thinks about what has been said, and what has carefully not"
            " been said, and suddenly it is obvious."
        ),
        later(
            "{hero} guesses aloud, and guesses again. On the ninth guess comes "
            "a flinch. That must be it."
        ),
        later(
            "{hero} builds a brilliant theory, and explains it at length. “No,”"
            " comes the answer. “Shall we talk about my offer?”"
        ),
    ),
)
AT_THE_HEART = (
    (
        Attempt(
            "strike",
            BLOW,
            later("Go straight at it, with all your strength"),
            later(
                "{hero} waits for the one right moment, and puts everything into "
                "it. There is a sound like ice breaking in spring, and the trouble "
                "lets go."
            ),
            later(
                "{hero} strikes, and a crack runs right through the trouble. It "
                "holds on by a thread."
            ),
            later(
                "{hero} strikes hard, and the trouble gives it all back. The floor "
                "turns out to be a long way off."
            ),
        ),
        Attempt(
            "trap",
            TRAP,
            later("Lure it into a trap of its own making"),
            later(
                "{hero} stands in just the wrong place, until the very last moment,"
                " and then steps aside. The trouble runs headlong into itself."
            ),
            later(
                "The trap shuts, with most of the trouble inside. {hero} leans on "
                "it, but it will not hold for long."
            ),
            later(
                "It is an excellent trap. {hero} has plenty of time to admire it, from the inside."
            ),
        ),
    ),
    (
        Attempt(
            "plead",
            LAST_PLEA,
            later("Speak to it, and ask it to stop"),
            later(
                "Everyone has run from it, or fought it. {hero} is the first to ask"
                " what is wrong. The answer takes a while, and when it is finished,"
                " so is the trouble."
            ),
            later(
                "{hero} is heard. The trouble goes still, and waits. It has lost "
                "something, and words alone will not make up for that."
            ),
            later("{hero} says, “I understand.” It is the wrong thing to say. Everything shakes."),
        ),
        Attempt(
            "amends",
            LAST_PLEA,
            later("Say sorry, on behalf of everyone"),
            later(
                "{hero} says it plainly, with no “but” at the end. That was all "
                "that it ever wanted. The trouble gives a long sigh, and lifts."
            ),
            later("{hero} means every word, and the trouble wavers. It wants proof."),
            later(
                "“Sorry for what?” The question comes from all sides at once, and "
                "{hero} guesses wrong."
            ),
        ),
    ),
    (
        Attempt(
            "undo",
            UNDOING,
            later("Undo it, step by step, the way it was done"),
            later(
                "Last thing first, first thing last. {hero} works backwards with "
                "steady hands, and the whole trouble comes undone like a bow."
            ),
            later(
                "{hero} undoes every step but the first. Something was given to "
                "start all this, and something must be given to stop it."
            ),
            later("{hero} gets two steps the wrong way round, and the knot pulls tight."),
        ),
        Attempt(
            "outlast",
            UNDOING,
            later("Hold it back until it wears itself out"),
            later(
                "It rages, and {hero} holds. It begs, and {hero} holds. At last it "
                "is very small, and then it is not there at all."
            ),
            later(
                "{hero} holds until the trouble is nearly spent. It is hard to say "
                "which of them is more tired."
            ),
            later(
                "{hero} holds, and holds, and then needs just one breath. That is "
                "all that it was waiting for."
            ),
        ),
    ),
)
WITH_THE_SECRET = Attempt(
    "secret",
    KNOWING,
    later("Use the secret that you learned"),
    later(
        "It is all just as the secret said. {hero} does one small thing, in"
        " exactly the right place, and the great trouble simply stops."
    ),
    later(
        "The secret works, and the trouble shrinks back. But {hero} sees "
        "now that a part was left out: the part about the price."
    ),
    later("The secret was true yesterday. The trouble has grown since then, as {hero} finds out."),
)
