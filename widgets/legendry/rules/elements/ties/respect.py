"""Respect: one-way, and either there or not."""

from collections.abc import Iterator

from legendry.rules.commands import Command, Turn
from legendry.rules.elements.moves.owed import Answer, Owed
from legendry.rules.elements.world.cast import person
from legendry.rules.events import Event, PublicEvent
from legendry.rules.refusal import need
from legendry.rules.state import Public, Seat, State, Thing, View
from legendry.words import _


class Respect(Thing):
    seen_by_reads_people = True
    giver: Public[str]
    receiver: Public[str]

    def seen_by(self, seat: Seat, state: State) -> bool:
        return state.shows(self.giver, seat) and state.shows(self.receiver, seat)


def _id(giver: str | None, receiver: str) -> str:
    return f"respect-{giver}-for-{receiver}"


def respects(state: State, giver: str | None, receiver: str) -> bool:
    return state.has(_id(giver, receiver))


def admirers(state: State, receiver: str, *, besides: str | None = None) -> list[str]:
    """The ids of those who Respect someone."""
    held = state.all(Respect)
    return [r.giver for r in held if r.receiver == receiver and r.giver != besides]


class RespectGained(PublicEvent):
    giver: str
    receiver: str

    def apply(self, state: State) -> State:
        giver, receiver = person(state, self.giver), person(state, self.receiver)
        need(giver != receiver, _("Respect is for someone else."))
        return state.add(
            Respect(id=_id(giver.id, receiver.id), giver=giver.id, receiver=receiver.id)
        )

    def tell(self, view: View) -> str:
        giver, receiver = view.name(self.giver), view.name(self.receiver)
        return _("{receiver} won the Respect of {giver}", giver=giver, receiver=receiver)


class RespectLost(PublicEvent):
    giver: str
    receiver: str

    def apply(self, state: State) -> State:
        return state.drop(_id(self.giver, self.receiver))

    def tell(self, view: View) -> str:
        giver, receiver = view.name(self.giver), view.name(self.receiver)
        return _("{receiver} lost the Respect of {giver}", giver=giver, receiver=receiver)


def earn_respect(state: State, giver: str, receiver: str) -> Iterator[Event]:
    if not respects(state, giver, receiver):
        yield RespectGained(giver=giver, receiver=receiver)


class SetRespect(Command):
    """Give or withdraw Respect. A player may for their own character, and the MC for anyone."""

    giver: str
    receiver: str
    held: bool = True

    def may_send(self, seat: Seat, state: State) -> bool:
        return seat.plays(self.giver)

    def decide(self, turn: Turn) -> Iterator[Event]:
        if self.held:
            yield from earn_respect(turn.state, self.giver, self.receiver)
        else:
            yield RespectLost(giver=self.giver, receiver=self.receiver)


class ForfeitRespect(Answer):
    """Name the bystander whose Respect a broken Oath costs."""

    giver: str

    def decide(self, turn: Turn) -> Iterator[Event]:
        owed = turn.state.get(Owed, self.owed)
        yield from self.settle(turn, "lose-respect")
        yield RespectLost(giver=self.giver, receiver=owed.roller)
