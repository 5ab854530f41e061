"""Where play starts: a lesson, a new table of either game, a saved one, or one from a file."""

from collections.abc import Callable, Iterator
from contextlib import closing, suppress
from datetime import UTC, datetime
from typing import ClassVar

from pydantic import BaseModel

from legendry.look.pictures import Picture, code_for, drawings_of, drawn
from legendry.rules.refusal import Refusal
from legendry.rules.registry import GAMES, Cover, cover_of
from legendry.rules.seats import seat_name, seats_asked
from legendry.table import Table, folder, saves
from legendry.table.finding import Sought
from legendry.table.folder import SavedTable
from legendry.ui.screens.preferences import preferences
from legendry.ui.shared import parts
from legendry.ui.shared.blocks import (
    Blocks,
    Button,
    Field,
    Group,
    Heading,
    Image,
    Link,
    Para,
    Upload,
    group,
    label,
    row,
    small,
)
from legendry.ui.shared.screen import Context, Screen
from legendry.ui.shared.table_screen import Query
from legendry.ui.shared.taps import Notice, act, action
from legendry.words import Filled, _, listed, shortened

AT_ONCE = 6


class Copy(BaseModel):
    """A table that this browser has kept. A locked one gives away only when it was kept."""

    key: str
    kept: datetime
    title: str = ""
    table: str = ""
    entries: int = 0
    locked: bool = False


