"""The picture that goes with a person, a place or a handout."""

from base64 import b64encode
from collections.abc import Mapping
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple
from zlib import crc32

from legendry import art
from legendry.look.rendering import HERE
from legendry.rules.character_creation import PlayerCharacter
from legendry.rules.game import Game
from legendry.rules.model import Model
from legendry.rules.state import Thing, View
from legendry.rules.world.appearance import (
    Crop,
    appearance_of,
    chosen_for,
    kept_parts,
    picture_words,
)
from legendry.rules.world.picture_files import type_of
from legendry.table import Table
from legendry.table.pictures import pictures_in
from legendry.words import SOURCE_LANGUAGE, Shipped, Text, language_spoken

SVG = "image/svg+xml"
HANDOUT = "handout."


class Picture(NamedTuple):
    name: str
    """A code from the kit, a shipped handout's name, or the hash of a picture added to the table.
    """
    colour: str = ""
    described: str = ""
    crop: Crop | None = None
    """Only an added portrait has one. Each frame places any other picture in its own way."""

    @property
    def position(self) -> str:
        """The crop as a CSS position, or nothing."""
        return "{}% {}%".format(*self.crop) if self.crop else ""

    @property
    def alignment(self) -> str:
        """The nearest of SVG's nine alignments to the crop."""
        across, down = (("Min", "Mid", "Max")[round(one / 50)] for one in self.crop or (50, 50))
        return f"x{across}Y{down}"


class Drawings(Model):
    """`look/<game>/drawings.yaml`: the art of our own stories."""

    cover: str
    by_name: dict[str, dict[str, str]]
    """The parts of each person, place or story that has a shipped name, by its source text.

    A handout has the id of its picture in each language instead.
    """


@cache
def drawings_of(game: str) -> Drawings:
    return Drawings.shipped(HERE / game / "drawings.yaml")


def part_labels() -> dict[str, Shipped]:
    return {key: Shipped(context=f"art.{key}", source=text) for key, text in art.labels().items()}


def part_name(key: str) -> str:
    """The translated label of a part of the kit, or of `part.option`."""
    return str(Shipped(context=f"art.{key}", source=art.labels()[key]))


def drawn(kind: art.Kind, id: str) -> Picture:
    """One of the kit's ready-made pictures."""
    return Picture(art.pick(kind, id, "", chosen={"drawn": id}))


def face_picture(code: str) -> Picture:
    """The picture of a face from the kit, with its colour."""
    return Picture(code, art.colour_of(code))


def _source_text(text: Text) -> str:
    return text.source if isinstance(text, Shipped) else text


def _shipped_parts(game: str, name: Text) -> dict[str, str]:
    """The parts that `drawings.yaml` gives to a shipped name. A typed name has none."""
    return drawings_of(game).by_name.get(name.source, {}) if isinstance(name, Shipped) else {}


def code_for(game: str, kind: art.Kind, id: str, name: Text, kept: Mapping[str, str] = {}) -> str:
    """The code of the picture for something that is not at a table, from its name alone.

    `kept` holds any parts that it keeps from an earlier format.
    """
    return art.pick(kind, id, _source_text(name), "", _shipped_parts(game, name) or kept)


def kind_of(thing: Thing) -> art.Kind:
    return "face" if thing.pictured == "face" else "scene"


def _own_code(game: Game, view: View, thing: Thing) -> str:
    if (look := appearance_of(view, thing.id)) and look.pinned:
        return art.pick(kind_of(thing), thing.id, "", chosen=look.pinned)
    chosen, kept = chosen_for(view, thing.id), kept_parts(view, thing)
    shipped = {} if chosen else _shipped_parts(game.id, thing.looks_like()[0])
    name, about = picture_words(thing)
    parts = shipped or {**chosen, **kept}
    return art.pick(
        kind_of(thing), thing.id, name, about, parts, hero=isinstance(thing, PlayerCharacter)
    )


_distinct = lru_cache(maxsize=256)(art.distinct)


def code_of(game: Game, view: View, thing: Thing, known: dict[str, str] | None = None) -> str:
    """The code of a thing's picture.

    A hero gets no colour that an earlier hero has, unless their player chose it, so all the heroes'
    codes are found together. They are cached in `known`, which is valid only for this view.
    """
    if not isinstance(thing, PlayerCharacter) or appearance_of(view, thing.id):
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
    """The picture of the thing with this id, or None if it has none or the view cannot see it."""
    thing, appearance = view.find(Thing, id), appearance_of(view, id)
    own, described = (appearance.picture, appearance.described) if appearance else ("", "")
    if thing is None or thing.pictured is None:
        return None
    if thing.pictured == "handout":
        by_language = _shipped_parts(game.id, thing.looks_like()[0])
        notice = by_language.get(language_spoken(), by_language.get(SOURCE_LANGUAGE))
        name = own or (notice and HANDOUT + notice)
        return Picture(name, "", described) if name else None
    code = code_of(game, view, thing, known)
    colour = art.colour_of(code) if thing.pictured == "face" else ""
    crop = appearance.crop if appearance and own and thing.pictured == "face" else None
    return Picture(own or code, colour, described, crop)


def drawing(name: str) -> bytes:
    """The SVG for a code or a shipped handout. Raises `KeyError` for any other name."""
    return art.handout(name.removeprefix(HANDOUT)) if name.startswith(HANDOUT) else art.draw(name)


def file_of(name: str, table: Table | None = None, view: View | None = None) -> tuple[str, bytes]:
    """A picture's media type and bytes. Raises the same `KeyError` if it is hidden or missing."""
    if "." in name:
        return SVG, drawing(name)
    data = table.picture(name) if table and view and name in pictures_in(view) else None
    if data is None:
        raise KeyError(name)
    return type_of(data), data


def data_url(type: str, data: bytes) -> str:
    return f"data:{type};base64,{b64encode(data).decode()}"


@cache
def kit_version() -> str:
    """A checksum that changes when the kit does, so that a browser can cache a drawing for good."""
    files = sorted(path for path in Path(art.__file__).parent.rglob("*.*") if path.suffix != ".pyc")
    return f"{crc32(repr([(path.name, path.stat().st_size) for path in files]).encode()):x}"
