"""Paths into a table's state, by which a lesson's script names things and checks their values."""

from collections.abc import Mapping, Sequence

from legendry.lessons.course import Values
from legendry.rules.rulebook import Rulebook
from legendry.rules.state import State, Thing
from legendry.words import PLACEHOLDER, Shipped


def _first_thing(state: State, name: str) -> Thing | None:
    if state.has(name):
        return state.thing(name)
    kind, _colon, whose = name.partition(":")
    things = [thing for thing in state if type(thing).__name__ == kind]
    theirs = [thing for thing in things if not whose or whose in dict(thing).values()]
    return theirs[-1] if theirs else None


def _child(value: object, key: str) -> object:
    if isinstance(value, Mapping):
        return value.get(key)
    if isinstance(value, Sequence) and key.isdecimal():
        return value[int(key)] if int(key) < len(value) else None
    return None if value is None else getattr(value, key)


def look_up(state: State, path: str) -> object:
    """What a path leads to, or None if it is not there.

    It starts with an id (`pc-tam.chi`), the newest of a kind (`Roll.tier`), or the newest of a
    kind that has some value in a field (`Roll:pc-tam.dice.0`).
    """
    name, *keys = path.split(".")
    value: object = _first_thing(state, name)
    for key in keys:
        value = _child(value, key)
    return value


def _resolved(state: State, value: object) -> object:
    if isinstance(value, dict):
        return resolved(state, value)
    if isinstance(value, list):
        return [_resolved(state, item) for item in value]
    if isinstance(value, str) and value.startswith("$"):
        return _as_sent(look_up(state, value[1:]))
    return value


def _as_sent(value: object) -> object:
    """The value as a form would send it, with shipped wording as the translated text."""
    if isinstance(value, tuple):
        return [_as_sent(item) for item in value]
    return str(value) if isinstance(value, Shipped) else value


def resolved(state: State, values: Values) -> dict[str, object]:
    """The values, with each `$path` in them replaced by what it leads to."""
    return {name: _resolved(state, value) for name, value in values.items()}


def _claimed(rules: Rulebook, value: object) -> object:
    placeholder = PLACEHOLDER.fullmatch(value) if isinstance(value, str) else None
    return rules.number(*placeholder[1].split(".")) if placeholder else value


def false_claims(state: State, rules: Rulebook, claims: Values) -> dict[str, object]:
    """The claims that do not hold, each with the actual value.

    A claimed value of the form `{entry.key}` stands for that number in the rulebook.
    """
    found = {path: look_up(state, path) for path in claims}
    return {path: value for path, value in found.items() if value != _claimed(rules, claims[path])}
