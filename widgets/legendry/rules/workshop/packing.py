"""Writes a manuscript as a pack that loads at a table, and from which it opens again whole."""

from collections.abc import Iterator, Sequence
from itertools import count
from typing import Any

from legendry.rules.packs.formats import ADVENTURES, formats
from legendry.rules.packs.story.names import unique_names
from legendry.rules.packs.story.scenes import PackPassage
from legendry.rules.packs.text import PICTURES
from legendry.rules.packs.unfinished import IN_PLACE_OF, UNFINISHED
from legendry.rules.packs.writing import PictureOf, checked
from legendry.rules.packs.yaml_text import Comment, OnOneLine, as_comment, with_comments, yaml_of
from legendry.rules.shelf import slug
from legendry.rules.workshop.directory import Part, versions
from legendry.rules.workshop.events import UNTITLED
from legendry.rules.workshop.manuscript import (
    AS_TYPED,
    COMMENT,
    HANDLE,
    LAST_COMMENT,
    Record,
    Spot,
    step_to,
    value_at,
)
from legendry.rules.workshop.review import Review, review_of
from legendry.rules.workshop.shapes import ADVENTURE, Shape, shape_of
from legendry.rules.workshop.surveying import is_empty

_FIRST = ("name", "id", "try", "ask", "read", "text", "to", "place", "here")
_LAST = ("when", "unless")
_PASSAGE = shape_of(PackPassage)
LONGEST_PICTURE_NAME = 40


def _in_order(shape: Shape, keys: set[str]) -> list[str]:
    first = [key for key in _FIRST if key != "to" or "read" not in shape.inner]
    known = dict.fromkeys([*first, *(key for key in shape.inner if key not in _LAST), *_LAST])
    order = [key for key in known if key in keys]
    return sorted(
        order,
        key=lambda key: (
            key in ("positive", "negative", "legendary_success", "legendary_failure", "try_again")
        ),
    )


def _bare(shape: Shape, keys: Record) -> Any:
    """A mapping as bare text, where the format allows that."""
    key = shape.model.shorthand_key
    if [*keys] != [key]:
        return keys
    is_text = isinstance(keys[key], str) or not keys[key].keys() & shape.inner.keys()
    return keys[key] if is_text else keys


def _commented(item: Any, written: Any) -> list[Any]:
    """An item as it is written, after any of its comments that cannot stand above their key."""
    comments = item.get(COMMENT, {}) if isinstance(item, dict) else {}
    later = [*written][1:] if isinstance(written, dict) else []
    above = [Comment(words) for key, words in comments.items() if key not in later]
    within = {key: comments[key] for key in later if key in comments}
    return [*above, with_comments(written, within) if within else written]


def _uncommented(item: Record) -> Record:
    return {key: value for key, value in item.items() if key != COMMENT}


class _Pictures:
    """The names that a pack gives its pictures."""

    def __init__(self, spare: dict[str, str]) -> None:
        self.hashes = dict(spare)

    def name(self, hashed: str, owner: str) -> str:
        for name, one in self.hashes.items():
            if one == hashed:
                return name
        plain = "".join(one for one in slug(owner) if one.isalnum() or one == "-")
        plain = plain[:LONGEST_PICTURE_NAME].strip("-") or "picture"
        name = slug(unique_names([*self.hashes, plain])[-1])
        self.hashes[name] = hashed
        return name


