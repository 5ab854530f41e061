"""Keeping a result, and choosing from what its tier offers."""

from collections.abc import Iterable, Iterator
from typing import ClassVar

from legendry.rules.chair.chair import attempt_for, chair_of
from legendry.rules.commands import Turn
from legendry.rules.elements.book import RULES, TierRule
from legendry.rules.elements.heroes.characters import Character
from legendry.rules.elements.heroes.chi import ChiGained
from legendry.rules.elements.moves.effects import carry_out
from legendry.rules.elements.moves.helping import give_help
from legendry.rules.elements.moves.owed import answers_for
from legendry.rules.elements.moves.shape import Effect, Option, Outcome, Tier
from legendry.rules.elements.rolls import (
    Plan,
    Roll,
    RollCommand,
    move_of,
    need_no_pending_help,
    roll_in,
)
from legendry.rules.elements.ties.respect import admirers
from legendry.rules.events import Event, PublicEvent
from legendry.rules.refusal import need
from legendry.rules.state import Seat, State, View
from legendry.rules.table_settings import house_rule
from legendry.rules.telling import Weight
from legendry.words import Text, _, later

MC_MOVE = Effect(
    kind="trouble",
    to="mc",
    passing=True,
    text=later("{roller} missed. What happens now?"),
    example=later("Knocked down"),
)


def tier_label(tier: Tier) -> str:
    return _("{span} · {gist}", span=RULES.name(tier), gist=RULES.get(TierRule, tier).gist)


def outcome_of(state: State, roll: Roll) -> Outcome:
    if roll.tier == "miss":
        return Outcome(text=RULES["miss"].text, effects=(MC_MOVE,))
    move = move_of(state, roll.plan)
    return (move.full if roll.tier == "full" else move.partial) or Outcome(
        text=RULES[roll.tier].text
    )


def chooser_of(state: State, roll: Roll) -> str | None:
    return answers_for(state, outcome_of(state, roll).chooser, roll.character, roll.plan.target)


def options_for(state: State, roll: Roll) -> list[Option]:
    """The move's options that have not been chosen yet, and can apply to this roll."""

    def applies(option: Option) -> bool:
        if any(effect.kind == "lose-respect" for effect in option.effects):
            return bool(admirers(state, roll.character, besides=roll.plan.target))
        tags_someone = any(one.kind == "tag" and not one.place for one in option.effects)
        if tags_someone and not roll.plan.target and attempt_for(state, roll.id):
            return False  # The approach is against nobody.
        return not option.against_pc or bool(state.find(Character, roll.plan.target))

    options = move_of(state, roll.plan).options
    return [option for option in options if option.id not in roll.chosen and applies(option)]


def picks_left(state: State, roll: Roll) -> int:
    left = outcome_of(state, roll).choose - len(roll.chosen)
    return 0 if roll.phase == "finished" else max(0, min(left, len(options_for(state, roll))))


def has_choice(state: State, roll: Roll) -> bool:
    """Whether there is a choice to make. There is none if every option left must be taken."""
    left = picks_left(state, roll)
    return left > 0 and (outcome_of(state, roll).up_to or left < len(options_for(state, roll)))


def must_choose(state: State, roll: Roll) -> bool:
    return has_choice(state, roll) and not outcome_of(state, roll).up_to


def _own_effects(state: State, roll: Roll) -> tuple[Effect, ...]:
    """The outcome's effects, unless an option was chosen in their place."""
    options = move_of(state, roll.plan).options
    replaced = any(option.instead and option.id in roll.chosen for option in options)
    return () if replaced else outcome_of(state, roll).effects


def effects_so_far(state: State, roll: Roll) -> list[Effect]:
    """The effects of a roll that have been carried out."""
    chosen = (option for option in move_of(state, roll.plan).options if option.id in roll.chosen)
    own = _own_effects(state, roll) if roll.phase == "finished" else ()
    return [*(effect for option in chosen for effect in option.effects), *own]


class RollLocked(PublicEvent):
    weight: ClassVar[Weight] = "rules"
    roll: str
    character: str
    plan: Plan
    total: int
    upgrades: int
    tier: Tier

    def apply(self, state: State) -> State:
        roll = roll_in(state, self.roll, "open")
        need(
            (roll.plan, roll.total, len(roll.upgrades)) == (self.plan, self.total, self.upgrades),
            _("That roll has changed since it was kept."),
        )
        need_no_pending_help(state, roll)
        return state.put(roll.but(phase="locked"))

    def tell(self, view: View) -> str:
        return _(
            "{name} keeps {total}, as {tier}",
            name=view.name(self.character),
            total=self.total,
            tier=tier_label(self.tier),
        )

    @property
    def roll_id(self) -> str:
        return self.roll


class OptionChosen(PublicEvent):
    """An option applies with nobody choosing it, so it is told inside its roll's line."""

    weight: ClassVar[Weight] = "rules"
    roll: str
    option: str
    text: Text

    def apply(self, state: State) -> State:
        roll = roll_in(state, self.roll, "locked")
        need(self.option not in roll.chosen, _("That option cannot be chosen."))
        return state.put(roll.but(chosen=(*roll.chosen, self.option)))

    def tell(self, view: View) -> str:
        return _("Chosen: {option}", option=RULES.say(self.text))

    @property
    def roll_id(self) -> str | None:
        return self.roll


