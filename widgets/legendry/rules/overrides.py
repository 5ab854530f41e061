"""The program suggests and people decide: any value can be set by hand, and the log shows it."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache

from pydantic import JsonValue, ValidationError

from legendry.rules.commands import Command, Turn
from legendry.rules.events import Event, PublicEvent
from legendry.rules.refusal import Missing, need, refusal_of
from legendry.rules.state import Seat, State, Thing, View, secret_fields
from legendry.words import Shipped, Text, _, listed


@dataclass(frozen=True)
class Editable:
    """Marks a field that `Override` may set, which also puts it in the thing's editor.

    The keys of a dict field are ids of rule entries. Its label takes their `{name}`.
    """

    label: Shipped
    by_player: bool = False
    """The seat that plays the thing may set it too."""
    needed: bool = False
    """Text that cannot be left empty."""
    long: bool = False
    """Text that may run to several lines."""


@cache
def editable_fields(kind: type[Thing]) -> dict[str, Editable]:
    return {
        name: mark
        for name, info in kind.model_fields.items()
        for mark in info.metadata
        if isinstance(mark, Editable)
    }


def _with_value(thing: Thing, field: str, key: str | None, value: JsonValue) -> Thing:
    values = dict(thing)
    values[field] = value if key is None else {**values[field], key: value}
    try:
        return thing.model_validate(values)
    except ValidationError as error:
        raise refusal_of(error) from None


def _shown(value: object) -> str:
    if isinstance(value, bool):
        return _("yes") if value else _("no")
    return (listed(value) if isinstance(value, list) else str(value)) or _("nothing")


class Overridden(PublicEvent):
    thing: str
    field: str
    key: str | None = None
    key_name: Text = ""
    value: JsonValue

    def apply(self, state: State) -> State:
        return state.put(_with_value(state.thing(self.thing), self.field, self.key, self.value))

    def tell(self, view: View) -> str:
        thing = view.thing(self.thing)
        if self.field in secret_fields(type(thing)) and not view.seat.is_gm:
            raise Missing
        label = str(editable_fields(type(thing))[self.field].label).format(name=self.key_name)
        change = _("{label} set to {value}", label=label, value=_shown(self.value))
        name = thing.called(view)
        return _("{name}: {change}", name=name, change=change) if name else change


class Override(Command):
    """Set one `Editable` field of a thing; `key` picks an item of a dict, such as one stat."""

    thing: str
    field: str
    key: str | None = None
    value: JsonValue

    def may_send(self, seat: Seat, state: State) -> bool:
        mark = editable_fields(type(state.thing(self.thing))).get(self.field)
        return seat.is_gm or bool(mark and mark.by_player and seat.plays(self.thing))

    def decide(self, turn: Turn) -> Iterator[Event]:
        thing = turn.state.thing(self.thing)
        mark = editable_fields(type(thing)).get(self.field)
        old = getattr(thing, self.field) if mark else None
        known = self.key in old if isinstance(old, dict) else self.key is None
        need(mark and known, _("That cannot be set by hand."))
        changed = _with_value(thing, self.field, self.key, self.value)
        new = changed.model_dump(mode="json", include={self.field})[self.field]
        value = new if self.key is None else new[self.key]
        need(
            not (mark and mark.needed) or str(value).strip(),
            _("Something that this needs was left empty."),
        )
        if changed != thing:
            name = turn.game.rules[self.key].name if self.key else ""
            yield Overridden(
                thing=thing.id, field=self.field, key=self.key, key_name=name, value=value
            )
