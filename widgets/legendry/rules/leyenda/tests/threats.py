"""Answering Strikes that are pending: with a Test, or by taking them."""

from collections.abc import Iterator

from legendry.rules.chair.chair import chair_of
from legendry.rules.commands import Command, Turn
from legendry.rules.events import Event
from legendry.rules.leyenda.declaring import call_off, declare_afresh
from legendry.rules.leyenda.heroes.characters import hero
from legendry.rules.leyenda.heroes.strikes import Threat, ThreatEnded, strike, strikes_left
from legendry.rules.leyenda.legend.scenes import the_scene
from legendry.rules.leyenda.tests.intents import AVOID
from legendry.rules.leyenda.tests.retrying import drop_retry
from legendry.rules.leyenda.tests.test import Aim, declared_against
from legendry.rules.model import Count
from legendry.rules.refusal import need
from legendry.rules.state import Seat, State
from legendry.words import _


def why_not_faced(state: State, threat: Threat) -> str:
    """The reason that no new Test can be declared against it, if there is one."""
    if threat.reduced:
        return _("That has been Reduced already.")
    if threat.faced:
        return _("That has been Tested already. Take it, or Try Again.")
    if declared_against(state, threat.id, "declared"):
        return _("A Test against that is being set up already.")
    return ""


class FaceThreat(Command):
    """Test to Avoid or Reduce Strikes that are pending."""

    threat: str
    aim: Aim

    def may_send(self, seat: Seat, state: State) -> bool:
        return seat.plays(state.get(Threat, self.threat).character)

    def decide(self, turn: Turn) -> Iterator[Event]:
        threat = turn.state.get(Threat, self.threat)
        the_scene(turn.state)
        reason = why_not_faced(turn.state, threat)
        need(not reason, reason)
        yield from declare_afresh(
            turn, threat.character, intent_class=AVOID, aim=self.aim, threat=threat.id
        )


class LandThreat(Command):
    """Take Strikes that are pending.

    A Player can take them in full, and only the Director can spare them any. There is then nothing
    left to Avoid, so any Test or second try against them is given up.
    """

    threat: str
    spared: Count = 0

    def may_send(self, seat: Seat, state: State) -> bool:
        threat = state.get(Threat, self.threat)
        return seat.is_gm or (seat.plays(threat.character) and not (self.spared or threat.reduced))

    def decide(self, turn: Turn) -> Iterator[Event]:
        threat = turn.state.get(Threat, self.threat)
        if chair_of(turn.state) and threat.entry:  # Undo takes this back with the roll.
            turn.follows(threat.entry)
        left = strikes_left(hero(turn.state, threat.character), threat.ability)
        count = max(0, min(threat.count - self.spared, left))
        if count:
            yield strike(turn, threat.character, threat.ability, count)
        yield ThreatEnded(threat=threat, spared=threat.count - count)
        for test in declared_against(turn.state, threat.id, "declared"):
            yield from call_off(test)
        for test in declared_against(turn.state, threat.id, "settled"):
            yield from drop_retry(test) if test.debts("price") else ()
