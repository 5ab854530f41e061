"""The parts of a manuscript's adventure: what each is called, and which one a mention means."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping
from functools import cached_property, lru_cache
from typing import Any, NamedTuple

from legendry.rules.adventure.scenes import SEVERAL_HEROES
from legendry.rules.packs.story.making import KINDS, Terms, kinds_of, own_id, readings
from legendry.rules.packs.story.names import Names
from legendry.rules.packs.story.scenes import PackAsk, PackTold
from legendry.rules.shelf import slug
from legendry.rules.workshop.manuscript import HANDLE, PART, Record, Spot, step_to, words_of
from legendry.rules.workshop.regular import REPLIED
from legendry.rules.workshop.remembering import by_identity
from legendry.rules.workshop.shapes import ADVENTURE, Shape
from legendry.words import _, is_blank, shortened

quick_slug = lru_cache(maxsize=8192)(slug)


class Part(NamedTuple):
    """Something in an adventure that can be mentioned."""

    kind: str
    handle: str
    """For a fact or a game's term, which has no handle, this is its id."""
    at: Spot = ()
    """Its spot within the adventure."""
    name: str = ""

    @property
    def mention(self) -> Any:
        """What to write in order to mention it."""
        if not self.at:
            return self.name
        return {PART: self.handle, **({REPLIED: True} if self.kind == REPLIED else {})}


def versions(text: Any) -> list[str]:
    return [one.strip() for one in (text.values() if isinstance(text, dict) else [text]) if one]


def stand_in_name(kind: str, number: int) -> str:
    if kind == "scene":
        return _("Scene {number}", number=number)
    if kind == "ending":
        return _("Ending {number}", number=number)
    return _("Unnamed {number}", number=number)


def values_in(shape: Shape, value: Any, at: Spot = ()) -> Iterator[tuple[Spot, Shape, Any]]:
    """Every value at any depth, outermost first, with its spot and its shape."""
    yield at, shape, value
    if shape.sort == "list":
        for position, item in enumerate(value):
            yield from values_in(shape.item, item, (*at, step_to(item, position)))
    elif shape.sort == "keyed":
        for key, item in value.items():
            yield from values_in(shape.item, item, (*at, key))
    else:  # The model's order is the one in which a table looks for a name.
        for key, inner in shape.inner.items():
            if key in value:
                yield from values_in(inner, value[key], (*at, key))


def pieces_of(adventure: Record) -> Iterator[tuple[Spot, Shape, Any]]:
    """An adventure's scenes, people, pages and so on, by which work on it is remembered."""
    for key, shape in ADVENTURE.inner.items():
        if key in KINDS:
            yield from (((key, one[HANDLE]), shape.item, one) for one in adventure.get(key, ()))
        elif key in adventure:
            yield (key,), shape, adventure[key]


class Inside(NamedTuple):
    told: list[tuple[Spot, Record, bool]]
    """Each passage, ask, question and approach, and whether it is an ask."""
    mentions: list[tuple[Spot, str, Any]]
    """Each mention, with its kind."""
    keys: list[tuple[Spot, str, Any]]
    """Each key that is one of a game's terms, with its kind."""
    facts: list[tuple[Spot, str]]
    ids: list[tuple[Spot, object, str]]
    """Each id that is written on something with no name, with the sort that it is unique among."""


@by_identity()
def inside(piece: Any, shape: Shape, at: Spot) -> Inside:
    found = Inside([], [], [], [], [])
    for spot, inner, value in values_in(shape, piece, at):
        if inner.kind == "fact":
            found.facts.append((spot, value))
        elif inner.sort == "mention":
            found.mentions.append((spot, inner.kind, value))
        elif inner.sort == "keyed":
            found.keys.extend(((*spot, key), inner.kind, key) for key in value)
        elif inner.sort == "record":
            if told := issubclass(inner.model, PackTold):
                found.told.append((spot, value, issubclass(inner.model, PackAsk)))
            if "id" in value and "name" not in inner.inner:
                found.ids.append((spot, PackTold if told else inner.model, value["id"]))
    return found


def told_name(record: Record) -> str:
    text = next((record[key] for key in ("try", "ask", "read", "id") if key in record), "")
    return shortened(" ".join(words_of(text).split()))


@by_identity()
def _told_in(found: Inside) -> tuple[dict[str, tuple[Spot, Record, bool]], dict[str, str]]:
    """What is told, by handle, and the handle that each slug finds."""
    by_slug: dict[str, str] = {}
    for _at, record, _is_ask in found.told:
        for words in (*versions(record.get("try") or record.get("ask")), record.get("id")):
            if words:
                by_slug.setdefault(slug(words), record[HANDLE])
    return {one[1][HANDLE]: one for one in found.told}, by_slug


