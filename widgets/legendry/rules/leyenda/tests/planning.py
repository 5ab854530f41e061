"""What a Test may be made of, how it starts out, and its chances."""

from collections.abc import Mapping, Sequence
from fractions import Fraction

from legendry.rules.leyenda.book import RULES, Ability
from legendry.rules.leyenda.heroes.characters import Character, hero, person
from legendry.rules.leyenda.heroes.insights import (
    charm_is_blind,
    charm_raises_either_die,
    has_charm,
)
from legendry.rules.leyenda.heroes.strikes import unable_line, usable_abilities
from legendry.rules.leyenda.legend.scenes import the_scene
from legendry.rules.leyenda.tests.intents import INFLUENCE, intent_classes, known_class
from legendry.rules.leyenda.tests.odds import Contest, Hand, contest_chances, success_chance
from legendry.rules.leyenda.tests.test import Part, Plan, Side, Test, declared_by, still_declared
from legendry.rules.refusal import Missing, need
from legendry.rules.state import State
from legendry.words import _

Used = Mapping[str, Sequence[str]]


def untried_abilities(character: Character, used: Used) -> list[str]:
    """The Abilities that a character can still use in this chain of attempts, largest die first."""
    untried = [id for id in usable_abilities(character) if id not in used.get(character.id, ())]
    return sorted(untried, key=lambda ability: -character.dice[ability])


def why_unusable(character: Character, ability: str, used: Used) -> str:
    """The reason that an Ability cannot be used, if there is one."""
    if ability not in usable_abilities(character):
        return unable_line(character.name, ability)
    if ability in used.get(character.id, ()):
        name = RULES.name(ability)
        return _("{name} has tried {ability} already.", name=character.name, ability=name)
    return ""


def need_usable(state: State, part: Part, used: Used) -> None:
    ability = RULES.get(Ability, part.ability).id
    reason = why_unusable(hero(state, part.character), ability, used)
    need(not reason, reason)


def need_present(state: State, plan: Plan) -> None:
    """Refuse unless everything that a plan names is at the table."""
    if not (plan.sides and all(side.parts for side in plan.sides)):
        raise Missing
    for side in plan.sides:
        known_class(state, side.intent_class)
        if any(part.ability not in hero(state, part.character).dice for part in side.parts):
            raise Missing
        if side.target:
            person(state, side.target)


def likely_part(state: State, id: str, used: Used) -> Part:
    character = hero(state, id)
    untried = untried_abilities(character, used)
    need(untried, _("{name} has no Ability left to use.", name=character.name))
    last = character.habit.ability if character.habit else None
    return Part(character=id, ability=last if last and last in untried else untried[0])


def coming_test(state: State, id: str, named: str | None = None) -> Test:
    """The Test that is named, or else the character's declared one, or else a likely one."""
    if named:
        return still_declared(state, named, id)
    return declared_by(state, id) or likely_test(state, id)


def likely_test(state: State, id: str) -> Test:
    """How the character's next Test starts out. It has no id until it is declared."""
    part = likely_part(state, id, {})
    habit = hero(state, id).habit
    kind = (
        habit.intent_class if habit and habit.intent_class in intent_classes(state) else INFLUENCE
    )
    side = Side(parts=(part,), intent_class=kind)
    plan = Plan(sides=(side,), difficulty=RULES.number("difficulty", "high"))
    return Test(id="", scene=the_scene(state).id, plan=plan)


def asked_blind(state: State, plan: Plan) -> list[Part]:
    """The parts of the PCs who have to decide on the Charm before the dice are thrown."""
    return [
        part
        for side in (plan.sides if charm_is_blind(state) else ())
        for part in side.parts
        if has_charm(state, part.character, side.intent_class)
    ]


def _hands(state: State, side: Side, with_charm: bool = True) -> tuple[Hand, ...]:
    return tuple(
        Hand(
            size=hero(state, part.character).dice[part.ability],
            trait=side.lender == part.character,
            charm=with_charm
            and has_charm(state, part.character, side.intent_class)
            and not (charm_is_blind(state) and part.charm is False),
        )
        for part in side.parts
    )


def contest_of(state: State, plan: Plan, character: str) -> Contest:
    own = plan.side_of(character)
    rivals = tuple(hand for side in plan.sides if side is not own for hand in _hands(state, side))
    return contest_chances(_hands(state, own), rivals, charm_raises_either_die(state))


def chance_of(state: State, plan: Plan, character: str) -> Fraction:
    """The chance that the character's side can succeed or, when Opposed, win outright."""
    if plan.opposed:
        return contest_of(state, plan, character).win
    hands = _hands(state, plan.sides[0])
    return success_chance(hands, plan.difficulty, charm_raises_either_die(state))


def counting_on_the_charm(state: State, plan: Plan) -> list[str]:
    """The ids of the PCs whose Insights the chances assume will be spent."""
    return [
        character
        for side in plan.sides
        for character, hand in zip(side.characters, _hands(state, side), strict=True)
        if hand.charm
    ]


def chance_without_charm(state: State, plan: Plan) -> Fraction:
    """The chance of success against a difficulty, if everyone keeps their Insights."""
    return success_chance(_hands(state, plan.sides[0], with_charm=False), plan.difficulty)
