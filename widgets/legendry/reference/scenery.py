"""The art at the top of each game's pages: the scenes of its own stories."""

from functools import cache
from pathlib import Path

from legendry import art
from legendry.look.pictures import drawing, drawings_of, drawn
from legendry.reference.contents import Contents


@cache
def _scenes(game: str) -> tuple[str, ...]:
    """The codes of a game's scenes, the cover first, leaving out its faces and handouts."""
    ours = drawings_of(game)
    codes = (
        art.pick("scene", name, name, chosen=parts)
        for name, parts in ours.by_name.items()
        if "motif" in parts or parts.get("drawn") in art.drawings("scene")
    )
    return tuple(dict.fromkeys([drawn("scene", ours.cover).name, *codes]))


def _address(game: str, place: int) -> str:
    return f"assets/art/{game}-{place}.svg"


def scene_for(contents: Contents, page: str = "") -> str:
    """The address of a page's art: a scene for each chapter of the rules, or else the cover."""
    game, chapters = contents.game.id, [topic.id for topic in contents.rules.topics]
    chapter = "".join(page.split("/")[1:2])
    place = chapters.index(chapter) + 1 if chapter in chapters else 0
    return _address(game, place % len(_scenes(game)))


def write_scenes(docs: Path, game: str) -> None:
    for place, code in enumerate(_scenes(game)):
        (file := docs / _address(game, place)).parent.mkdir(exist_ok=True)
        file.write_bytes(drawing(code))
