"""A Test whose dice are down: keeping a die, settling a tie, and correcting it."""

from collections.abc import Iterator
from functools import partial

from legendry.rules.decisions import Decision
from legendry.rules.leyenda.book import RULES
from legendry.rules.leyenda.choosing import KeepDie, dice_on_offer, possible_outcomes
from legendry.rules.leyenda.heroes.characters import Character, party
from legendry.rules.leyenda.heroes.insights import room_on
from legendry.rules.leyenda.scenario.npcs import Npc
from legendry.rules.leyenda.tests.amending import AmendTest, can_amend
from legendry.rules.leyenda.tests.closing import CarryOn, CloseScene
from legendry.rules.leyenda.tests.describing import TellOutcome
from legendry.rules.leyenda.tests.dice import FAILURES, Die, Outcome
from legendry.rules.leyenda.tests.intents import class_name, intent_classes
from legendry.rules.leyenda.tests.telling import TONES, told
from legendry.rules.leyenda.tests.test import Part, Side, Test, intent_of
from legendry.rules.leyenda.tests.wording import die_offered, explain_die
from legendry.rules.telling import ShownDie
from legendry.ui.leyenda import pieces
from legendry.ui.shared import parts
from legendry.ui.shared.blocks import (
    Blocks,
    Button,
    Check,
    Dice,
    Field,
    Heading,
    Select,
    group,
    options,
    small,
)
from legendry.ui.shared.dock import WAY_ON, Dock, result
from legendry.ui.shared.table_screen import TableScreen
from legendry.words import _, percent


def _what_follows(dock: Dock, side: Side, die: Die, outcome: Outcome) -> str:
    if outcome == "failure" and (die.bonus or room_on(dock.view, die.character, side.intent_class)):
        return _("You gain an Insight in {kind}.", kind=class_name(dock.view, side.intent_class))
    return {
        "legendary-failure": _(
            "The worst happens, and you gain {marks} Insights of your choice.",
            marks=RULES.number("legendary-failure", "marks"),
        ),
        "partial-success": _("With a negative Consequence."),
        "legendary-success": _("With a positive Consequence."),
    }.get(outcome, "")


def _if(outcome: Outcome) -> str:
    if outcome == "tie":
        return _("It may tie")
    name = RULES.name(outcome)
    return (
        _("If it loses: {outcome}", outcome=name)
        if outcome in FAILURES
        else _("If it wins: {outcome}", outcome=name)
    )


def _offered(dock: Dock, test: Test, side: Side, die: Die) -> Blocks:
    keep = KeepDie(
        test=test.id, character=die.character, legendary=die.legendary, charm=die.bonus > 0
    )
    outcomes = possible_outcomes(dock.view, test, die)
    certain = None if outcomes[1:] else outcomes[0]
    notes = (
        f"{die_offered(dock.view, test.plan, die)} ·",
        explain_die(die, None if test.plan.opposed else test.plan.difficulty),
        _("Costs {cost} Insights.", cost=RULES.number("charm", "cost"))
        if die.bonus and not test.blind
        else "",
        _what_follows(dock, side, die, certain) if certain else "",
    )
    rules = [
        "roll-and-result",
        *outcomes,
        *["legendary-die"] * die.legendary,
        *["charm"] * bool(die.bonus),
    ]
    title = RULES.name(certain) if certain else ". ".join(map(_if, outcomes[::-1]))
    shown = Dice((ShownDie(die.face, die.sides, die.legendary),), "")
    style = f"offer keep {TONES[certain] if certain else ''}"
    return (
        Button(
            title,
            dock.sends(keep, " ".join(rules)),
            style,
            " ".join(filter(None, notes)),
            inside=(shown,),
            marks=WAY_ON,
        )
        if dock.sitting.may_send(keep)
        else None
    )


