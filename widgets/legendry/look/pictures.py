"""The picture that goes with a person, a place or a handout."""

from base64 import b64encode
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple
from zlib import crc32

from legendry import art
from legendry.look.rendering import HERE
from legendry.rules.character_creation import Made
from legendry.rules.game import Game
from legendry.rules.model import Model
from legendry.rules.state import Thing, View
from legendry.rules.world.appearance import appearance_of
from legendry.table import Table
from legendry.table.pictures import pictures_in, type_of
from legendry.words import SOURCE_LANGUAGE, Shipped, Text, language_spoken

SVG = "image/svg+xml"
HANDOUT = "handout."


class Picture(NamedTuple):
    name: str
    """A code from the kit, or the hash of a picture that was added to the table."""
    colour: str = ""
    described: str = ""


class Drawings(Model):
    """`look/<game>/drawings.yaml`: the art of our own stories."""

    cover: str
    by_name: dict[str, dict[str, str]]
    """Parts for whatever has one of our own names."""


@cache
def drawings_of(game: str) -> Drawings:
    return Drawings.shipped(HERE / game / "drawings.yaml")


def part_labels() -> dict[str, Shipped]:
    return {key: Shipped(context=f"art.{key}", source=text) for key, text in art.labels().items()}


def part_name(key: str) -> str:
    """For a part of the kit, or for `part.option`."""
    return str(Shipped(context=f"art.{key}", source=art.labels()[key]))


def drawn(kind: art.Kind, id: str) -> Picture:
    return Picture(art.pick(kind, id, "", chosen={"drawn": id}))


def _source_text(text: Text) -> str:
    return text.source if isinstance(text, Shipped) else text


def _ours(game: str, name: Text) -> dict[str, str]:
    return drawings_of(game).by_name.get(name.source, {}) if isinstance(name, Shipped) else {}


@lru_cache(maxsize=4096)
def _code(
    game: str, kind: art.Kind, id: str, words: tuple[Text, ...], chosen: tuple[tuple[str, str], ...]
) -> str:
    name, *about = map(_source_text, words)
    parts = dict(chosen) or _ours(game, words[0])
    return art.pick(kind, id, name, " ".join(about), parts)


def code_for(game: str, kind: art.Kind, id: str, name: Text) -> str:
    return _code(game, kind, id, (name,), ())


def _own_code(game: Game, view: View, thing: Thing) -> str:
    appearance = appearance_of(view, thing.id)
    chosen = tuple(appearance.chosen.items()) if appearance else ()
    kind: art.Kind = "face" if thing.pictured == "face" else "scene"
    return _code(game.id, kind, thing.id, thing.looks_like(), chosen)


_distinct = lru_cache(maxsize=256)(art.distinct)


def code_of(game: Game, view: View, thing: Thing, known: dict[str, str] | None = None) -> str:
    """A hero takes no colour that an earlier one has, unless their player has chosen it.

    So the heroes' codes are found together. They are left in `known`, which suits this view alone.
    """
    if not isinstance(thing, Made) or appearance_of(view, thing.id):
        return _own_code(game, view, thing)
    known = {} if known is None else known
    if thing.id not in known:
        heroes = view.all(type(thing))
        codes = _distinct(tuple(_own_code(game, view, hero) for hero in heroes))
        known.update(zip((hero.id for hero in heroes), codes, strict=True))
    return known[thing.id]


def picture_of(
    game: Game, view: View, id: str, known: dict[str, str] | None = None
) -> Picture | None:
    thing, appearance = view.find(Thing, id), appearance_of(view, id)
    own, described = (appearance.picture, appearance.described) if appearance else ("", "")
    if thing is None or thing.pictured is None:
        return None
    if thing.pictured == "handout":
        ours = _ours(game.id, thing.looks_like()[0])
        notice = ours.get(language_spoken(), ours.get(SOURCE_LANGUAGE))
        name = own or (notice and HANDOUT + notice)
        return Picture(name, "", described) if name else None
    code = code_of(game, view, thing, known)
    colour = art.colour_of(code) if thing.pictured == "face" else ""
    return Picture(own or code, colour, described)


def drawing(name: str) -> bytes:
    """Raises `KeyError` for a name that is not one of the kit's."""
    return art.handout(name.removeprefix(HANDOUT)) if name.startswith(HANDOUT) else art.draw(name)


def file_of(name: str, table: Table | None = None, view: View | None = None) -> tuple[str, bytes]:
    """Its type and its bytes. Raises `KeyError`, alike for what is hidden and what is not there."""
    if "." in name:
        return SVG, drawing(name)
    data = table.picture(name) if table and view and name in pictures_in(view) else None
    if data is None:
        raise KeyError(name)
    return type_of(data), data


def as_address(type: str, data: bytes) -> str:
    return f"data:{type};base64,{b64encode(data).decode()}"


@cache
def kit_stamp() -> str:
    """Changes whenever the kit does, so that a browser can keep a drawing for good."""
    files = sorted(path for path in Path(art.__file__).parent.rglob("*.*") if path.suffix != ".pyc")
    return f"{crc32(repr([(path.name, path.stat().st_size) for path in files]).encode()):x}"
