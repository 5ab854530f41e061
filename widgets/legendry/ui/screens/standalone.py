"""One table screen by itself, as in a notebook."""

from collections.abc import Callable, Iterable
from typing import Literal

from legendry.look.pictures import file_of
from legendry.rules.revisions import LineKey
from legendry.rules.shelf import LARGEST_PACK
from legendry.ui.screens.table.feed import Feed
from legendry.ui.screens.table.notes import NotesScreen
from legendry.ui.shared.blocks import Blocks, Button, group, row
from legendry.ui.shared.dock import Dock
from legendry.ui.shared.page import Root
from legendry.ui.shared.screen import Context, Screen
from legendry.ui.shared.sitting import Sitting
from legendry.ui.shared.table_screen import TableScreen
from legendry.ui.shared.taps import Query, act, action
from legendry.words import _


class Alone(Root):
    """Stands in for the dashboard around one screen, and answers the taps that would leave it."""

    name = "alone"
    largest_upload = LARGEST_PACK

    def __init__(
        self, context: Context, sitting: Sitting, make: Callable[[Context, Sitting], TableScreen]
    ) -> None:
        super().__init__(context)
        self.table = sitting.table
        sitting.alone = sitting.acting = True
        self.screen = make(context, sitting)
        self.sitting = self.screen.sitting
        self._feed = Feed(context, sitting) if isinstance(self.screen, Dock) else None
        self._opened_from_search: Feed | NotesScreen | None = None
        """The story or the notes, shown in the screen's place after a search has led there."""

    def parts(self) -> Iterable[Screen]:
        return filter(None, (self.screen, self._feed, self._opened_from_search))

    def in_sight(self) -> Iterable[Screen]:
        return [self._opened_from_search or self.screen]

    def out_of_sight(self) -> Iterable[str]:
        return [self.screen.name] if self._opened_from_search else []

    def summary(self) -> str:
        return self.screen.summary()

    def game(self) -> str:
        return self.sitting.game.id

    def stamp(self) -> object:
        self.sitting.table.refresh()
        return self.sitting.table.stamp

    def catch_up(self) -> None:
        self.sitting.catch_up()
        self.screen.catch_up()

    def picture(self, name: str) -> tuple[str, bytes]:
        return file_of(name, self.sitting.table, self.sitting.view)

    def body(self) -> Blocks:
        if self._opened_from_search:
            back = Button(_("Back"), act(self.back_to_the_search), "backward more")
            return row(back), self._opened_from_search.block()
        if not (self._feed and isinstance(self.screen, Dock)):
            return self.screen.block()
        rolls = [line for line in self._feed.lines() if line.roll]
        newest = [self._feed.line(line, newest=True) for line in rolls[-1:]]
        return (
            self.screen.switcher(),
            group("lines", newest, data={"data-screen": self._feed.name}),
            self.screen.block(),
        )

    @action
    def show_character(self, character: Query) -> None:
        self.sitting.character = character

    @action
    def to_the_story(self) -> None:
        """Follows some taps on a sheet, to show their result. A lone screen stays where it is."""

    @action
    def open_line(self, line: LineKey) -> None:
        self._opened_from_search = feed = Feed(self.context, self.sitting)
        feed.turn_to(line)

    @action
    def show_tab(self, tab: Literal["notes"]) -> None:
        self._opened_from_search = NotesScreen(self.context, self.sitting)

    @action
    def back_to_the_search(self) -> None:
        self._opened_from_search = None
