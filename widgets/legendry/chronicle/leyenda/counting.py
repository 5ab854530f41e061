"""Each Test or narrated Action is a turn in the spotlight, for everyone who is in it."""

from legendry.chronicle.tally import Tally
from legendry.rules.events import Event
from legendry.rules.leyenda.declaring import ActionNarrated
from legendry.rules.leyenda.rolling import DiceThrown
from legendry.rules.leyenda.tests.dice import SUCCESSES, against_difficulty
from legendry.rules.leyenda.tests.odds import Hand, success_chance
from legendry.words import _


def count(tally: Tally, event: Event) -> None:
    if isinstance(event, ActionNarrated):
        tally.turns.update(event.characters)
    elif isinstance(event, DiceThrown):
        tally.turns.update(event.plan.characters)
        for die in event.dice:
            tally.die(die.sides, die.face)
        if not event.plan.opposed:
            _against_the_odds(tally, event)


def _against_the_odds(tally: Tally, throw: DiceThrown) -> None:
    """Tally the result and its odds. The Charm is left out, since it is a choice and not luck."""
    difficulty, lender = throw.plan.difficulty, throw.plan.sides[0].lender
    hands = (Hand(die.size, die.character == lender) for die in throw.dice if not die.legendary)
    chance = success_chance(tuple(sorted(hands)), difficulty)
    offered = any(
        against_difficulty(die.but(bonus=0), difficulty) in SUCCESSES for die in throw.dice
    )
    tally.result("offered" if offered else "denied", {"offered": chance, "denied": 1 - chance})


def results() -> dict[str, str]:
    return {
        "offered": _("Some die met the difficulty"),
        "denied": _("No die met the difficulty"),
    }
