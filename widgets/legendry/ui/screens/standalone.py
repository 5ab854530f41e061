"""One table screen by itself, as in a notebook."""

from collections.abc import Callable, Iterable

from legendry.look.pictures import file_of
from legendry.rules.shelf import LARGEST_PACK
from legendry.ui.screens.table.feed import Feed
from legendry.ui.shared.blocks import Blocks, group
from legendry.ui.shared.dock import Dock
from legendry.ui.shared.page import Root
from legendry.ui.shared.screen import Context, Screen
from legendry.ui.shared.sitting import Sitting
from legendry.ui.shared.table_screen import TableScreen
from legendry.ui.shared.taps import Notice, Query, action
from legendry.words import _


class Alone(Root):
    name = "alone"
    largest_upload = LARGEST_PACK

    def __init__(
        self, context: Context, sitting: Sitting, make: Callable[[Context, Sitting], TableScreen]
    ) -> None:
        super().__init__(context)
        sitting.alone = sitting.acting = True
        self.screen = make(context, sitting)
        self.sitting = self.screen.sitting
        self._feed = Feed(context, sitting) if isinstance(self.screen, Dock) else None

    def parts(self) -> Iterable[Screen]:
        return [self.screen, self._feed] if self._feed else [self.screen]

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
        """There is no other tab to leave."""

    @action
    def go_behind_the_screen(self) -> None:
        """It has nothing hidden from the seat that it was given."""

    @action
    def open_line(self, line: Query) -> Notice:
        return Notice(_("The whole Dashboard can show that in its place in the story."))
