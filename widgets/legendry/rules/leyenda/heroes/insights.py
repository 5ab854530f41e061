"""Insights: earned by failing, and spent on The Third Time's the Charm."""

from collections.abc import Iterator
from typing import ClassVar

from legendry.rules.commands import GmCommand, Turn
from legendry.rules.events import Event, PublicEvent
from legendry.rules.leyenda.book import RULES
from legendry.rules.leyenda.heroes.characters import hero
from legendry.rules.leyenda.tests.intents import class_name, intent_classes, known_class
from legendry.rules.leyenda.tests.test import Mark, Side, Test
from legendry.rules.model import Amount
from legendry.rules.refusal import need
from legendry.rules.state import State, View
from legendry.rules.table_settings import house_rule
from legendry.rules.telling import Weight
from legendry.words import _, ngettext


def insights_on(state: State, character: str, intent_class: str) -> int:
    return hero(state, character).insights.get(intent_class, 0)


def room_on(state: State, character: str, intent_class: str) -> int:
    return max(0, RULES.number("insights", "most") - insights_on(state, character, intent_class))


def room_anywhere(state: State, character: str) -> int:
    return sum(room_on(state, character, id) for id in intent_classes(state))


def failure_earns_insight(state: State, side: Side) -> bool:
    """Whether a plain failure would earn anyone on the side an Insight."""
    return any(room_on(state, id, side.intent_class) for id in side.characters)


def has_charm(state: State, character: str, intent_class: str) -> bool:
    return insights_on(state, character, intent_class) >= RULES.number("charm", "cost")


def charm_is_blind(state: State) -> bool:
    """Whether, by a house rule, Insights must be spent before the dice are seen."""
    return house_rule(state, RULES["charm-timing"]) == "blind"


def charm_raises_either_die(state: State) -> bool:
    """Whether, by a house rule, the bonus from Insights may go on the Legendary Die too."""
    return house_rule(state, RULES["charm-on-legendary"]) == "either-die"


def mark_line(state: State, mark: Mark) -> str:
    words = {"name": state.name(mark.character), "kind": class_name(state, mark.intent_class)}
    if mark.by > 0:
        return ngettext(
            "{name} gains {count} Insight in {kind}",
            "{name} gains {count} Insights in {kind}",
            mark.by,
            **words,
        )
    return ngettext(
        "{name} gives up {count} Insight in {kind}",
        "{name} gives up {count} Insights in {kind}",
        -mark.by,
        **words,
    )


class InsightsChanged(PublicEvent):
    weight: ClassVar[Weight] = "rules"
    mark: Mark
    most: Amount
    """How many Insights the track could hold when this happened."""
    test: str | None = None
    """The Test that records this change, so that its card shows it and an amendment can reverse
    it."""

    def apply(self, state: State) -> State:
        character = hero(state, self.mark.character)
        kind = known_class(state, self.mark.intent_class)
        count = character.insights.get(kind, 0) + self.mark.by
        need(count >= 0, _("{name} does not have those Insights.", name=character.name))
        need(count <= self.most, _("That Class has no room for another Insight."))
        if self.test:
            test = state.get(Test, self.test)
            state = state.put(test.but(marks=(*test.marks, self.mark)))
        return state.put(character.but(insights={**character.insights, kind: count}))

    def tell(self, view: View) -> str:
        return mark_line(view, self.mark)


def insights_changed(character: str, intent_class: str, by: int, test: str | None = None) -> Event:
    mark = Mark(character=character, intent_class=intent_class, by=by)
    return InsightsChanged(mark=mark, most=RULES.number("insights", "most"), test=test)


def charm_spent(character: str, intent_class: str, test: str | None = None) -> Event:
    return insights_changed(character, intent_class, -RULES.number("charm", "cost"), test)


class AdjustInsights(GmCommand):
    """Mark or erase a hero's Insights by hand."""

    character: str
    intent_class: str
    change: int

    def decide(self, turn: Turn) -> Iterator[Event]:
        if self.change:
            yield insights_changed(self.character, self.intent_class, self.change)
