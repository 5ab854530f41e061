"""A Test as it stands: declared, open with its dice down, perhaps tied, settled, then closed."""

from fractions import Fraction
from typing import Literal, Self

from pydantic import Field

from legendry.rules.commands import Command, Turn
from legendry.rules.leyenda.tests.dice import FAILURES, Die, Outcome
from legendry.rules.leyenda.tests.intents import AVOID, class_name
from legendry.rules.model import Amount, Bounded, Model
from legendry.rules.refusal import Missing, Refusal, need
from legendry.rules.state import Public, PublicThing, Seat, State
from legendry.words import Text, _

TestStage = Literal["declared", "open", "tied", "settled", "closed"]
LANDED: tuple[TestStage, ...] = ("open", "tied", "settled")
Aim = Literal["avoid", "reduce"]
Debt = Literal["mark", "positive", "negative", "price", "strike", "influence"]


class Part(Model):
    """One PC's Action."""

    character: str
    ability: str
    action: Text = ""
    charm: bool | None = None
    """Whether they stake their Insights, where the table decides that blind."""
    chosen: bool = True
    """False for someone who has joined and not picked yet. `ability` is then only a stand-in."""
    ready: bool = True
    """Whether another Player may throw the dice for them."""


class Side(Model):
    """One Intent, and everyone who is behind it. The first of them began it."""

    parts: tuple[Part, ...]
    intent: Text = ""
    intent_class: str
    target: str | None = None
    lender: str | None = None
    """The id of the PC whose Legendary Trait helps, which adds the Legendary Die."""
    aim: Aim = "avoid"
    threat: str | None = None
    """The pending Strike that it would Avoid or Reduce."""

    @property
    def characters(self) -> tuple[str, ...]:
        return tuple(part.character for part in self.parts)

    @property
    def lead(self) -> str:
        return self.parts[0].character

    @property
    def aimed_at(self) -> str | None:
        return None if self.intent_class == AVOID else self.target

    def keeping(self, parts: list[Part]) -> Self:
        stays = any(part.character == self.lender for part in parts)
        return self.but(parts=tuple(parts), lender=self.lender if stays else None)


class Plan(Model):
    """All that is negotiated before the roll."""

    sides: tuple[Side, ...]
    difficulty: Amount

    @property
    def opposed(self) -> bool:
        return len(self.sides) > 1

    @property
    def parts(self) -> list[Part]:
        return [part for side in self.sides for part in side.parts]

    @property
    def characters(self) -> list[str]:
        return [part.character for part in self.parts]

    def side_of(self, character: str) -> Side:
        for side in self.sides:
            if character in side.characters:
                return side
        raise Missing

    def part_of(self, character: str) -> Part:
        return next(p for p in self.side_of(character).parts if p.character == character)

    def with_side(self, character: str, /, **changes: object) -> Self:
        own = self.side_of(character)
        return self.but(sides=tuple(s.but(**changes) if s is own else s for s in self.sides))

    def with_part(self, character: str, /, **changes: object) -> Self:
        parts = self.side_of(character).parts
        changed = tuple(p.but(**changes) if p.character == character else p for p in parts)
        return self.with_side(character, parts=changed)

    def with_trait(self, character: str, helps: bool) -> Self:
        """A side has one Legendary Die, so a new lender takes over from the last."""
        if not helps and self.side_of(character).lender != character:
            return self
        return self.with_side(character, lender=character if helps else None)

    def without(self, character: str) -> Self:
        sides = (s.keeping([p for p in s.parts if p.character != character]) for s in self.sides)
        return self.but(sides=tuple(side for side in sides if side.parts))


class Mark(Model):
    """A change to someone's Insights."""

    character: str
    intent_class: str
    by: Bounded


class Owed(Model):
    """Something that a result still calls for."""

    id: str
    kind: Debt
    character: str
    """Whom it falls on: a PC, the PC who leads a side, or the target."""
    passing: bool = False
    """Whether it may be dropped when the Test or its Scene is closed."""


