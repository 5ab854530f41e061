"""The folder where a person's tables are kept."""

import glob
import os
import re
import secrets
import stat
import time
from contextlib import closing, suppress
from dataclasses import dataclass, field
from datetime import UTC, datetime
from functools import lru_cache
from pathlib import Path

from pydantic import TypeAdapter, ValidationError

from legendry.rules.game import Game
from legendry.rules.refusal import Refusal, need
from legendry.rules.registry import Cover, cover_of
from legendry.rules.state import State
from legendry.rules.table_settings import Story
from legendry.rules.workshop.manuscript import manuscript_of
from legendry.rules.world.appearance import kept_parts
from legendry.table.migrations.pictures.keeping import kept_for_title
from legendry.table.store import PARTIAL, Store, saving, unreadable
from legendry.words import Text, _, language_spoken

DATA_DIR_VARIABLE = "LEGENDRY_DATA_DIR"
ABANDONED_SECONDS = 60
_TITLE: TypeAdapter[Text] = TypeAdapter(Text)
_PARTS: TypeAdapter[dict[str, str]] = TypeAdapter(dict[str, str])
_ID = re.compile(r"[a-z0-9-]{1,40}")
_FILE_NAME = re.compile(r"(?!\.)[^/\\:\x00]{1,200}")
"""A person or a syncing tool may have renamed a file. A leading dot marks the system's own."""

Folder = str | os.PathLike[str] | None


def _default_folder() -> Path:
    from platformdirs import user_data_path  # Not available or needed in a browser.

    return user_data_path("legendry", False)


def data_folder(chosen: Folder = None) -> Path:
    folder = chosen or os.environ.get(DATA_DIR_VARIABLE) or _default_folder()
    return Path(folder).expanduser().absolute()


def new_id() -> str:
    return secrets.token_hex(4)


def _no_such_table(table: str, folder: Folder) -> Refusal:
    """The note is for programs. No screen shows it, since a guest must not learn the folder."""
    refusal = Refusal(_("There is no saved table by that id."))
    refusal.add_note(
        f"Looked for the id {table!r} in {data_folder(folder).absolute()}."
        " `legendry tables --data-dir FOLDER` lists the ids in a folder."
    )
    return refusal


def table_file(table: str, folder: Folder, shelf: str = "tables") -> Path:
    if not _FILE_NAME.fullmatch(table):
        raise _no_such_table(table, folder)
    return data_folder(folder) / shelf / f"{table}.sqlite"


def existing_file(table: str, folder: Folder, shelf: str = "tables") -> Path:
    path = table_file(table, folder, shelf)
    if not os.path.lexists(path):
        raise _no_such_table(table, folder)
    return path


def is_free(table: str, folder: Folder) -> bool:
    paths = (table_file(table, folder, shelf) for shelf in ("tables", "deleted"))
    return bool(_ID.fullmatch(table)) and not any(map(os.path.lexists, paths))


def is_set_aside(table: str, folder: Folder) -> bool:
    return bool(_FILE_NAME.fullmatch(table)) and os.path.lexists(
        table_file(table, folder, "deleted")
    )


def describe(store: Store, game: Game, state: State) -> None:
    """Save what a list of tables shows, so that listing them need not fold any log."""
    story = state.one(Story)
    title, kept = _TITLE.dump_json(story.title).decode(), _PARTS.dump_json(kept_parts(state, story))
    store.describe(game=game.id, title=title, kept=kept.decode())
    if manuscript_of(state):
        store.describe(draft="yes")


@dataclass(frozen=True)
class SavedTable:
    id: str
    played: datetime
    title: Text = ""
    cover: Cover | None = None
    entries: int = 0
    problem: str = ""
    kept: dict[str, str] = field(default_factory=dict)
    """The parts that its picture keeps from an earlier format."""
    is_draft: bool = False


def _saved(path: Path) -> SavedTable:
    played = datetime.fromtimestamp((path.stat() if path.exists() else path.lstat()).st_mtime, UTC)
    try:
        with closing(Store.open(path)) as store:
            about, entries, format = store.about(), store.count(), store.format()
        title = _TITLE.validate_json(about["title"])
        kept = kept_for_title(format, title) or _PARTS.validate_json(about.get("kept", "{}"))
        cover, is_draft = cover_of(about["game"]), "draft" in about
        return SavedTable(path.stem, played, title, cover, entries, kept=kept, is_draft=is_draft)
    except (KeyError, ValidationError):
        return SavedTable(path.stem, played, problem=str(unreadable()))
    except Refusal as refusal:
        return SavedTable(path.stem, played, problem=str(refusal))


@lru_cache(maxsize=4096)
def _cached(file: str, changed: tuple[int, int, int], language: str) -> SavedTable:
    return _saved(Path(file))


def _listed(file: str) -> SavedTable:
    """A table's row in the list. A file is read again only once it has changed, for speed."""
    about = os.lstat(file)
    changed = (about.st_ctime_ns, about.st_mtime_ns, about.st_size)
    settled = not stat.S_ISLNK(about.st_mode) and time.time() - about.st_ctime > 2
    return _cached(file, changed, language_spoken()) if settled else _saved(Path(file))


def _tables_in(shelf: Path) -> list[SavedTable]:
    """The tables in a folder.

    It uses plain names, as making a `Path` of each is the slowest part.
    """
    names = glob.glob("*.sqlite", root_dir=shelf)  # noqa: PTH207
    tables = (_listed(f"{shelf}{os.sep}{name}") for name in names)
    return sorted(tables, key=lambda table: table.played, reverse=True)


def _remove_partial_copies(shelf: Path) -> None:
    """Remove the copies that were being written when a process was killed."""
    for partial in shelf.glob(f".*{PARTIAL}"):
        with suppress(OSError):
            if time.time() - partial.stat().st_mtime > ABANDONED_SECONDS:
                partial.unlink()


def saved_tables(folder: Folder = None) -> list[SavedTable]:
    """The tables, most recently played first.

    One that cannot be opened is listed with the reason.
    """
    _remove_partial_copies(tables := data_folder(folder) / "tables")
    return _tables_in(tables)


def deleted_tables(folder: Folder = None) -> list[SavedTable]:
    return _tables_in(data_folder(folder) / "deleted")


def _with_originals(path: Path) -> list[Path]:
    """A table's file, and what was kept beside it when it was upgraded."""
    return [path, *path.parent.glob(f"{glob.escape(path.name)}.format-*")]


def _move(table: str, folder: Folder, source: str, shelf: str) -> None:
    path, place = existing_file(table, folder, source), table_file(table, folder, shelf)
    need(not place.exists(), _("Another table has that id."))
    with saving():
        place.parent.mkdir(exist_ok=True)
        try:
            for file in _with_originals(path):
                file.rename(place.with_name(file.name))
        except PermissionError:  # Windows moves no file that is open.
            raise Refusal(_("That table is open on another page. Close it there first.")) from None


def delete(table: str, folder: Folder = None) -> None:
    """Move a table to the deleted folder, where it stays until `destroy` or `undelete`."""
    _move(table, folder, "tables", "deleted")


def undelete(table: str, folder: Folder = None) -> None:
    _move(table, folder, "deleted", "tables")


def destroy(table: str, folder: Folder = None) -> None:
    with saving():
        for file in _with_originals(existing_file(table, folder, "deleted")):
            file.unlink()
