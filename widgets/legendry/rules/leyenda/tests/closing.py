"""Closing a Test as play moves on, and closing a Scene with the Tests that it holds."""

from collections.abc import Iterator
from typing import ClassVar

from legendry.rules.commands import GmCommand, Turn, tidying
from legendry.rules.events import Event, PublicEvent
from legendry.rules.leyenda.book import choice
from legendry.rules.leyenda.choosing import dice_on_offer
from legendry.rules.leyenda.legend.scenes import Scene, SceneTurned, the_scene
from legendry.rules.leyenda.tests.settling import decider, settle
from legendry.rules.leyenda.tests.test import LANDED, ResultCommand, Test, at_stage
from legendry.rules.model import Blankable
from legendry.rules.refusal import need
from legendry.rules.state import Seat, State, View
from legendry.rules.telling import Weight
from legendry.words import Text, _


def why_unfinished(state: State, test: Test) -> str:
    """What has to be decided before play can move on. Declining the Charm takes no tap."""
    names, side = state.names(test.plan.characters), test.plan.sides[0]
    if test.stage == "open" and (len(test.dice) > 1 or side.aimed_at or side.threat):
        return _("A die has to be chosen first, in the Test for {names}.", names=names)
    if test.stage == "tied":
        return _("The tie between {names} has to be settled first.", names=names)
    if not all(owed.passing for owed in test.owed):
        return _("Something is still owed from the Test for {names}.", names=names)
    return ""


class TestClosed(PublicEvent):
    weight: ClassVar[Weight] = "bookkeeping"

    test: str

    def apply(self, state: State) -> State:
        test = at_stage(state, self.test, "settled")
        reason = why_unfinished(state, test)
        need(not reason, reason)
        return state.put(test.but(stage="closed", owed=()))

    def tell(self, view: View) -> str:
        return _("Play moves on from a Test")


def close(turn: Turn, test: Test) -> Iterator[Event]:
    reason = why_unfinished(turn.state, test)
    need(not reason, reason)
    if test.stage == "open":
        yield from settle(turn, test, dice_on_offer(turn.state, test, test.plan.sides[0])[:1])
    for owed in turn.state.get(Test, test.id).owed:
        own = owed.kind == "price" and turn.seat.plays(owed.character)
        need(
            own or turn.seat.plays(decider(turn.state, owed)),
            _("The Director has yet to say what comes of this Test."),
        )
    yield TestClosed(test=test.id)


def close_scene(turn: Turn, scene: Scene, reason: Text = "") -> Iterator[Event]:
    for test in turn.state.all(Test):
        if test.scene == scene.id and test.stage in LANDED:
            yield from tidying(test.entry, close(turn, test))
    yield SceneTurned(scene=scene.id, status="closed", reason=reason)


class CarryOn(ResultCommand):
    """Be done with a Test, and go on with the Scene."""

    def belongs_to(self, seat: Seat, test: Test) -> bool:
        return any(map(seat.plays, test.plan.characters))

    def decide(self, turn: Turn) -> Iterator[Event]:
        yield from close(turn, self.taken_up(turn, *LANDED))


class CloseScene(GmCommand):
    reason: Blankable[str] = None

    def decide(self, turn: Turn) -> Iterator[Event]:
        reason = choice("closing-a-scene", self.reason) if self.reason else ""
        yield from close_scene(turn, the_scene(turn.state), reason)
