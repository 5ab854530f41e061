"""A friend's pack, opened before there is a table to load it at.

The reader is imported only when a pack is opened, so that the shelf shows without it.
"""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, ClassVar
from zlib import crc32

from legendry.look.pictures import Picture
from legendry.rules.adventure.adventure import Adventure, Blurb
from legendry.rules.commands import Command
from legendry.rules.game import Game
from legendry.rules.packs.loading import AddPack
from legendry.rules.refusal import need
from legendry.rules.shelf import LARGEST_PACK, too_large
from legendry.table import Table
from legendry.table.folder import Folder
from legendry.ui.screens.doors import shows_the_secrets
from legendry.ui.shared.blocks import Blocks, Do, Upload, group
from legendry.ui.shared.game_screens import screens_of
from legendry.ui.shared.packs import mistakes_in
from legendry.ui.shared.screen import Screen, Tool, weakly
from legendry.ui.shared.taps import Notice, Query, act, action
from legendry.words import _

if TYPE_CHECKING:
    from legendry.rules.packs.reading import Pack


def _stories_in(pack: "Pack") -> list[Blurb]:
    """Its adventures or, if it has none, any items that are stories, as Scenarios are."""
    from legendry.rules.packs.formats import formats
    from legendry.rules.packs.story.summary import suits

    stories: list[Blurb] = []
    for adventure in pack.adventures:
        games = [form.game for form in formats() if suits(adventure, form)]
        games = [game for game in games if game in pack.items] or games
        stories.append(adventure.but(game=games[0]) if len(games) == 1 else adventure)
    return stories or [
        Blurb(id=item.id, name=item.name, game=form.game, pitch=item.gist())
        for form in formats()
        if form.choose_item
        for item in pack.items.get(form.game, ())
    ]


def table_for_one(game: str, story: Adventure, pack: str, folder: Folder) -> Table:
    """A table at which Legendry runs one of a pack's stories, with the pack's pictures."""
    pictures = AddPack(text=pack).pictures(game)
    table = Table.play_alone(game, story=story, data_dir=folder)
    for data in pictures.values():
        table.add_picture(data)
    return table


class OpenedPack(Tool):
    remembered: ClassVar[dict[str, object]] = {"checksum": int}

    def __init__(self, screen: Screen, sit_at: Callable[[Table], None]) -> None:
        self._screen, self._sit_at = weakly(screen), sit_at
        self.text = ""
        self.checksum = 0
        """That of the text, which is too large for the browser to keep across a reload."""
        self.stories: dict[str, Blurb] = {}
        """The pack's stories, each under a key that no story on the shelf has."""
        self.covers: dict[str, bytes] = {}
        """The pictures on its stories' cards, by their hashes. Its other pictures may be secret."""
        self.games: tuple[str, ...] = ()
        """The games that it has items for."""
        self._problems: Sequence[object] = ()
        self._attempts = 0

    def button(self, label: str, do: Do) -> Upload:
        return Upload(label, do, LARGEST_PACK, too_large())

    def report(self) -> Blocks:
        """The last pack's mistakes. They are folded, since the players may be watching."""
        if not self._problems:
            return None
        show = _("Show the mistakes, which may give away secrets")
        mistakes = self._screen.fold(show, "mistakes", lambda: mistakes_in(self._problems))
        return group("prompt stack", mistakes, key=f"mistakes {self._attempts}")

    def beside_another_story(self, game: Game) -> list[Command]:
        """What loads a pack that has no story of its own, such as one of playbooks."""
        return [AddPack(text=self.text)] if game.id in self.games and not self.stories else []

    def commands(self, game: Game, key: str) -> list[Command]:
        """What loads the pack at an empty table, and makes one of its stories the table's."""
        story, load = self.stories[key], AddPack(text=self.text)
        pick_item = screens_of(game.id).starting.pick_item
        if not isinstance(story, Adventure):
            assert pick_item
            return [load, pick_item(story.id)]
        if pick_item and game.id in self.games and not story.premise:
            return [load]  # Loading picks the pack's own item, which the adventure is played in.
        playable = (
            one
            for one in self.stories.values()
            if isinstance(one, Adventure) and one.scenes and one.game in ("", game.id)
        )
        if story is next(playable, None):
            return [load.but(as_story=True)]
        return [game.take_story(adventure=story), load]

    def story(self, key: str) -> Blurb:
        need(key in self.stories, _("Open the pack again, or pick another story."))
        return self.stories[key]

    def cover_of(self, story: Blurb) -> Picture | None:
        return Picture(story.picture) if story.picture in self.covers else None

    def suits_one(self, key: str) -> bool:
        story = self.stories[key]
        return isinstance(story, Adventure) and bool(story.scenes)

    def text_in(self, upload: str) -> str:
        from legendry.rules.packs.text import text_of

        return text_of(self._screen.context.transfers.uploaded(upload))

    def take(self, text: str, mistakes_and_all: bool = False) -> Sequence[object]:
        """Read a pack, and return its mistakes. One that has any leaves the last pack open.

        With `mistakes_and_all` its text is kept even so, for the workshop.
        """
        from legendry.rules.packs.problems import BadPack
        from legendry.rules.packs.reading import read_whole

        self._problems, self._attempts = (), self._attempts + 1
        self._screen.unfold("mistakes", False)
        try:
            pack = read_whole(text)
        except BadPack as bad:
            self._problems = bad.problems
            if mistakes_and_all:
                self.text, self.stories = text, {}
            return bad.problems
        self.text, self.checksum, self.games = text, crc32(text.encode()), tuple(pack.items)
        stories = enumerate(_stories_in(pack))
        self.stories = {f"pack {self._attempts} {place}": story for place, story in stories}
        shown = {story.picture for story in self.stories.values()}
        self.covers = {name: data for name, data in pack.pictures.items() if name in shown}
        return ()

    @action
    def play_alone(self, story: Query, game: Query) -> None:
        adventure, folder = self.story(story), self._screen.context.visit.venue.folder
        need(self.suits_one(story), _("Open the pack again, or pick another story."))
        assert isinstance(adventure, Adventure)
        self._sit_at(table_for_one(game, adventure, self.text, folder))

    @action
    def open_in_the_workshop(self, game: Query, anyway: bool = False) -> Notice | None:
        """`game` is for a pack that suits both."""
        from legendry.rules.packs.problems import BadPack
        from legendry.table.drafts import draft_of_pack

        need(self.text, _("Open the pack again, or pick another story."))
        if not anyway:
            return shows_the_secrets(act(self.open_in_the_workshop, game=game, anyway=True))
        suited = next((story.game for story in self.stories.values() if story.game), game)
        try:
            draft = draft_of_pack(self.text, suited, self._screen.context.visit.venue.folder)
        except BadPack as bad:
            advice = _("Change this in the file with a text editor, and then open it again.")
            return Notice(f"{bad}\n{advice}", refused=True)
        self._sit_at(draft)
        return None
