"""What a picker offers, and what to call whatever was picked."""

from collections.abc import Iterator
from functools import cached_property
from typing import Any, NamedTuple

from legendry.rules.packs.story.names import Names
from legendry.rules.registry import cover_of
from legendry.rules.workshop.directory import Directory, Part, parts_of
from legendry.rules.workshop.manuscript import Spot, words_of
from legendry.rules.world.pronouns import OFFERED
from legendry.ui.screens.workshop.game_keys import Choice, game_choices
from legendry.ui.screens.workshop.keys import MADE
from legendry.ui.screens.workshop.pen import Pen
from legendry.ui.screens.workshop.values import items_in, name_of
from legendry.words import _, later

MOST_STEPS = 20
MOST_OPTIONS = 6
MEANINGS = {
    "scene": later("has been played"),
    "person": later("has been met"),
    "place": later("has been found"),
    "handout": later("has been shown"),
    "clock": later("is full"),
    "plot": later("is full"),
    "hero": later("is playing"),
    "broken": later("has been broken"),
    "fact": later("is remembered"),
    "told": later("has been told"),
    "replied": later("has been answered"),
}
"""What a condition asks about each kind of part."""


class Offer(NamedTuple):
    value: Any
    name: str
    note: str = ""


def _offer(part: Part, names: str) -> Offer:
    if part.kind == "party":
        return Offer(part.mention, _("There are several heroes"))
    if names == "condition":
        return Offer(part.mention, part.name, str(MEANINGS.get(part.kind, "")))
    return Offer(part.mention, part.name, _("Ending") if part.kind == "ending" else "")


class Pickers:
    """It reads the manuscript as it is at one moment."""

    def __init__(self, pen: Pen) -> None:
        self._pen, self._game = pen, pen.sitting.game.id
        self._adventure = pen.get(pen.adventure)

    @cached_property
    def _directory(self) -> Directory:
        return Directory(self._adventure, {})

    def _find(self, value: Any, names: str) -> Part | None:
        return self._directory.find(names, value) if value and names in MADE else None

    def spot_of(self, value: Any, names: str) -> Spot:
        """Where the part that a value mentions is, if it is anywhere."""
        part = self._find(value, names)
        return (*self._pen.adventure, *part.at) if part and part.at else ()

    def called(self, value: Any, names: str) -> str:
        if names not in MADE:
            choices = self.choices(names)
            id = chosen(choices, value)
            return next((str(one.name) for one in choices if one.id == id), id)
        if part := self._find(value, names):
            _value, name, note = _offer(part, names)
            return f"{name} ({note})" if note and part.kind != "fact" else name
        return value if isinstance(value, str) else _("Something that was removed")

    def offers(self, names: str) -> Iterator[Offer]:
        if names not in MADE:
            return (Offer(one.id, str(one.name), str(one.note)) for one in self.choices(names))
        parts = sorted(parts_of(self._adventure, names), key=lambda part: part.kind != "fact")
        return (_offer(part, names) for part in parts)

    def choices(self, kind: str) -> list[Choice]:
        """What a key that takes one of a fixed few may be."""
        match kind:
            case "pronouns":
                return [Choice(*one) for one in OFFERED.items()]
            case "steps" | "array" | "option":
                most = MOST_STEPS if kind == "steps" else MOST_OPTIONS
                return [Choice(str(number), str(number)) for number in range(1, most + 1)]
            case "adds":
                return [Choice("person", _("A person")), Choice("place", _("A place"))]
            case "game":
                return [Choice(self._game, cover_of(self._game).name)]
        books = items_in(self._pen.get(("playbooks",)))
        moves = [move for book in books for move in items_in(book.get("moves"))]
        own = map(name_of, {"playbook": books, "move": moves, "moves": moves}.get(kind, []))
        return [*game_choices(self._game, kind), *(Choice(name, name) for name in own)]


def chosen(choices: list[Choice], value: object) -> str:
    """The id of the choice that a pack's words mean, or else those words."""
    words = words_of(value)
    if not words or any(one.id == words for one in choices):
        return words
    names = Names((one.id, [one.name, one.id.rpartition("/")[2]]) for one in choices)
    return names.find(words) or words
