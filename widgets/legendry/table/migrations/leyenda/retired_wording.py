"""Sentences that have been reworded since formats 1 and 2, whose tables hold them."""

from legendry.words import Shipped

REWORDED = (
    Shipped(
        context="prompts.moves",
        source="What {other} did has just arrived here, {name}, and {npc} is close behind it.",
    ),
    Shipped(
        context="prompts.moves",
        source="{name}, it has worked too well, and {npc} is turning it against you.",
    ),
    Shipped(
        context="prompts.moves",
        source="{npc} draws {name} aside with an offer, and wants only one small thing in return.",
    ),
)
