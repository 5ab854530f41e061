"""Sentences that have been reworded since formats 1 and 2, whose tables hold them."""

from legendry.words import Shipped

REWORDED = (
    Shipped(context="place-1.text", source="The ground gives way under {name}, who lands badly."),
    Shipped(context="place-1.tag", source="Twisted ankle"),
    Shipped(context="place-2.text", source="Something heavy comes down, and {name} is under it."),
    Shipped(context="place-2.tag", source="Pinned"),
    Shipped(context="place-3.text", source="Every head turns. There is no hiding {name} now."),
    Shipped(context="place-3.tag", source="In plain sight"),
    Shipped(
        context="place-4.text",
        source="{name} loses hold of something precious, and it skitters out of reach.",
    ),
    Shipped(context="place-4.tag", source="Empty-handed"),
    Shipped(
        context="place-5.text", source="{name} knocks over a flame, and it finds something to eat."
    ),
    Shipped(context="place-5.tag", source="On fire"),
    Shipped(
        context="place-6.text",
        source="A shout goes up at what {name} has done, and others take it up.",
    ),
    Shipped(context="place-6.tag", source="The alarm is raised"),
    Shipped(context="place-7.text", source="Behind {name}, the way out closes."),
    Shipped(context="place-7.tag", source="No way back"),
    Shipped(context="place-8.text", source="{name} kicks up a cloud that nobody can see through."),
    Shipped(context="place-8.tag", source="Choking dust"),
    Shipped(context="npc-1.tag", source="Winded"),
    Shipped(context="npc-2.tag", source="Cornered"),
    Shipped(context="npc-3.tag", source="Shaken"),
    Shipped(context="npc-4.tag", source="A known face"),
    Shipped(context="npc-8.tag", source="Panicking"),
    Shipped(
        context="friend-1.text",
        source="It was meant for {name}, but it is {it} who takes the blow.",
    ),
    Shipped(context="friend-1.tag", source="Bruised"),
    Shipped(
        context="friend-2.text", source="In the confusion {it} is swept out of reach of {name}."
    ),
    Shipped(context="friend-2.tag", source="Cut off"),
    Shipped(context="friend-3.text", source="{name} slips up, and the blame lands on {it}."),
    Shipped(context="friend-3.tag", source="Under suspicion"),
    Shipped(
        context="friend-4.text",
        source="{it} lunges to catch {name}, and is left hanging on by one hand.",
    ),
    Shipped(context="friend-4.tag", source="Barely holding on"),
    Shipped(
        context="friend-5.text", source="{name} looks round to check on {it}, a moment too long."
    ),
    Shipped(context="friend-5.tag", source="Off balance"),
    Shipped(context="friend-6.tag", source="Ashamed"),
    Shipped(context="tag-1.text", source="“{it}”: {name} forgot about that, and pays for it now."),
    Shipped(context="tag-1.tag", source="Caught out"),
    Shipped(
        context="tag-2.text",
        source="“{it}”: the other side thought of using that before {name} did.",
    ),
    Shipped(context="tag-2.tag", source="Outwitted"),
    Shipped(context="tag-3.text", source="“{it}”: it comes between {name} and the goal."),
    Shipped(context="tag-3.tag", source="Held back"),
    Shipped(context="tag-4.text", source="“{it}”: no longer, after what {name} just did."),
    Shipped(
        context="tag-5.text", source="{name} was counting on this: “{it}”. In a moment it is gone."
    ),
    Shipped(
        context="oath-1.text",
        source="“{it}” {name} said that to {other}, and now it looks impossible.",
    ),
    Shipped(context="oath-1.tag", source="Doubting my word"),
    Shipped(
        context="oath-2.text",
        source="{name} can finish this or keep faith with {other}, and freezes between the two.",
    ),
    Shipped(context="oath-2.tag", source="Torn two ways"),
    Shipped(context="oath-3.text", source="The wrong people learn what {name} swore to {other}."),
    Shipped(context="oath-3.tag", source="Easy to bait"),
    Shipped(
        context="oath-4.text",
        source="Word of what {name} did here will reach {other}, and it will be told unkindly.",
    ),
    Shipped(context="oath-4.tag", source="Talked about"),
    Shipped(
        context="oath-5.text",
        source="Thinking of {other}, {name} tries too hard, and something tears.",
    ),
    Shipped(context="oath-5.tag", source="Strained"),
    Shipped(context="admirer-3.tag", source="In danger"),
    Shipped(
        context="plot-1.text",
        source="While {name} is held up here, somebody elsewhere finishes their work.",
    ),
    Shipped(
        context="plot-2.text",
        source="A stranger watches {name} closely, and hurries off with the news.",
    ),
    Shipped(
        context="plot-3.text", source="Far off, a signal is given. {name} is too late to stop it."
    ),
    Shipped(
        context="clock-1.text",
        source="{name} loses precious minutes. Everyone can feel it coming: “{it}”.",
    ),
    Shipped(
        context="clock-2.text",
        source="It takes {name} far too long, and this will not wait: “{it}”.",
    ),
    Shipped(
        context="clock-3.text", source="The noise that {name} makes only hurries it on: “{it}”."
    ),
    Shipped(context="2-moves.answers", source="{target} takes what comes"),
    Shipped(context="2-moves.answers", source="{target} yields"),
    Shipped(
        context="2-moves.text", source="Does {target} yield, or take what {roller} threatened?"
    ),
    Shipped(context="2-moves.text", source="{roller} has outmanoeuvred {target}. Name the Tag."),
    Shipped(context="2-moves.text", source="{roller} is owed trouble for helping {target}."),
    Shipped(context="2-moves.text", source="{target} has a chance to hit back at {roller}."),
    Shipped(
        context="5-oaths.text",
        source="{target} senses that {roller} broke their word, and responds.",
    ),
    Shipped(context="admirer-1.text", source="{it} expected better of {name}, and turns away."),
    Shipped(
        context="admirer-2.text",
        source="{name} leaves a mess, and it is {it} who is left to pay for the damage.",
    ),
    Shipped(context="admirer-3.text", source="{it} steps in for {name}, and is marked for it."),
    Shipped(context="appearance.text", source="Which thing here is deceptive?"),
    Shipped(context="bonus.text", source="Carry +{move-with-intention.bonus} into your next move"),
    Shipped(context="control.text", source="Who really holds the reins?"),
    Shipped(context="counter.text", source="They raise the stakes with terms of their own"),
    Shipped(context="danger.text", source="Where should I keep my eyes?"),
    Shipped(context="guess.text", source="They hand over their best guess at your demand"),
    Shipped(
        context="npc-1.text", source="{it} was ready for that, and {name} walks straight into it."
    ),
    Shipped(
        context="npc-2.text",
        source="{it} gives ground, step by step, until {name} has nowhere to go.",
    ),
    Shipped(context="npc-3.text", source="{it} says the one thing that {name} hoped nobody knew."),
    Shipped(
        context="npc-4.text",
        source="{it} takes a long look at {name}, and will know that face anywhere.",
    ),
    Shipped(context="npc-5.text", source="{it} sees what {name} is really after."),
    Shipped(
        context="npc-6.text",
        source="{it} takes what {name} did as an insult, in front of everyone.",
    ),
    Shipped(
        context="npc-7.text", source="While {name} is busy, {it} slips into the better position."
    ),
    Shipped(context="npc-8.text", source="{name} goes too far, and {it} loses all nerve."),
    Shipped(
        context="npc-price-1.text",
        source="{name} gets through it, but {it} has seen how it was done.",
    ),
    Shipped(
        context="npc-price-2.text", source="{name} has their way, and {it} makes them pay for it."
    ),
    Shipped(context="playbooks.text", source="What does {target} let slip?"),
    Shipped(context="playbooks.text", source="{target} softens. Name the Tag."),
    Shipped(context="press.text", source="Refusing you takes a {stand-fast}"),
    Shipped(context="tag.text", source="Tag the one you outmanoeuvre"),
)
