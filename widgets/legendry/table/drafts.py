"""Drafts: tables that hold an adventure which is being written."""

from legendry.rules.adventure.shelf import our_story, story_files
from legendry.rules.game import load_game
from legendry.rules.workshop.edits import BeginDraft
from legendry.table.folder import Folder
from legendry.table.table import Table


def new_draft(game: str, folder: Folder = None) -> Table:
    """A draft of an adventure with one blank scene. With no folder, it is only in memory."""
    return Table._start(load_game(game), BeginDraft(), None, folder)


def draft_of_pack(text: str, game: str, folder: Folder = None) -> Table:
    """A draft of all that a pack holds. Raises `BadPack` if the workshop could not mend it."""
    return Table._start(load_game(game), BeginDraft(text=text or "\n"), None, folder)


def draft_of_story(id: str, folder: Folder = None) -> Table:
    """A draft that is a copy of a story on the shelf."""
    file = next(one for one in story_files() if one.stem == id)
    return draft_of_pack(file.read_text("utf-8"), our_story(id).game, folder)
