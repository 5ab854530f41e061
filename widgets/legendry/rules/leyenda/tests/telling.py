"""Putting a whole Test into words, as it stands after any amendment or choice of die."""

from collections.abc import Sequence

from legendry.rules.chair.chair import chair_of
from legendry.rules.events import Event
from legendry.rules.leyenda.book import RULES
from legendry.rules.leyenda.rolling import DiceThrown
from legendry.rules.leyenda.tests.amending import TestAmended
from legendry.rules.leyenda.tests.dice import Outcome
from legendry.rules.leyenda.tests.intents import AVOID, ELIMINATE, INFLUENCE, class_name
from legendry.rules.leyenda.tests.retrying import TieBroken
from legendry.rules.leyenda.tests.settling import DiceKept
from legendry.rules.leyenda.tests.test import Side, Test, intent_of
from legendry.rules.leyenda.tests.wording import explain_die, side_line, who_won, why_tied
from legendry.rules.state import View
from legendry.rules.telling import RollTold, ShownDie, Tone
from legendry.words import _, listed, ngettext

TONES: dict[Outcome, Tone] = {
    "legendary-failure": "bad",
    "failure": "bad",
    "tie": "mixed",
    "partial-success": "mixed",
    "success": "good",
    "legendary-success": "good",
}


def _who_narrates(view: View, side: Side, outcome: Outcome) -> str:
    name = view.name(side.lead)
    return {
        "success": _("{name}'s Player tells how it happens.", name=name),
        "partial-success": _(
            "{name}'s Player tells the success, and the Director its cost.", name=name
        ),
        "legendary-success": _(
            "{name}'s Player tells the triumph, and the Director adds to it.", name=name
        ),
        "failure": _("The Director tells what happens instead."),
        "legendary-failure": _("The Director tells the worst that could happen, fit for a legend."),
    }.get(outcome, "")


def _outcome(view: View, test: Test) -> str:
    if not test.kept:
        return ""
    if not test.plan.opposed:
        reason = explain_die(test.kept[0], test.plan.difficulty)
        if chair_of(view):
            return reason
        return f"{reason} {_who_narrates(view, test.plan.sides[0], test.outcomes[0])}"
    tied = test.tie or "tie" in test.outcomes
    return why_tied(test.kept) if tied else who_won(view, test.kept)


def _verdict(view: View, test: Test) -> str:
    ends = list(zip(test.plan.sides, test.outcomes, strict=False))
    if len({outcome for _side, outcome in ends}) == 1:
        return RULES.name(ends[0][1])
    return "; ".join(
        _("{line}: {words}", line=view.name(side.lead), words=RULES.name(outcome))
        for side, outcome in ends
    )


def _aim(view: View, side: Side) -> str:
    """Words that stand in for an Intent that was only said aloud."""
    target = view.name(side.aimed_at) if side.aimed_at else ""
    return {
        ELIMINATE: _("to overcome {target}", target=target) if target else _("to clear the way"),
        INFLUENCE: _("to sway {target}", target=target) if target else _("to change a mind"),
        AVOID: _("to ward off harm"),
    }.get(side.intent_class) or class_name(view, side.intent_class)


def _means(ability: str) -> str:
    """An Ability in an everyday word, with its name, for a reader who does not know the game."""
    name = RULES.name(ability)
    return {
        "consensus": _("words ({ability})", ability=name),
        "practice": _("skill ({ability})", ability=name),
        "ritual": _("secret arts ({ability})", ability=name),
        "violence": _("force ({ability})", ability=name),
    }.get(ability, name)


def _attempt(view: View, side: Side, outcome: Outcome | None) -> str:
    abilities = listed(dict.fromkeys(_means(part.ability) for part in side.parts))
    words = {"names": view.names(side.characters), "ability": abilities}
    if side.intent:
        attempt = ngettext(
            "{names} uses {ability} to try this: “{intent}”.",
            "{names} use {ability} to try this: “{intent}”.",
            len(side.parts),
            **words,
            intent=str(side.intent).rstrip("."),
        )
    else:
        attempt = ngettext(
            "{names} uses {ability}, {aim}.",
            "{names} use {ability}, {aim}.",
            len(side.parts),
            **words,
            aim=_aim(view, side),
        )
    ending = {
        "legendary-success": _("It is a triumph."),
        "success": _("It works."),
        "partial-success": _("It works, at a cost."),
        "tie": _("It is a deadlock."),
        "failure": _("It fails."),
        "legendary-failure": _("It is a disaster."),
    }
    return f"{attempt} {ending[outcome]}" if outcome else attempt


def told(view: View, test: Test) -> RollTold:
    plan, kept = test.plan, [die.but(bonus=0) for die in test.kept]
    lone = test.kept[0] if test.kept and not plan.opposed else None
    together = ["opposed-tests"] if plan.opposed else ["cooperation"] if plan.parts[1:] else []
    first = "legendary-die" if any(die.legendary for die in test.dice) else "roll-and-result"
    outcomes: Sequence[Outcome | None] = test.outcomes or [None] * len(plan.sides)
    speakers = [part.character for part in plan.parts if part.action]
    tied = "tie" in test.outcomes and not test.tie
    worded = [side for side in plan.sides if side.intent] or plan.sides
    return RollTold(
        id=test.id,
        who=plan.sides[0].lead,
        names=view.names(plan.characters),
        what=" / ".join(intent_of(view, side) for side in worded),
        dice=tuple(
            ShownDie(die.face, die.sides, die.legendary, bool(kept) and die not in kept)
            for die in test.dice
        ),
        total=str(lone.worth if lone.is_number else lone.face) if lone else "",
        verdict=_verdict(view, test),
        tone=TONES[test.outcomes[0]] if lone else "mixed" if kept else "",
        sum="\n".join(side_line(view, plan, side, test.dice) for side in plan.sides),
        outcome=_outcome(view, test),
        rules=(first, *together, *dict.fromkeys(test.outcomes), "insights", "charm"),
        prose=" ".join(_attempt(view, *end) for end in zip(plan.sides, outcomes, strict=True)),
        words=" ".join(str(part.action) for part in plan.parts if part.action),
        open=not kept or tied,
        waits_for=_("the Director") if tied else "",
        said_by=(speakers[0], view.names(speakers)) if speakers else None,
    )


def roll_told(view: View, events: Sequence[Event]) -> RollTold | None:
    test = None
    for event in events:
        if isinstance(event, DiceThrown) or (test and isinstance(event, TestAmended)):
            test = Test(id=event.test, scene="", plan=event.plan, dice=event.dice)
        elif test and isinstance(event, DiceKept):
            test = test.but(kept=event.kept, outcomes=event.outcomes)
        elif test and isinstance(event, TieBroken):
            test = test.but(outcomes=event.outcomes, tie=event.way)
    return told(view, test) if test else None
