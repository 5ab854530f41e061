"""The public widgets that belong to this game."""

from typing import Unpack, cast

from legendry.rules.leyenda.roles.chorus import CHORUS
from legendry.rules.leyenda.tests.test import Test
from legendry.rules.state import HOST
from legendry.table import Table
from legendry.ui.carriers.screen_traits import ScreenTrait, WidgetOptions
from legendry.ui.carriers.widgets import DicePanel, Panel
from legendry.ui.leyenda.dock import TestsDock
from legendry.ui.leyenda.lone_chorus import LoneChorusLine
from legendry.ui.shared.screen import Context
from legendry.ui.shared.sitting import Sitting
from legendry.words import Typed


class TestWizard(DicePanel):
    """A Leyenda character's next Test, with its odds, from the Intent to what comes of the dice.

    It shows the newest result, and asks for whatever that result leaves to be decided. A player's
    Test waits until the Director has set its terms, so give the Director a widget too.

    Args:
        table: A table of Leyenda. For Legend of the Elements, use `Roller`.
        character: Who is Tested, by name or by id. By default it is the seat's own character, or
            else the first.
        seat: Who is playing, by name or by id. The host can act for anyone and for the Director,
            and a player only for their own characters.

    Raises:
        Refusal: The table plays the other game, it has no such seat or character, or the seat
            does not play that character.

    Events:
        TestDeclared: A Test was begun.
        DiceThrown: Its dice came down.
        DiceKept: A die was kept, and the outcome is known.
    """

    __test__ = False  # Its name would have pytest collect it wherever it is imported.
    for_game = "leyenda"

    @ScreenTrait
    def result(self) -> Test | None:
        """The newest Test at the table whose dice are down, whoever made it, or None.

        A `Test` has an `id`, its `dice`, and for each side the die that was `kept` and one of the
        `outcomes`, such as `"success"` or `"failure"`. Those two are empty while a die has still
        to be chosen. The trait changes at each later step of the same Test, so count Tests by `id`.
        """
        return cast(Test | None, self.screen.newest())


class ChorusPrompts(Panel):
    """A question for Leyenda's Chorus, and the line in which to answer it.

    Questions that the Director has asked come first. The rest are drawn from what has happened at
    the table. A seat that does not hold the Chorus gets only the line, to speak in its own voice.

    Args:
        table: A table of Leyenda.
        seat: Who is speaking, by name or by id. The host can speak as the Chorus.
        question: A question of your own, to show first.

    Raises:
        Refusal: The table plays the other game, or has no such seat.

    Events:
        ChorusSpoke: The Chorus spoke. The event holds the question too.
        ChorusCast: The Chorus became someone else, such as one named person.
    """

    for_game = "leyenda"
    screen: LoneChorusLine

    def __init__(
        self,
        table: Table,
        *,
        seat: str = HOST.id,
        question: str | None = None,
        **options: Unpack[WidgetOptions],
    ) -> None:
        super().__init__(table, seat=seat, **options)
        self._start_with(question=question)

    def make(self, context: Context, sitting: Sitting) -> LoneChorusLine:
        line = LoneChorusLine(context, sitting, TestsDock(context, sitting))
        line.speak_as(CHORUS)
        return line

    @ScreenTrait
    def question(self) -> str:
        """The question to be answered, or `""` while the Chorus speaks to none.

        A question that you set stays until it is answered or skipped, or the Director asks one.
        Only this widget shows it. To ask on every screen, submit `AskChorus`.
        """
        return self.screen.question()

    @question.on_set
    def _ask(self, question: Typed) -> None:
        self.screen.ask(question.strip())


PART = {"TestWizard": TestWizard, "ChorusPrompts": ChorusPrompts}
