"""The workshop's whole screen: the outline, the open page, and the map with its checks."""

from functools import cache

from markupsafe import Markup

from legendry.look.rendering import HERE
from legendry.rules.workshop.manuscript import Manuscript, Spot
from legendry.table import Undo
from legendry.ui.screens.workshop.checks import ChecksColumn
from legendry.ui.screens.workshop.open_page import At, Pane
from legendry.ui.screens.workshop.outline import outline
from legendry.ui.screens.workshop.pages import page
from legendry.ui.screens.workshop.pen import Pen
from legendry.ui.shared.blocks import Blocks, Button, Group, Heading, Html, Para, group
from legendry.ui.shared.messages import Facts
from legendry.ui.shared.navigation import Writing
from legendry.ui.shared.screen import Context
from legendry.ui.shared.sitting import Sitting
from legendry.ui.shared.table_screen import TableScreen
from legendry.ui.shared.taps import act, act_elsewhere, action, undoes
from legendry.words import _, ngettext, shortened


@cache
def _styles() -> Group:
    """They come with the screen, so that only a writer downloads them."""
    sheet = Markup("<style>{}</style>").format(
        Markup((HERE / "built" / "workshop.css").read_text("utf-8"))
    )
    return group("styles", Html(sheet), data={"hidden": "", "aria-hidden": "true"})


def _with_a_count(tab: Button, count: int) -> Button:
    """The checks are out of sight on a tablet, so their tab says how many there are."""
    if not count:
        return tab
    about = ngettext("{count} thing needs a look", "{count} things need a look", count)
    return tab._replace(inside=(Para(str(count), "so-many"),), name=tab.label, about=about)


class WorkshopScreen(TableScreen):
    name = "workshop"

    def __init__(self, context: Context, sitting: Sitting) -> None:
        super().__init__(context, sitting)
        self.table = sitting.table
        self.pen = Pen(self)
        self.checks = ChecksColumn(self, self.pen)
        self.tools = (self.pen, self.checks)

    @property
    def manuscript(self) -> Manuscript:
        return self.pen.manuscript

    @property
    def adventure(self) -> Spot:
        """The adventure that is being written. A pack may hold several."""
        return self.pen.adventure

    @property
    def page(self) -> Spot:
        """The part that is open, or the adventure itself for its Opening."""
        return self.pen.page

    def catch_up(self) -> None:
        self.sitting.catch_up()
        self.pen.keep_to_what_exists()

    def facts(self) -> Facts:
        return {"title": shortened(self.table.title), "focus": self.pen.focus}

    def body(self) -> Blocks:
        found = self.checks.found()
        troubled = {one.at[:4] for one in found}
        return _styles(), group(
            f"desk shows-{self.pen.pane}",
            self._bar(),
            outline(self.pen, troubled),
            group("open-page", page(self.pen), tag="main"),
            group("margin", self.checks.blocks(found), tag="aside", label=_("Map and checks")),
            group(
                "panes lacquer",
                self._pane("outline", _("Outline"), "rules"),
                self._pane("page", _("Write"), "quill"),
                _with_a_count(self._pane("map", _("Map and checks"), "flag"), len(found)),
                tag="nav",
                label=_("Parts of the workshop"),
            ),
        )

    def _pane(self, pane: Pane, label: str, icon: str) -> Button:
        do = act(self.pen.show_pane, pane=pane)
        return Button(label, do, f"to-{pane}", icon=icon, pressed=self.pen.pane == pane)

    def _bar(self) -> Group:
        kept = (
            _("In the workshop · Every change is kept") if self.table.path else _("In the workshop")
        )
        close = Button(_("Close"), act_elsewhere(Writing.stop_writing), "bar-tool", icon="close")
        return group(
            "bar on-art",
            group("titled", Heading(shortened(self.table.title), level=1), Para(kept, "small")),
            Button(_("Undo"), undoes(Undo()), "bar-tool", icon="undo", marks="undo stays repeats"),
            close,
            tag="header",
        )

    @action
    def turn_to(self, at: At) -> None:
        """Open the page that holds a spot. A spot within a page is given the focus."""
        self.pen.turn(at)
