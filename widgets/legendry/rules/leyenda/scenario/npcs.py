"""The Director's characters, who stay hidden until they enter a Scene."""

from collections.abc import Iterator
from typing import Annotated

from legendry.rules.commands import GmCommand, Turn
from legendry.rules.events import Event, PublicEvent
from legendry.rules.overrides import Editable
from legendry.rules.refusal import need
from legendry.rules.state import Public, Seat, Secret, State, Thing, View
from legendry.words import Text, _, later


class Npc(Thing):
    name: Annotated[Public[Text], Editable(later("Name"), needed=True)]
    about: Annotated[Public[Text], Editable(later("What everyone can tell"), long=True)] = ""
    notes: Annotated[Secret[Text], Editable(later("What only the Director knows"), long=True)] = ""
    important: Annotated[Public[bool], Editable(later("Important: may decline Influence"))] = False
    hidden: Public[bool] = True
    eliminated: Public[bool] = False

    def seen_by(self, seat: Seat, state: State) -> bool:
        return seat.sees_secrets or not self.hidden


def npcs_in_play(state: State) -> list[Npc]:
    return [npc for npc in state.all(Npc) if not (npc.hidden or npc.eliminated)]


class NpcRevealed(PublicEvent):
    npc: str

    def apply(self, state: State) -> State:
        return state.change(Npc, self.npc, hidden=False)


class NpcFateChanged(PublicEvent):
    npc: str
    eliminated: bool

    def apply(self, state: State) -> State:
        npc = state.get(Npc, self.npc)
        need(npc.eliminated != self.eliminated, _("That is so already."))
        return state.put(npc.but(eliminated=self.eliminated))

    def tell(self, view: View) -> str:
        name = view.name(self.npc)
        if self.eliminated:
            return _("{name} is out of the story", name=name)
        return _("{name} is back in the story", name=name)


class SetNpcFate(GmCommand):
    npc: str
    eliminated: bool

    def decide(self, turn: Turn) -> Iterator[Event]:
        yield NpcFateChanged(npc=self.npc, eliminated=self.eliminated)
