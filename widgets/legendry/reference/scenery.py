"""The art on each game's pages: the scenes of its own stories, and its people's faces."""

from functools import cache
from pathlib import Path

from legendry import art
from legendry.look.pictures import drawing, drawings_of, drawn
from legendry.reference.contents import Contents
from legendry.rules.adventure.adventure import Blurb
from legendry.rules.adventure.shelf import stories_for
from legendry.rules.shelf import slug
from legendry.words import Shipped, Text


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
    """The address of a page's art: a scene for each chapter and each card, or else the cover."""
    game = contents.game.id
    chapters = [f"{game}/{topic.id}/" for topic in contents.rules.topics]
    cards = [contents.card_page(card.id) for card in contents.cards]
    places = (
        place
        for starts in (chapters, cards)
        for place, start in enumerate(starts, 1)
        if page.startswith(start)
    )
    place = next(places, 0)
    return _address(game, place % len(_scenes(game)))


def _faces(contents: Contents) -> dict[str, str]:
    """The code of each face that a game's pages may show, by the source text of its name."""
    known = drawings_of(contents.game.id).by_name
    speakers = {_source(line.speaker) for line in contents.guide.lines()}
    return {
        **{name: art.pick("face", name, name, chosen=known[name]) for name in speakers & {*known}},
        **{_source(card.hero): card.face for card in contents.cards if card.face},
    }


def _source(name: Text) -> str:
    return name.source if isinstance(name, Shipped) else name


def _face_address(game: str, name: str) -> str:
    return f"assets/art/{game}-{slug(name)}.svg"


def face_of(contents: Contents, name: Text) -> str:
    """The address of someone's face, or nothing if they have none."""
    source = _source(name)
    return _face_address(contents.game.id, source) if source in _faces(contents) else ""


def cover_for(story: Blurb) -> str:
    """The address of a story's cover."""
    return f"assets/art/story-{story.id}.svg"


def write_art(docs: Path, contents: Contents) -> None:
    game = contents.game.id
    codes = {_address(game, place): code for place, code in enumerate(_scenes(game))}
    codes |= {_face_address(game, name): code for name, code in _faces(contents).items()}
    for story in stories_for(game):
        codes[cover_for(story)] = art.pick("scene", story.id, _source(story.name), "", story.art)
    for address, code in codes.items():
        (file := docs / address).parent.mkdir(exist_ok=True)
        file.write_bytes(drawing(code))
