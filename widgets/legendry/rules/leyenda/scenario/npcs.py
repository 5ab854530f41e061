"""The Director's characters, who stay hidden until they enter a Scene."""

from collections.abc import Iterator
from typing import Annotated, ClassVar

from legendry.rules.commands import GmCommand, Turn
from legendry.rules.events import Event, PublicEvent
from legendry.rules.overrides import Editable
from legendry.rules.refusal import need
from legendry.rules.state import Public, State, View
from legendry.rules.telling import Telling, Weight
from legendry.rules.world.cast import CastMember, NonPlayer, listed_of
from legendry.rules.world.pasted_lists import AddListed
from legendry.words import Shipped, _, later


class Npc(NonPlayer):
    important: Annotated[Public[bool], Editable(later("Important: can refuse to be persuaded"))] = (
        False
    )
    hidden: Public[bool] = True
    eliminated: Public[bool] = False

    def revealed(self) -> Event:
        return NpcRevealed(npc=self.id)

    def added(self) -> Event:
        return NpcWritten(npc=self)


def npcs_in_play(state: State) -> list[Npc]:
    return [npc for npc in listed_of(state, Npc) if not (npc.hidden or npc.eliminated)]


class NpcWritten(PublicEvent):
    weight: ClassVar[Weight] = "bookkeeping"
    npc: Npc

    def apply(self, state: State) -> State:
        return state.add(self.npc)

    def tell(self, view: View) -> str:
        return _("{name} joined the Cast", name=view.name(self.npc.id))


class NpcRevealed(PublicEvent):
    retells: ClassVar[bool] = True
    weight: ClassVar[Weight] = "bookkeeping"
    npc: str

    def apply(self, state: State) -> State:
        return state.change(Npc, self.npc, hidden=False)


class NpcFateChanged(PublicEvent):
    npc: str
    eliminated: bool

    def apply(self, state: State) -> State:
        npc = state.get(Npc, self.npc)
        need(npc.eliminated != self.eliminated, _("That would change nothing."))
        return state.put(npc.but(eliminated=self.eliminated))

    def tell(self, view: View) -> str | Telling:
        name = view.name(self.npc)
        if self.eliminated:
            return _("{name} dropped out of the story", name=name)
        return Telling("note", _("{name} is back in the story", name=name), minor=True)


class SetNpcFate(GmCommand):
    """Eliminate an NPC, or bring one back into the story."""

    npc: str
    eliminated: bool

    def decide(self, turn: Turn) -> Iterator[Event]:
        yield NpcFateChanged(npc=self.npc, eliminated=self.eliminated)


class AddPeople(AddListed):
    """Add a pasted list of NPCs, all hidden."""

    kinds: ClassVar[dict[str, tuple[Shipped, type[CastMember]]]] = {"npc": (later("People"), Npc)}
