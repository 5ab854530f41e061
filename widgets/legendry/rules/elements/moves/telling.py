"""Putting a whole roll into words, as it stands after any Help, upgrade or amendment."""

from collections.abc import Sequence

from legendry.rules.chair.chair import chair_of
from legendry.rules.elements.book import RULES, TierRule
from legendry.rules.elements.heroes.fortune import TagAverted
from legendry.rules.elements.heroes.known_moves import move_name
from legendry.rules.elements.moves.amending import RollReopened
from legendry.rules.elements.moves.declaring import RollAmended
from legendry.rules.elements.moves.helping import HelpGiven
from legendry.rules.elements.moves.shape import Tier
from legendry.rules.elements.outcomes import OptionChosen, RollLocked, outcome_of
from legendry.rules.elements.rolling import DiceLanded
from legendry.rules.elements.rolls import BREAK_OATH, HELP, Roll, move_of, sum_of
from legendry.rules.elements.upgrades import Upgraded
from legendry.rules.events import Event
from legendry.rules.state import View
from legendry.rules.telling import RollTold, ShownDie, Tone
from legendry.words import _, later

TONES: dict[Tier, Tone] = {"miss": "bad", "partial": "mixed", "full": "good"}
MISS_WITH_NO_MC = later("It goes wrong. You earn {chi.for_miss} {chi} for your trouble.")
WITH_NO_MC = {
    ("observe-carefully", "full"): later("You see a great deal. Pick what you want to know."),
    ("observe-carefully", "partial"): later("You see enough to answer one question."),
    ("meditate", "partial"): later("One fact that bears on it comes to light."),
    ("stand-fast", "partial"): later("You get through, but at a price."),
}
"""The words for those results of basic moves whose own words speak of the MC."""


def outcome_words(view: View, roll: Roll) -> str:
    own = outcome_of(view, roll).text
    if not chair_of(view):
        return RULES.say(own)
    plain = WITH_NO_MC.get((roll.plan.move, roll.tier), own)
    return RULES.say(MISS_WITH_NO_MC if roll.tier == "miss" else plain)


def _after(roll: Roll, event: Event) -> Roll:
    match event:
        case Upgraded():
            return roll.but(upgrades=(*roll.upgrades, event.upgrade))
        case HelpGiven():
            return roll.but(modifiers=(*roll.modifiers, event.help))
        case RollAmended():
            return event.amended(roll)
        case RollReopened():
            return event.reopened(roll)
        case RollLocked():
            return roll.but(phase="locked")
        case OptionChosen():
            return roll.but(chosen=(*roll.chosen, event.option))
    return roll


def what_is_rolled(view: View, roll: Roll) -> str:
    move, target = move_name(view, roll.plan.move), roll.plan.target
    if not target:
        return move
    if roll.plan.move == HELP:
        return _("{move} for {target}", move=move, target=view.name(target))
    return _("{move}, against {target}", move=move, target=view.name(target))


def _prose(view: View, roll: Roll, spared: Sequence[str]) -> str:
    plan = roll.plan
    words = {"name": view.name(roll.character), "move": move_name(view, plan.move)}
    if plan.move == BREAK_OATH:
        attempt = _("{name} goes back on an Oath", **words)
    elif plan.move == HELP and plan.target:
        attempt = _("{name} comes to the aid of {target}", target=view.name(plan.target), **words)
    else:
        basic = plan.move in RULES
        attempt = (
            _("{name} tries to {move}", **words) if basic else _("{name} uses {move}", **words)
        )
        if plan.target:
            attempt = _(
                "Facing {target}, {attempt}", target=view.name(plan.target), attempt=attempt
            )
    # A choice with effects of its own is told by what comes of it.
    options = (one for one in move_of(view, plan).options if one.id in roll.chosen)
    chosen = (RULES.say(one.text) for one in options if not one.effects)
    ending = {
        "full": _("It works."),
        "partial": _("It works, at a cost."),
        "miss": _("It goes wrong."),
    }
    end = ending[roll.tier]
    if spared:
        end = _("Fortune keeps it from leaving a mark on {name}", name=view.names(spared))
    told = [attempt, end, *(text for text in chosen if not text.endswith("?"))]
    return " ".join(_("{sentence}.", sentence=one.rstrip(".")) for one in told)


def told(view: View, roll: Roll, sides: int = 6, spared: Sequence[str] = ()) -> RollTold:
    """A roll in words. `spared` holds the ids of the heroes who spent Fortune against it."""
    verdict = str(RULES.get(TierRule, roll.tier).gist)
    basic = move_of(view, roll.plan).id if roll.plan.move in RULES else "making-moves"
    upgrades = ("tag-upgrade", "respect-upgrade") if roll.rolled_tier != "full" else ()
    return RollTold(
        id=roll.id,
        who=roll.character,
        names=view.name(roll.character),
        what=what_is_rolled(view, roll),
        dice=tuple(ShownDie(face, sides) for face in roll.dice),
        total=str(roll.total),
        verdict=verdict,
        tone=TONES[roll.tier],
        sum=sum_of(view, roll),
        outcome=outcome_words(view, roll),
        rules=(basic, *(("miss",) if roll.rolled_tier == "miss" else ()), *upgrades),
        prose=_prose(view, roll, spared),
        words=roll.plan.doing,
        open=roll.phase == "open",
        raised_by=tuple(dict.fromkeys(RULES.name(one.by) for one in roll.upgrades)),
    )


def roll_told(view: View, events: Sequence[Event]) -> RollTold | None:
    roll, sides = None, 6
    for event in events:
        if isinstance(event, DiceLanded):
            blank = Roll(id=event.roll, entry=0, character=event.character, plan=event.plan)
            roll, sides = event.landed(blank), event.sides
        elif roll:
            roll = _after(roll, event)
    spared = dict.fromkeys(one.character for one in events if isinstance(one, TagAverted))
    return told(view, roll, sides, [*spared]) if roll else None
