"""A whole table as one file of JSON Lines: a header, the entries as stored, then the notes."""

import json
import os
import re
from collections.abc import Callable, Iterator
from contextlib import closing
from itertools import chain, count
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Annotated, Literal, TextIO
from unicodedata import category, normalize

from pydantic import Field, PositiveInt, ValidationError

from legendry.rules.game import Game, load_game
from legendry.rules.model import Model
from legendry.rules.overrides import Override
from legendry.rules.refusal import Refusal, need
from legendry.rules.seats import all_seats
from legendry.rules.state import HOST
from legendry.rules.table_settings import Story
from legendry.rules.workshop.edits import Write
from legendry.rules.workshop.manuscript import manuscript_of
from legendry.rules.world.picture_files import checked_name
from legendry.table.checkpoints import save_checkpoint
from legendry.table.entries import LONGEST_ENTRY, search_text, write_entry
from legendry.table.folder import Folder, describe, is_free, new_id, saved_tables, table_file
from legendry.table.history import FOLDED_AT_ONCE
from legendry.table.migrations.steps import migrated
from legendry.table.notes import Note
from legendry.table.notes_merge import Numbering
from legendry.table.own_names import SavedName
from legendry.table.store import FORMAT, Store, need_known, saving
from legendry.table.table import Table, fair_dice
from legendry.table.verification import Damaged, Replay
from legendry.words import LONGEST_TEXT, Typed, _, is_blank

LARGEST_SAVE = 1_000_000_000

Progress = Callable[[float], None]


class Header(Model, extra="ignore"):
    legendry: Literal["save"]
    format: PositiveInt
    game: str = ""
    id: str = ""


class Ending(Model):
    """The last line, whose count shows that nothing was cut off."""

    notes: dict[Annotated[str, Field(pattern=r"^(table|secret|private:.{1,99})$")], Typed]
    entries: int
    pictures: int = 0
    taken: tuple[str, ...] | None = None
    """The seats that have been somebody's. A save that does not say is taken to mean all."""
    known: dict[Typed, tuple[Typed, ...]] = Field(default_factory=dict)
    """For each seat, the topics that it need not be told about again."""
    own_names: dict[Typed, SavedName] = Field(default_factory=dict)


class PictureLine(Model, val_json_bytes="base64", ser_json_bytes="base64"):
    picture: bytes


PICTURE_LINE = '{"picture"'


def header_line(table: Table) -> str:
    header = Header(legendry="save", format=FORMAT, game=table.game.id, id=table.id)
    return f"{header.model_dump_json()}\n"


def picture_line(data: bytes) -> str:
    return f"{PictureLine(picture=data).model_dump_json()}\n"


def ending_line(table: Table, entries: int, pictures: int) -> str:
    notes = {"table": "", "secret": ""} | {pad: note.text for pad, note in table.notes.items()}
    ending = {"notes": notes, "entries": entries, "pictures": pictures}
    known = {seat.id: topics for seat in table.seats if (topics := table.known(seat.id))}
    people = {"taken": sorted(table.taken), "known": known, "own_names": table.own_names}
    return json.dumps(ending | people) + "\n"


def export_lines(table: Table, seat: str = HOST.id) -> Iterator[str]:
    """A save's lines. They hold the table as it is now, however long they take to be read."""
    need(table.view(seat).seat.is_host, _("Only the host can download a save."))
    table.refresh()
    table.need_sound()
    newest, pictures = table.history.newest, table.picture_names()

    def lines() -> Iterator[str]:
        yield header_line(table)
        for after in range(0, newest, FOLDED_AT_ONCE):
            stored = table.stored(after, min(after + FOLDED_AT_ONCE, newest))
            yield from (f"{line}\n" for line in stored)
        written = 0
        for data in filter(None, map(table.picture, pictures)):
            written += 1
            yield picture_line(data)
        yield ending_line(table, newest, written)

    return lines()


LONGEST_STEM = 50
"""A file's name may have 255 bytes, and a letter may take four."""


def file_name(table: Table, ending: str = ".legendry.jsonl") -> str:
    return safe_file_name(table.title, ending)


def safe_file_name(title: str, ending: str) -> str:
    """A file name that any system takes: the title's words in small letters, and the ending."""
    letters = normalize("NFKC", title).lower()
    words = "".join(one if category(one)[0] in "LMN" else " " for one in letters).split()
    stem = "-".join(word for word in words if not is_blank(word))[:LONGEST_STEM].rstrip("-")
    if re.fullmatch(r"con|prn|aux|nul|(com|lpt)\d", stem):  # Windows keeps these for devices.
        stem = f"legendry-{stem}"
    return f"{stem or 'legendry'}{ending}"


def too_large() -> str:
    return _("That file is over 1 GB, the most that a save can be.")


