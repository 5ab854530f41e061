"""The Intent Classes: the game's three, and any that a table adds."""

from collections.abc import Iterator
from typing import Annotated, ClassVar

from legendry.rules.commands import GmCommand, Turn
from legendry.rules.events import Event, PublicEvent
from legendry.rules.leyenda.book import RULES, IntentClass
from legendry.rules.overrides import Editable
from legendry.rules.state import Public, PublicThing, State, View
from legendry.rules.telling import Weight
from legendry.words import Filled, Text, _, later

ELIMINATE, AVOID, INFLUENCE = "eliminate", "avoid", "influence"


class OwnClass(PublicThing):
    name: Annotated[Public[Text], Editable(later("Intent Class"), needed=True)]
    removed: Public[bool] = False
    """A removed Class is off the sheets, but is kept for the Tests that used it."""


def intent_classes(state: State) -> list[str]:
    own = [one.id for one in state.all(OwnClass) if not one.removed]
    return [one.id for one in RULES.all(IntentClass)] + own


def known_class(state: State, id: str) -> str:
    return id if id in (ELIMINATE, AVOID, INFLUENCE) else state.get(OwnClass, id).id


def class_name(state: State, id: str) -> str:
    return RULES.name(id) if id in RULES else state.name(id)


class ClassAdded(PublicEvent):
    weight: ClassVar[Weight] = "bookkeeping"
    added: OwnClass

    def apply(self, state: State) -> State:
        return state.add(self.added)

    def tell(self, view: View) -> str:
        return _("A new Intent Class: {name}", name=view.name(self.added.id))


class AddIntentClass(GmCommand):
    """Add an Intent Class of the table's own."""

    name: Filled

    def decide(self, turn: Turn) -> Iterator[Event]:
        yield ClassAdded(added=OwnClass(id=turn.new_id("class"), name=self.name))