def die_card(dock: Dock, decision: Decision) -> Iterator[Blocks]:
    view, test = dock.view, dock.view.get(Test, decision.about)
    side = test.plan.side_of(decision.of)
    yield group("", Heading(decision.asks), small(intent_of(view, side)))
    if test.plan.opposed:
        rivals = tuple(
            ShownDie(die.face, die.sides, die.legendary)
            for die in test.dice
            if die.character not in side.characters
        )
        yield group("row", small(_("The others rolled")), parts.dice(rivals))
    yield group(
        "grid keeps", (_offered(dock, test, side, die) for die in dice_on_offer(view, test, side))
    )
    if side.parts[1:]:
        yield small(
            _(
                "Agree first, since one tap chooses for you all. If you cannot, {name} decides.",
                name=view.name(side.lead),
            ),
            "cooperation",
        )


def tie_card(dock: Dock, decision: Decision) -> Blocks:
    ways = (
        Button(one.label, dock.sends(one.command, "tie"), "offer", one.cost)
        for one in decision.options
    )
    tied = told(dock.view, dock.view.get(Test, decision.about))
    return result(tied._replace(sum=tied.outcome), _("Which makes most sense?")), group(
        "grid trio", ways
    )


def _amendment(screen: TableScreen, test: Test, part: Part) -> Blocks:
    view, side = screen.view, test.plan.side_of(part.character)
    known = (*(npc for npc in view.all(Npc) if not npc.hidden), *party(view))
    kinds = Select(
        _("Class"),
        "intent_class",
        options((id, class_name(view, id)) for id in intent_classes(view)),
        side.intent_class,
    )
    difficulty = (
        None
        if test.plan.opposed
        else parts.number(_("Difficulty"), "difficulty", test.plan.difficulty)
    )
    typed = [
        Field(title, "dice[]", kind="digits")
        for title in (_("A new Ability die"), _("A new Legendary Die"))
    ]
    return (
        group("fields", pieces.ability_select(part.ability), kinds, difficulty),
        screen.picker(
            _("Target"),
            "target",
            [one for one in known if one.id not in side.characters],
            side.target,
            _("Nobody in particular"),
        ),
        Check(_("Trait helps"), "trait", side.lender == part.character),
        small(_("Only a die that is new, or changes size, is thrown again.")),
        screen.fold(_("Type real dice"), "real dice", lambda: group("fields", typed)),
    )


def about_a_test(screen: TableScreen, id: str) -> Iterator[Blocks]:
    view = screen.view
    if not (test := view.find(Test, id)):
        return
    plan = test.plan
    if test.chance is not None and not plan.opposed:
        chance = percent(test.chance)
        yield small(
            _("The chance was {chance}, with Insights spent.", chance=chance)
            if test.chance_counts_charm
            else _("The chance was {chance}.", chance=chance)
        )
    if test.stage == "settled":
        heroes = [view.get(Character, one) for one in plan.characters]
        yield pieces.strike_form(screen, heroes, plan.parts[0].ability, id)
        if screen.may(TellOutcome, test=id):
            words = Field(_("What happens"), "text", hint=_("The rope holds, just."), kind="long")
            do = screen.do(TellOutcome, " ".join(test.outcomes), test=id)
            yield screen.folded_form(
                _("Tell how it goes"), _("Add it to the story"), do, lambda: words, f"tell {id}"
            )
        yield screen.button(
            _("Done with this Test"), CarryOn(test=id), "strikes-and-insights", "more"
        )
        yield screen.button(
            _("End the Scene here"),
            CloseScene(scene=test.scene, reason="tested"),
            "closing-a-scene",
            "more",
        )
    for part in plan.parts if screen.seat.is_gm and can_amend(test) else ():
        title = (
            _("Fix a mistake for {name}", name=view.name(part.character))
            if plan.parts[1:]
            else _("Fix a mistake")
        )
        do = screen.do(AmendTest, test=id, character=part.character, difficulty=plan.difficulty)
        yield screen.folded_form(
            title,
            _("Fix it, and keep the dice"),
            do,
            partial(_amendment, screen, test, part),
            f"amend {id} {part.character}",
        )
