"""Taking away an Intent Class that the table added."""

from collections.abc import Iterator
from typing import ClassVar

from legendry.rules.commands import GmCommand, Turn
from legendry.rules.events import Event, PublicEvent
from legendry.rules.leyenda.heroes.characters import party
from legendry.rules.leyenda.heroes.insights import insights_changed
from legendry.rules.leyenda.tests.intents import OwnClass
from legendry.rules.leyenda.tests.test import Test
from legendry.rules.refusal import need
from legendry.rules.state import State, View
from legendry.rules.telling import Weight
from legendry.words import _


class ClassRemoved(PublicEvent):
    weight: ClassVar[Weight] = "bookkeeping"
    intent_class: str

    def apply(self, state: State) -> State:
        own = state.get(OwnClass, self.intent_class)
        need(not own.removed, _("That would change nothing."))
        sides = (side for t in state.all(Test) if t.stage != "closed" for side in t.plan.sides)
        need(all(side.intent_class != own.id for side in sides), _("A Test is using that Class."))
        return state.put(own.but(removed=True))

    def tell(self, view: View) -> str:
        return _("No longer an Intent Class: {name}", name=view.name(self.intent_class))


class RemoveIntentClass(GmCommand):
    """Remove an Intent Class that the table added, along with the Insights on it."""

    intent_class: str

    def decide(self, turn: Turn) -> Iterator[Event]:
        for pc in party(turn.state):
            if count := pc.insights.get(self.intent_class):
                yield insights_changed(pc.id, self.intent_class, -count)
        yield ClassRemoved(intent_class=self.intent_class)
