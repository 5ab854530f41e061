"""What is open in a Test whose dice are down: the die, a tie, and all that the result owes."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import partial
from typing import get_args

from legendry.rules.decisions import Decision, Option
from legendry.rules.leyenda.book import RULES, choice
from legendry.rules.leyenda.choosing import KeepDie, dice_on_offer, still_choosing
from legendry.rules.leyenda.heroes.characters import Character, hero
from legendry.rules.leyenda.heroes.insights import room_on
from legendry.rules.leyenda.heroes.strikes import usable_abilities
from legendry.rules.leyenda.legend.scenes import current_scene
from legendry.rules.leyenda.tests.consequences import (
    AnswerInfluence,
    NameConsequence,
    PlaceMark,
    StrikeTarget,
    WaiveDebt,
    influencer,
)
from legendry.rules.leyenda.tests.describing import DescribeFailure
from legendry.rules.leyenda.tests.intents import class_name, intent_classes
from legendry.rules.leyenda.tests.retrying import (
    AskToTryAgain,
    BreakTie,
    DropRetry,
    Way,
    why_no_next_attempt,
    why_not_ask_again,
)
from legendry.rules.leyenda.tests.settling import decider
from legendry.rules.leyenda.tests.test import Owed, Side, Test
from legendry.rules.leyenda.tests.wording import die_offered
from legendry.rules.state import GM, View
from legendry.words import _, ngettext, shortened


def _choosing_title(view: View, test: Test, side: Side) -> str:
    names, count = view.names(side.characters), len(side.parts)
    if test.plan.opposed:
        return ngettext(
            "{name}, choose your die in secret",
            "{name}, choose your die together, in secret",
            count,
            name=names,
        )
    return ngettext(
        "{name}, choose your die", "{name}, choose your die together", count, name=names
    )


def _dice(view: View, test: Test, side: Side, chooser: str) -> Iterator[Option]:
    for die in dice_on_offer(view, test, side):
        spends = bool(die.bonus) and not test.blind
        if die.character == chooser or not spends:
            keep = KeepDie(
                test=test.id, character=die.character, legendary=die.legendary, charm=spends
            )
            cost = _("Costs {cost} Insights.", cost=RULES.number("charm", "cost")) if spends else ""
            yield Option(die_offered(view, test.plan, die), keep, cost)


def _ways_out_of_a_tie(view: View, test: Test) -> Iterator[Option]:
    costs = {
        "all": _("Each gets their Intent, with any Consequence."),
        "none": _("Each gains an Insight."),
        "again": _("Each pays a price and changes Ability."),
    }
    for way in get_args(Way):
        if way != "again" or not why_no_next_attempt(view, test):
            yield Option(str(choice("tie", way)), BreakTie(test=test.id, way=way), costs[way])


def _strikes(view: View, characters: Iterable[str]) -> Iterator[tuple[str, str, str]]:
    """Each Strike that could be given: its label, who takes it, and on which Ability."""
    ids = list(characters)
    for id in ids:
        for ability in usable_abilities(hero(view, id)):
            name = RULES.name(ability)
            if ids[1:]:
                yield (
                    _("{name}: a Strike on {ability}", name=view.name(id), ability=name),
                    id,
                    ability,
                )
            else:
                yield _("A Strike on {ability}", ability=name), id, ability


def _descriptions(view: View, test: Test, failed: list[str]) -> Iterator[Option]:
    yield Option(_("Tell it, with no Strike"), DescribeFailure(test=test.id), waives=True)
    for label, id, ability in _strikes(view, failed):
        yield Option(label, DescribeFailure(test=test.id, character=id, ability=ability))


def _question(view: View, test: Test, owed: Owed) -> str:
    name = view.name(owed.character)
    match owed.kind:
        case "mark":
            return ngettext(
                "{name} has {count} Insight to place, on any Class.",
                "{name} has {count} Insights to place, on any Classes.",
                sum(one.character == owed.character for one in test.debts("mark")),
                name=name,
            )
        case "positive":
            return _("A positive Consequence: what else goes right for {name}?", name=name)
        case "negative":
            return _("A negative Consequence: what does it cost {name}?", name=name)
        case "price":
            return _("What does it cost {name} to Try Again?", name=name)
        case "strike":
            return _("A hero cannot be Eliminated: {name} takes a Strike instead.", name=name)
        case "influence":
            return _(
                "Does it persuade {name}? To refuse, they must leave the Scene or attack.",
                name=name,
            )


def _marks(view: View, test: Test, owed: Owed) -> Iterator[Option]:
    mark, kinds = partial(PlaceMark, test=test.id, owed=owed.id), intent_classes(view)
    with_room = [kind for kind in kinds if room_on(view, owed.character, kind)]
    for kind in with_room:
        yield Option(_("Put it in {kind}", kind=class_name(view, kind)), mark(intent_class=kind))
    if not with_room:
        yield Option(_("No Class has room for it"), mark(intent_class=kinds[0]), waives=True)


def _replies(view: View, test: Test, owed: Owed) -> Iterator[Option]:
    reply = partial(AnswerInfluence, test=test.id, owed=owed.id)
    yield Option(_("Give in"), reply(reply="accept"))
    if current_scene(view) and view.has(owed.character):
        yield Option(_("Refuse and leave"), reply(reply="leave"))
        tester = view.find(Character, owed.character) or hero(
            view, influencer(test, owed.character)
        )
        if usable_abilities(tester):
            yield Option(_("Refuse and attack"), reply(reply="attack"))


def _consequences(view: View, test: Test, owed: Owed) -> Iterator[Option]:
    named, price = partial(NameConsequence, test=test.id, owed=owed.id), owed.kind == "price"
    yield Option(_("Set this price") if price else _("Set this Consequence"), named())
    struck = () if owed.kind == "positive" else test.plan.side_of(owed.character).characters
    for label, id, ability in _strikes(view, struck):
        yield Option(label, named(character=id, ability=ability))
    if price:  # One refusal ends every price of a tie, so only the first has it as its waiver.
        refuse = DropRetry(test=test.id, owed=owed.id)
        yield Option(_("Refuse"), refuse, waives=owed == test.debts("price")[0])


def _debt_options(view: View, test: Test, owed: Owed) -> Iterator[Option]:
    if owed.kind == "mark":
        yield from _marks(view, test, owed)
    elif owed.kind == "influence":
        yield from _replies(view, test, owed)
    elif owed.kind == "strike":
        for label, _id, ability in _strikes(view, [owed.character]):
            yield Option(label, StrikeTarget(test=test.id, owed=owed.id, ability=ability))
    else:
        yield from _consequences(view, test, owed)
    if owed.kind != "price" and decider(view, owed) == GM:
        yield Option(_("Skip the question"), WaiveDebt(test=test.id, owed=owed.id), waives=True)


def _another_try(test: Test, character: str, first: bool) -> Iterator[Option]:
    cost = _("Another Ability, for a price.")
    yield Option(_("Try Again"), AskToTryAgain(test=test.id, character=character), cost)
    yield Option(_("Accept the result"), DropRetry(test=test.id), waives=first)


def _settled_test_decisions(view: View, test: Test) -> Iterator[Decision]:
    failed = [character for side in test.failed for character in side.characters]
    if test.untold:
        asks = ngettext(
            "{names} failed. What happens instead?",
            "{names} have failed. What happens instead?",
            len(failed),
            names=view.names(failed),
        )
        if intent := next((side.intent for side in test.failed if side.intent), ""):
            asks = _("{question} ({about})", question=asks, about=shortened(str(intent)))
        yield Decision("failure", test.id, GM, asks, partial(_descriptions, view, test, failed))
    placing = set()
    for owed in test.owed:
        if owed.kind == "mark" and owed.character in placing:
            continue  # A PC's marks are asked for one after the other.
        placing |= {owed.character} if owed.kind == "mark" else set()
        asks, offers = _question(view, test, owed), partial(_debt_options, view, test, owed)
        yield Decision(owed.kind, owed.id, decider(view, owed), asks, offers)
    for character in failed if failed and not why_not_ask_again(view, test) else ():
        asks = _("Try Again: {name}", name=view.name(character))
        again = partial(_another_try, test, character, character == failed[0])
        yield Decision("again", test.id, character, asks, again, optional=True)


def result_decisions(view: View, test: Test) -> Iterator[Decision]:
    if test.stage == "open":
        for side in still_choosing(view, test):
            asks = _choosing_title(view, test, side)
            for id in side.characters:
                yield Decision("die", test.id, id, asks, partial(_dice, view, test, side, id))
    elif test.stage == "tied":
        offers = partial(_ways_out_of_a_tie, view, test)
        yield Decision("tie", test.id, GM, _("A tie to settle"), offers)
    else:
        faces = tuple(die.face for die in test.dice)
        for decision in _settled_test_decisions(view, test):
            entry = 0 if decision.optional else test.entry
            yield replace(decision, entry=entry, faces=faces)
