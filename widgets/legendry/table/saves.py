"""A whole table as one file of JSON Lines: a header, the entries as stored, then the notes."""

import json
import os
from collections.abc import Callable, Iterator
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Literal, TextIO

from pydantic import PositiveInt, ValidationError

from legendry.rules.game import Game, load_game
from legendry.rules.model import Model
from legendry.rules.overrides import Override
from legendry.rules.refusal import Refusal, need
from legendry.rules.state import HOST
from legendry.rules.story import Story
from legendry.table.checkpoints import save_checkpoint
from legendry.table.entries import LONGEST_ENTRY, write_entry
from legendry.table.folder import Folder, describe, is_free, new_id, table_file
from legendry.table.history import FOLDED_AT_ONCE
from legendry.table.migrations import migrated
from legendry.table.notes import Note, Pad
from legendry.table.replaying import Damaged, Replay
from legendry.table.store import FORMAT, Store, need_known, saving
from legendry.table.table import Table
from legendry.words import LONGEST_TEXT, Typed, _

LARGEST_SAVE = 200_000_000

Progress = Callable[[float], None]


class Header(Model, extra="ignore"):
    legendry: Literal["save"]
    format: PositiveInt
    game: str = ""
    id: str = ""


class Ending(Model):
    """The last line, whose count shows that nothing was cut off."""

    notes: dict[Pad, Typed]
    entries: int


def header_line(table: Table) -> str:
    header = Header(legendry="save", format=FORMAT, game=table.game.id, id=table.id)
    return f"{header.model_dump_json()}\n"


def ending_line(table: Table) -> str:
    notes = {pad: table.note(HOST.id, pad).text for pad in ("table", "secret")}
    return json.dumps({"notes": notes, "entries": table.history.newest}) + "\n"


def export_lines(table: Table, seat: str = HOST.id) -> Iterator[str]:
    """The table as it stands now, however long the lines take to be read."""
    need(table.view(seat).seat.is_host, _("Only the host can download a save."))
    table.refresh()
    table.need_sound()
    newest, ending = table.history.newest, ending_line(table)

    def lines() -> Iterator[str]:
        yield header_line(table)
        for after in range(0, newest, FOLDED_AT_ONCE):
            yield from (
                f"{line}\n" for line in table.stored(after, min(after + FOLDED_AT_ONCE, newest))
            )
        yield ending

    return lines()


def file_name(table: Table, ending: str = ".legendry.jsonl") -> str:
    words = "".join(letter if letter.isalnum() else " " for letter in table.title).split()
    return f"{'-'.join(words)[:60].lower() or table.id}{ending}"


def too_large() -> str:
    return _(
        "That file is over {most} MB, the most that a save can be.", most=LARGEST_SAVE // 10**6
    )


def _not_a_save() -> Refusal:
    return Refusal(_("That file is not a Legendry save, or is no longer in UTF-8."))


def _header(line: str) -> Header:
    try:
        header = Header.model_validate_json(line)
    except ValidationError:
        raise _not_a_save() from None
    need_known(header.format)
    return header


def is_save(file: Path) -> bool:
    with file.open("rb") as source:
        return source.read(100).lstrip(b"\xef\xbb\xbf").startswith(b'{"legendry":"save"')


def _cut_off() -> Refusal:
    return Refusal(_("That save is cut off: its end is missing. Nothing was imported."))


def _damaged(entry: int) -> Refusal:
    return Refusal(_("That save is damaged at entry {number}. Nothing was imported.", number=entry))


def _lines(source: TextIO) -> Iterator[str]:
    """With none left blank, and none so long that reading it would fill the memory."""
    while line := source.readline(LONGEST_ENTRY + 2):
        need(
            len(line.rstrip("\n")) <= LONGEST_ENTRY,
            _("That file has a line too long to be part of a save. Nothing was imported."),
        )
        if line.strip():
            yield line


class _Body:
    """The lines after the header: entries, and then `ending`."""

    def __init__(self, header: Header, lines: Iterator[str], progress: Callable[[], None]) -> None:
        self._format, self._lines, self._progress = header.format, lines, progress

    def entries(self) -> Iterator[str]:
        line, number = next(self._lines, ""), 0
        for following in self._lines:
            number += 1
            yield migrated(line, self._format)
            line = following
            if number % FOLDED_AT_ONCE == 0:
                self._progress()
        try:
            self.ending = Ending.model_validate_json(line)
        except ValidationError:
            raise _cut_off() from None
        if self.ending.entries != number:
            raise _cut_off()
        self._progress()


def _build(path: Path, game: Game, body: _Body) -> None:
    replay = Replay(game)
    with closing(Store.create(path)) as store, store.writing():
        try:
            for entry in replay.follow(body.entries()):
                store.append(entry.number, entry.command, write_entry(game, entry))
        except Damaged as damage:
            raise _damaged(damage.entry) from None
        describe(store, game, replay.history.state)
        save_checkpoint(store, game, replay.history)
        for pad, text in body.ending.notes.items():
            store.put_note(pad, Note(text, 1))


def import_save(file: Path, folder: Folder = None, progress: Progress = lambda done: None) -> Table:
    """Add a save to the data folder. If that table is there already, this becomes a copy of it."""
    size = file.stat().st_size
    need(size <= LARGEST_SAVE, too_large())
    tables = table_file("any", folder).parent
    with saving():
        tables.mkdir(mode=0o700, parents=True, exist_ok=True)
    with file.open(encoding="utf-8-sig") as source, TemporaryDirectory(dir=tables) as scratch:
        lines, built = _lines(source), Path(scratch) / "table"

        def report() -> None:
            progress(os.lseek(source.fileno(), 0, os.SEEK_CUR) / size)

        try:
            header = _header(next(lines, ""))
            _build(built, load_game(header.game), _Body(header, lines, report))
        except UnicodeDecodeError:
            raise _not_a_save() from None
        id = header.id if is_free(header.id, folder) else new_id()
        built.rename(table_file(id, folder))
    table = Table.open(id, data_dir=folder)
    if id != header.id:
        rename(table, _("{title} (copy)", title=table.title[: LONGEST_TEXT // 2]))
    return table


def export_save(table: Table, file: Path) -> None:
    """Written beside its place and then moved there, so that a failure spoils no earlier save."""
    with TemporaryDirectory(dir=file.absolute().parent) as scratch:
        written = Path(scratch) / "save"
        with written.open("w", encoding="utf-8", newline="\n") as out:
            out.writelines(export_lines(table))
        written.replace(file)


def duplicate(table: Table, folder: Folder = None, progress: Progress = lambda done: None) -> Table:
    with TemporaryDirectory() as scratch:
        export_save(table, Path(scratch) / "save")
        return import_save(Path(scratch) / "save", folder, progress)


def rename(table: Table, title: str) -> None:
    table.submit(HOST.id, Override(thing=table.state.one(Story).id, field="title", value=title))
