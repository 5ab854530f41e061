"""Putting a result into words: a success by its Player, and a failure by the Director."""

from collections.abc import Iterator

from legendry.rules.commands import Turn
from legendry.rules.events import Event, WordsEvent
from legendry.rules.leyenda.heroes.strikes import strike
from legendry.rules.leyenda.tests.dice import SUCCESSES
from legendry.rules.leyenda.tests.settling import FailureDescribed
from legendry.rules.leyenda.tests.test import ResultCommand, Test
from legendry.rules.model import Blankable
from legendry.rules.refusal import need
from legendry.rules.state import Seat, View
from legendry.rules.telling import Telling
from legendry.words import Text, Typed, _


class OutcomeTold(WordsEvent):
    text: Text

    def tell(self, view: View) -> Telling:
        return Telling("narration", str(self.text), typed=True)

    @property
    def spoken(self) -> str:
        return str(self.text)


class TellOutcome(ResultCommand):
    """Describe a Test's result.

    The Director's words also answer a failure that waits to be described.
    """

    text: Typed

    def belongs_to(self, seat: Seat, test: Test) -> bool:
        mine = filter(seat.plays, test.plan.characters)
        return bool(test.outcomes) and any(test.outcome_of(id) in SUCCESSES for id in mine)

    def decide(self, turn: Turn) -> Iterator[Event]:
        test = self.continued_test(turn, "settled", "closed")
        if self.text.strip():
            yield OutcomeTold(text=self.text.strip())
            if test.untold and turn.seat.is_gm:
                yield FailureDescribed(test=test.id)


class DescribeFailure(ResultCommand):
    """Say what happens when a Test fails.

    With no text, it was told aloud. With an Ability, it comes with a Strike.
    """

    text: Typed = ""
    ability: Blankable[str] = None
    character: Blankable[str] = None
    """Who takes the Strike, if not the first who failed."""

    def decide(self, turn: Turn) -> Iterator[Event]:
        test = self.continued_test(turn, "settled")
        need(test.untold, _("That failure has been described already."))
        if self.text.strip():
            yield OutcomeTold(text=self.text.strip())
        if self.ability:
            yield strike(turn, self.character or test.failed[0].lead, self.ability)
        yield FailureDescribed(test=test.id)
