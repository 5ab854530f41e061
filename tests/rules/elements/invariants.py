from collections import Counter

from legendry.rules.chair.chair import chair_of
from legendry.rules.chair.handing_over import PromiseChair
from legendry.rules.chair.playing import GoOn, LetLegendryRun, TryApproach
from legendry.rules.elements.campaign.campaign import campaign
from legendry.rules.elements.campaign.sessions import StartSession
from legendry.rules.elements.heroes.characters import Character
from legendry.rules.elements.heroes.creation import StepBack
from legendry.rules.elements.moves.amending import Amend
from legendry.rules.elements.moves.declaring import PlannedMove
from legendry.rules.elements.moves.owed import Owed
from legendry.rules.elements.moves.promises import Promise
from legendry.rules.elements.outcomes import Choose
from legendry.rules.elements.rolling import RollMove
from legendry.rules.elements.rolls import Roll, roll_landed_at
from legendry.rules.elements.ties.oaths import FulfilOath, Oath, ReleaseOath
from legendry.rules.elements.ties.respect import Respect
from legendry.rules.elements.world.tags import Tag
from legendry.rules.seats import is_left_to_legendry
from legendry.rules.state import GM
from legendry.table.entries import strings_in


def check(state):
    assert campaign(state).chi >= 0
    assert not state.thing(campaign(state).place).hidden
    for pc in state.all(Character):
        assert pc.chi >= 0
        assert pc.fortune >= 0
    slots = Counter((tag.bearer, tag.severity) for tag in state.all(Tag))
    for (bearer, severity), count in slots.items():
        assert bool(severity) == isinstance(state.thing(bearer), Character)
        assert count == 1 or severity in ("severe", None)
    for oath in state.all(Oath):
        assert state.thing(oath.by) != state.thing(oath.to)
    for respect in state.all(Respect):
        assert state.thing(respect.giver) != state.thing(respect.receiver)
    for roll in state.all(Roll):
        assert bool(roll.dice) == (roll.phase != "declared")
        assert all(1 <= face <= 6 for face in roll.dice)
        assert len({upgrade.by for upgrade in roll.upgrades}) == len(roll.upgrades)
        assert len(set(roll.chosen)) == len(roll.chosen)
        assert sum(modifier.source == "help" for modifier in roll.modifiers) <= 1
        if roll.plan.helps and roll.under_way:
            assert state.thing(roll.plan.helps).under_way


def _takes_up(request, roll):
    """A move that was sent with no roll's id is the same attempt as this declared one."""
    return (
        isinstance(request, RollMove)
        and not request.roll
        and (request.character, request.plan.move) == (roll.character, roll.plan.move)
    )


def _settles_a_roll(before, request, roll):
    if roll.phase == "declared":
        ends_oath = isinstance(request, FulfilOath | ReleaseOath) and request.oath == roll.plan.oath
        return ends_oath or _takes_up(request, roll)
    # A result is held back while its Help is unsettled, or has itself been opened again.
    helps = [one.id for one in before.all(Roll) if one.plan.helps == roll.id]
    if isinstance(request, PlannedMove):
        return request.plan.move == "help" and request.plan.helps in (roll.id, *helps)
    if isinstance(request, Amend) and request.roll in helps:
        return True
    # Amending may change who chooses, and a seat that plays both may choose before keeping.
    return isinstance(request, Amend | Choose) and request.roll == roll.id


def _settles_what_is_owed(before, request, owed):
    roll = roll_landed_at(before, owed.entry)
    if isinstance(request, Amend):  # The old result goes.
        return bool(roll) and request.roll == roll.id
    if isinstance(request, PlannedMove):  # Help opens a result that was kept without a tap.
        return bool(roll) and request.plan.helps == roll.id
    if isinstance(request, Promise) and owed.effect.kind == "stand-fast":  # They have agreed.
        return before.thing(request.owed).entry == owed.entry
    return False


def _legendry_settles(before, request, decision):
    """Legendry answers for the MC as it takes the chair, and closes cards as the story moves on."""
    if decision.kind in ("spotlight", "story-asks"):  # These follow the story as it changes.
        return True
    if isinstance(request, LetLegendryRun | PromiseChair):
        return decision.of == GM or decision.kind in ("note", "tag")
    if isinstance(request, StartSession) and is_left_to_legendry(before):
        return decision.of == GM or decision.kind in ("note", "tag")
    rolls_again = decision.optional and isinstance(request, RollMove | TryApproach)
    return chair_of(before) is not None and (isinstance(request, GoOn) or rolls_again)


def settles(before, request, decision):
    """Whether a command that is none of a Decision's options rightly closes it."""
    if _legendry_settles(before, request, decision):
        return True
    thing = before.thing(decision.about)
    if isinstance(request, StepBack):  # A hero is discarded.
        return request.character in strings_in(thing.model_dump())
    if isinstance(thing, Roll):
        return _settles_a_roll(before, request, thing)
    return isinstance(thing, Owed) and _settles_what_is_owed(before, request, thing)
