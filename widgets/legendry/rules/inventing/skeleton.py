"""An invented story's scenes. They fit any three answers, and leave the details to the players."""

from collections.abc import Sequence
from typing import Any

from legendry.rules.adventure.scenes import Approach, Beat, Question, Scene, Vow, Way
from legendry.rules.inventing import attempts
from legendry.rules.inventing.attempts import Attempt
from legendry.rules.inventing.pieces import (
    AT_A_PRICE,
    BULLIED,
    CHOICE,
    CLOCK,
    FACING,
    PERSON,
    PROMISED,
    PUT_RIGHT,
    SETBACK,
    START,
    TOGETHER,
    TOLD_HOW,
    TRAIL,
    Teller,
    fact,
    went,
)
from legendry.words import Text, later

Keys = dict[str, Any]
TICKS: Keys = {"clock": CLOCK}


def _approach(
    tell: Teller, scene: str, one: Attempt, unless: Sequence[str] = (), **results: Keys
) -> Approach:
    """An attempt in a scene. `results` has the keys that each result adds. A miss costs time."""

    def result(tier: str, read: Text) -> tuple[Beat, ...]:
        keys = (TICKS if tier == "miss" else {}) | results.get(tier, {})
        keys["remember"] = (f"{scene}-{tier}", *keys.get("remember", ()))
        if one.breaks:
            keys["remember"] += (BULLIED,)
        return (
            tell.beat(f"{one.id}-{tier}", read, upholds=one.upholds, breaks=one.breaks, **keys),
        )

    return Approach(
        id=f"invented-{one.id}",
        attempt=tell.words(one.attempt),
        unless=tuple(unless),
        full=result("full", one.full),
        partial=result("partial", one.partial),
        miss=result("miss", one.miss),
        **one.terms._asdict(),
    )


def _seen(tell: Teller, scene: str, **answers: Text) -> dict[str, tuple[Beat, ...]]:
    """The answers to Observe Carefully's questions."""
    return {id: (tell.beat(f"{scene}-sees-{id}", read),) for id, read in answers.items()}


def _question(tell: Teller, id: str, ask: Text, answer: Text) -> Question:
    told = tell.beat(f"{id}-answer", answer)
    return Question(id=f"invented-{id}", ask=tell.words(ask), answer=(told,))


def _start(tell: Teller, opening: Text) -> Scene:
    meeting = tell.one_of(
        later("Everyone is talking at once. Everyone, that is, except {name}."),
        later("People hurry past, all going the same way. Going the other way, you see {name}."),
        later(
            "A crowd has gathered, and nobody wants to be at the front. Right "
            "at the back, watching you, you notice {name}."
        ),
    )
    return Scene(
        id=START,
        name=later("Where it all starts"),  # The opening names the place, so this does not.
        here=(PERSON,),
        read=(Beat(id="invented-opening", read=opening), tell.beat("meeting", meeting)),
        aim=later("Show the trouble, let the heroes meet someone, and ask what they do."),
        observe=_seen(
            tell,
            "start",
            advantage=later("Find where it began. It is weakest there."),
            appearance=later("Yes. You have not had the whole story from {name}."),
            danger=later("Fear. It is spreading faster than the trouble is."),
            control=later("Nobody, just now. People will follow whoever sounds sure."),
        ),
        close_look=(
            tell.beat(
                "start-look",
                later(
                    "This did not begin here. It came from somewhere close by, and it "
                    "is still spreading."
                ),
            ),
        ),
        questions=(
            _question(
                tell,
                "hiding",
                later("Is there more to learn from {name}?"),
                later(
                    "Yes. There is a wish behind that look, and it will come out before the end."
                ),
            ),
            _question(
                tell,
                "waiting",
                later("Will it pass if we just wait?"),
                later("No. Each mistake and each delay brings this closer: “{clock}”."),
            ),
        ),
        approaches=tuple(
            _approach(tell, START, tell.one_of(*pair)) for pair in attempts.AT_THE_START
        ),
        asks=(
            tell.ask(
                "stake",
                later("Who or what here could you not bear to lose?"),
                later("My oldest friend"),
                later("My good name"),
                later("The house where I grew up"),
                later("My little brother"),
                later("A scruffy dog that follows me about"),
                advice=later("Remember the answer, and put it in danger later."),
                at_once=True,
            ),
            tell.ask(
                "clue",
                later("In all this, one small thing is out of place. What is it?"),
                later("A smell of burnt sugar"),
                later("A line of tiny wet footprints"),
                later("A silver button, still warm"),
                later("A tune that nobody is playing"),
                later("A feather as long as my arm"),
                later("Frost in the shape of a hand"),
                advice=later("This is the clue that they will follow."),
            ),
            tell.ask(
                "history",
                later("You have crossed paths with {name} before. How did that go?"),
                later("I still owe a favour"),
                later("We parted on bad terms"),
                later("We laughed until it hurt"),
                advice=later("Ask before the two sides first talk."),
            ),
            tell.ask(
                "why-here",
                later("What brought you here today?"),
                later("A promise that I made"),
                later("I have always lived here"),
                advice=later("Ask each player in turn. Whatever they say is true."),
            ),
        ),
        leads_to=(Way(to=TRAIL),),
    )


