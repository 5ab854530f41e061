"""Sentences that have been reworded since formats 1 and 2, whose tables hold them."""

from legendry.words import Shipped

REWORDED = (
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
