"""Setting values by hand.

The program only suggests, so people may change anything, and the log shows it.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cache
from typing import ClassVar, Literal

from pydantic import JsonValue, TypeAdapter, ValidationError

from legendry.rules.commands import Command, Turn
from legendry.rules.events import Event, PublicEvent
from legendry.rules.refusal import Missing, Refusal, need, refusal_of
from legendry.rules.state import Seat, State, Thing, View, secret_fields
from legendry.rules.telling import Weight
from legendry.words import Shipped, Text, _, is_blank, listed, shortened, signed

_TEXT: TypeAdapter[Text] = TypeAdapter(Text, config={"defer_build": True})


@dataclass(frozen=True)
class Editable:
    """Marks a field that `Override` may set, which also puts it in the thing's editor.

    The keys of a dict field are ids of rule entries. Its label takes their `{name}`.
    """

    label: Shipped
    by_player: bool = False
    """Whether the seat that plays the thing may set it too."""
    by_host: bool = False
    """Whether the host may set it too, even while Legendry runs the game."""
    needed: bool = False
    """Whether it is text that cannot be left empty."""
    long: bool = False
    """Whether it is text that may run to several lines."""
    at_most: str = ""
    """Another field that is this one's limit. When either is set past the other, the other
    follows."""


@cache
def editable_fields(kind: type[Thing]) -> dict[str, Editable]:
    return {
        name: mark
        for name, info in kind.model_fields.items()
        for mark in info.metadata
        if isinstance(mark, Editable)
    }


def _mark_of(thing: Thing, field: str, key: str | None) -> Editable:
    mark = editable_fields(type(thing)).get(field)
    old = getattr(thing, field) if mark else None
    if not (mark and (key in old if isinstance(old, dict) else key is None)):
        raise Refusal(_("That cannot be set by hand."))
    return mark


def _with_value(thing: Thing, field: str, key: str | None, value: JsonValue) -> Thing:
    _mark_of(thing, field, key)
    values = dict(thing)
    values[field] = value if key is None else {**values[field], key: value}
    try:
        return thing.model_validate(values)
    except ValidationError as error:
        raise refusal_of(error) from None


def _told(view: View, id: str, field: str, change: Callable[[str], str]) -> str:
    thing = view.thing(id)
    if field in secret_fields(type(thing)) and not view.seat.sees_secrets:
        raise Missing
    name, words = view.name(id), change(str(editable_fields(type(thing))[field].label))
    return _("{name}: {change}", name=name, change=words) if name and field != "name" else words


def _shown(value: object) -> str:
    if isinstance(value, bool):
        return _("yes") if value else _("no")
    if isinstance(value, dict):
        return str(_TEXT.validate_python(value))
    return (listed(map(_shown, value)) if isinstance(value, list) else str(value)) or _("nothing")


class Overridden(PublicEvent):
    weight: ClassVar[Weight] = "bookkeeping"
    retells: ClassVar[bool] = True
    thing: str
    field: str
    key: str | None = None
    key_name: Text = ""
    value: JsonValue

    def apply(self, state: State) -> State:
        return state.put(_with_value(state.thing(self.thing), self.field, self.key, self.value))

    def tell(self, view: View) -> str:
        def change(label: str) -> str:
            label = label.format(name=self.key_name)
            return _("{label} set to {value}", label=label, value=shortened(_shown(self.value)))

        return _told(view, self.thing, self.field, change)

    def news(self, view: View) -> str:
        return self.tell(view)


def set_to(thing: str, field: str, text: Text) -> Event:
    """The event that sets a text, with whatever translations it has."""
    return Overridden(thing=thing, field=field, value=_TEXT.dump_python(text, mode="json"))


class Stepped(PublicEvent):
    """A step along a track.

    It is saved as a change, so it still applies if an earlier one is undone.
    """

    weight: ClassVar[Weight] = "rules"
    thing: str
    field: str
    by: Literal[-1, 1]

    def apply(self, state: State) -> State:
        thing = state.thing(self.thing)
        limit, old = _mark_of(thing, self.field, None).at_most, getattr(thing, self.field)
        need(type(old) is int, _("That cannot be set by hand."))
        need(
            self.by < 0 or not limit or old < getattr(thing, limit),
            _("That is already as high as it goes."),
        )
        return state.put(_with_value(thing, self.field, None, old + self.by))

    def tell(self, view: View) -> str:
        return _told(view, self.thing, self.field, lambda label: f"{label} {signed(self.by)}")


class FieldCommand(Command):
    """A command that changes one `Editable` field of a thing."""

    thing: str
    field: str

    def may_send(self, seat: Seat, state: State) -> bool:
        mark = editable_fields(type(state.thing(self.thing))).get(self.field)
        if mark and mark.by_host and seat.is_host:
            return True
        return seat.is_gm or bool(mark and mark.by_player and seat.plays(self.thing))

    def keep_within_limits(self, turn: Turn) -> Iterator[Event]:
        thing = turn.state.thing(self.thing)
        for field, mark in editable_fields(type(thing)).items():
            pair = (field, mark.at_most)
            if (
                self.field in pair
                and mark.at_most
                and getattr(thing, field) > getattr(thing, pair[1])
            ):
                other = field if self.field == mark.at_most else mark.at_most
                yield Overridden(thing=thing.id, field=other, value=getattr(thing, self.field))


class Override(FieldCommand):
    """Set one `Editable` field of a thing; `key` picks an item of a dict, such as one stat."""

    key: str | None = None
    value: JsonValue

    def decide(self, turn: Turn) -> Iterator[Event]:
        thing = turn.state.thing(self.thing)
        changed = _with_value(thing, self.field, self.key, self.value)
        new = changed.model_dump(mode="json", include={self.field})[self.field]
        value = new if self.key is None else new[self.key]
        need(
            not (_mark_of(thing, self.field, self.key).needed and is_blank(value)),
            _("Something that this needs was left empty."),
        )
        if changed != thing:
            name = turn.rules[self.key].name if self.key else ""
            yield Overridden(
                thing=thing.id, field=self.field, key=self.key, key_name=name, value=value
            )
            yield from self.keep_within_limits(turn)


class StepTrack(FieldCommand):
    """Add one to a counted `Editable` field, or take one away."""

    by: Literal[-1, 1]

    def decide(self, turn: Turn) -> Iterator[Event]:
        yield Stepped(thing=self.thing, field=self.field, by=self.by)
        yield from self.keep_within_limits(turn)
