"""Opens a pack's text as a manuscript."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import count
from typing import Any, NamedTuple

from legendry.rules.packs.adventure import past_a_limit
from legendry.rules.packs.comments import comments_in
from legendry.rules.packs.document import parse
from legendry.rules.packs.formats import ADVENTURES, formats
from legendry.rules.packs.nodes import Items, Keys, Node
from legendry.rules.packs.problems import BadPack, Problem
from legendry.rules.packs.reading import contents_of, document_of, nothing_listed
from legendry.rules.packs.story.names import Names
from legendry.rules.packs.text import PICTURES, cleaned
from legendry.rules.workshop.directory import Directory
from legendry.rules.workshop.manuscript import (
    AS_TYPED,
    COMMENT,
    HANDLE,
    LAST_COMMENT,
    Record,
    with_value,
)
from legendry.rules.workshop.regular import Regulariser
from legendry.rules.workshop.shapes import PACK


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


def _lines_of(document: Keys, key: str, text: str) -> range:
    """The lines from one of a pack's own keys as far as the next."""
    if key not in document:
        return range(0)
    start = document.written[key].line
    later = (one.line for one in document.written.values() if one.line > start)
    return range(start, min(later, default=text.count("\n") + 2))


def _as_typed(text: str, lines: range, key: str, value: Any) -> str:
    """The text of these lines, if it says the same at the start of any other pack."""
    typed = "\n".join(text.split("\n")[lines.start - 1 : lines.stop - 1]).removesuffix("\n") + "\n"
    problems: list[Problem] = []
    try:
        read = _as_it_is(parse(f"{typed}{ADVENTURES}:", problems))
    except BadPack:
        return ""
    return typed if read == {key: value, ADVENTURES: None} and not problems else ""


def _other_comments(
    text: str, document: Keys, lists: Record, comments: list[tuple[int, str]]
) -> Record:
    """The pack's keys that keep the comments which no part of an adventure has taken."""
    typed = {}
    for key, value in lists.items():
        lines = _lines_of(document, key, text)
        outside = [one for one in comments if one[0] not in lines]
        if outside != comments and (own := _as_typed(text, lines, key, value)):
            typed[key], comments = own, outside
    first = min((one.line for one in document.written.values()), default=0)
    kept = {
        COMMENT: "\n".join(words for line, words in comments if line < first),
        AS_TYPED: typed,
        LAST_COMMENT: "\n".join(words for line, words in comments if line >= first),
    }
    return {key: value for key, value in kept.items() if value}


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
    text = cleaned(text)
    comments, lines = comments_in(text), _lines_of(document, ADVENTURES, text)
    reader = Regulariser(handles, (one for one in comments if one[0] in lines))
    written = document.pop(ADVENTURES, Items())
    _need_within_limits(written)
    adventures = reader.regular(PACK.inner[ADVENTURES], written) or []
    contents = contents_of(document, [*problems, *reader.problems])
    pack = {one.key: _as_it_is(document[one.key]) for one in formats() if one.key in document}
    if not (adventures or contents.surroundings.items):
        raise BadPack([nothing_listed(document)])
    unplaced = sorted([*reader.comments, *(one for one in comments if one[0] not in lines)])
    pack |= _other_comments(text, document, pack, unplaced)
    names, shown = contents.surroundings.terms["picture"](), set[str]()
    pack[ADVENTURES] = [
        _linked(Directory(one, {}, reader.names_in_play), names, shown) for one in adventures
    ] or [_blank_adventure(handles)]
    spare = {name: one for name, one in contents.surroundings.pictures.items() if one not in shown}
    return Opened({**pack, **({PICTURES: spare} if spare else {})}, contents.pictures)
