"""Oaths: sworn, then fulfilled, released, or broken with a roll."""

from collections.abc import Iterator
from typing import Annotated, ClassVar, Literal

from legendry.rules.commands import Command, Turn
from legendry.rules.elements.book import RULES
from legendry.rules.elements.heroes.characters import Character
from legendry.rules.elements.heroes.chi import ChiGained
from legendry.rules.elements.moves.cancelling import RollCancelled
from legendry.rules.elements.moves.owed import Answer
from legendry.rules.elements.rolls import rolls_of
from legendry.rules.elements.ties.respect import earn_respect
from legendry.rules.elements.world.cast import person
from legendry.rules.events import Event, PublicEvent
from legendry.rules.overrides import Editable
from legendry.rules.refusal import need
from legendry.rules.state import Public, Seat, State, Thing, View
from legendry.words import Filled, Text, _, later

Ending = Literal["fulfilled", "broken", "released"]


class Oath(Thing):
    seen_by_reads_people = True
    by: Public[str]
    to: Public[str]
    text: Annotated[Public[Text], Editable(later("Oath"), needed=True)]

    def seen_by(self, seat: Seat, state: State) -> bool:
        return state.shows(self.by, seat) and state.shows(self.to, seat)

    def called(self, state: State) -> str:
        return state.name(self.by)


def oaths_of(state: State, sworn_by: str) -> list[Oath]:
    return [oath for oath in state.all(Oath) if oath.by == sworn_by]


def _parties(view: View, oath: Oath) -> dict[str, object]:
    return {"name": view.name(oath.by), "other": view.name(oath.to), "oath": oath.text}


class OathSworn(PublicEvent):
    oath: Oath

    def apply(self, state: State) -> State:
        by, to = person(state, self.oath.by), person(state, self.oath.to)
        need(by != to, _("An Oath is sworn to someone else."))
        return state.add(self.oath)

    def tell(self, view: View) -> str:
        return _("{name} swore to {other}: “{oath}”", **_parties(view, self.oath))


class OathEnded(PublicEvent):
    retells: ClassVar[bool] = True
    oath: Oath
    how: Ending

    def apply(self, state: State) -> State:
        return state.drop(self.oath.id)

    def tell(self, view: View) -> str:
        parties = _parties(view, self.oath)
        return {
            "fulfilled": _("{name} kept an Oath to {other}: “{oath}”", **parties),
            "broken": _("{name} broke an Oath to {other}: “{oath}”", **parties),
            "released": _("{name} got free of an Oath to {other}: “{oath}”", **parties),
        }[self.how]


def end_oath(turn: Turn, oath: Oath, how: Ending) -> Iterator[Event]:
    """End an Oath, and call off any roll that was declared to break it."""
    yield OathEnded(oath=oath, how=how)
    for roll in rolls_of(turn.state, oath.by, "declared"):
        if roll.plan.oath == oath.id:
            yield RollCancelled(roll=roll.id, character=roll.character)


def oath_sworn(turn: Turn, by: str, to: str, text: Text) -> OathSworn:
    return OathSworn(oath=Oath(id=turn.new_id("oath"), by=by, to=to, text=text))


class SwearOath(Answer):
    """Swear an Oath to someone."""

    by: str
    to: str
    text: Filled

    def may_send(self, seat: Seat, state: State) -> bool:
        return seat.plays(self.by) and (not self.owed or super().may_send(seat, state))

    def decide(self, turn: Turn) -> Iterator[Event]:
        yield from self.settle(turn, "oath")
        yield oath_sworn(turn, self.by, self.to, self.text)


class OathCommand(Command):
    """A command for the seat whose character swore the Oath."""

    oath: str

    def may_send(self, seat: Seat, state: State) -> bool:
        return seat.plays(state.get(Oath, self.oath).by)


class FulfilOath(OathCommand):
    """Mark an Oath as kept. A hero who keeps one earns Chi, and the other's Respect."""

    def decide(self, turn: Turn) -> Iterator[Event]:
        oath = turn.state.get(Oath, self.oath)
        yield from end_oath(turn, oath, "fulfilled")
        if turn.state.find(Character, oath.by):
            amount = RULES.number("chi", "for_kept_oath")
            yield ChiGained(character=oath.by, amount=amount, source="oath")
            yield from earn_respect(turn.state, oath.to, oath.by)


class ReleaseOath(OathCommand):
    """End an Oath with no reward and no penalty."""

    def decide(self, turn: Turn) -> Iterator[Event]:
        yield from end_oath(turn, turn.state.get(Oath, self.oath), "released")
