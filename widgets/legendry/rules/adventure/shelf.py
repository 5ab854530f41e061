"""The stories that come with Legendry.

Each is an ordinary pack, in `rules/<game>/content/stories/`. `legendry index` reads those, and
saves what it read in `built/`, from which a story loads many times faster.
"""

from functools import cache
from pathlib import Path

from legendry.rules.adventure.adventure import Adventure, Blurb, from_edition
from legendry.rules.model import Model
from legendry.rules.refusal import Missing

BUILT = Path(__file__).with_name("built")
SHELF = BUILT / "shelf.json"


class Shelf(Model):
    stories: tuple[Blurb, ...]
    alone: tuple[str, ...] = ()
    """The ids of those that `suits_one`, so that listing them reads no story."""


def story_files() -> list[Path]:
    """Our packs, in the order of the shelf. A game's first is that of its ready-made table."""
    return sorted(BUILT.parents[1].glob("*/content/stories/*.yaml"))


@cache
def _shelf() -> Shelf:
    return Shelf.model_validate_json(SHELF.read_bytes())


def on_the_shelf() -> tuple[Blurb, ...]:
    return _shelf().stories


def suits_one(story: Blurb) -> bool:
    """Whether a story has written approaches, with which Legendry can run it for one person."""
    if isinstance(story, Adventure):
        return any(scene.approaches for scene in story.scenes)
    return story in on_the_shelf() and story.id in _shelf().alone


def built_file(story: Blurb) -> Path:
    return BUILT / story.game / f"{story.id}.json"


@cache
def our_story(id: str) -> Adventure:
    for story in on_the_shelf():
        if story.id == id:
            return from_edition(built_file(story).read_text("utf-8").strip())
    raise Missing


def stories_for(game: str) -> list[Blurb]:
    return [story for story in on_the_shelf() if story.game == game]


def ready_made(game: str) -> Adventure:
    """The story that a game's ready-made table plays."""
    return our_story(stories_for(game)[0].id)