def _not_a_save() -> Refusal:
    return Refusal(_("That file is not a Legendry save, or it is zipped or no longer in UTF-8."))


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
    """A file's lines, without the blank ones. Refuses one so long that it would fill the memory."""
    while line := source.readline(LONGEST_ENTRY + 2):
        need(
            len(line.rstrip("\n")) <= LONGEST_ENTRY,
            _("That file has a line too long to be part of a save. Nothing was imported."),
        )
        if line.strip():
            yield line


class _Body:
    """The lines after the header: entries, pictures, and then `ending`."""

    def __init__(self, header: Header, lines: Iterator[str], progress: Callable[[], None]) -> None:
        self.format, self._lines, self._progress = header.format, lines, progress

    def entries(self, store: Store) -> Iterator[str]:
        """The entries' lines. Pictures go into the store as they are met."""
        line, entries, pictures = next(self._lines, ""), 0, 0
        for following in self._lines:
            if line.startswith(PICTURE_LINE):
                data = _picture(line)
                pictures += 1
                store.put_picture(checked_name(data), data)
            else:
                entries += 1
                yield line
            line = following
            if (entries + pictures) % FOLDED_AT_ONCE == 0:
                self._progress()
        try:
            self.ending = Ending.model_validate_json(line)
        except ValidationError:
            raise _cut_off() from None
        if (self.ending.entries, self.ending.pictures) != (entries, pictures):
            raise _cut_off()
        self._progress()


def _picture(line: str) -> bytes:
    try:
        return PictureLine.model_validate_json(line).picture
    except ValidationError:
        raise Refusal(_("A picture in that save is damaged. Nothing was imported.")) from None


def _build(store: Store, game: Game, body: _Body) -> None:
    replay = Replay(game)
    with store.writing():
        try:
            for entry in replay.follow(migrated(body.entries(store), body.format, replay)):
                store.append(entry.number, entry.command, write_entry(game, entry))
                store.index(entry.number, search_text(entry))
        except Damaged as damage:
            raise _damaged(damage.entry) from None
        describe(store, game, replay.history.state)
        taken = replay.seats if body.ending.taken is None else body.ending.taken
        store.describe(taken=json.dumps(sorted(taken)), known=json.dumps(body.ending.known))
        names, seats = body.ending.own_names, all_seats(replay.history.state)
        store.put_own_names({seat.id: names[seat.id] for seat in seats if names.get(seat.id)})
        save_checkpoint(store, game, replay.history)
        for pad, text in body.ending.notes.items():
            store.put_note(pad, Note(text, 1, Numbering.afresh(text)))


def _title_of_a_copy(title: str, folder: Folder) -> str:
    taken = {str(saved.title) for saved in saved_tables(folder)}
    numbered = (_("{title} (copy {number})", title=title, number=number) for number in count(2))
    titles = chain([_("{title} (copy)", title=title)], numbered)
    return next(one for one in titles if one not in taken)


def import_save(file: Path, folder: Folder = None, progress: Progress = lambda done: None) -> Table:
    """Add a save to the data folder. If that table is there already, this becomes a copy of it."""
    size = file.stat().st_size
    need(size <= LARGEST_SAVE, too_large())
    with file.open(encoding="utf-8-sig") as source, closing(Store.scratch()) as built:
        lines = _lines(source)

        def report() -> None:
            progress(os.lseek(source.fileno(), 0, os.SEEK_CUR) / size)

        try:
            header = _header(next(lines, ""))
            _build(built, game := load_game(header.game), _Body(header, lines, report))
        except UnicodeDecodeError:
            raise _not_a_save() from None
        id = header.id if is_free(header.id, folder) else new_id()
        if id != header.id:
            copy = Table(id, game, built, fair_dice())
            rename(copy, _title_of_a_copy(copy.title[: LONGEST_TEXT // 2], folder))
        with saving():
            table_file(id, folder).parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        built.copy_to(table_file(id, folder))
    return Table.open(id, data_dir=folder)


def export_save(table: Table, file: Path) -> None:
    """Write a save.

    It is written beside its place and then moved, so a failure spoils no earlier save.
    """
    with TemporaryDirectory(dir=file.absolute().parent) as scratch:
        written = Path(scratch) / "save"
        with written.open("w", encoding="utf-8", newline="\n") as out:
            out.writelines(export_lines(table))
        written.replace(file)


def duplicate(table: Table, folder: Folder = None, progress: Progress = lambda done: None) -> Table:
    with saving(), TemporaryDirectory() as scratch:
        export_save(table, Path(scratch) / "save")
        return import_save(Path(scratch) / "save", folder, progress)


def rename(table: Table, title: str) -> None:
    """Change a table's title.

    This does not count as play, so the table keeps its place in the list.
    """
    was = table.path.stat() if table.path else None
    if manuscript := manuscript_of(table.state):  # A draft's title is its first adventure's name.
        table.submit(HOST.id, Write(at=(*manuscript.adventures[0], "name"), value=title))
    else:
        table.submit(HOST.id, Override(thing=table.state.one(Story).id, field="title", value=title))
    if table.path and was:
        os.utime(table.path, ns=(was.st_atime_ns, was.st_mtime_ns))
