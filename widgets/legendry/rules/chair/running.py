"""Legendry's turn: it answers all that a command has left for whoever runs the game.

Its events are saved in that command's own entry, so they come exactly once, and are undone with it.
"""

from abc import ABC, abstractmethod
from collections.abc import Generator, Iterable, Iterator
from dataclasses import dataclass
from typing import Any, ClassVar, Generic, Self, TypeVar

from legendry.rules.adventure.cues import open_approaches, tell_result
from legendry.rules.adventure.scenes import Approach, Destination, Ending, Scene
from legendry.rules.adventure.script import Finale, bookmark_of
from legendry.rules.adventure.staging import Deed, Staged
from legendry.rules.chair.chair import (
    LEGENDRY,
    Attempt,
    Offer,
    Posed,
    WayOn,
    attempt_for,
    chair_of,
    offered,
    offers_of,
)
from legendry.rules.chair.routes import LAST_WAY, is_midway, scenes_in_all, ways_open
from legendry.rules.commands import Turn
from legendry.rules.events import Event
from legendry.rules.guide import ReadAloud
from legendry.rules.refusal import Refusal
from legendry.rules.state import State
from legendry.words import Text, _, later, phrased

S = TypeVar("S", bound=Staged)
MOST_STEPS = 60
"""How many things Legendry does in one turn at most. A real turn takes a handful."""
CALLED_OFF = later("Things have changed, so what {name} was about to try is called off.")