class ChoiceMade(OptionChosen):
    """Somebody's choice, which has a line of its own in the story."""

    weight: ClassVar[Weight] = "story"
    by: str | None
    """The character who chose, or None for the MC."""

    def tell(self, view: View) -> str:
        option = RULES.say(self.text)
        if self.by is None and chair_of(view):
            return _("Legendry chooses: “{option}”", option=option)
        if self.by is None:
            return _("The MC chooses: “{option}”", option=option)
        if option.endswith("?"):
            return _("{name} asks: “{option}”", name=view.name(self.by), option=option)
        return _("{name} chooses: “{option}”", name=view.name(self.by), option=option)

    @property
    def roll_id(self) -> None:
        return None


class RollFinished(PublicEvent):
    weight: ClassVar[Weight] = "bookkeeping"
    roll: str
    chosen: tuple[str, ...]

    def apply(self, state: State) -> State:
        roll = roll_in(state, self.roll, "locked")
        need(roll.chosen == self.chosen, _("That roll has changed since it was kept."))
        return state.put(roll.but(phase="finished"))


def _effects(turn: Turn, roll: Roll, effects: Iterable[Effect]) -> Iterator[Event]:
    effects = tuple(effects)
    if roll.plan.helps and any(effect.kind == "help" for effect in effects):
        yield from give_help(turn.state, roll)
    rule = "miss" if roll.tier == "miss" else move_of(turn.state, roll.plan).id
    yield from carry_out(
        turn, effects, entry=roll.entry, rule=rule, roller=roll.character, target=roll.plan.target
    )


def lock(turn: Turn, roll: Roll) -> Iterator[Event]:
    """Fix an open roll's tier, and pay the Chi for a miss."""
    if roll.phase != "open":
        return
    yield RollLocked(
        roll=roll.id,
        character=roll.character,
        plan=roll.plan,
        total=roll.total,
        upgrades=len(roll.upgrades),
        tier=roll.tier,
    )
    kept = house_rule(turn.state, RULES["chi-after-upgrade"]) == "kept"
    if (roll.rolled_tier if kept else roll.tier) == "miss":
        amount = RULES.number("chi", "for_miss")
        yield ChiGained(character=roll.character, amount=amount, source="miss")


def _follow_option(turn: Turn, roll: Roll, option: Option) -> Iterator[Event]:
    question = Effect(kind="answer", to="mc", passing=True, text=option.text)
    asks = not option.effects and RULES.say(option.text).endswith("?")
    yield from _effects(turn, roll, [question] if asks else option.effects)


def finish(turn: Turn, id: str, *, taking_the_rest: bool = True) -> Iterator[Event]:
    """End a locked roll, with any options that have to be taken, and carry out its effects."""
    roll = turn.state.get(Roll, id)
    outcome = outcome_of(turn.state, roll)
    if taking_the_rest and picks_left(turn.state, roll) and not outcome.up_to:
        for option in options_for(turn.state, roll):
            yield OptionChosen(roll=id, option=option.id, text=option.text)
            yield from _follow_option(turn, roll, option)
    roll = turn.state.get(Roll, id)
    yield RollFinished(roll=id, chosen=roll.chosen)
    yield from _effects(turn, roll, _own_effects(turn.state, roll))


def decider_of(state: State, roll: Roll) -> str | None:
    """The character whose player has the next say in a roll, or None for the MC."""
    return chooser_of(state, roll) if roll.phase == "locked" else roll.character


class Keep(RollCommand):
    """Accept a roll's result as it stands, or take no more of its optional choices."""

    def may_send(self, seat: Seat, state: State) -> bool:
        return seat.plays(decider_of(state, state.get(Roll, self.roll)))

    def decide(self, turn: Turn) -> Iterator[Event]:
        roll = self.continued_roll(turn, "open", "locked")
        choosing = must_choose(turn.state, roll)
        need(roll.phase == "open" or not choosing, _("That result has been kept already."))
        yield from lock(turn, roll)
        if not choosing:
            yield from finish(turn, roll.id)


class Choose(RollCommand):
    """Take one of a result's options.

    The first choice locks the roll, so only the roller's seat may make it.
    """

    option: str

    def may_send(self, seat: Seat, state: State) -> bool:
        roll = state.get(Roll, self.roll)
        locked = roll.phase != "open" or seat.plays(roll.character)
        return locked and seat.plays(chooser_of(state, roll))

    def decide(self, turn: Turn) -> Iterator[Event]:
        roll = self.continued_roll(turn, "open", "locked")
        options = {option.id: option for option in options_for(turn.state, roll)}
        need(
            self.option in options and picks_left(turn.state, roll),
            _("That option cannot be chosen."),
        )
        yield from lock(turn, roll)
        option, by = options[self.option], chooser_of(turn.state, roll)
        yield ChoiceMade(roll=roll.id, option=option.id, text=option.text, by=by)
        yield from _follow_option(turn, roll, option)
        if not has_choice(turn.state, turn.state.get(Roll, roll.id)):
            yield from finish(turn, roll.id)
