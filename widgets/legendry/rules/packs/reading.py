"""Reads a pack's text into each game's items and its adventures, or lists every mistake in it."""

from collections.abc import Iterator
from functools import cache, lru_cache
from pathlib import Path
from typing import Any, NamedTuple

from pydantic import Field, ValidationError, create_model
from pydantic_core import ErrorDetails

from legendry.rules.adventure.adventure import Adventure
from legendry.rules.adventure.pictures import pictures_named
from legendry.rules.commands import Turn
from legendry.rules.events import Event
from legendry.rules.packs.adventure import PackAdventure
from legendry.rules.packs.document import parse
from legendry.rules.packs.field_types import KeyPath, NamedList, PackMapping
from legendry.rules.packs.formats import ADVENTURES, format_of, formats
from legendry.rules.packs.nodes import Items, Keys, Node
from legendry.rules.packs.pictures import PackPictures
from legendry.rules.packs.problems import BadPack, Problem, nearest, quoted
from legendry.rules.packs.story.cast import PackPerson
from legendry.rules.packs.story.scenes import PackApproach
from legendry.rules.packs.story.summary import suits
from legendry.rules.packs.story.surroundings import Surroundings
from legendry.rules.packs.text import PICTURES, text_of
from legendry.rules.packs.unfinished import drop_unfinished
from legendry.rules.refusal import need
from legendry.rules.registry import cover_of
from legendry.rules.shelf import Item
from legendry.rules.world.picture_files import checked_name
from legendry.words import _


class Pack(NamedTuple):
    items: dict[str, tuple[Item, ...]]
    """The items by game. A game with none is left out."""
    adventures: tuple[Adventure, ...]
    pictures: dict[str, bytes]
    """Its pictures, by their hashes."""

    def adventures_for(self, game: str) -> list[Adventure]:
        return [one for one in self.adventures if suits(one, format_of(game))]

    def pictures_for(self, game: str) -> dict[str, bytes]:
        """The pictures that a table of this game takes from it."""
        named = set[str]().union(*map(pictures_named, self.adventures_for(game)))
        return {name: data for name, data in self.pictures.items() if name in named}


@cache
def _pack_model() -> type[PackMapping]:
    lists: dict[str, Any] = {one.key: (NamedList[one.written], ()) for one in formats()}  # type: ignore[name-defined]
    lists[ADVENTURES] = (NamedList[PackAdventure], ())
    about_pictures = "Pictures for its adventures, by name: JPEG, PNG, WebP or GIF, in base64."
    lists[PICTURES] = (PackPictures, Field(default_factory=dict, description=about_pictures))
    about = " ".join(f"“{one.key}” is for {cover_of(one.game).name}." for one in formats())
    return create_model("Legendry pack", __base__=PackMapping, __doc__=about, **lists)


def json_schema() -> dict[str, Any]:
    schema = _pack_model().model_json_schema()
    schema["properties"]["$schema"] = {"type": "string"}
    return {"$schema": "https://json-schema.org/draft/2020-12/schema", **schema}


def _written_for(step: str | int, keys: Keys) -> str | None:
    """The key that stands for a step, if it was written in other letters or by another name."""
    aliases = PackApproach.key_aliases | PackPerson.key_aliases | PackAdventure.key_aliases
    return next((key for key in keys if step in (keys.written[key], aliases.get(key))), None)


def _line_of(node: Node, place: KeyPath) -> int:
    """The line of the value at `place`. A step that was not written out keeps the line so far.

    That happens when a list's only item is written without the list.
    """
    line = node.line
    for step in place:
        if isinstance(node, Keys) and isinstance(step, str) and step in node:
            line, node = node.written[step].line, node[step]
        elif isinstance(node, Keys) and (key := _written_for(step, node)):
            line, node = node.written[key].line, node[key]
        elif isinstance(node, Items) and isinstance(step, int):
            node = node[step]
            line = node.line
    return line


def _reason(error: ErrorDetails) -> str:
    match error["type"]:
        case "missing":
            return _("“{key}” is missing from what starts here.", key=error["loc"][-1])
        case "bool_parsing":
            return _("“{value}” is neither yes nor no.", value=quoted(error["input"]))
        case _other:
            return error["msg"]


