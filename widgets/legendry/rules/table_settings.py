"""What every table has, whatever its game: a title and house rules."""

from collections.abc import Iterator
from typing import Annotated, ClassVar

from legendry.rules.commands import Command, Turn
from legendry.rules.events import Event, PublicEvent
from legendry.rules.overrides import Editable
from legendry.rules.refusal import need
from legendry.rules.rulebook import Choice, RuleEntry
from legendry.rules.state import Public, PublicThing, Seat, State, View
from legendry.rules.telling import Weight
from legendry.words import Text, _, later


class Story(PublicThing):
    pictured = "scene"
    id: Public[str] = "story"
    title: Annotated[Public[Text], Editable(later("Name of the table"), by_host=True, needed=True)]
    limits: Annotated[
        Public[Text], Editable(later("What to keep out of the story"), by_host=True, long=True)
    ] = ""
    """What the group has agreed to keep out of the story."""

    def looks_like(self) -> tuple[Text, ...]:
        return (self.title,)


class HouseRule(PublicThing):
    """The setting that a table has chosen for a house rule. Its id is the rule entry's."""

    setting: Public[str]


def house_rule(state: State, entry: RuleEntry) -> str:
    """The id of the choice that this table plays by."""
    chosen = state.find(HouseRule, entry.id)
    return chosen.setting if chosen else entry.choices[0].id


def setting_of(state: State, entry: RuleEntry) -> Choice:
    chosen = house_rule(state, entry)
    return next((choice for choice in entry.choices if choice.id == chosen), entry.choices[0])


class StoryBegun(PublicEvent):
    weight: ClassVar[Weight] = "bookkeeping"
    title: Text
    limits: Text = later("Anyone may ask to skip or soften a scene, and need not say why.")

    def apply(self, state: State) -> State:
        return state.add(Story(title=self.title, limits=self.limits))


class HouseRuleSet(PublicEvent):
    weight: ClassVar[Weight] = "rules"
    rule: str
    setting: str
    wording: Text

    def apply(self, state: State) -> State:
        return state.put(HouseRule(id=self.rule, setting=self.setting))

    def tell(self, view: View) -> str:
        return _("House rule: {setting}", setting=self.wording)


class SetHouseRule(Command):
    """Choose one of a house rule's settings for this table."""

    rule: str
    setting: str

    def may_send(self, seat: Seat, state: State) -> bool:
        return seat.is_gm or seat.is_host

    def decide(self, turn: Turn) -> Iterator[Event]:
        entry = turn.rules[self.rule]
        settings = {choice.id: choice.text for choice in entry.choices}
        need(
            entry.standing == "house rule" and self.setting in settings,
            _("That is not a setting of a house rule."),
        )
        if self.setting != house_rule(turn.state, entry):
            yield HouseRuleSet(rule=self.rule, setting=self.setting, wording=settings[self.setting])
