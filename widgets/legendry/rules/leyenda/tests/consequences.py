"""The fourth step of a Test: meeting whatever its result left owing."""

from collections.abc import Iterator
from typing import ClassVar, Literal

from legendry.rules.commands import Turn
from legendry.rules.events import Event, WordsEvent
from legendry.rules.leyenda.book import RULES
from legendry.rules.leyenda.declaring import declare_afresh
from legendry.rules.leyenda.heroes.characters import Character
from legendry.rules.leyenda.heroes.insights import insights_changed, room_anywhere
from legendry.rules.leyenda.heroes.strikes import strike
from legendry.rules.leyenda.legend.scenes import CastChanged
from legendry.rules.leyenda.tests.intents import AVOID, ELIMINATE, INFLUENCE
from legendry.rules.leyenda.tests.retrying import retry_if_paid
from legendry.rules.leyenda.tests.settling import DebtMet
from legendry.rules.leyenda.tests.test import Debt, Owed, ResultCommand, Test
from legendry.rules.model import Blankable
from legendry.rules.refusal import need
from legendry.rules.state import Seat, View
from legendry.rules.telling import Telling, Weight
from legendry.words import Text, Typed, _

Reply = Literal["accept", "leave", "attack"]


class ConsequenceNamed(WordsEvent):
    owed: Owed
    text: Text

    def tell(self, view: View) -> Telling:
        name = view.name(self.owed.character)
        line = {
            "positive": _("A positive Consequence for {name}", name=name),
            "price": _("{name} pays a price to Try Again", name=name),
        }.get(self.owed.kind, _("A negative Consequence for {name}", name=name))
        if not self.text:
            return Telling("note", line, minor=True)
        return Telling("answer", str(self.text), question=line, typed=True)

    @property
    def spoken(self) -> str:
        return str(self.text)


class InfluenceAnswered(WordsEvent):
    someone: str
    reply: Reply

    def tell(self, view: View) -> str:
        name = view.name(self.someone)
        return {
            "accept": _("{name} gave in", name=name),
            "leave": _("{name} refused, and walked away", name=name),
            "attack": _("{name} refused, and attacked", name=name),
        }[self.reply]


class DebtWaived(WordsEvent):
    weight: ClassVar[Weight] = "rules"
    owed: Owed

    def tell(self, view: View) -> str:
        return _("Nothing more comes of it for {name}", name=view.name(self.owed.character))


class DebtCommand(ResultCommand):
    """A command that answers one of the things that a Test's result still calls for."""

    owed: str

    def debt_answered(self, turn: Turn, *kinds: Debt) -> tuple[Test, Owed]:
        test = self.continued_test(turn, "settled")
        owed = test.debt(self.owed)
        need(owed.kind in kinds, _("That does not answer this card."))
        return test, owed


class PlaceMark(DebtCommand):
    """Place one of the Insights from a Legendary Failure. It is lost if no Class has room."""

    intent_class: str

    def belongs_to(self, seat: Seat, test: Test) -> bool:
        return seat.plays(test.debt(self.owed).character)

    def decide(self, turn: Turn) -> Iterator[Event]:
        test, owed = self.debt_answered(turn, "mark")
        if room_anywhere(turn.state, owed.character):
            yield insights_changed(owed.character, self.intent_class, 1, test.id)
        yield DebtMet(test=test.id, owed=owed.id, lasting=False)


class NameConsequence(DebtCommand):
    """Name the Consequence of a Partial or Legendary Success, or the price of another try.

    A negative Consequence or a price may be a Strike.
    """

    text: Typed = ""
    ability: Blankable[str] = None
    character: Blankable[str] = None
    """Who takes the Strike, if not the PC that the Consequence is addressed to."""

    def decide(self, turn: Turn) -> Iterator[Event]:
        test, owed = self.debt_answered(turn, "positive", "negative", "price")
        yield ConsequenceNamed(owed=owed, text=self.text.strip())
        if self.ability:
            need(owed.kind != "positive", _("A positive Consequence is never a Strike."))
            yield strike(turn, self.character or owed.character, self.ability)
        lasting = bool(self.ability) or owed.kind == "price"
        yield DebtMet(test=test.id, owed=owed.id, lasting=lasting)
        if owed.kind == "price":
            yield from retry_if_paid(turn, test.id)


class StrikeTarget(DebtCommand):
    """Give a Strike to a PC who was the target of Eliminate.

    With no Ability, as when all are Unable, nothing lands.
    """

    ability: Blankable[str] = None
    pending: bool = False

    def decide(self, turn: Turn) -> Iterator[Event]:
        test, owed = self.debt_answered(turn, "strike")
        if self.ability:
            count = RULES.number(ELIMINATE, "strikes")
            yield strike(turn, owed.character, self.ability, count, pending=self.pending)
        yield DebtMet(test=test.id, owed=owed.id, lasting=bool(self.ability))


class WaiveDebt(DebtCommand):
    """Drop something that a Test's result calls for, with nothing coming of it."""

    def decide(self, turn: Turn) -> Iterator[Event]:
        test, owed = self.debt_answered(turn, "positive", "negative", "strike", "influence")
        yield DebtWaived(owed=owed)
        yield DebtMet(test=test.id, owed=owed.id, lasting=False)


def influencer(test: Test, target: str) -> str:
    sides = test.plan.sides
    return next(one.lead for one in sides if (one.intent_class, one.target) == (INFLUENCE, target))


class AnswerInfluence(DebtCommand):
    """Answer an Influence: be swayed, leave or attack.

    A PC who attacks Tests to Eliminate. An NPC never rolls, so the PC Tests to Avoid them.
    """

    reply: Reply

    def belongs_to(self, seat: Seat, test: Test) -> bool:
        return seat.plays(test.debt(self.owed).character)

    def decide(self, turn: Turn) -> Iterator[Event]:
        test, owed = self.debt_answered(turn, "influence")
        target = owed.character
        yield InfluenceAnswered(someone=target, reply=self.reply)
        yield DebtMet(test=test.id, owed=owed.id, lasting=self.reply != "accept")
        if self.reply == "leave":
            yield CastChanged(someone=target, present=False)
        elif self.reply == "attack" and turn.state.find(Character, target):
            yield from declare_afresh(
                turn, target, intent_class=ELIMINATE, target=influencer(test, target)
            )
        elif self.reply == "attack":
            yield from declare_afresh(turn, influencer(test, target), intent_class=AVOID)
