"""Turns a written adventure into an `Adventure`: gives each part an id, and looks up each name."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping
from typing import Any

from legendry.rules.adventure.map import Flaw
from legendry.rules.adventure.scenes import HERO, SEVERAL_HEROES
from legendry.rules.model import Model
from legendry.rules.packs.problems import Problem, nearest, not_one_of, quoted
from legendry.rules.packs.story.drawings import PackDrawing
from legendry.rules.packs.story.names import Names
from legendry.rules.packs.story.scenes import PackAsk, PackPassage, PackTold
from legendry.rules.packs.story.written import Mention, Titled, Written
from legendry.rules.shelf import slug
from legendry.words import PLACEHOLDER, Translated, _

Terms = Mapping[str, Callable[[], Names]]
"""For each kind of mention that the adventure does not itself list, what there is to mention."""

KINDS = {
    "heroes": "hero",
    "people": "person",
    "places": "place",
    "plots": "plot",
    "clocks": "clock",
    "handouts": "handout",
    "principles": "broken",
    "backgrounds": "background",
    "scenes": "scene",
    "endings": "ending",
}
"""What a mention calls the parts in each of an adventure's lists."""
CONDITIONS = (
    *("scene", "person", "place", "handout", "clock", "plot", "hero", "broken"),
    *("fact", "told", "replied", "party"),
)
"""The kinds of condition. A name that several parts share means the first of these."""
_EITHER = {
    "anyone": ("person", "hero"),
    "destination": ("scene", "ending"),
    "condition": CONDITIONS,
}
_ON_THE_TABLE = ("hero", "person", "place", "plot", "clock", "handout")
MOST_LISTED = 12
MOST_SUGGESTIONS = 100
"""Finding the nearest name reads every name, so only this many mistakes are given one."""
JOIN = "."
"""Joins the steps of an id that is made up. No written id has one, so the two never clash."""


def kinds_of(mention: str) -> tuple[str, ...]:
    """The kinds of part that a kind of mention may name."""
    return _EITHER.get(mention, (mention,))


def readings(mention: str, words: str) -> list[tuple[str, str]]:
    """Each kind and name that a mention's words may stand for. The first that exists is meant."""
    kinds = kinds_of(mention)
    start, colon, rest = words.partition(":")
    tries = [(kind, words) for kind in kinds]
    if colon and start.casefold() in kinds and len(kinds) > 1:
        tries.insert(0, (start.casefold(), rest.strip()))
    return tries


def own_id(kind: str, key: str, taken: set[str]) -> str:
    """A person and a place may share a name, but at a table no two things share an id."""
    if kind in _ON_THE_TABLE:
        while key in taken:
            key = f"{key}-{kind}"
        taken.add(key)
    return key


def parts_in(written: Written, at: str = "") -> Iterator[tuple[str, Written]]:
    """Every part inside another, each with an id made of its owner, its key and its position."""
    for field, value in written:
        if not value or not isinstance(value, Written | tuple | dict):
            continue
        key = f"{at}{JOIN}{written.key_for(field)}" if at else field
        lists = (
            {f"{key}{JOIN}{slug(one.words)}": items for one, items in value.items()}
            if isinstance(value, dict)
            else {key: value}
        )
        for start, items in lists.items():
            for number, part in enumerate(items if isinstance(items, tuple) else (items,), 1):
                if isinstance(part, Written):
                    id = f"{start}{JOIN}{number}" if isinstance(items, tuple) else start
                    own = part.key if isinstance(part, Titled) else getattr(part, "id", "")
                    yield id, part
                    yield from parts_in(part, own or id)


