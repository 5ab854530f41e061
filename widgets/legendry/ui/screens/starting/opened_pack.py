"""A friend's pack, opened before there is a table to load it at.

The reader is imported only when a pack is opened, so that the shelf shows without it.
"""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, ClassVar
from zlib import crc32

from legendry.rules.adventure.adventure import Adventure, Blurb
from legendry.rules.commands import Command
from legendry.rules.game import Game
from legendry.rules.packs.loading import AddPack
from legendry.rules.shelf import LARGEST_PACK, too_large
from legendry.ui.shared.blocks import Blocks, Upload, group
from legendry.ui.shared.game_screens import screens_of
from legendry.ui.shared.packs import mistakes_in, nothing_loaded
from legendry.ui.shared.screen import Screen, Tool, weakly
from legendry.ui.shared.taps import Notice, Query, act_on_input, action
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


class OpenedPack(Tool):
    remembered: ClassVar[dict[str, object]] = {"checksum": int}

    def __init__(self, screen: Screen, choose: Callable[[str], None]) -> None:
        self._screen, self._choose = weakly(screen), choose
        self.text = ""
        self.checksum = 0
        """That of the text, which is too large for the browser to keep across a reload."""
        self.stories: dict[str, Blurb] = {}
        """The pack's stories, each under a key that no story on the shelf has."""
        self.covers: dict[str, bytes] = {}
        """The pictures on its stories' cards, by their hashes. Its other pictures may be secret."""
        self._games: tuple[str, ...] = ()
        """The games that it has items for."""
        self._problems: Sequence[object] = ()
        self._attempts = 0

    def button(self) -> Upload:
        do = act_on_input(self.open_pack)
        return Upload(_("Open a pack from a friend"), do, LARGEST_PACK, too_large())

    def report(self) -> Blocks:
        """The last pack's mistakes. They are folded, since the players may be watching."""
        if not self._problems:
            return None
        show = _("Show the mistakes, which may give away secrets")
        mistakes = self._screen.fold(show, "mistakes", lambda: mistakes_in(self._problems))
        return group("prompt stack", mistakes, key=f"mistakes {self._attempts}")

    def beside_another_story(self, game: Game) -> list[Command]:
        """What loads a pack that has no story of its own, such as one of playbooks."""
        return [AddPack(text=self.text)] if game.id in self._games and not self.stories else []

    def commands(self, game: Game, key: str) -> list[Command]:
        """What loads the pack at an empty table, and makes one of its stories the table's."""
        story, load = self.stories[key], AddPack(text=self.text)
        pick_item = screens_of(game.id).starting.pick_item
        if not isinstance(story, Adventure):
            assert pick_item
            return [load, pick_item(story.id)]
        if pick_item and game.id in self._games and not story.premise:
            return [load]  # Loading picks the pack's own item, which the adventure is played in.
        playable = (
            one
            for one in self.stories.values()
            if isinstance(one, Adventure) and one.scenes and one.game in ("", game.id)
        )
        if story is next(playable, None):
            return [load.but(as_story=True)]
        return [game.take_story(adventure=story), load]

    @action
    def open_pack(self, upload: Query) -> Notice:
        from legendry.rules.packs.problems import BadPack
        from legendry.rules.packs.reading import read_whole
        from legendry.rules.packs.text import text_of

        self._problems, self._attempts = (), self._attempts + 1
        self._screen.unfold("mistakes", False)
        try:
            pack = read_whole(text := text_of(self._screen.context.transfers.uploaded(upload)))
        except BadPack as bad:
            self._problems = bad.problems
            return nothing_loaded(bad.problems)
        self.text, self.checksum, self._games = text, crc32(text.encode()), tuple(pack.items)
        stories = enumerate(_stories_in(pack))
        self.stories = {f"pack {self._attempts} {place}": story for place, story in stories}
        shown = {story.picture for story in self.stories.values()}
        self.covers = {name: data for name, data in pack.pictures.items() if name in shown}
        if not self.stories:
            return Notice(
                _("The pack is open. It has no story, so pick one, and the pack will come too.")
            )
        self._choose(next(iter(self.stories)))
        return Notice(_("The pack is open, and its story is chosen."))
