"""Legendry as the Director."""

from collections.abc import Generator, Iterator

from legendry.rules.adventure.cues import open_approaches
from legendry.rules.adventure.scenes import Approach, Destination
from legendry.rules.adventure.staging import Deed
from legendry.rules.chair.chair import (
    Attempt,
    AttemptNoted,
    Offer,
    WayOn,
    attempt_for,
    offered,
    offers_of,
)
from legendry.rules.chair.running import MOST_STEPS, Running
from legendry.rules.events import Event
from legendry.rules.leyenda.chair import acts, prices, refereeing
from legendry.rules.leyenda.chair.empty_chorus import ask_as_the_chorus
from legendry.rules.leyenda.chair.methods import tell_other_method
from legendry.rules.leyenda.chair.remembering import ANSWERS
from legendry.rules.leyenda.chair.terms import plan_for
from legendry.rules.leyenda.chair.waiting import (
    busy_heroes,
    faces_a_threat,
    may_yet_change,
    under_way,
)
from legendry.rules.leyenda.declaring import TestDeclared, call_off
from legendry.rules.leyenda.legend.legend import legend
from legendry.rules.leyenda.legend.scenes import the_scene
from legendry.rules.leyenda.legend.staging import StagedHere
from legendry.rules.leyenda.tests.test import Test
from legendry.rules.refusal import Refusal
from legendry.rules.state import State
from legendry.words import Text, _, later, phrased

HOW_IT_WORKS = (
    later("Quickly, before anyone can argue."),
    later("Slowly, and with great care."),
    later("By luck as much as by skill."),
)
HOW_IT_FAILS = (
    later("It very nearly works, until the last moment."),
    later("I am in too much of a hurry."),
    later("Someone gets in the way."),
)


