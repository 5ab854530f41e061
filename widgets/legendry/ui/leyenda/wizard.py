"""A Test from the Intent to the marks. All of it is table state, so a reload finds it as it was."""

from typing import Any

import traitlets

from legendry.rules.leyenda.declaring import FaceThreat
from legendry.rules.leyenda.heroes.characters import party
from legendry.rules.leyenda.heroes.strikes import Threat
from legendry.rules.leyenda.tests.test import Aim, Test, newest_test
from legendry.rules.state import Thing
from legendry.table import Table
from legendry.ui.dice_panel import DicePanel
from legendry.ui.taps import action


class TestWizard(DicePanel):
    """A character's next Test with its odds, the newest result, and whatever is still owed."""

    __test__ = False  # Its name would have pytest collect it wherever it is imported.

    for_game = "leyenda"
    template = "wizard.html"

    result = traitlets.Instance(Test, allow_none=True, read_only=True)
    """The newest Test at the table whose dice are down."""

    def __init__(self, table: Table, character: str | None = None, **traits: Any) -> None:
        self._alone = not traits.get("nested")
        super().__init__(table, character, **traits)

    def summary(self) -> str:
        name = self.view.name(self.character) if self.character else "nobody"
        return f"{name}; {self.result.summary()}" if self.result else name

    def characters(self) -> list[Thing]:
        return [pc for pc in party(self.view) if self.view.seat.plays(pc.id)]

    def refresh(self) -> None:
        self.set_trait("result", newest_test(self.view))
        super().refresh()

    def context(self) -> dict[str, object]:
        return {**super().context(), "newest": self.result, "alone": self._alone}

    @action
    def face_threat(self, threat: str, aim: Aim) -> None:
        """Declare the Test against a pending Strike, and turn to whoever has to make it."""
        self.submit(FaceThreat(threat=threat, aim=aim))
        self.character = self.view.get(Threat, threat).character
