"""The people and places that whoever runs the game keeps, in any game."""

from abc import abstractmethod
from collections.abc import Iterator
from typing import Annotated, ClassVar, Literal, TypeVar

from legendry.rules.commands import GmCommand, Turn
from legendry.rules.events import Event, PublicEvent
from legendry.rules.overrides import Editable
from legendry.rules.refusal import need
from legendry.rules.state import Public, Seat, Secret, State, Thing, View
from legendry.rules.telling import Weight
from legendry.rules.world.appearance import AppearanceSet, appearance_of
from legendry.rules.world.pronouns import Person
from legendry.words import Text, _, later

Filing = Literal["listed", "archived", "removed"]


class CastMember(Thing):
    """A person or place, who may be hidden from the players until revealed."""

    seen_by_reads_only_itself = True
    speaks: ClassVar[bool] = False
    name: Annotated[Public[Text], Editable(later("Name"), needed=True)]
    about: Annotated[Public[Text], Editable(later("What everyone can see"), long=True)] = ""
    notes: Annotated[Secret[Text], Editable(later("Secret"), long=True)] = ""
    hidden: Public[bool] = False
    filed: Public[Filing] = "listed"
    """A removed member is in no list, but old lines of the story still name them."""

    def seen_by(self, seat: Seat, state: State) -> bool:
        return seat.sees_secrets or not self.hidden

    @abstractmethod
    def revealed(self) -> Event:
        """The event that reveals this member."""

    @abstractmethod
    def added(self) -> Event:
        """The event that adds this member to a table."""

    def in_the_scene(self, state: State) -> bool:
        return False


class NonPlayer(CastMember, Person):
    """One of the people whom whoever runs the game plays."""

    pictured = "face"
    speaks = True
    wants: Annotated[Secret[Text], Editable(later("What they want"))] = ""


C = TypeVar("C", bound=CastMember)


def listed_of(state: State, kind: type[C]) -> list[C]:
    return [one for one in state.all(kind) if one.filed == "listed"]


class Filed(PublicEvent):
    weight: ClassVar[Weight] = "bookkeeping"
    thing: str
    filed: Filing

    def apply(self, state: State) -> State:
        return state.change(CastMember, self.thing, filed=self.filed)

    def tell(self, view: View) -> str:
        name = view.name(self.thing)
        return {
            "listed": _("{name} came back to the Cast", name=name),
            "archived": _("{name} went into the archive", name=name),
            "removed": _("{name} left the Cast", name=name),
        }[self.filed]


class File(GmCommand):
    """Archive a person or place, remove them from the Cast, or list them again."""

    thing: str
    filed: Filing

    def decide(self, turn: Turn) -> Iterator[Event]:
        member = turn.state.get(CastMember, self.thing)
        need(
            self.filed == "listed" or member.hidden or not member.in_the_scene(turn.state),
            _("The present scene still includes {name}.", name=turn.state.name(member.id)),
        )
        if member.filed != self.filed:
            yield Filed(thing=member.id, filed=self.filed)
        look = appearance_of(turn.state, member.id)
        if self.filed == "removed" and look and look.picture:  # This frees the picture's room.
            yield AppearanceSet(appearance=look.but(picture=""))


class Duplicate(GmCommand):
    """Copy a person or place. The copy starts hidden."""

    thing: str

    def decide(self, turn: Turn) -> Iterator[Event]:
        member = turn.state.get(CastMember, self.thing)
        id = turn.new_id(type(member).__name__.lower())
        yield member.but(id=id, hidden=True, filed="listed").added()
