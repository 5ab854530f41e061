"""The sentences that explain a roll, alike on its card and in the log."""

from collections.abc import Iterable

from legendry.rules.leyenda.book import RULES, choices_of
from legendry.rules.leyenda.dice import Die
from legendry.rules.leyenda.intents import class_name
from legendry.rules.leyenda.tests import Plan, Side
from legendry.rules.state import State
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


def why(die: Die, difficulty: int | None) -> str:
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
    told = " — ".join(str(t) for t in (side.intent, *(p.action for p in side.parts)) if t)
    if told:
        return _("{names}: “{intent}” ({terms}). {dice}", intent=told, **words)
    return _("{names} ({terms}). {dice}", **words)
