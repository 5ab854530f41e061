"""The first screen's list of saved tables: finding one, who is at it, and managing it."""

from collections.abc import Callable, Iterator
from contextlib import closing, suppress
from functools import partial
from typing import ClassVar

from legendry.look.pictures import Picture, code_for
from legendry.rules.decisions import waiting_for
from legendry.rules.refusal import Refusal, need
from legendry.rules.seats import person_name, seats_asked
from legendry.rules.state import DISPLAY
from legendry.rules.workshop.manuscript import manuscript_of
from legendry.table import Table, folder, saves
from legendry.table.folder import SavedTable
from legendry.table.search import SearchQuery
from legendry.ui.shared import parts
from legendry.ui.shared.blocks import (
    Blocks,
    Button,
    Field,
    Group,
    Heading,
    Image,
    Para,
    group,
    row,
    small,
)
from legendry.ui.shared.screen import Screen, Tool, weakly
from legendry.ui.shared.taps import Notice, Query, act, act_on_input, action
from legendry.ui.shared.transfers import Download
from legendry.words import Filled, _, listed, shortened

AT_ONCE = 6


class SavedTables(Tool):
    remembered: ClassVar[dict[str, object]] = {"query": Query}

    def __init__(self, screen: Screen, sit_at: Callable[[Table], None]) -> None:
        self._screen, self._folder = weakly(screen), screen.context.visit.venue.folder
        self._sit_at = sit_at
        self.playing: dict[str, tuple[Table, list[str]]] = {}
        """The tables that guests are at, by id, each with the seats that are there."""
        self._watched: dict[str, Table] = {}
        self.query, self._count = "", AT_ONCE

    def refresh_playing(self) -> None:
        """Open or read again each table that guests are at, and close those that they have left."""
        lobby = self._screen.context.visit.venue.lobby
        present = lobby.present() if lobby else {}
        for id in set(self._watched) - set(present):
            self._watched.pop(id).close()
        for id in present:
            with suppress(Refusal):
                if id not in self._watched:
                    self._watched[id] = Table.read(id, data_dir=self._folder)
                self._watched[id].refresh()
        self.playing = {id: (table, present[id]) for id, table in self._watched.items()}

    def close(self) -> None:
        for table in self._watched.values():
            table.close()

    def saved(self, saved: list[SavedTable]) -> Iterator[Blocks]:
        if not (saved := [one for one in saved if not one.is_draft]):
            return
        playing, sought = self.playing, SearchQuery(self.query)
        found = [one for one in saved if not sought.words or sought.is_in(one.title, one.id)]
        found.sort(key=lambda table: table.id not in playing)
        count = max(self._count, len(playing))
        search = Field(
            _("Find a table"),
            "query",
            self.query,
            _("Find a table"),
            "search",
            act_on_input(self.search),
            style="bare",
            marks="eager",
        )
        yield group(
            "split", Heading(_("Your tables"), "label"), search if len(saved) > AT_ONCE else None
        )
        yield group("grid tables", (self._table(one, playing.get(one.id)) for one in found[:count]))
        yield row(Button(_("Show more"), act(self.show_more), "more")) if found[count:] else None

    def drafts(self, saved: list[SavedTable]) -> Blocks:
        if not (drafts := [one for one in saved if one.is_draft]):
            return None
        more = Button(_("Show more"), act(self.show_more), "more", about=_("Your drafts"))
        return group(
            "stack",
            Heading(_("Your drafts"), "label"),
            group("grid tables", (self._table(one, None) for one in drafts[: self._count])),
            row(more) if drafts[self._count :] else None,
            key="drafts",
        )

    def _described(self, table: SavedTable) -> tuple[str, str]:
        if table.problem or not table.cover:
            return table.id, table.problem
        name, game, when = shortened(str(table.title)), table.cover.name, parts.ago(table.played)
        if table.is_draft:
            return name, _("{game} · a draft, changed {when}", game=game, when=when)
        return name, _("{game} · played {when}", game=game, when=when)

    def _table(self, table: SavedTable, playing: tuple[Table, list[str]] | None) -> Group:
        name, about = self._described(table)
        art = (
            (
                Image(
                    Picture(code_for(table.cover.id, "scene", "story", table.title, table.kept)),
                    "thumb",
                ),
            )
            if table.cover
            else ()
        )

        def manage() -> Blocks:
            others = (
                Button(_("Duplicate"), act(self.duplicate, table=table.id)),
                Button(_("Delete"), act(self.delete, table=table.id)),
                Button(_("Download save"), act(self.download_draft, table=table.id))
                if table.is_draft
                else None,
            )
            called = _("Name of the draft") if table.is_draft else _("Name of the table")
            title = parts.text(called, "title", str(table.title))
            return group(
                "form",
                title,
                row(Button(_("Rename"), style="btn main"), others),
                tag="form",
                do=act_on_input(partial(self.rename, table=table.id)),
            )

        manage_it = self._screen.fold(
            Button(_("Manage"), style="more", about=name), table.id, manage, closes=True
        )
        carry_on = Button(name, act(self.carry_on, table=table.id), "head", about, inside=art)
        return group(
            "card saved-table",
            carry_on,
            _who_is_here(*playing) if playing else None,
            manage_it,
            key=table.id,
        )

    def deleted(self, deleted: list[SavedTable]) -> Blocks:
        def one(table: SavedTable) -> Group:
            name, about = self._described(table)
            for_good = Button(_("Destroy it for good"), act(self.destroy, table=table.id))
            destroy = self._screen.fold(
                _("Destroy it"),
                f"destroy {table.id}",
                lambda: row(for_good, small(_("There is no way back from this."))),
            )
            back = Button(_("Bring it back"), act(self.undelete, table=table.id))
            return group(
                "card stack", Para(about, label=name), group("folds", back, destroy), key=table.id
            )

        return (
            self._screen.fold(_("Deleted tables"), "deleted", lambda: map(one, deleted))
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
    def carry_on(self, table: str) -> None:
        self._sit_at(self._screen.context.visit.open(table))

    @action
    def rename(self, table: str, title: Filled) -> None:
        with closing(Table.open(table, data_dir=self._folder)) as opened:
            saves.rename(opened, str(title))

    @action
    def duplicate(self, table: str) -> None:
        with closing(Table.read(table, data_dir=self._folder)) as opened:
            saves.duplicate(opened, self._folder, self._screen.context.report).close()

    @action
    def download_draft(self, table: str) -> Download:
        with closing(Table.read(table, data_dir=self._folder)) as draft:
            need(manuscript_of(draft.state), _("That table is not a draft."))
            return Download(saves.file_name(draft), list(saves.export_lines(draft)))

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


def _who_is_here(table: Table, present: list[str]) -> Blocks:
    view = table.state.seen_by(DISPLAY, table.own_names)
    asked = seats_asked(view, waiting_for(table.game.decisions(view)))
    here = listed(person_name(view, seat.id) for seat in table.seats if seat.id in present)
    waited_for = listed(person_name(view, seat.id) for seat in table.seats if seat.id in asked)
    return Para(here, "small", _("Here:")), parts.waiting_for(waited_for) if waited_for else None