class _Writer:
    """Writes one adventure. Wherever play differs from the draft, the draft's goes aside."""

    def __init__(self, review: Review, pictures: _Pictures, named: Record) -> None:
        self._review, self._pictures = review, pictures
        self._spellings: dict[tuple[str, Part], str] = {}
        self._given_ids: dict[Spot, str] = {}
        self._links = {link.at: link for links in review.links.values() for link in links}
        for link in self._links.values():
            if link.part and link.part.at:
                self._spelt(link.kind, link.part)
        self._stand_ins: dict[Spot, dict[str, Any]] = {(): named}
        for at, value in (*review.directory.stand_ins.items(), *self._for_scenes(named["name"])):
            self._stand_ins.setdefault(at[:-1], {})[at[-1]] = value

    def _spelt(self, kind: str, part: Part) -> str:
        if (kind, part) not in self._spellings:
            directory = self._review.directory
            record = value_at(directory.adventure, part.at)
            is_nameless = part.handle in directory.parts and not record.keys() & {"name", "id"}
            can_be_named = self._review.plays(part.at) or not is_nameless
            words = directory.spelling(kind, part) if can_be_named else None
            self._spellings[kind, part] = words or self._by_a_new_id(part)
        return self._spellings[kind, part]

    def _by_a_new_id(self, part: Part) -> str:
        if part.at not in self._given_ids:
            find, given = self._review.directory.find, self._given_ids.values()
            own = slug(value_at(self._review.adventure, part.at).get("id", "part"))
            ids = (f"{own}-{number}" for number in count(1))
            kinds = ("condition", "ending", "background")
            self._given_ids[part.at] = next(
                id
                for id in map(slug, ids)
                if id not in given and not any(find(kind, id) for kind in kinds)
            )
        return f"{part.kind}:" * (part.kind == "replied") + self._given_ids[part.at]

    def _for_scenes(self, title: Any) -> Iterator[tuple[Spot, Any]]:
        review, parts = self._review, self._review.directory.parts
        for scene in review.listed("scenes"):
            at = parts[scene[HANDLE]].at
            if not any(key in scene and review.plays((*at, key)) for key in ("read", "place")):
                name = review.directory.stand_ins.get((*at, "name"), scene.get("name"))
                yield (*at, "read"), _bare(_PASSAGE, {"read": name})
            if bridges := review.map.bridges.get(scene[HANDLE]):
                ways = [
                    _uncommented(one)
                    for one in scene.get("leads_to", ())
                    if review.plays((*at, "leads_to", one[HANDLE]))
                ]
                own = self._value(
                    ADVENTURE.inner["scenes"].item.inner["leads_to"], ways, (*at, "leads_to"), True
                )
                yield (
                    (*at, "leads_to"),
                    [*own, *(self._spelt("destination", parts[to]) for to in bridges)],
                )
        if review.is_bare:
            opening = review.adventure.get("introduction") or review.adventure.get("pitch")
            yield (
                ("scenes",),
                [{"name": title, "read": _bare(_PASSAGE, {"read": opening or title})}],
            )

    def _mention(self, written: Any, at: Spot) -> str | None:
        link = self._links.get(at)
        if link and link.part and link.kind == "picture":
            owner = value_at(self._review.adventure, at[:-1]).get("name", "")
            return self._pictures.name(written, "".join(versions(owner)[:1]))
        if link and link.part and link.part.at:
            return self._spelt(link.kind, link.part)
        return written if isinstance(written, str) else None

    def _value(self, shape: Shape, value: Any, at: Spot, in_play: bool) -> Any:
        """A value as a pack writes it: as a table takes it if `in_play`, and otherwise whole."""
        match shape.sort:
            case "text" if isinstance(value, dict):
                return {code: words.strip() for code, words in value.items()}
            case "text":
                return value.strip()
            case "mention":
                return self._mention(value, at)
            case "list":
                return self._list(shape.item, value, at, in_play)
            case "keyed":
                keys = [key for key in value if not in_play or self._review.plays((*at, key))]
                return {
                    key: self._value(shape.item, value[key], (*at, key), in_play) for key in keys
                }
            case "record":
                return _bare(shape, self.record(shape, value, at, in_play))
        return value

    def _list(self, shape: Shape, items: list[Any], at: Spot, in_play: bool) -> Any:
        written: list[Any] = []
        for position, item in enumerate(items):
            spot = (*at, step_to(item, position))
            if not in_play or self._review.plays(spot):
                written += _commented(item, self._value(shape, item, spot, in_play))
            elif shape.sort == "record":
                written += _commented(item, {UNFINISHED: self.record(shape, item, spot, False)})
        if shape.sort == "mention":
            return OnOneLine(one for one in written if one)
        is_one_passage = len(items) == len(written) == 1 and issubclass(shape.model, PackPassage)
        return written[0] if is_one_passage and written[0] else written

    def record(self, shape: Shape, record: Record, at: Spot, in_play: bool = True) -> Record:
        if at in self._given_ids:
            record = {**record, "id": self._given_ids[at]}
        stand_ins = self._stand_ins.get(at, {}) if in_play else {}
        keys: Record = {}
        aside: Record = {}
        for key in _in_order(shape, {*record, *stand_ins}):
            inner, spot = shape.inner[key], (*at, key)
            plays = (
                not in_play or self._review.plays(spot) or (key == "id" and at in self._given_ids)
            )
            keys[key] = (
                self._value(inner, record[key], spot, in_play) if key in record and plays else None
            )
            is_flat = inner.sort == "keyed" or (
                inner.sort == "list" and inner.item.sort != "record"
            )
            if in_play and (key in stand_ins or not plays or is_flat):
                own = self._value(inner, record[key], spot, False) if key in record else None
                keys[key] = stand_ins.get(key, keys[key])
                aside |= {} if own == keys[key] else {key: own}
        keys = {key: value for key, value in keys.items() if value not in (None, [])}
        if replaced := {key: keys[key] for key in aside if key in keys}:
            aside[IN_PLACE_OF] = replaced
        return {**keys, UNFINISHED: aside} if aside else keys


def _names(adventures: Sequence[Record]) -> Iterator[Record]:
    """The name that each is played under, and a blank for an id that another has taken."""
    taken: set[str] = set()
    for one in adventures:
        name = one.get("name") or str(UNTITLED)
        first, id = versions(name)[0], slug(one.get("id", ""))
        is_free = f"id {id}" not in taken
        id = id if is_free else ""
        for copy in count(2):
            said = slug(versions(name)[0])
            if not taken & {f"name {said}", f"id {id or said}"}:
                break
            name = f"{first[:100]} ({copy})"
        taken |= {f"name {said}", f"id {id or said}"}
        yield {"name": name} if is_free else {"name": name, "id": None}


def pack_text(pack: Record, picture: PictureOf) -> str:
    pictures = _Pictures(pack.get(PICTURES, {}))
    items = {form.key: pack[form.key] for form in formats() if form.key in pack}
    adventures: list[Any] = []
    for one, named in zip(pack[ADVENTURES], _names(pack[ADVENTURES]), strict=True):
        if items and is_empty(one) and len(pack[ADVENTURES]) == 1:
            continue
        writer = _Writer(review_of(pack, (ADVENTURES, one[HANDLE])), pictures, named)
        adventures += _commented(one, writer.record(ADVENTURE, one, ()))
    lists = {**items, **({ADVENTURES: adventures} if adventures else {})}
    typed = pack.get(AS_TYPED, {})
    text = "".join(typed.get(key) or yaml_of({key: one}) for key, one in lists.items())
    text += f"{as_comment(pack[LAST_COMMENT])}\n" if LAST_COMMENT in pack else ""
    heading = f"{as_comment(pack[COMMENT])}\n" if COMMENT in pack else ""
    return checked(
        heading + text, {name: picture(one) or b"" for name, one in pictures.hashes.items()}
    )
