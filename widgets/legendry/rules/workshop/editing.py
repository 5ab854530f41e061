"""Decides the edits of a draft."""

import json
from collections.abc import Iterator
from itertools import count
from typing import Any

from rapidfuzz.distance import Postfix, Prefix

from legendry.rules.commands import Turn
from legendry.rules.events import Event
from legendry.rules.packs.story.wording import is_a_code
from legendry.rules.refusal import Missing, Refusal, need, need_short
from legendry.rules.workshop.directory import Directory, values_in
from legendry.rules.workshop.events import Edited, Inserted, Rewritten, Typed, TypedOn
from legendry.rules.workshop.limits import need_within_limits
from legendry.rules.workshop.manuscript import (
    HANDLE,
    Manuscript,
    Record,
    Spot,
    language_shown,
    position_of,
    step_to,
    value_at,
    with_value,
)
from legendry.rules.workshop.regular import Regulariser, as_node
from legendry.rules.workshop.removal import handles_in, mentions_of
from legendry.rules.workshop.shapes import Shape, shape_at
from legendry.words import _, is_blank

LONGEST_RUN = 150
"""The most saves of one field that make one action, so that Undo can reach the first of them."""


def _pack(turn: Turn) -> Record:
    return turn.state.one(Manuscript).pack


def _need_whole_characters(value: Any) -> None:
    """A browser can send half of an emoji, which no file can hold."""
    try:
        json.dumps(value, ensure_ascii=False).encode()
    except UnicodeEncodeError:
        raise Refusal(_("That text has a broken character in it.")) from None


def _with_handles(value: Any, free: set[str], new: Iterator[str]) -> Any:
    """A copy in which only the `free` handles are kept, so that a copied item gets its own."""
    if isinstance(value, list):
        return [_with_handles(item, free, new) for item in value]
    if not isinstance(value, dict):
        return value
    copy = {key: _with_handles(item, free, new) for key, item in value.items()}
    if HANDLE in copy:
        copy[HANDLE] = copy[HANDLE] if copy[HANDLE] in free else next(new)
        free.discard(copy[HANDLE])
    return copy


def _regular(turn: Turn, shape: Shape, value: Any, old: Any, *, is_item: bool) -> Any:
    handles = (f"k{turn.entry}-{number}" for number in count(1))
    _need_whole_characters(value)
    reader = Regulariser(f"new {number}" for number in count())
    made = (reader.item if is_item else reader.regular)(shape, as_node(value))
    if reader.problems:
        raise Refusal(reader.problems[0].reason)
    return _with_handles(made, handles_in(old), handles)


def _linked(pack: Record, at: Spot, shape: Shape, value: Any) -> Any:
    """The value with a handle in place of each name that is known."""
    mentions = [one for one in values_in(shape, value) if one[1].sort == "mention"]
    directory = Directory(value_at(pack, at[:2]) or {}, {}) if mentions else None
    for spot, inner, mention in reversed(mentions):
        part = directory.find(inner.kind, mention) if directory else None
        if part and part.at:
            value = with_value(value, spot, part.mention)
        elif isinstance(mention, dict):
            raise Missing
    return value


def _within_limits(turn: Turn, event: Edited) -> Edited:
    need_within_limits(event.apply(turn.state).one(Manuscript).pack)
    return event


def _typing(turn: Turn, at: Spot, words: str, language: str) -> Iterator[Event]:
    need_short(words)
    _need_whole_characters(words)
    manuscript = turn.state.one(Manuscript)
    old = value_at(manuscript.pack, at)
    language = (language or language_shown(old)) if isinstance(old, dict) else ""
    if language and not is_a_code(language):
        raise Missing
    was, words = (old.get(language) if language else old) or "", "" if is_blank(words) else words
    if was == words:
        return
    start = Prefix.similarity(was, words)
    end = Postfix.similarity(was[start:], words[start:])
    first, last = manuscript.typed_in
    goes_on = (manuscript.typing_at, last + 1) == ((*at, language), turn.entry)
    if goes_on := goes_on and last - first < LONGEST_RUN:
        turn.follows(first)
    typed = (TypedOn if goes_on else Typed)(
        at=at,
        language=language,
        start=start,
        cut=was[start : len(was) - end],
        put=words[start : len(words) - end],
        entries=(first if goes_on else turn.entry, turn.entry),
    )
    yield _within_limits(turn, typed) if len(words) > len(was) else typed


def _replacing(turn: Turn, at: Spot, value: Any) -> Iterator[Event]:
    pack = _pack(turn)
    if (old := value_at(pack, at)) == value:
        return
    for spot in reversed(mentions_of(pack, at, handles_in(old) - handles_in(value))):
        yield Rewritten(at=spot)
    rewritten = Rewritten(at=at, value=value)
    yield rewritten if value is None else _within_limits(turn, rewritten)


def writing(turn: Turn, at: Spot, value: Any, language: str) -> Iterator[Event]:
    pack, shape = _pack(turn), shape_at(at)
    if len(at) < 2:
        raise Missing
    if shape.sort == "text" and isinstance(value, str):
        yield from _typing(turn, at, value, language)
        return
    old = value_at(pack, at)
    Rewritten(at=at, value=old).apply(turn.state)  # It refuses a spot whose item has gone.
    is_item = shape_at(at[:-1]).sort == "list" and value not in (None, "")
    if is_item and shape.sort == "record" and isinstance(value, dict):
        value = {**value, HANDLE: at[-1]}
    made = _regular(turn, shape, value, old, is_item=is_item)
    if is_item and shape.sort == "record":
        made[HANDLE] = at[-1]
    yield from _replacing(turn, at, made and _linked(with_value(pack, at, made), at, shape, made))


def inserting(turn: Turn, at: Spot, value: Any, before: str | None) -> Iterator[Event]:
    pack, shape = _pack(turn), shape_at(at)
    if shape.sort != "list":
        raise Missing
    made = _regular(turn, shape.item, value, None, is_item=True)
    need(made, _("Something must be written here."))
    made = _linked(pack, at, shape.item, made)
    items = value_at(pack, at) or []
    if shape.item.sort == "mention" and made in items:
        return
    position = position_of(items, before) if before else None
    start = (*at, step_to(made, len(items) if position is None else position))
    texts = [
        spot for spot, inner, _value in values_in(shape.item, made, start) if inner.sort == "text"
    ]
    typing_at = (*texts[0], "") if len(texts) == 1 else ()
    yield _within_limits(
        turn, Inserted(at=at, value=made, before=before, typing_at=typing_at, entry=turn.entry)
    )


def removing(turn: Turn, at: Spot) -> Iterator[Event]:
    shape_at(at)
    if len(at) < 2:
        raise Missing
    yield from _replacing(turn, at, None)
