"""Opens a pack's text as a manuscript."""

import re
from collections.abc import Iterator
from functools import lru_cache
from itertools import count
from typing import Any, NamedTuple

from legendry.rules.packs.adventure import past_a_limit
from legendry.rules.packs.formats import ADVENTURES, formats
from legendry.rules.packs.nodes import Items, Keys, Node
from legendry.rules.packs.problems import BadPack, Problem
from legendry.rules.packs.reading import contents_of, document_of, nothing_listed
from legendry.rules.packs.story.names import Names
from legendry.rules.packs.text import PICTURES, cleaned
from legendry.rules.workshop.directory import Directory
from legendry.rules.workshop.manuscript import COMMENT, HANDLE, Record, with_value
from legendry.rules.workshop.regular import Regulariser
from legendry.rules.workshop.shapes import PACK

_STARTS_AN_ITEM = re.compile(r"- |[a-z_]+:( |$)")


class Opened(NamedTuple):
    pack: Record
    pictures: dict[str, bytes]
    """The pack's pictures, by their hashes."""


def _as_it_is(node: Node) -> Any:
    if isinstance(node, Keys):
        return {str(node.written[key]): _as_it_is(item) for key, item in node.items()}
    if isinstance(node, Items):
        return [_as_it_is(item) for item in node]
    return None if node.blank else str(node)


def _linked(directory: Directory, pictures: Names, shown: set[str]) -> Record:
    """The adventure with handles and hashes in place of names. The hashes are added to `shown`."""
    adventure = directory.adventure
    for found in directory.insides:
        for at, kind, words in reversed(found.mentions):
            if kind == "picture" and (hashed := pictures.find(words)):
                shown.add(hashed)
                adventure = with_value(adventure, at, hashed)
            elif (part := directory.find(kind, words)) and part.at:
                adventure = with_value(adventure, at, part.mention)
    return adventure


def _comments(text: str) -> list[tuple[int, str]]:
    """The comments that have lines of their own. One that is further in than the next line is
    skipped, since it may be a heading that ends a long text."""
    found, margin = [], 0
    for number, line in reversed([*enumerate(cleaned(text).split("\n"), 1)]):
        words = line.lstrip(" ")
        if words.startswith("#") and len(line) - len(words) <= margin:
            found.append((number, words[1:].removeprefix(" ").rstrip()))
        elif words.strip() and not words.startswith("#"):
            margin = len(line) - len(words) if _STARTS_AN_ITEM.match(words) else 0
    return found[::-1]


def _need_within_limits(adventures: Node) -> None:
    for one in adventures if isinstance(adventures, Items) else [adventures]:
        if isinstance(one, Keys) and (past := past_a_limit(one)):
            at, reason = past
            raise BadPack.at(one.written[at[0]].line if at else one.line, reason)


def _blank_adventure(handles: Iterator[str]) -> Record:
    return {HANDLE: next(handles), "scenes": [{HANDLE: next(handles)}]}


@lru_cache(maxsize=1)  # Beginning a draft asks for its manuscript, and then for its pictures.
def opened(text: str | None) -> Opened:
    """No text gives a blank adventure. Raises `BadPack` for what the workshop could not mend."""
    handles = (f"k{number}" for number in count(1))
    if text is None:
        return Opened({ADVENTURES: [_blank_adventure(handles)]}, {})
    problems: list[Problem] = []
    document = document_of(text, problems)
    comments = _comments(text)
    heading = "\n".join(words for line, words in comments if line < document.line)
    start = document.written[ADVENTURES].line if ADVENTURES in document else 0
    reader = Regulariser(handles, (one for one in comments if one[0] > start))
    written = document.pop(ADVENTURES, Items())
    _need_within_limits(written)
    adventures = reader.regular(PACK.inner[ADVENTURES], written) or []
    contents = contents_of(document, [*problems, *reader.problems])
    pack = {one.key: _as_it_is(document[one.key]) for one in formats() if one.key in document}
    if not (adventures or contents.surroundings.items):
        raise BadPack([nothing_listed(document)])
    pack |= {COMMENT: heading} if heading else {}
    names, shown = contents.surroundings.terms["picture"](), set[str]()
    pack[ADVENTURES] = [
        _linked(Directory(one, {}, reader.names_in_play), names, shown) for one in adventures
    ] or [_blank_adventure(handles)]
    spare = {name: one for name, one in contents.surroundings.pictures.items() if one not in shown}
    return Opened({**pack, **({PICTURES: spare} if spare else {})}, contents.pictures)
