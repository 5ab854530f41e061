"""The folder where a person's tables are kept."""

import os
import re
from contextlib import closing
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path

from platformdirs import user_data_path
from pydantic import TypeAdapter

from legendry.rules.game import Cover, cover_of
from legendry.rules.refusal import Refusal, need
from legendry.table.store import Store, unreadable
from legendry.words import Text, _

DATA_DIR_VARIABLE = "LEGENDRY_DATA_DIR"
TITLE: TypeAdapter[Text] = TypeAdapter(Text)

Folder = str | os.PathLike[str] | None


def data_folder(chosen: Folder = None) -> Path:
    folder = chosen or os.environ.get(DATA_DIR_VARIABLE) or user_data_path("legendry", False)
    return Path(folder).expanduser().absolute()


def table_file(table: str, folder: Folder) -> Path:
    need(re.fullmatch(r"[a-z0-9-]{1,40}", table), _("There is no saved table by that id."))
    return data_folder(folder) / "tables" / f"{table}.sqlite"


@dataclass(frozen=True)
class SavedTable:
    id: str
    played: datetime
    title: Text = ""
    cover: Cover | None = None
    problem: str = ""


def _saved(path: Path) -> SavedTable:
    played = datetime.fromtimestamp(path.stat().st_mtime, UTC)
    try:
        with closing(Store.open(path)) as store:
            about = store.about()
        if "title" not in about:
            raise unreadable()
        title = TITLE.validate_json(about["title"])
        return SavedTable(path.stem, played, title, cover_of(about["game"]))
    except Refusal as refusal:
        return SavedTable(path.stem, played, problem=str(refusal))


def saved_tables(folder: Folder = None) -> list[SavedTable]:
    """Most lately played first. One that cannot be opened is listed with the reason."""
    found = map(_saved, (data_folder(folder) / "tables").glob("*.sqlite"))
    return sorted(found, key=lambda table: table.played, reverse=True)
