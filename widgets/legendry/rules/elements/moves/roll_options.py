"""The ways to go on with a roll, before its dice and after them."""

from collections.abc import Iterator

from legendry.rules.decisions import Option
from legendry.rules.elements.book import RULES
from legendry.rules.elements.heroes.characters import Character
from legendry.rules.elements.moves.cancelling import CancelRoll
from legendry.rules.elements.outcomes import (
    Choose,
    Keep,
    chooser_of,
    decider_of,
    has_choice,
    must_choose,
    options_for,
)
from legendry.rules.elements.rolling import RollMove
from legendry.rules.elements.rolls import Roll, pending_helps
from legendry.rules.elements.ties.oaths import Oath
from legendry.rules.elements.upgrades import (
    GiveChi,
    SpendRespect,
    next_tier,
    upgrades_at_hand,
    usable_tags,
)
from legendry.rules.state import View
from legendry.words import _, shortened


def declared_options(view: View, roll: Roll) -> Iterator[Option]:
    if not roll.plan.oath or view.find(Oath, roll.plan.oath):
        yield Option(_("Roll"), RollMove(character=roll.character, plan=roll.plan, roll=roll.id))
    if not pending_helps(view, roll):
        yield Option(_("Cancel it"), CancelRoll(roll=roll.id), waives=True)


def _upgrades(view: View, roll: Roll) -> Iterator[Option]:
    at_hand, tier = upgrades_at_hand(view, roll), RULES.name(next_tier(roll))
    if "chi" in at_hand:
        cost, chi = RULES.number("tag-upgrade", "cost"), view.get(Character, roll.character).chi
        label = _("Give {cost} Chi to make it {tier}", cost=cost, tier=tier)
        for tag in usable_tags(view, roll):
            uses = _("Uses “{tag}”. You have {chi} Chi.", tag=shortened(str(tag.text)), chi=chi)
            yield Option(label, GiveChi(roll=roll.id, tag=tag.id), uses)
    if "respect" in at_hand:
        loses = _("{name} will no longer Respect you.", name=view.name(roll.plan.target))
        label = _("Spend Respect to make it {tier}", tier=tier)
        yield Option(label, SpendRespect(roll=roll.id), loses)


def choices(view: View, roll: Roll) -> list[Option]:
    """What the result offers to whoever chooses, who may not be the one who rolled."""
    offered = options_for(view, roll) if has_choice(view, roll) else []
    return [Option(RULES.say(one.text), Choose(roll=roll.id, option=one.id)) for one in offered]


def result_options(view: View, roll: Roll) -> Iterator[Option]:
    """The ways to go on once the dice are down.

    Keeping a result waives only its upgrades and its optional choices.
    """
    if roll.phase == "open":
        yield from _upgrades(view, roll)
    own = chooser_of(view, roll) == decider_of(view, roll)
    if own:
        yield from choices(view, roll)
    if not (own and must_choose(view, roll)):
        label = (
            _("Done choosing")
            if roll.chosen
            else _("Accept {total} as the result", total=roll.total)
        )
        yield Option(label, Keep(roll=roll.id), waives=True)
