"""Tallies each roll as a turn in the spotlight, with its tier and the odds of each tier."""

from legendry.chronicle.tally import Tally
from legendry.rules.elements.moves.shape import TIERS
from legendry.rules.elements.odds import chances, dice
from legendry.rules.elements.outcomes import tier_label
from legendry.rules.elements.rolling import DiceLanded
from legendry.rules.events import Event


def count(tally: Tally, event: Event) -> None:
    if isinstance(event, DiceLanded):
        tally.turns[event.character] += 1
        for sides, face in zip(dice(), event.dice, strict=False):
            tally.die(sides, face)
        odds = chances(sum(modifier.amount for modifier in event.modifiers))
        tally.result(event.tier, {str(tier): chance for tier, chance in odds.items()})


def results() -> dict[str, str]:
    return {tier: tier_label(tier) for tier in TIERS}
