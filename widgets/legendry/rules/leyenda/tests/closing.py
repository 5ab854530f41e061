"""Closing a Test as play moves on, and closing a Scene with the Tests that it holds."""

from collections.abc import Iterable, Iterator
from typing import ClassVar

from legendry.rules.commands import GmCommand, Turn, as_cleanup_of
from legendry.rules.events import Event, PublicEvent
from legendry.rules.leyenda.book import choice
from legendry.rules.leyenda.choosing import dice_on_offer
from legendry.rules.leyenda.declaring import set_aside
from legendry.rules.leyenda.legend.scenes import Scene, SceneTurned, the_scene
from legendry.rules.leyenda.roles.prompts import moving_on
from legendry.rules.leyenda.tests.retrying import drop_retry
from legendry.rules.leyenda.tests.settling import settle
from legendry.rules.leyenda.tests.test import LANDED, ResultCommand, Test, at_stage
from legendry.rules.model import Blankable
from legendry.rules.refusal import Unconfirmed, need
from legendry.rules.state import Seat, State, View
from legendry.rules.telling import Weight
from legendry.words import Text, _


def why_unfinished(state: State, test: Test) -> str:
    """What has to be decided before a Test can be closed, or "". Closing it declines the Charm."""
    names, side = state.names(test.plan.characters), test.plan.sides[0]
    if test.stage == "open" and (len(test.dice) > 1 or side.aimed_at or side.threat):
        return _("A die has to be chosen first, in the Test for {names}.", names=names)
    if test.stage == "tied":
        return _("The tie between {names} has to be settled first.", names=names)
    if not all(owed.passing for owed in test.owed):
        return _("The Test for {names} still has a card to answer.", names=names)
    return ""


def holds_a_decision(test: Test) -> bool:
    """Whether closing a Test now would take a decision away, other than that of Trying Again."""
    return test.stage != "closed" and (test.stage != "settled" or test.untold or bool(test.owed))


def _open_in(state: State, scenes: Iterable[Scene]) -> list[Test]:
    ids = {scene.id for scene in scenes}
    return [test for test in state.all(Test) if test.scene in ids and holds_a_decision(test)]


def can_close(state: State, scenes: Iterable[Scene]) -> bool:
    return not any(why_unfinished(state, test) for test in _open_in(state, scenes))


def what_closing_drops(state: State, scenes: Iterable[Scene]) -> str:
    """A warning, if anything is still open in these Scenes. Refuses if that cannot be dropped."""
    tests = _open_in(state, scenes)
    for test in tests:
        reason = why_unfinished(state, test)
        need(not reason, reason)

    def names(of: Iterable[Test]) -> str:
        return state.names(dict.fromkeys(id for test in of for id in test.plan.characters))

    unrolled = names(test for test in tests if test.stage == "declared")
    unanswered = names(test for test in tests if test.stage != "declared")
    warnings = (
        unrolled and _("A Test for {names} has not been rolled.", names=unrolled),
        unanswered and _("A result for {names} still waits for an answer.", names=unanswered),
    )
    return " ".join(filter(None, warnings))


class TestClosed(PublicEvent):
    weight: ClassVar[Weight] = "bookkeeping"

    test: str

    def apply(self, state: State) -> State:
        test = at_stage(state, self.test, "settled")
        reason = why_unfinished(state, test)
        need(not reason, reason)
        return state.put(test.but(stage="closed", owed=(), untold=False))

    def tell(self, view: View) -> str:
        return _("Play moves on from a Test")


def close_test(turn: Turn, test: Test) -> Iterator[Event]:
    reason = why_unfinished(turn.state, test)
    need(not reason, reason)
    if test.stage == "open":
        yield from settle(turn, test, dice_on_offer(turn.state, test, test.plan.sides[0])[:1])
    test = turn.state.get(Test, test.id)
    own = (owed.kind == "price" and turn.seat.plays(owed.character) for owed in test.owed)
    need(
        turn.seat.is_gm or (all(own) and not test.untold),
        _("The Director has yet to say what comes of this Test."),
    )
    yield TestClosed(test=test.id)


def move_on_from(test: Test) -> Iterator[Event]:
    """Pass up another try at a Test, because someone in it is rolling anew.

    All else in it stays open.
    """
    if not holds_a_decision(test):
        yield TestClosed(test=test.id)
    elif test.stage == "settled" and test.failed and not (test.retried or test.debts("price")):
        yield from drop_retry(test)


def close_scene(turn: Turn, scene: Scene, reason: Text = "") -> Iterator[Event]:
    for test in turn.state.all(Test):
        if test.scene == scene.id and test.stage in LANDED:
            yield from as_cleanup_of(test.entry, close_test(turn, test))
        elif test.scene == scene.id and test.stage == "declared":
            yield from set_aside(test.plan, test.plan.characters)
    yield SceneTurned(scene=scene.id, status="closed", reason=reason)


class CarryOn(ResultCommand):
    """Be done with a Test, and go on with the Scene."""

    def belongs_to(self, seat: Seat, test: Test) -> bool:
        return any(map(seat.plays, test.plan.characters))

    def decide(self, turn: Turn) -> Iterator[Event]:
        yield from close_test(turn, self.continued_test(turn, *LANDED))


class CloseScene(GmCommand):
    """Close a Scene, with the Tests in it."""

    reason: Blankable[str] = None
    scene: Blankable[str] = None
    """The Scene to close. By default it is whichever is open."""
    anyway: bool = False
    """Close it even though something in it is still open, which is dropped."""

    def decide(self, turn: Turn) -> Iterator[Event]:
        scene = the_scene(turn.state, self.scene)
        reason = choice("closing-a-scene", self.reason) if self.reason else ""
        if (warning := what_closing_drops(turn.state, [scene])) and not self.anyway:
            raise Unconfirmed(warning, _("Skip that, and close the Scene"))
        shown = moving_on(turn.state, turn.entry)
        yield from close_scene(turn, scene, reason)
        yield shown
