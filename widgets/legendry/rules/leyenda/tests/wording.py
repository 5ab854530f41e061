"""The sentences that explain a roll, alike on its card and in the log."""

from collections.abc import Iterable

from legendry.rules.leyenda.book import RULES, choices_of
from legendry.rules.leyenda.heroes.characters import hero
from legendry.rules.leyenda.tests.dice import Die
from legendry.rules.leyenda.tests.intents import class_name
from legendry.rules.leyenda.tests.test import Part, Plan, Side, own_first
from legendry.rules.state import State, View
from legendry.words import _, listed


def difficulty_name(difficulty: int) -> str:
    for id, name in choices_of("difficulty").items():
        if RULES.number("difficulty", id) == difficulty:
            return _("{name} · {number}", name=name, number=difficulty)
    return _("Difficulty {number}", number=difficulty)


def ability_die(ability: str, sides: int) -> str:
    return _("{ability} d{sides}", ability=RULES.name(ability), sides=sides)


def die_name(plan: Plan, die: Die) -> str:
    if die.legendary:
        return RULES.name("legendary-die")
    return ability_die(plan.part_of(die.character).ability, die.size)


def die_offered(state: State, plan: Plan, die: Die) -> str:
    """One of the dice that can be kept, with its face."""
    name = die_name(plan, die)
    name = _("{die} +{bonus}", die=name, bonus=die.bonus) if die.bonus else name
    if plan.side_of(die.character).parts[1:]:
        name = _("{name}: {die}", name=state.name(die.character), die=name)
    return _("{die}: {face}", die=name, face=die.face)


def _worth(die: Die) -> str:
    words = {"face": die.face, "size": die.size, "bonus": die.bonus, "worth": die.worth}
    if die.legendary and die.bonus:
        return _(
            "A Legendary {face} is worth {size}, the size of the Ability die; "
            "+{bonus} from Insights makes {worth}.",
            **words,
        )
    if die.legendary:
        return _("A Legendary {face} is worth {size}, the size of the Ability die.", **words)
    return _("{face} +{bonus} from Insights makes {worth}.", **words) if die.bonus else ""


def explain_die(die: Die, difficulty: int | None) -> str:
    """What a die is worth, and how that stands against the difficulty if there is one."""
    if not die.is_number:
        if difficulty is None:
            return _("A Legendary {face} outranks any number.", face=die.face)
        return _("A Legendary {face} succeeds against any difficulty.", face=die.face)
    if difficulty is None:
        return _worth(die) or _("It is worth {worth}.", worth=die.worth)
    words = {"worth": die.worth, "difficulty": difficulty}
    if die.worth < difficulty:
        verdict = _("{worth} is short of {difficulty}.", **words)
    else:
        verdict = _("{worth} reaches {difficulty}.", **words)
    return f"{_worth(die)} {verdict}".strip()


def who_won(state: State, kept: Iterable[Die]) -> str:
    """The die that decided an Opposed Test, in words that suit its winner and its losers."""
    best = max(kept, key=lambda die: die.rank)
    name = state.name(best.character)
    if best.is_number:
        return _("{name}'s {worth} wins.", name=name, worth=best.worth)
    return _("{name}'s Legendary {face} wins.", name=name, face=best.face)


def why_tied(kept: Iterable[Die]) -> str:
    if all(die.is_number for die in kept):
        return _("The best dice are worth the same.")
    return _("Two high Legendary Dice with the same kind of success tie, whatever their numbers.")


def ability_brought(state: State, part: Part) -> str:
    if not part.chosen:
        return _("no Ability yet")
    return ability_die(part.ability, hero(state, part.character).dice[part.ability])


def plan_line(view: View, plan: Plan) -> str:
    """What a roll would be: who, with which dice, in what Class and against what."""
    sides = []
    for side in own_first(plan, view.seat):
        dice = [ability_brought(view, part) for part in side.parts]
        dice += [RULES.name("legendary-die")] if side.lender else []
        words = {
            "names": view.names(side.characters),
            "kind": class_name(view, side.intent_class),
        }
        sides.append(_("{names}: {dice}, {kind}", dice=listed(dice), **words))
    against = _("Opposed") if plan.opposed else difficulty_name(plan.difficulty)
    return _("{sides}, {against}", sides="; ".join(sides), against=against)


def proposal(view: View, plan: Plan) -> str:
    """A Test that is being negotiated, with its Intents."""
    intents = (_("“{words}”", words=side.intent) for side in plan.sides if side.intent)
    return " ".join([_("The Test now: {terms}.", terms=plan_line(view, plan)), *intents])


def side_line(state: State, plan: Plan, side: Side, dice: Iterable[Die]) -> str:
    """Who tried what, and the dice that they threw."""
    kind = class_name(state, side.intent_class)
    if side.aimed_at:
        kind = _("{kind}: {target}", kind=kind, target=state.name(side.aimed_at))
    words = {
        "names": state.names(side.characters),
        "terms": _("{kind}, Opposed", kind=kind)
        if plan.opposed
        else _("{kind}, against {difficulty}", kind=kind, difficulty=plan.difficulty),
        "dice": listed(
            _("{die}: {face}", die=die_name(plan, die), face=die.face)
            for die in dice
            if die.character in side.characters
        ),
    }
    if side.intent:
        return _("{names}: “{intent}” ({terms}). {dice}", intent=side.intent, **words)
    return _("{names} ({terms}). {dice}", **words)