class Directory:
    """It finds a name as a table would, once no two parts have the same one."""

    def __init__(
        self, adventure: Record, terms: Terms, names_in_play: Mapping[str, Any] | None = None
    ) -> None:
        self.adventure = adventure
        self.parts: dict[str, Part] = {}
        """The parts that have names, by handle."""
        self.ids: dict[str, str] = {}
        """The id that each of those has at a table."""
        self.stand_ins: dict[Spot, Any] = {}
        """What is played in place of a name or an id that is missing or is used twice."""
        self.insides = [inside(piece, shape, at) for at, shape, piece in pieces_of(adventure)]
        self._terms = terms
        self._spellings: dict[str, list[tuple[str, list[str]]]] = defaultdict(list)
        self._by_id: dict[tuple[str, str], Part] = {}
        self._names: dict[str, Names] = {}
        self._name_the_lists(names_in_play or {})

    def _name_the_lists(self, names_in_play: Mapping[str, Any]) -> None:
        on_the_table: set[str] = set()
        destinations: set[str] = set()
        for key, kind in KINDS.items():
            names: set[str] = set()
            keys = destinations if kind in kinds_of("destination") else set()
            for number, record in enumerate(self.adventure.get(key, ()), 1):
                handle, own = record[HANDLE], record.get("name")
                id = quick_slug(record.get("id", ""))
                if id in keys:
                    id = ""
                    self.stand_ins[key, handle, "id"] = None
                name = names_in_play.get(handle) or own or stand_in_name(kind, number)
                first, copy = versions(name)[0], 1
                while (said := quick_slug(versions(name)[0])) in names or (id or said) in keys:
                    copy += 1
                    name = f"{shortened(first)} ({copy})"
                if name != own:
                    self.stand_ins[key, handle, "name"] = name
                names.add(said)
                keys.add(id or said)
                self.ids[handle] = own_id(kind, id or said, on_the_table)
                part = Part(kind, handle, (key, handle), words_of(name).strip())
                self.parts[handle] = self._by_id[kind, self.ids[handle]] = part
                self._spellings[kind].append((self.ids[handle], [*versions(name), id]))

    @cached_property
    def told(self) -> dict[str, tuple[Spot, Record, bool]]:
        told: dict[str, tuple[Spot, Record, bool]] = {}
        for found in self.insides:
            told |= _told_in(found)[0]
        return told

    @cached_property
    def _told_by_id(self) -> dict[str, str]:
        ids = (one for found in reversed(self.insides) for one in reversed(found.ids))
        return {quick_slug(id): at[-1] for at, sort, id in ids if sort is PackTold}

    @cached_property
    def facts(self) -> dict[str, Part]:
        facts: dict[str, Part] = {}
        for found in self.insides:
            for _at, words in found.facts:
                if (id := quick_slug(words)) not in facts:
                    facts[id] = Part("fact", id, (), words)
        return facts

    def _told_part(self, kind: str, handle: str | None) -> Part | None:
        if handle not in self.told:
            return None
        at, record, is_ask = self.told[handle]
        return Part(kind, handle, at, told_name(record)) if is_ask or kind == "told" else None

    def names_of(self, kind: str) -> Names:
        if kind not in self._names:
            terms = self._terms.get(kind)
            self._names[kind] = terms() if terms else Names(self._spellings[kind])
        return self._names[kind]

    def _named(self, kind: str, words: str) -> Part | None:
        key = quick_slug(words)
        if kind == "fact":
            return self.facts.get(key)
        if kind == "party":
            is_meant = key in ("several-heroes", SEVERAL_HEROES.partition(":")[2])
            return Part(kind, "several", (), "several heroes") if is_meant else None
        if kind in ("told", REPLIED):
            by_words = (_told_in(found)[1].get(key) for found in self.insides if kind == "told")
            handle = self._told_by_id.get(key) or next(filter(None, by_words), None)
            if kind == "told" and not handle:
                return self._by_id.get(("ending", key))
            return self._told_part(kind, handle)
        if (id := self.names_of(kind).find(words)) is None:
            return None
        return self._by_id.get((kind, id)) or Part(kind, id, (), words)

    def find(self, kind: str, mention: Any) -> Part | None:
        """What a mention of this kind means, if anything."""
        if isinstance(mention, dict):
            told = REPLIED if mention.get(REPLIED) else "told"
            part = self.parts.get(mention[PART]) or self._told_part(told, mention[PART])
            kinds = (*kinds_of(kind), "ending") if kind == "condition" else kinds_of(kind)
            return part if part and part.kind in kinds else None
        found = (self._named(*one) for one in readings(kind, mention.strip()))
        return next(filter(None, found), None)

    def spelling(self, kind: str, part: Part) -> str | None:
        """The plainest words by which a pack can mention a part. None if it must be given an id."""
        if part.handle in self.parts:
            record = next(one for one in self.adventure[part.at[0]] if one[HANDLE] == part.handle)
            name = self.stand_ins.get((*part.at, "name")) or record["name"]
            names = [versions(name)[0], self.ids[part.handle]]
        else:
            record = self.told[part.handle][1]
            names = [*versions(record.get("id")), *versions(record.get("try") or record.get("ask"))]
        tries = (words for name in names for words in (name, f"{part.kind}:{name}"))
        return next(
            (one for one in tries if not is_blank(one) and self.find(kind, one) == part), None
        )


def parts_of(adventure: Record, kinds: str | Collection[str]) -> list[Part]:
    """What a picker offers, given the adventure's mapping.

    A kind is one such as `person`, `scene`, `fact` or `told`, or `destination`, `anyone` or
    `condition`, which stand for several, or the key of one of the adventure's lists.
    """
    directory = Directory(adventure, {})
    asked = [kinds] if isinstance(kinds, str) else kinds
    parts: list[Part] = []
    for kind in (kind for one in asked for kind in kinds_of(KINDS.get(one, one))):
        parts += (part for part in directory.parts.values() if part.kind == kind)
        if kind == "fact":
            parts += directory.facts.values()
        elif kind in ("told", REPLIED):
            named = (
                one for _at, one, _ask in directory.told.values() if {"try", "ask", "id"} & {*one}
            )
            mentions = ({PART: one[HANDLE], REPLIED: kind == REPLIED} for one in named)
            parts += filter(None, (directory.find(kind, one) for one in mentions))
        elif kind == "party":
            parts += filter(None, [directory.find(kind, "several heroes")])
    return parts