def _made(written: tuple[PackAdventure, ...], surroundings: Surroundings) -> tuple[Adventure, ...]:
    adventures, problems = [], []
    for one in written:
        try:
            adventures.append(one.made(surroundings))
        except BadPack as bad:
            problems += bad.problems
    if problems:
        raise BadPack(problems)
    return tuple(adventures)


def nothing_listed(document: Node) -> Problem:
    keys = ", ".join(_list_keys())
    reason = _("A pack lists at least one item under one of these keys: {keys}.", keys=keys)
    return Problem(document.line, reason)


def _list_keys() -> list[str]:
    return [*(one.key for one in formats()), ADVENTURES]


def document_of(text: str, problems: list[Problem]) -> Keys:
    """Parse a pack. Raises `BadPack` if the text is no pack at all."""
    document = parse(text, problems)
    if not (isinstance(document, Keys) and any(nearest(key, _list_keys()) for key in document)):
        raise BadPack([*problems, nothing_listed(document)])
    document.pop("$schema", None)
    return document


class Contents(NamedTuple):
    """A pack whose values have the right shapes, before its adventures' names are looked up."""

    adventures: tuple[PackAdventure, ...]
    surroundings: Surroundings
    pictures: dict[str, bytes]
    """Its pictures, by their hashes."""


def contents_of(document: Keys, problems: list[Problem]) -> Contents:
    """Raises `BadPack` if there are any `problems`, or if it finds some."""
    try:
        pack = _pack_model().model_validate(document, context=problems)
    except ValidationError as error:
        problems += [Problem(_line_of(document, e["loc"]), _reason(e)) for e in error.errors()]
    if problems:
        raise BadPack(problems)
    lists = {one.game: getattr(pack, one.key) for one in formats()}
    made = {game: tuple(item.made() for item in items) for game, items in lists.items() if items}
    pictures: dict[str, bytes] = getattr(pack, PICTURES)
    hashes = {name: checked_name(data) for name, data in pictures.items()}
    by_hash = {hashes[name]: data for name, data in pictures.items()}
    return Contents(getattr(pack, ADVENTURES), Surroundings(made, hashes), by_hash)


@lru_cache(maxsize=1)  # Loading one pack asks for its events, its pictures and its summary.
def read_whole(text: str) -> Pack:
    """Read a pack's items and adventures. Raises `BadPack` with every mistake that it finds."""
    problems: list[Problem] = []
    document = document_of(text, problems)
    drop_unfinished(document, ADVENTURES)
    adventures, surroundings, pictures = contents_of(document, problems)
    if not (adventures or surroundings.items):
        raise BadPack([nothing_listed(document)])
    return Pack(dict(surroundings.items), _made(adventures, surroundings), pictures)


def read_pack(text: str) -> dict[str, tuple[Item, ...]]:
    """Read only a pack's items. Its adventures are secret, so no reference may show them."""
    return read_whole(text).items


def read_whole_file(path: Path) -> Pack:
    """Like `read_whole`, with the file's name before each mistake."""
    try:
        return read_whole(text_of(path))
    except BadPack as bad:
        raise BadPack(bad.problems, str(path)) from None


def read_file(path: Path) -> dict[str, tuple[Item, ...]]:
    return read_whole_file(path).items


def pack_events(turn: Turn, text: str, *, as_story: bool, with_heroes: bool) -> Iterator[Event]:
    """The events that add a pack's items and adventures to a table. See `AddPack`."""
    pack, form = read_whole(text), format_of(turn.game)
    items = pack.items.get(turn.game, ())
    suited = pack.adventures_for(turn.game)
    need(items or suited, _("That pack has nothing for {game}.", game=cover_of(turn.game).name))
    if items:
        yield form.added(items=items)
    story = next((one for one in suited if one.scenes), None) if as_story else None
    if story:
        suited.remove(story)
        yield from form.take_story(adventure=story, with_heroes=with_heroes).decide(turn)
    if suited and form.choose_item:
        yield from form.choose_item(turn, items)
    for adventure in suited:
        yield from form.adventure_events(turn, adventure)