def _trail(tell: Teller) -> Scene:
    # A miss interrupts the story. In some stories, so does being noticed.
    alarms = [went(TRAIL, tier) for tier in tell.one_of(("miss",), ("miss", "partial"))]
    return Scene(
        id=TRAIL,
        name=later("The trail"),
        advice=later("When they set out to find where the trouble comes from."),
        aim=later("Let the players say where the trail leads, and put one thing in their way."),
        read=(
            tell.beat("trail-opens", later("The trouble has left a trail, and you follow it.")),
            tell.quoting(
                "clue",
                "trail-clue",
                later("Here it is again, and again further on: “{invented-clue}”."),
            ),
            tell.beat(
                "trail-time",
                later("The going gets harder, and behind you the trouble is not waiting."),
                **TICKS,
            ),
        ),
        observe=_seen(
            tell,
            "trail",
            advantage=later(
                "Somebody knows a secret that would help. It may be worth stopping to talk."
            ),
            appearance=later("Yes. The easiest path is a false one."),
            danger=later("People are out looking for someone to blame. Any noise will bring them."),
            control=later("The trouble does. Everything here leans away from it."),
        ),
        close_look=(
            tell.beat(
                "trail-look",
                later("Someone has come this way many times, and tried to mend things alone."),
            ),
        ),
        questions=(
            _question(
                tell,
                "followed",
                later("Has anyone else come this way?"),
                later("Yes, and not long ago. You have seen those tracks before, next to {name}."),
            ),
        ),
        approaches=tuple(
            _approach(tell, TRAIL, tell.one_of(*pair), alarms[:1]) for pair in attempts.ON_THE_TRAIL
        ),
        asks=(
            tell.ask(
                "trail-where",
                later("Where does the trail lead?"),
                later("The flooded cellars"),
                later("The old lookout"),
                later("The forbidden garden"),
                later("The abandoned workshop"),
                later("A stair that is on no map"),
                adds="place",
                at_once=True,
            ),
            tell.ask(
                "helper",
                later("Someone is hiding here, and would like to help. Who?"),
                later("Pip the runaway"),
                later("Granny Thistle"),
                later("The night watchman"),
                later("The one-eyed cat"),
                later("The lost musician"),
                adds="person",
            ),
            tell.ask(
                "trail-what",
                later("What do you find there that shows how this began?"),
                later("Something broken, and badly mended"),
                later("A warning that nobody read"),
            ),
        ),
        stalls=(
            tell.beat("trail-blocked", later("The way ahead is blocked. How do you get past?")),
            tell.beat(
                "trail-cold", later("The trail splits in two, and time is slipping away."), **TICKS
            ),
        ),
        leads_to=(
            *(
                Way(to=SETBACK, when=(one,), unless=tuple(alarms[:at]))
                for at, one in enumerate(alarms)
            ),
            *(Way(to=to, unless=tuple(alarms)) for to in (CHOICE, FACING)),
        ),
    )