class Maker:
    """Makes one adventure. What is wrong with its names is gathered in `problems`."""

    def __init__(self, adventure: Titled, terms: Terms) -> None:
        self.problems: list[Problem] = []
        self._terms = terms
        self._names: dict[str, Names] = defaultdict(Names)
        self._ids = {id(adventure): adventure.key}
        self._sources: dict[tuple[type[Model], str], Written] = {}
        self._placeholders = {HERO}
        self._names["party"].add(SEVERAL_HEROES.partition(":")[2], ["several heroes"])
        self._name_the_lists(adventure)
        self._name_the_rest(adventure)
        for ending in self._names["ending"].ids:  # An ending that is reached counts as told.
            if self._names["told"].find(ending) is None:
                self._names["told"].add(ending)

    def _name_the_lists(self, adventure: Titled) -> None:
        taken: set[str] = set()
        for key, kind in KINDS.items():
            for part in getattr(adventure, key):
                own = own_id(kind, part.key, taken)
                if kind == "ending" and own in self._names["scene"]:
                    reason = _("A scene is already called “{name}”.", name=quoted(own))
                    self.problems.append(Problem(part.line_of("name"), reason))
                self._ids[id(part)] = own
                self._names[kind].add(own, [part.name, part.id])

    def _name_the_rest(self, adventure: Titled) -> None:
        first_lines: dict[tuple[object, str], int] = {}
        made_up: set[str] = set()
        for position, part in parts_in(adventure):
            if isinstance(part, Titled) or "id" not in type(part).model_fields:
                continue
            own = getattr(part, "id", "")
            sort = PackTold if isinstance(part, PackTold) else type(part)
            if own and (line := first_lines.get((sort, own))):
                reason = _("“{name}” is already used on line {line}.", name=quoted(own), line=line)
                self.problems.append(Problem(part.line_of("id"), reason))
            if own:
                first_lines.setdefault((sort, own), part.line_of("id"))
            else:
                own = position
                while own in made_up:  # A scene and a person may have the same id.
                    own += f"{JOIN}2"
                made_up.add(own)
            self._ids[id(part)] = own
            if isinstance(part, PackTold):
                names = [getattr(part, key, "") for key in ("attempt", "ask")]
                self._names["told"].add(own, names)
            if isinstance(part, PackAsk):
                self._placeholders.add(own)
                self._names["replied"].add(own, [])
            for fact in part.remember if isinstance(part, PackPassage) else ():
                self._names["fact"].add(slug(fact.words), [fact.words])

    def _names_of(self, kind: str) -> Names:
        if kind not in self._names and kind in self._terms:
            self._names[kind] = self._terms[kind]()
        return self._names[kind]

    def _look_up(self, mention: Mention) -> str:
        for kind, name in readings(mention.kind, mention.words):
            if (found := self._names_of(kind).find(name)) is not None:
                return f"{kind}:{found}" if mention.kind == "condition" else found
        self.problems.append(Problem(mention.line, self._unknown(mention, kinds_of(mention.kind))))
        return ""

    def _unknown(self, mention: Mention, kinds: tuple[str, ...]) -> str:
        word, names = mention.words, [self._names_of(kind) for kind in kinds]
        if len(self.problems) < MOST_SUGGESTIONS:
            if meant := nearest(word, [one for known in names for one in known.spellings]):
                return not_one_of(word, [meant])
            listed = [one for known in names for one in known.listed]
            if mention.kind != "condition" and 0 < len(listed) <= MOST_LISTED:
                return not_one_of(word, listed)
            if mention.kind == "place" and not listed:
                return _("This adventure lists no places to be in.")
        if mention.kind == "condition":
            return _(
                "Nothing in this adventure is called “{word}”, and no passage has it under "
                "“remember”.",
                word=quoted(word),
            )
        return _("“{word}” is not known here.", word=quoted(word))

    def _placeholder(self, found: re.Match[str]) -> str:
        """A placeholder may be spelt as freely as the id that it stands for."""
        return f"{{{slug(found[1])}}}" if slug(found[1]) in self._placeholders else found[0]

    def _worded(self, text: str) -> str:
        return PLACEHOLDER.sub(self._placeholder, text)

    def make(self, value: Any) -> Any:
        match value:
            case Mention():
                return self._look_up(value)
            case Written():
                fields = {key: self.make(one) for key, one in value if one is not None}
                if id(value) in self._ids:
                    fields["id"] = self._ids[id(value)]
                    self._sources[value.makes, fields["id"]] = value
                return value.makes(**fields)
            case PackDrawing():
                return value.chosen
            case Translated():
                versions = tuple((code, self._worded(words)) for code, words in value.versions)
                return Translated(source=self._worded(value.source), versions=versions)
            case str():
                return self._worded(value)
            case tuple():
                return tuple(map(self.make, value))
            case dict():
                return {self.make(key): self.make(one) for key, one in value.items()}
        return value

    def report(self, flaw: Flaw) -> None:
        """Record a flaw in what `make` returned, on the line where that was written."""
        written = self._sources[type(flaw.part), dict(flaw.part)["id"]]
        self.problems.append(Problem(written.line_of(flaw.field), flaw.reason))
