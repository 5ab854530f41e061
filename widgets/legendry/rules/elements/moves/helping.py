"""Help, tied to the roll that it helps."""

from collections.abc import Iterator
from typing import ClassVar

from legendry.rules.elements.book import RULES
from legendry.rules.elements.odds import tier_of
from legendry.rules.elements.rolls import HELP, Modifier, Roll, roll_in
from legendry.rules.events import Event, PublicEvent
from legendry.rules.refusal import need
from legendry.rules.state import State, View
from legendry.rules.table_settings import house_rule
from legendry.rules.telling import Weight
from legendry.words import _


def need_helpable(state: State, helper: str, roll: Roll) -> None:
    need(roll.character != helper, _("You cannot Help yourself."))
    need(roll.under_way, _("That result has been kept already."))
    need(not roll.upgrades, _("Help has to come before an upgrade."))
    need(
        roll.phase == "declared" or house_rule(state, RULES["help-timing"]) != "before",
        _("At this table, Help has to come before the dice."),
    )
    helpers = {
        other.character for other in state.all(Roll) if other.plan.helps == roll.id and other.dice
    }
    need(helper not in helpers, _("Each friend gets one try at Helping a roll."))


class HelpGiven(PublicEvent):
    weight: ClassVar[Weight] = "rules"
    roll: str
    character: str
    help: Modifier

    def apply(self, state: State) -> State:
        roll = roll_in(state, self.roll, "declared", "open")
        need(not roll.helped, _("Help adds to a roll only once."))
        return state.put(roll.but(modifiers=(*roll.modifiers, self.help)))

    def tell(self, view: View) -> str:
        name = view.name(self.character)
        return _("{name}'s roll gains +{amount}", name=name, amount=self.help.amount)

    @property
    def roll_id(self) -> str:
        return self.roll


def give_help(state: State, help: Roll) -> Iterator[Event]:
    """Add a Help's bonus to the roll that it helps.

    However many friends succeed, it is added once.
    """
    helped = state.get(Roll, help.plan.helps)
    if not helped.helped:
        bonus = Modifier(source="help", amount=RULES.number("help", "bonus"), of=help.character)
        yield HelpGiven(roll=helped.id, character=helped.character, help=bonus)


def help_would_lift(roll: Roll) -> bool:
    """Whether one more Help would take a roll to a better tier."""
    return tier_of(roll.total + RULES.number(HELP, "bonus"), least=roll.least) != roll.rolled_tier
