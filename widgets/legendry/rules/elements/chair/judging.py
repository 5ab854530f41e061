"""The MC's own part, as Legendry plays it: judging what heroes claim, and moving the Plots."""

from collections.abc import Iterator

from legendry.rules.adventure.staging import Staged
from legendry.rules.commands import Turn
from legendry.rules.elements.campaign.campaign import campaign
from legendry.rules.elements.heroes.chakras import Claim, JudgeClaim
from legendry.rules.elements.heroes.known_moves import MoveRequest
from legendry.rules.elements.heroes.qualifying import JudgeRequest, need_grantable
from legendry.rules.elements.rolls import Roll
from legendry.rules.elements.world.plots import Plot, SpendPool
from legendry.rules.events import Event
from legendry.rules.refusal import Refusal
from legendry.rules.state import State


def _this_scene(staged: Staged) -> str:
    return staged.scene.id if staged.scene else campaign(staged.state).place


def _is_grantable(state: State, request: MoveRequest) -> bool:
    try:
        need_grantable(state, request)
    except Refusal:
        return False
    return True


def judge(turn: Turn, staged: Staged) -> Iterator[Event]:
    """Grant each hero one Chakra's Chi in a scene, and any move that they can pay for."""
    for claim in turn.state.all(Claim):
        mark = f"chakra:{claim.character}:{_this_scene(staged)}"
        yield from JudgeClaim(claim=claim.id, granted=not staged.was_told(mark)).decide(turn)
        yield from staged.mark(mark)
    for request in turn.state.all(MoveRequest):
        granted = _is_grantable(turn.state, request)
        yield from JudgeRequest(move_request=request.id, granted=granted).decide(turn)


def scheme(turn: Turn, staged: Staged) -> Iterator[Event]:
    """Spend the MC's Chi on the Plot that is furthest on, by one step in a scene at most.

    A step costs as much Chi as the Plot has steps done, and at least one.
    It waits until no dice are down, so that a Plot never comes between a roll and its result.
    """
    state, now = turn.state, campaign(turn.state)
    if not (now.chi and now.in_session):
        return
    mark = f"schemed:{_this_scene(staged)}"
    plots = [plot for plot in state.all(Plot) if plot.progress < plot.steps]
    is_rolling = any(roll.phase in ("open", "locked") for roll in state.all(Roll))
    is_untold = any(not staged.was_told(f"answered:{deed.id}") for deed in staged.deeds())
    if not plots or is_rolling or is_untold or staged.was_told(mark):
        return
    plot = max(plots, key=lambda plot: plot.progress)
    if (price := max(1, plot.progress)) <= now.chi:
        yield from SpendPool(plot=plot.id, amount=price).decide(turn)
        yield from staged.mark(mark)