class FirstScreen(Screen):
    name = "first"
    remembered: ClassVar[dict[str, object]] = {"query": Query}

    def __init__(
        self, context: Context, sit_at: Callable[[Table], None], learn: Callable[[str], None]
    ) -> None:
        super().__init__(context)
        self._folder, self._sit_at, self._learn = context.visit.venue.folder, sit_at, learn
        self._copies: list[Copy] = []
        self._watched: dict[str, Table] = {}
        self.query, self._count = "", AT_ONCE

    def facts(self) -> dict[str, object]:
        return {"title": "", "offers": self.context.visit.venue.rests_after is not None}

    def playing(self) -> dict[str, tuple[Table, list[str]]]:
        """The tables that guests are at, each as it stands now, with the seats that are there."""
        lobby = self.context.visit.venue.lobby
        present = lobby.present() if lobby else {}
        for id in set(self._watched) - set(present):
            self._watched.pop(id).close()
        for id in present:
            with suppress(Refusal):
                if id not in self._watched:
                    self._watched[id] = Table.read(id, data_dir=self._folder)
                self._watched[id].refresh()
        return {id: (table, present[id]) for id, table in self._watched.items()}

    def close(self) -> None:
        for table in self._watched.values():
            table.close()

    def _ago(self, then: datetime) -> str:
        from babel.dates import format_timedelta  # Slow to load, and a first visit needs none.

        return format_timedelta(
            then - datetime.now(UTC), add_direction=True, locale=self.context.visit.language
        )

    def body(self) -> Blocks:
        saved, deleted = folder.saved_tables(self._folder), folder.deleted_tables(self._folder)
        upload = Upload(
            _("Open a save file"), act(self.upload_save), saves.LARGEST_SAVE, saves.too_large()
        )
        lab = self.context.visit.venue.lab
        tools = group(
            "row",
            upload,
            Link(_("Odds lab"), lab) if lab else None,
            preferences() if self.context.visit.whole_page else None,
        )
        name = group(
            "row",
            group("", Heading("Legendry", level=1), data={"translate": "no"}),
            Para(_("Gather a few friends, and tell a legend."), "quote"),
        )
        credits = [
            _("Legendry is unofficial. The ready-made characters and stories are its own."),
            *(str(cover_of(game).credit) for game in GAMES),
        ]
        if self.context.visit.language != "en":
            credits.append(_("This translation is unofficial, and was made by a language model."))
        tables = group("stack", self._saved(saved), key="tables")
        in_play = bool(self.playing())  # Then they come first, for whoever is watching over them.
        return group(
            "",
            group("masthead on-art", name, tools),
            self._kept([*saved, *deleted]),
            group("saved stack kept", tables, key="in play") if in_play else None,
            group("games", (self._game(cover_of(game)) for game in GAMES)),
            group(
                "saved stack",
                None if in_play or not saved else tables,
                self._deleted(deleted),
                small(" ".join(credits)),
            ),
            tag="main",
        )

    def _game(self, cover: Cover) -> Group:
        name, id = str(cover.name), cover.id
        return group(
            "game on-art",
            Image(drawn("scene", drawings_of(id).cover), "art"),
            Para(str(cover.kind), "label"),
            Heading(name),
            Para(str(cover.blurb)),
            Para(str(cover.ready_made), "quote"),
            group(
                "row",
                Button(_("Play {game}", game=name), act(self.play, game=id), "btn main big"),
                Button(
                    _("Learn {game}", game=name),
                    act(self.learn, game=id),
                    "btn big",
                    about=_("Never played? It takes about ten minutes."),
                ),
                Button(
                    _("Set up your own"),
                    act(self.set_up, game=id),
                    "more",
                    name=_("Set up your own {game} table", game=name),
                ),
            ),
            tag="section",
            data={"data-game": id},
        )

    def _kept(self, here: list[SavedTable]) -> Blocks:
        entries = {table.id: table.entries for table in here}
        copies = [
            one for one in self._copies if one.locked or one.entries > entries.get(one.table, 0)
        ]

        def offer(copy: Copy) -> Group:
            when = _("Copied {when}", when=self._ago(copy.kept))
            what: Blocks = Para(when, label=_("A locked table."))
            if not copy.locked:
                what = Button(
                    _("Restore {title}", title=shortened(copy.title)),
                    None,
                    "offer",
                    when,
                    marks="page:restore",
                )
            forget = self.fold(
                _("Forget it"),
                copy.key,
                lambda: row(Button(_("Forget this copy for good"), marks="page:forget")),
            )
            return group("split", what, forget, key=copy.key, data={"data-copy": copy.key})

        phrase = Field(
            _("The phrase that locks your copy"), "phrase", hint=_("Six words"), marks="unkept"
        )
        wrong = group(
            "",
            Para(_("That phrase opens none of these."), "small"),
            data={"data-when": "wrong-phrase"},
        )
        unlock = group(
            "form",
            phrase,
            row(Button(_("Unlock"), style="btn main", marks="page:unlock")),
            wrong,
            tag="form",
        )
        locked = any(copy.locked for copy in copies)
        return (
            group(
                "saved stack kept",
                label(_("Kept in this browser")),
                map(offer, copies),
                unlock if locked else None,
            )
            if copies
            else None
        )

    def _saved(self, saved: list[SavedTable]) -> Iterator[Blocks]:
        if not saved:
            return
        playing, sought = self.playing(), Sought(self.query)
        found = [one for one in saved if not sought.words or sought.is_in(one.title, one.id)]
        found.sort(key=lambda table: table.id not in playing)
        count = max(self._count, len(playing))
        search = Field(
            _("Find a table"),
            "query",
            self.query,
            _("Find a table"),
            "search",
            act(self.search),
            style="bare",
            marks="eager",
        )
        yield group(
            "split", Heading(_("Your tables"), "label"), search if len(saved) > AT_ONCE else None
        )
        yield group("grid tables", (self._table(one, playing.get(one.id)) for one in found[:count]))
        yield row(Button(_("Show more"), act(self.show_more), "more")) if found[count:] else None

    def _described(self, table: SavedTable) -> tuple[str, str]:
        if table.problem or not table.cover:
            return table.id, table.problem
        return shortened(str(table.title)), _(
            "{game} · played {when}", game=table.cover.name, when=self._ago(table.played)
        )

    def _table(self, table: SavedTable, playing: tuple[Table, list[str]] | None) -> Group:
        name, about = self._described(table)
        art = (
            (Image(Picture(code_for(table.cover.id, "scene", "story", table.title)), "thumb"),)
            if table.cover
            else ()
        )

        def manage() -> Blocks:
            others = (
                Button(_("Duplicate"), act(self.duplicate, table=table.id)),
                Button(_("Delete"), act(self.delete, table=table.id)),
            )
            title = parts.text(_("Name of the table"), "title", str(table.title))
            return group(
                "form",
                title,
                row(Button(_("Rename"), style="btn main"), others),
                tag="form",
                do=act(self.rename, table=table.id),
            )

        manage_it = self.fold(
            Button(_("Manage"), style="more", about=name), table.id, manage, closes=True
        )
        carry_on = Button(name, act(self.carry_on, table=table.id), "head", about, inside=art)
        return group(
            "card saved-table",
            carry_on,
            _company(*playing) if playing else None,
            manage_it,
            key=table.id,
        )

    def _deleted(self, deleted: list[SavedTable]) -> Blocks:
        def one(table: SavedTable) -> Group:
            name, about = self._described(table)
            for_good = Button(_("Destroy it for good"), act(self.destroy, table=table.id))
            destroy = self.fold(
                _("Destroy it"),
                f"destroy {table.id}",
                lambda: row(for_good, small(_("There is no way back from this."))),
            )
            back = Button(_("Bring it back"), act(self.undelete, table=table.id))
            return group(
                "card stack", Para(about, label=name), group("folds", back, destroy), key=table.id
            )

        return (
            self.fold(_("Deleted tables"), "deleted", lambda: map(one, deleted))
            if deleted
            else None
        )

    @action
    def search(self, query: Query) -> None:
        self.query, self._count = query, AT_ONCE

    @action
    def show_more(self) -> None:
        self._count *= 3

    @action
    def play(self, game: str) -> None:
        self._sit_at(Table.quick_start(game, data_dir=self._folder))

    @action
    def learn(self, game: str) -> None:
        self._learn(game)

    @action
    def set_up(self, game: str) -> None:
        self._sit_at(Table.empty(game, data_dir=self._folder))

    @action
    def carry_on(self, table: str) -> None:
        self._sit_at(self.context.visit.open(table))

    @action
    def upload_save(self, upload: str) -> None:
        file = self.context.transfers.uploaded(upload)
        self._sit_at(saves.import_save(file, self._folder, self.context.report))

    @action
    def offer_copies(self, copies: list[Copy]) -> None:
        self._copies = sorted(copies, key=lambda copy: copy.kept, reverse=True)

    @action
    def rename(self, table: str, title: Filled) -> None:
        with closing(Table.open(table, data_dir=self._folder)) as opened:
            saves.rename(opened, str(title))

    @action
    def duplicate(self, table: str) -> None:
        with closing(Table.read(table, data_dir=self._folder)) as opened:
            saves.duplicate(opened, self._folder, self.context.report).close()

    @action
    def delete(self, table: str) -> Notice:
        if watched := self._watched.pop(table, None):
            watched.close()
        folder.delete(table, self._folder)
        text = _("Deleted. It waits under “Deleted tables” in case you want it back.")
        return Notice(text, button=Button(_("Bring it back"), act(self.undelete, table=table)))

    @action
    def undelete(self, table: str) -> None:
        folder.undelete(table, self._folder)

    @action
    def destroy(self, table: str) -> None:
        folder.destroy(table, self._folder)


def _company(table: Table, present: list[str]) -> Blocks:
    view = table.view("display")
    asked = seats_asked(view, table.game.waiting_for(view))
    here = listed(seat_name(view, seat) for seat in table.seats if seat.id in present)
    waited_for = listed(seat_name(view, seat) for seat in table.seats if seat.id in asked)
    return Para(here, "small", _("Here:")), parts.waiting_for(waited_for) if waited_for else None
