"""The public components that suit every game."""

from typing import Any, ClassVar

import traitlets

from legendry.rules.refusal import Refusal
from legendry.rules.registry import cover_of
from legendry.rules.state import HOST
from legendry.table import Table
from legendry.table.folder import Folder
from legendry.ui.carriers.component import Component
from legendry.ui.screens.dashboard import DashboardScreen
from legendry.ui.screens.standalone import Alone
from legendry.ui.screens.table.cast import CastScreen
from legendry.ui.screens.table.feed import Feed
from legendry.ui.screens.table.notes import NotesScreen
from legendry.ui.screens.table.stage import StageScreen
from legendry.ui.shared.dock import Dock
from legendry.ui.shared.game_screens import screens_of
from legendry.ui.shared.screen import Context
from legendry.ui.shared.sitting import Sitting
from legendry.ui.shared.table_screen import CharacterScreen, TableScreen
from legendry.words import _


class Panel(Component):
    """One screen of a table, as one seat sees it."""

    for_game: ClassVar[str | None] = None
    """The one game that it suits, if not all."""

    def __init__(self, table: Table, *, seat: str = HOST.id, **traits: Any) -> None:
        if self.for_game not in (None, table.game.id):
            games = {"game": cover_of(self.for_game).name, "other": table.game.cover.name}
            raise Refusal(
                _(
                    "{component} is for {game}, and this table plays {other}.",
                    component=type(self).__name__,
                    **games,
                )
            )
        self.table, self.sitting = table, Sitting(table, seat)
        self.seat = self.sitting.id
        super().__init__(self._alone, **traits)
        table.watch(self.refresh)

    def make(self, context: Context, sitting: Sitting) -> TableScreen:
        raise NotImplementedError

    def _alone(self, context: Context) -> Alone:
        alone = Alone(context, self.sitting, self.make)
        self.screen = alone.screen
        return alone


class CharacterPanel(Panel):
    character = traitlets.Unicode(None, allow_none=True)
    """The id of the character shown. It can be set by name too."""
    screen: CharacterScreen

    def __init__(self, table: Table, character: str | None = None, **traits: Any) -> None:
        super().__init__(table, **traits)
        self.observe(self._turn, "character")
        self.character = character or self.character

    @traitlets.validate("character")
    def _known_character(self, proposal: dict[str, str | None]) -> str | None:
        if (wanted := proposal["value"]) is None:
            return None
        view = self.table.view(self.seat)
        for one in self.table.game.characters(view):
            if wanted.casefold() in (one.id, one.called(view).casefold()):
                return one.id
        raise Refusal(_("Nobody at this table is called “{name}”.", name=wanted))

    def _turn(self, change: dict[str, str | None]) -> None:
        if self.character != self.screen.character:
            self.sitting.character = self.character
            self.page.paint()

    def painted(self) -> None:
        super().painted()
        self.character = self.screen.character


class DicePanel(CharacterPanel):
    result = traitlets.Any(None, read_only=True)
    """The newest roll at the table whose dice are down."""
    screen: Dock

    def make(self, context: Context, sitting: Sitting) -> Dock:
        return screens_of(self.table.game.id).dock(context, sitting)

    def painted(self) -> None:
        super().painted()
        self.set_trait("result", self.screen.newest())

    def refresh(self) -> None:
        super().refresh()
        if not self._answering:
            self.painted()  # A result can change where nothing that shows does.


class Sheet(CharacterPanel):
    """One character."""

    def make(self, context: Context, sitting: Sitting) -> CharacterScreen:
        return screens_of(self.table.game.id).sheet(context, sitting)


class Log(Panel):
    """The story so far."""

    def make(self, context: Context, sitting: Sitting) -> Feed:
        return Feed(context, sitting)


class Notes(Panel):
    """The notes that this seat may read."""

    def make(self, context: Context, sitting: Sitting) -> NotesScreen:
        return NotesScreen(context, sitting)


class Cast(Panel):
    """The campaign book."""

    def make(self, context: Context, sitting: Sitting) -> CastScreen:
        return CastScreen(context, sitting)


class Stage(Panel):
    """The shared display. Whatever its seat, it shows only what is public."""

    def make(self, context: Context, sitting: Sitting) -> StageScreen:
        return StageScreen(context, sitting)


class Dashboard(Component):
    """Given no table, it opens the table or lesson in the page's address, or the first screen."""

    def __init__(
        self,
        table: Table | None = None,
        *,
        seat: str = HOST.id,
        data_dir: Folder = None,
        **traits: Any,
    ) -> None:
        if table:
            table.view(seat)  # A seat that is not there is the caller's mistake.
        super().__init__(
            lambda context: DashboardScreen(context, table, seat),
            data_dir=data_dir,
            whole_page=True,
            **traits,
        )
        if table:
            table.watch(self.refresh)

    @property
    def table(self) -> Table | None:
        assert isinstance(self.page.root, DashboardScreen)
        return self.page.root.table


class Coach(Component):
    """One game's course, on a practice table of its own. `lesson` is the id of the one to open."""

    def __init__(self, game: str, lesson: str = "", **traits: Any) -> None:
        from legendry.ui.screens.coach.coach import CoachScreen  # Play does not wait for it.

        super().__init__(lambda context: CoachScreen(context, game, lesson), **traits)
