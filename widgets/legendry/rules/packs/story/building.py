"""Reads the stories that come with Legendry into the files that `shelf.py` loads."""

from pathlib import Path

from legendry.rules.adventure.shelf import SHELF, Shelf, built_file, story_files, suits_one
from legendry.rules.packs.reading import read_whole_file


def built_files() -> dict[Path, str]:
    """What each file in `built/` should hold."""
    stories = [one for file in story_files() for one in read_whole_file(file).adventures]
    models = {
        **{built_file(story): story for story in stories},
        SHELF: Shelf(
            stories=tuple(story.blurb for story in stories),
            alone=tuple(story.id for story in stories if suits_one(story)),
        ),
    }
    return {file: f"{one.model_dump_json(exclude_defaults=True)}\n" for file, one in models.items()}