def _setback(tell: Teller) -> Scene:
    name, opening, question, *examples = tell.one_of(
        (
            later("Blamed!"),
            later(
                "Suddenly there are angry people all around you. “There they are! "
                "It all began when they started poking about!”"
            ),
            later("It hurts to see who is leading them. Who is it?"),
            later("The schoolmistress"),
            later("Cousin Bram"),
            later("The friendly baker"),
        ),
        (
            later("An ambush"),
            later(
                "Masked figures step out, in front and behind. “Go home. Some of us"
                " like things the way they are now.”"
            ),
            later("You know that voice. Whose is it?"),
            later("The tax collector"),
            later("Sly Corvin"),
            later("The quiet neighbour"),
        ),
        (
            later("The other heroes"),
            later(
                "A band in splendid cloaks bars the way. “Stand back! We are the "
                "heroes here, and we are going to smash everything until it stops.”"
            ),
            later("What does their leader like to be called?"),
            later("Captain Magnificent"),
            later("The Golden Heron"),
            later("Big Odo"),
        ),
    )
    over = [went(SETBACK, tier) for tier in ("full", "partial", "miss")]
    return Scene(
        id=SETBACK,
        name=name,
        way_in=later("See who is coming"),
        advice=later("When the trail has gone badly."),
        aim=later("Interrupt them with people who are frightened, and not wicked."),
        read=(tell.beat("setback-opens", opening),),
        approaches=tuple(_approach(tell, SETBACK, one, over) for one in attempts.IN_A_SETBACK),
        asks=(tell.ask("rival", question, *examples, adds="person", at_once=True),),
        leads_to=(Way(to=CHOICE), Way(to=FACING)),
    )


def _choice(tell: Teller) -> Scene:
    learned: Keys = {"remember": (TOLD_HOW,)}
    settled = (fact(TOLD_HOW),)
    promise = Approach(
        id="invented-promise",
        attempt=tell.words(later("Shake hands with {name}, and promise to help")),
        unless=settled,
        then=(
            tell.beat(
                "promise-made",
                later(
                    "{hero} gives a promise, and means it. The plans take precious "
                    "time. But then the secret is told, all of it, and gladly."
                ),
                remember=(TOLD_HOW, PROMISED),
                oath=Vow(
                    id="invented-oath",
                    to=PERSON,
                    text=later("I will help you to get what you want."),
                ),
                **TICKS,
            ),
        ),
    )
    return Scene(
        id=CHOICE,
        name=later("A hard choice"),
        advice=later("When they have learned something, and need help."),
        aim=later(
            "Say what this person wants, and let the heroes choose. Either answer costs something."
        ),
        here=(PERSON,),
        read=(
            tell.beat("choice-opens", later("Someone has got here before you, and is waiting.")),
            tell.quoting(
                "history",
                "choice-history",
                later("Neither of you has forgotten last time: “{invented-history}”."),
            ),
            tell.beat(
                "choice-want",
                later("At last it comes out, the thing that matters most to {name}: “{want}”."),
            ),
            tell.beat(
                "choice-offer",
                later("I know the secret of how to end this. Promise to help me, and it is yours."),
                by=PERSON,
            ),
        ),
        observe=_seen(
            tell,
            "choice",
            advantage=later("You are needed more than you have been told."),
            appearance=later("No. The secret is real, and so is the wish."),
            danger=later("A promise takes time, and a threat is never forgotten."),
            control=later("You do, though it does not look that way."),
        ),
        close_look=(
            tell.beat(
                "choice-look", later("Behind the bold words there is fear, and no other plan.")
            ),
        ),
        questions=(
            _question(
                tell,
                "real",
                later("Is the secret real?"),
                later("Yes. With it, you will have one more way to end the trouble."),
            ),
        ),
        approaches=(
            promise,
            *(
                _approach(tell, CHOICE, one, settled, full=learned, partial=learned | TICKS)
                for one in attempts.AT_THE_CHOICE
            ),
        ),
        asks=(
            tell.ask(
                "weakness",
                later("So what is the secret? What can the trouble not stand?"),
                later("Being called by its true name"),
                later("Its own reflection"),
                later("An honest laugh"),
                later("A gift with nothing asked in return"),
                later("A pinch of salt"),
                when=settled,
            ),
            tell.ask(
                "choice-what",
                later("What do you see here that makes it hard to say yes?"),
                later("Someone who would be hurt by it"),
                later("Proof of a lie"),
                unless=settled,
            ),
        ),
        stalls=(
            tell.beat(
                "choice-truth",
                later("“I will tell you why it matters so much to me. Then decide.”"),
            ),
            tell.beat(
                "choice-waits",
                later("While you talk, the trouble spreads. Is it yes, or no?"),
                **TICKS,
            ),
        ),
        leads_to=(Way(to=FACING),),
    )