class Test(PublicThing):
    scene: Public[str]
    plan: Public[Plan]
    stage: Public[TestStage] = "declared"
    judged: Public[bool] = False
    """Whether the Director has set or confirmed its Class and difficulty."""
    had_terms: Public[bool] = False
    """True if the Director set terms once, and is asked again because the Test has changed."""
    attempt: Public[int] = 1
    used: Public[dict[str, tuple[str, ...]]] = Field(default_factory=dict)
    """Each PC's Abilities in the earlier attempts."""
    entry: Public[int] = 0
    """The log entry in which its dice landed."""
    chance: Public[Fraction | None] = None
    """What the first side's chance was as the dice were thrown."""
    chance_counts_charm: Public[bool] = False
    """Whether that chance assumed that Insights would be spent."""
    blind: Public[bool] = False
    """Whether the Charm was decided before the dice, under that house rule."""
    dice: Public[tuple[Die, ...]] = ()
    kept: Public[tuple[Die, ...]] = ()
    """The die that each side kept, in the same order as the sides and the outcomes."""
    outcomes: Public[tuple[Outcome, ...]] = ()
    tie: Public[str | None] = None
    """The way out of a tie that was taken."""
    marks: Public[tuple[Mark, ...]] = ()
    owed: Public[tuple[Owed, ...]] = ()
    untold: Public[bool] = False
    """True if a side has failed, and the Director has yet to describe it."""
    followed: Public[bool] = False
    """True once something has come of it that an amendment could not reverse."""
    retried: Public[bool] = False
    """True once another try has been granted, refused or passed up."""

    def summary(self) -> str:
        kept = zip(self.kept, self.outcomes, strict=True)
        results = [f"d{die.sides} {die.face}: {outcome}" for die, outcome in kept]
        return ", ".join(results or [f"d{die.sides} {die.face}" for die in self.dice])

    def outcome_of(self, character: str) -> Outcome:
        return self.outcomes[self.plan.sides.index(self.plan.side_of(character))]

    @property
    def failed(self) -> list[Side]:
        ends = zip(self.plan.sides, self.outcomes, strict=False)
        return [side for side, outcome in ends if outcome in FAILURES]

    def debt(self, id: str) -> Owed:
        for owed in self.owed:
            if owed.id == id:
                return owed
        raise Missing

    def debts(self, *kinds: Debt) -> list[Owed]:
        return [owed for owed in self.owed if owed.kind in kinds]


def at_stage(state: State, id: str, *stages: TestStage) -> Test:
    """The Test with this id. Refuses unless it is at one of these stages."""
    test = state.get(Test, id)
    need(test.stage in stages, _("That Test is at another step now."))
    return test


def tests_of(state: State, character: str | None, *stages: TestStage) -> list[Test]:
    return [t for t in state.all(Test) if t.stage in stages and character in t.plan.characters]


def declared_by(state: State, character: str | None) -> Test | None:
    """The Test that a character is setting up. It is the newest, if they have several."""
    return next(reversed(tests_of(state, character, "declared")), None)


def still_declared(state: State, id: str, character: str) -> Test:
    """The Test that a command names, provided that the character is still setting it up."""
    test = state.find(Test, id)
    if test is None:
        raise Refusal(_("That Test is over, or was called off."))
    need(test.stage == "declared", _("That Test is at another step now."))
    need(character in test.plan.characters, _("They are no longer in that Test."))
    return test


def declared_against(state: State, threat: str, *stages: TestStage) -> list[Test]:
    """The Tests that were declared against some pending Strikes."""
    tests = (test for test in state.all(Test) if test.stage in stages)
    return [test for test in tests if any(side.threat == threat for side in test.plan.sides)]


def newest_test(state: State) -> Test | None:
    """The Test whose dice landed last."""
    return max((t for t in state.all(Test) if t.dice), key=lambda t: t.entry, default=None)


def own_first(plan: Plan, seat: Seat) -> list[Side]:
    return sorted(plan.sides, key=lambda side: set(side.characters).isdisjoint(seat.characters))


def intent_of(state: State, side: Side) -> str:
    """A side's Intent, or the name of its Class if the Intent was only said aloud."""
    return str(side.intent) or class_name(state, side.intent_class)


class ResultCommand(Command):
    """A command that carries on from a Test's roll, and is undone along with it."""

    test: str

    def may_send(self, seat: Seat, state: State) -> bool:
        return seat.is_gm or self.belongs_to(seat, state.get(Test, self.test))

    def belongs_to(self, seat: Seat, test: Test) -> bool:
        """Whether a seat other than the Director's may send it."""
        return False

    def continued_test(self, turn: Turn, *stages: TestStage) -> Test:
        """The Test, if it is at one of these stages.

        This turn is then undone along with its roll.
        """
        test = at_stage(turn.state, self.test, *stages)
        turn.follows(test.entry)
        return test