class Running(ABC, Generic[S]):
    """Legendry in the chair for one turn. Each game adds what its own rules call for."""

    staging: ClassVar[type[Staged]]

    def __init__(self, turn: Turn, staged: S) -> None:
        self.turn, self.staged = turn, staged

    @classmethod
    def at(cls, turn: Turn) -> Self:
        """Refuses unless Legendry runs an adventure at this table."""
        staged = cls.staging.at(turn.state) if chair_of(turn.state) else None
        if staged is None:
            raise Refusal(_("Legendry is not running this game."))
        return cls(turn, staged.during(turn))  # type: ignore[arg-type]

    @classmethod
    def is_over(cls, state: State) -> bool:
        """Whether the story has ended, and the game asks nothing more. It reads nothing secret."""
        return bool(state.all(Finale))

    @property
    def state(self) -> State:
        return self.turn.state

    @property
    @abstractmethod
    def in_play(self) -> bool:
        """Whether heroes can act in a scene now, as opposed to being made or resting."""

    @property
    def is_held(self) -> bool:
        """Whether nothing should be offered until a roll that is under way has had its result."""
        return False

    @abstractmethod
    def offer(self, approach: Approach) -> Offer:
        """An approach's terms in this game, and which heroes the rules would let try it."""

    @abstractmethod
    def declare(self, hero: str, offer: Offer) -> Generator[Event, None, str]:
        """Declare an approach's roll or Test, and give its id.

        It is rolled at once if the hero plays alone and has nothing to decide first.
        """

    @abstractmethod
    def call_off(self, roll: str) -> Generator[Event, None, str]:
        """Call off a roll and give its hero's id, or give "" if it is too late for that."""

    @abstractmethod
    def due(self) -> Iterable[tuple[str, Deed]]:
        """The rolls whose results can now be told, each with the id that `declare` gave.

        Leave out any that only serves another, such as a Help.
        """

    @abstractmethod
    def improvise(self, deed: Deed) -> Generator[Event, None, Text]:
        """Answer a roll that was for no approach. Gives a question that asks how it happened."""

    @abstractmethod
    def next_step(self) -> Iterator[Event]:
        """Do one more thing that the rules leave to whoever runs the game, if there is any.

        It is called until it yields nothing, and only once each result that is due has been told.
        """

    def way_to(self, where: Destination) -> WayOn:
        return WayOn(id=where.id, label=where.way_in or where.name, ends=isinstance(where, Ending))

    @abstractmethod
    def ways_between(self) -> Iterable[WayOn]:
        """The ways on while play has paused between two parts of the story."""

    def leave_scene(self, where: Destination) -> Iterator[Event]:
        """Go on to a scene or an ending, now that the players have chosen to."""
        return self.staged.go_to(self.turn, where, anyway=True)

    def approach_of(self, roll: str) -> Approach | None:
        attempt, scene = attempt_for(self.state, roll), self.staged.scene
        if not (attempt and scene) or self.staged.was_told(f"lapsed:{roll}:{attempt.approach}"):
            return None
        return next((one for one in scene.approaches if one.id == attempt.approach), None)

    @property
    def is_decided(self) -> bool:
        """Whether a result has led on from this scene, which closes all of its approaches."""
        return bool(bookmark_of(self.state, self.staged.script).onward)

    def _drop_the_overtaken(self) -> Iterator[Event]:
        """Call off what another hero has overtaken or, if its dice are down, leave it unwritten."""
        staged = self.staged
        for attempt in self.state.all(Attempt) if staged.heroes()[1:] else ():
            roll = attempt.id.removeprefix("attempt-")
            if not (self.state.has(roll) and (approach := self.approach_of(roll))):
                continue
            is_spent = staged.was_told(approach.id)
            if staged.applies(approach) and not (is_spent or self.is_decided):
                continue
            if hero := (yield from self.call_off(roll)):
                yield ReadAloud(text=phrased(CALLED_OFF, name=self.state.name(hero)))
            elif not is_spent:
                yield from staged.mark(f"lapsed:{roll}:{approach.id}")

    def has_acted(self, hero: str) -> Iterator[Event]:
        """Pass the spotlight on, and note that something has been done in this scene."""
        if scene := self.staged.scene:
            yield from self.staged.mark(f"acted:{scene.id}")
        others = (one for one in offers_of(self.state).acted if one != hero)
        yield offered(self.state, acted=(*others, hero))

    def ask_next(self, hero: str, opening: bool = False) -> Iterator[Event]:
        """Put the scene's next question to a hero, unless one is waiting already."""
        staged, scene = self.staged, self.staged.scene
        page = scene or staged.adventure.afterwards
        asks = staged.applying(page.asks if page and (scene or staged.ending) else ())
        asks = [one for one in asks if one.at_once or not opening]
        asks = [one for one in asks if not staged.was_told(f"skipped:{one.id}")]
        ask = next((one for one in asks if one.read and not staged.was_told(one.id)), None)
        if ask and hero and not offers_of(self.state).asking and staged.is_possible(ask):
            named = [one.partition(":")[2] for one in ask.when if one.startswith("hero:")]
            hero = staged.id_of("hero", named[0]) if named else hero
            by = staged.id_of("person", ask.by)
            yield from staged.bring_in(self.turn, by) if by else ()
            text = staged.worded(ask.read, hero)
            posed = Posed(id=ask.id, text=text, by=by, of=hero, examples=ask.examples)
            yield offered(self.state, asking=posed)

    def _answer(self, roll: str, deed: Deed) -> Iterator[Event]:
        staged, approach = self.staged, self.approach_of(roll)
        if approach and not staged.was_told(approach.id):
            yield from tell_result(staged, approach, deed.tier, deed, self.turn)
            yield from self.ask_next(deed.hero)
        else:
            self.turn.follows(deed.entry)
            yield from staged.mark(f"answered:{deed.id}")
            yield from staged.mark(f"improvised:{staged.scene.id}") if staged.scene else ()
            if staged.scene:  # An adventure can then follow from what it did not foresee.
                yield from staged.mark(f"fact:{staged.scene.id}-{deed.tier}")
            question = yield from self.improvise(deed)
            posed = Posed(id=f"deed-{deed.id}", text=question, of=deed.hero)
            yield from [offered(self.state, asking=posed)] if question else ()
        yield from self.has_acted(deed.hero)

    def _one_step(self) -> Iterator[Event]:
        yield from self._drop_the_overtaken()
        for roll, deed in self.due():
            if not self.staged.was_told(f"answered:{deed.id}"):
                yield from self._answer(roll, deed)
                return
        if not self.staged.ending and (beats := self.staged.pressing()):
            yield from self.staged.tell(self.turn, beats)
        else:
            yield from self.next_step()

    def _offers_in(self, scene: Scene) -> Iterator[Offer]:
        for approach in open_approaches(self.staged, scene):
            offer = self.offer(approach)
            named = [one.partition(":")[2] for one in approach.when if one.startswith("hero:")]
            meant = [self.staged.id_of("hero", one) for one in named[:1]] or offer.heroes
            if heroes := tuple(hero for hero in offer.heroes if hero in meant):
                yield offer.but(heroes=heroes, attempt=self.staged.worded(offer.attempt, heroes[0]))

    def _whats_open(self) -> dict[str, object]:
        staged, scene, was = self.staged, self.staged.scene, offers_of(self.state)
        is_live = self.in_play and not (staged.ending or self.is_held)
        is_open = is_live and not self.is_decided
        approaches = tuple(self._offers_in(scene)) if scene and is_open else ()
        has_acted = not scene or staged.was_told(f"acted:{scene.id}")
        may_leave = is_live and (not approaches or (has_acted and not is_midway(staged)))
        ways = [self.way_to(one) for one in (ways_open(staged) if may_leave else ())]
        ways += self.ways_between()
        questions = staged.applying(scene.questions if scene and is_live else ())
        on_offer = {one.id for one in ways} | {one.id for one in approaches}
        heroes = staged.heroes()
        waiting = (*(one for one in heroes if one not in was.acted), *was.acted)
        reached = sum(staged.was_told(f"scene:{one.id}") for one in staged.adventure.scenes)
        return {
            "scene": scene.id if scene else "",
            "reached": reached,
            "expected": scenes_in_all(staged, reached),
            "endings": len(staged.adventure.endings),
            "approaches": approaches,
            "ways": tuple(ways),
            "questions": tuple(
                Posed(id=one.id, text=one.ask) for one in questions if not staged.was_told(one.id)
            ),
            "spotlight": next((one for one in waiting if one in heroes), ""),
            "votes": {seat: to for seat, to in was.votes.items() if to in on_offer},
        }

    def go_on(self, way: str, previously: Text = "") -> Iterator[Event]:
        """Take one of the ways that are on offer."""
        yield offered(self.state, asking=None, votes={})
        where = LAST_WAY if way == LAST_WAY.id else self.staged.adventure.destination(way)
        yield from self.leave_scene(where)

    def play(self) -> Iterator[Event]:
        for _step in range(MOST_STEPS):
            is_done = True
            for event in self._one_step():
                is_done = False
                yield event
            if is_done:
                break
        scene, now = self.staged.scene, offers_of(self.state)
        is_new = (scene.id if scene else "") != now.scene
        if is_new and self.in_play:
            hero = now.spotlight or next(iter(self.staged.heroes()), "")
            yield from self.ask_next(hero, opening=bool(scene and scene.approaches))
        open = self._whats_open()
        if any(getattr(offers_of(self.state), key) != value for key, value in open.items()):
            yield offered(self.state, **open)

    @classmethod
    def sequel(cls, turn: Turn) -> Iterator[Event]:
        """What Legendry adds to a command's entry, if it is running the game."""
        if chair_of(turn.state) and cls.staging.at(turn.state):
            with turn.as_seat(LEGENDRY):
                yield from cls.at(turn).play()


@dataclass(frozen=True, eq=False)
class Runs:
    """The part of a game that the chair's commands need."""

    running: type[Running[Any]]
