"""What is open in a Test before its dice are thrown: its terms, and each Player's part."""

from collections.abc import Iterator
from functools import partial

from legendry.rules.decisions import Decision, Option
from legendry.rules.leyenda.book import RULES
from legendry.rules.leyenda.chair.trait_limit import why_no_trait
from legendry.rules.leyenda.declaring import JudgeTest, ShapeTest, SkipTest, StepOut
from legendry.rules.leyenda.heroes.characters import hero
from legendry.rules.leyenda.legend.scenes import current_scene
from legendry.rules.leyenda.rolling import RollTest, why_unready
from legendry.rules.leyenda.tests.intents import class_name, intent_classes
from legendry.rules.leyenda.tests.planning import asked_blind, untried_abilities, why_unusable
from legendry.rules.leyenda.tests.stakes import with_stakes
from legendry.rules.leyenda.tests.test import Part, Test
from legendry.rules.leyenda.tests.wording import ability_die, difficulty_name
from legendry.rules.state import GM, View
from legendry.words import _


def _terms(view: View, test: Test) -> Iterator[Option]:
    side = test.plan.sides[0]
    as_they_are = JudgeTest(test=test.id, character=side.lead)
    yield Option(_("Approve it as it is"), as_they_are)
    kinds = intent_classes(view) if test.attempt == 1 else [side.intent_class]
    for kind in () if test.plan.opposed else kinds:
        for number in RULES["difficulty"].numbers.values():
            terms = JudgeTest(
                test=test.id, character=side.lead, intent_class=kind, difficulty=number
            )
            yield Option(f"{class_name(view, kind)} · {difficulty_name(number)}", terms)
    if current_scene(view):
        yield Option(_("No Test needed"), SkipTest(test=test.id, character=side.lead))


def _undecided_on_the_charm(view: View, test: Test, part: Part) -> bool:
    """Whether a PC has yet to decide on a blind Charm.

    A rival's sealed stake cannot be seen, so a rival always looks undecided.
    """
    return (
        part in asked_blind(view, test.plan)
        and with_stakes(view, test).part_of(part.character).charm is None
    )


def _is_unusable(view: View, test: Test, part: Part) -> bool:
    return bool(why_unusable(hero(view, part.character), part.ability, test.used))


def _may_roll(view: View, test: Test, own: Part) -> bool:
    plan = test.plan
    in_sight = plan.side_of(own.character).parts
    return bool(
        test.judged
        and current_scene(view)
        and not why_unready(view, plan, lambda character: character == own.character)
        and not any(_is_unusable(view, test, part) for part in plan.parts)
        and not any(_undecided_on_the_charm(view, test, part) for part in in_sight)
    )


def _own_part(view: View, test: Test, part: Part) -> Iterator[Option]:
    who = hero(view, part.character)
    shaped = partial(ShapeTest, test=test.id, character=who.id)
    if _may_roll(view, test, part):
        yield Option(_("Roll"), RollTest(test=test.id, character=who.id))
    if _undecided_on_the_charm(view, test, part):
        cost = _("Costs {cost} Insights.", cost=RULES.number("charm", "cost"))
        yield Option(_("Spend them"), shaped(charm=True), cost)
        yield Option(_("Save them for later"), shaped(charm=False))
    if part.chosen and not part.ready:
        yield Option(_("Ready"), shaped(ready=True))
    for ability in untried_abilities(who, test.used):
        if ability != part.ability or not part.chosen:
            yield Option(ability_die(ability, who.dice[ability]), shaped(ability=ability))
    if test.plan.side_of(who.id).lender != who.id and not why_no_trait(view, who.id, test.id):
        yield Option(_("Trait helps"), shaped(trait=True))
    leave = _("Leave this Test") if test.plan.parts[1:] else _("Cancel it")
    yield Option(leave, StepOut(test=test.id, character=who.id), waives=True)


def declared_test_decisions(view: View, test: Test) -> Iterator[Decision]:
    """The Director's Decision on the terms, and one for each Player.

    A Player's stays open until the roll, and is optional while it waits on someone else.
    """
    names, scene = view.names(test.plan.characters), current_scene(view)
    if not test.judged:
        asks = _("Approve the Test for {names}", names=names)
        yield Decision("terms", test.id, GM, asks, partial(_terms, view, test))
    for part in test.plan.parts:
        due = bool(scene and scene.id == test.scene) and (
            not part.ready
            or _is_unusable(view, test, part)
            or _undecided_on_the_charm(view, test, part)
            or _may_roll(view, test, part)
        )
        asks, offers = _("A Test for {names}", names=names), partial(_own_part, view, test, part)
        yield Decision("test", test.id, part.character, asks, offers, optional=not due)