class RunningHere(Running[StagedHere]):
    staging = StagedHere

    @classmethod
    def is_over(cls, state: State) -> bool:
        return legend(state).phase == "told"

    @property
    def in_play(self) -> bool:
        return legend(self.state).phase == "act"

    def approach_of(self, roll: str) -> Approach | None:
        """A Test that was declared by hand is for an approach if it has the very same Intent."""
        test, scene = self.state.get(Test, roll), self.staged.scene
        if attempt_for(self.state, roll) or not scene:
            return super().approach_of(roll)
        intent, approaches = test.plan.sides[0].intent, open_approaches(self.staged, scene)
        return next((one for one in approaches if one.is_rolled and one.attempt == intent), None)

    def offer(self, approach: Approach) -> Offer:
        """Nobody is offered an approach that is being tried."""
        state, staged = self.state, self.staged
        target = staged.id_of("person", approach.target)
        offer = Offer(
            id=approach.id,
            attempt=approach.attempt,
            heroes=(),
            is_rolled=approach.is_rolled,
            rolled=approach.intent_class,
            target=target if target and staged.is_present(target) else None,
            ability=approach.ability,
            difficulty=approach.difficulty,
        )
        if any(self.approach_of(test.id) == approach for test in under_way(state)):
            return offer
        able = (id for id in staged.heroes() if not offer.is_rolled or plan_for(state, id, offer))
        return offer.but(heroes=tuple(able))

    def declare(self, hero: str, offer: Offer) -> Generator[Event, None, str]:
        """The Test is never rolled at once, since its Ability and Trait are the Player's call."""
        name = self.state.name(hero)
        if hero in busy_heroes(self.state):
            raise Refusal(_("{name} has a card to answer first.", name=name))
        if not (plan := plan_for(self.state, hero, offer)):
            raise Refusal(_("{name} has no Ability left to use.", name=name))
        id, scene = self.turn.new_id("test"), the_scene(self.state).id
        yield TestDeclared(test=Test(id=id, scene=scene, plan=plan, judged=True))
        return id

    def call_off(self, roll: str) -> Generator[Event, None, str]:
        """A second try has been paid for, so it stands."""
        test = self.state.get(Test, roll)
        if test.stage != "declared" or test.used:
            return ""
        yield from call_off(test)
        return test.plan.sides[0].lead

    def due(self) -> Iterator[tuple[str, Deed]]:
        """A Test that a person has already described or closed is left as they left it."""
        for deed in [*self.staged.deeds()][::-1]:
            test = self.staged.test_of(deed)
            is_open = test.stage == "settled" or attempt_for(self.state, test.id)
            is_untold = test.untold if test.failed else is_open and test.tie != "again"
            if is_untold and not (faces_a_threat(test) or may_yet_change(self.state, test)):
                yield test.id, deed

    def improvise(self, deed: Deed) -> Generator[Event, None, Text]:
        yield from self.staged.answer(self.turn, deed)
        name = self.state.name(deed.hero)
        if deed.tier != "miss":
            return phrased(later("{name} does it. How does it happen?"), name=name)
        yield from prices.tell_failure(self.turn, self.staged, self.staged.test_of(deed))
        return phrased(later("It goes wrong for {name}. How does it happen?"), name=name)

    def _answer(self, roll: str, deed: Deed) -> Iterator[Event]:
        test, approach = self.state.get(Test, roll), self.approach_of(roll)
        if approach and not attempt_for(self.state, roll):
            yield AttemptNoted(attempt=Attempt(id=f"attempt-{roll}", approach=approach.id))
        if approach and not self.staged.was_told(approach.id):
            self.turn.follows(deed.entry)
            yield from tell_other_method(self.state, test, approach, deed)
        yield from super()._answer(roll, deed)
        if test.outcomes[0] == "legendary-failure":
            yield from prices.tell_disaster(self.turn, self.staged, test, approach)
        posed = offers_of(self.state).asking
        if posed and posed.id == f"deed-{deed.id}" and not posed.examples:
            examples = HOW_IT_FAILS if deed.tier == "miss" else HOW_IT_WORKS
            yield offered(self.state, asking=posed.but(examples=examples))

    def ask_next(self, hero: str, opening: bool = False) -> Iterator[Event]:
        """A page's questions for the Chorus come after a deed, and after the Players' own."""
        staged, phase = self.staged, legend(self.state).phase
        pages = {
            "act": None if opening else staged.scene,
            "interlude": None if staged.ending else staged.adventure.interlude,
            "epilogue": staged.adventure.afterwards,
        }
        if phase in ("act", "epilogue"):
            yield from super().ask_next(hero, opening=opening)
        yield from ask_as_the_chorus(self.turn, staged, pages.get(phase), hero)

    def _open_the_epilogue(self, hero: str) -> Iterator[Event]:
        staged, page = self.staged, self.staged.adventure.afterwards
        if page and legend(self.state).phase == "epilogue" and not staged.was_told("epilogue:"):
            yield from staged.mark("epilogue:")
            yield from staged.tell(self.turn, page.moments)
            yield from self.ask_next(hero)

    def _steps(self) -> Iterator[Iterator[Event]]:
        turn, staged = self.turn, self.staged
        for test in self.state.all(Test):
            yield refereeing.referee(turn, staged, test, self.approach_of(test.id))
        yield refereeing.land_threats(turn)
        hero = offers_of(self.state).spotlight or next(iter(staged.heroes()), "")
        yield self._open_the_epilogue(hero)
        yield acts.phase_step(turn, staged, hero)

    def next_step(self) -> Iterator[Event]:
        return _first_of(self._steps())

    def _wrapping_up(self) -> Iterator[Iterator[Event]]:
        yield self._one_step()
        for test in self.state.all(Test):
            yield refereeing.choose_for_the_absent(self.turn, test)

    def leave_scene(self, where: Destination) -> Iterator[Event]:
        """Any dice that are down are settled and told first, so that no card holds the group."""
        for _step in range(MOST_STEPS):
            if not (yield from _first_of(self._wrapping_up())):
                break
        if offers_of(self.state).asking:
            yield offered(self.state, asking=None)
        yield from acts.go_to(self.turn, self.staged, where)

    def go_on(self, way: str, previously: Text = "") -> Iterator[Event]:
        if way == acts.WITHOUT_THE_REST.id:
            return acts.finish_epilogue(self.turn)
        return super().go_on(way)

    def ways_between(self) -> Iterator[WayOn]:
        yield from map(self.way_to, acts.ways_between_acts(self.staged))
        yield from [acts.WITHOUT_THE_REST] if acts.waits_only_for_others(self.staged) else ()

    def _whats_open(self) -> dict[str, object]:
        staged, ending, phase = self.staged, self.staged.ending, legend(self.state).phase
        open = super()._whats_open()
        open["answers"] = (ending.answers or ANSWERS) if ending and phase == "interlude" else ()
        if ending and phase == "epilogue":
            open["pattern"] = ending.pattern
            open["last_scenes"] = {
                hero: tuple(staged.worded(text, hero) for text in ending.last_scenes)
                for hero in staged.heroes()
            }
        return open


def _first_of(steps: Iterator[Iterator[Event]]) -> Generator[Event, None, bool]:
    """The events of the first step that has any. Gives whether one had."""
    for step in steps:
        if first := next(step, None):
            yield first
            yield from step
            return True
    return False
