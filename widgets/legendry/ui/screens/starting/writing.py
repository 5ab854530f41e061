"""The ways to start a draft: from a blank page, from a story on the shelf, or from a pack."""

from typing import ClassVar

from legendry.look.pictures import drawings_of, drawn
from legendry.rules.adventure.shelf import on_the_shelf
from legendry.rules.registry import GAMES, cover_of
from legendry.table import folder
from legendry.table.drafts import new_draft
from legendry.ui.screens.doors import Doors
from legendry.ui.screens.saved_tables import SavedTables
from legendry.ui.screens.starting.opened_pack import OpenedPack
from legendry.ui.screens.starting.pieces import bar, question, tale
from legendry.ui.shared.blocks import Blocks, Button, Heading, Image, group
from legendry.ui.shared.messages import Facts
from legendry.ui.shared.navigation import Writing
from legendry.ui.shared.screen import Context, Screen
from legendry.ui.shared.taps import Notice, Query, act, act_elsewhere, act_on_input, action
from legendry.words import _


class WritingScreen(Screen):
    name: ClassVar[str] = "writing"

    def __init__(self, context: Context, doors: Doors, game: str = "") -> None:
        """`game` is for a pack that suits both games."""
        super().__init__(context)
        self._doors, self._folder = doors, context.visit.venue.folder
        self.game = game if game in GAMES else GAMES[0]
        self.tables = SavedTables(self, lambda table: doors.sit_at(table))
        self.pack = OpenedPack(self, lambda table: doors.sit_at(table))
        self.tools = self.tables, self.pack

    def facts(self) -> Facts:
        return {"title": _("Write an adventure")}

    def body(self) -> Blocks:
        copies = (
            group("shelved", tale(one, act_elsewhere(Writing.copy_story, story=one.id)), key=one.id)
            for one in on_the_shelf()
        )
        deleted = [one for one in folder.deleted_tables(self._folder) if one.is_draft]
        page = group(
            "a-step",
            question(
                _("What will you write?"),
                _("A name and a paragraph are enough to play."),
                group("row", self.pack.button(_("Open a pack"), act_on_input(self.open_to_change))),
            ),
            group("blanks", map(self._blank, GAMES)),
            self.tables.drafts(folder.saved_tables(self._folder)),
            self.tables.deleted(deleted),
            Heading(_("Or copy a story, and change it"), "label"),
            group("tales", copies, label=_("Stories")),
        )
        return bar(_("The workshop")), group("", page, tag="main")

    def _blank(self, game: str) -> Blocks:
        cover = cover_of(game)
        name = str(cover.name)
        start = Button(
            _("Start a blank one"),
            act(self.start_blank, game=game),
            "card head blank",
            f"{name} · {cover.kind}",
            inside=(Image(drawn("scene", drawings_of(game).cover), "thumb"),),
            name=_("Start a blank one: {game}", game=name),
        )
        return group("", start, key=game)

    @action
    def start_blank(self, game: Query) -> None:
        self._doors.sit_at(new_draft(cover_of(game).id, self._folder))

    @action
    def open_to_change(self, upload: Query) -> Notice | None:
        self.pack.take(self.pack.text_in(upload), mistakes_and_all=True)
        return self.pack.open_in_the_workshop(game=self.game)
