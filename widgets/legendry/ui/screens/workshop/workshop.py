"""The workshop's whole screen: the outline, the open page, and the map with its checks."""

from typing import ClassVar

from legendry.rules.workshop.manuscript import Manuscript, Spot, manuscript_of, value_at
from legendry.ui.screens.workshop.checks import ChecksColumn
from legendry.ui.shared.blocks import Blocks, Button, Heading, group
from legendry.ui.shared.messages import Facts
from legendry.ui.shared.screen import Context
from legendry.ui.shared.sitting import Sitting
from legendry.ui.shared.table_screen import TableScreen
from legendry.ui.shared.taps import action
from legendry.words import _, shortened


class WorkshopScreen(TableScreen):
    name = "workshop"
    remembered: ClassVar[dict[str, object]] = {"page": Spot}

    def __init__(self, context: Context, sitting: Sitting) -> None:
        super().__init__(context, sitting)
        self.table = sitting.table
        self.page: Spot = ()
        """The part that is open, or the adventure itself for its Opening."""
        self.checks = ChecksColumn(self)
        self.tools = (self.checks,)
        self.catch_up()

    @property
    def manuscript(self) -> Manuscript:
        manuscript = manuscript_of(self.sitting.history.state)
        assert manuscript
        return manuscript

    @property
    def adventure(self) -> Spot:
        """The adventure that is being written. A pack may hold several."""
        return self.page[:2]

    def catch_up(self) -> None:
        self.sitting.catch_up()
        if not self.page:
            self.page = ("adventures", value_at(self.manuscript.pack, ("adventures",))[0]["_"])

    def facts(self) -> Facts:
        return {"title": shortened(self.table.title)}

    def body(self) -> Blocks:
        close = Button(_("Close"), style="tool", icon="close", marks="page:home")
        return (
            group("top on-art", Heading(self.table.title, level=1), close, tag="header"),
            group(
                "desk",
                group("outline lacquer", tag="nav"),
                group("leaf", tag="main"),
                group("margin", self.checks.blocks(), tag="aside"),
            ),
        )

    @action
    def turn_to(self, at: Spot) -> None:
        """Open the page that holds a spot. A spot within a page is given the focus."""
        self.page = at[:4]