def _twist(tell: Teller) -> Beat:
    """What has changed at the heart of the trouble, unless the heroes made a clean start."""
    read, tag = tell.one_of(
        (later("But it knew that you were coming, and every light goes out."), later("Pitch dark")),
        (
            later(
                "But it has grown while you searched, and the whole place is "
                "starting to come apart."
            ),
            later("Falling apart"),
        ),
        (
            later("But it has been listening all along, and it greets you in your own voice."),
            later("Stolen voices"),
        ),
        (
            later(
                "But half the neighbours have followed you, and they are standing much too close."
            ),
            later("Crowded with onlookers"),
        ),
    )
    return tell.beat("facing-twist", read, place_tag=tag, unless=(went(START, "full"),), **TICKS)


def _facing(tell: Teller) -> Scene:
    won, promised = went(FACING, "full"), fact(PROMISED)
    tried = (went(FACING, "partial"), went(FACING, "miss"))
    hurt: Keys = {"tag": later("Battered"), "strike": True}
    some = [*(tell.one_of(*pair) for pair in attempts.AT_THE_HEART), attempts.WITH_THE_SECRET]
    *usual, secret = (_approach(tell, FACING, one, [won], partial=TICKS, miss=hurt) for one in some)
    return Scene(
        id=FACING,
        name=later("The heart of the trouble"),
        advice=later("When they are ready to face it."),
        aim=later("Give each hero one thing to do, and then pick the ending that fits."),
        read=(
            tell.beat(
                "facing-opens", later("This is where it all comes from. It can be ended here.")
            ),
            _twist(tell),
            tell.beat(
                "facing-want",
                later(
                    "On the ground lies a note, dropped by {name}. One wish is written "
                    "on it, over and over: “{want}”. It is too late to ask about that "
                    "now."
                ),
                unless=(f"scene:{CHOICE}",),
            ),
            tell.quoting(
                "stake",
                "facing-stake",
                later(
                    "You think of what you could not bear to lose: “{invented-stake}”. "
                    "If this goes wrong, that will be next."
                ),
            ),
            tell.quoting(
                "weakness",
                "facing-weakness",
                later("You hold on to the secret of what it cannot stand: “{invented-weakness}”."),
            ),
        ),
        observe=_seen(
            tell,
            "facing",
            advantage=later("It expects to be fought. It is ready for little else."),
            appearance=later("Yes. It makes itself look bigger than it is."),
            danger=later("It hits back hard at anyone who fails."),
            control=later("It did once. Now it could not stop by itself if it wanted to."),
        ),
        close_look=(
            tell.beat(
                "facing-look",
                later(
                    "Close up, it looks less like anger than like something that has "
                    "hurt for a long time."
                ),
            ),
        ),
        questions=(
            _question(
                tell,
                "sure-way",
                later("Is there a sure way to end it?"),
                later(
                    "Yes. If you try and fall short, you can still end it, by giving up"
                    " something dear."
                ),
            ),
        ),
        approaches=(secret.but(when=(fact(TOLD_HOW),)), *usual),
        asks=(
            tell.ask(
                "facing-what",
                later("Who or what is behind it all?"),
                later("Someone who meant to help"),
                later("Something old that was woken"),
                later("A promise that was broken"),
                later("A wish that came too true"),
                later("A guardian that everyone forgot"),
                at_once=True,
            ),
            tell.ask(
                "cost",
                later(
                    "You can try another way while time lasts, or end it now, at a "
                    "price. What would you give up?"
                ),
                later("My happiest memory"),
                later("My singing voice"),
                later("The only thing I have from home"),
                later("All my luck"),
                unless=(won,),
            ),
        ),
        stalls=(
            tell.beat(
                "facing-chance",
                later("You see a way to end it, but one of you must give something up."),
            ),
            tell.beat(
                "facing-worse",
                later("The trouble turns on what you love most. What do you do?"),
                **TICKS,
            ),
        ),
        leads_to=(
            Way(to=TOGETHER, when=(won, promised)),
            Way(to=PUT_RIGHT, when=(won,), unless=(promised,)),
            # A person who runs the game may tell no written result, and then picks the ending.
            Way(to=PUT_RIGHT, unless=(won, *tried)),
            Way(to=AT_A_PRICE, unless=(won,)),
        ),
    )


def scenes(tell: Teller, opening: Text) -> tuple[Scene, ...]:
    return _start(tell, opening), _trail(tell), _setback(tell), _choice(tell), _facing(tell)
