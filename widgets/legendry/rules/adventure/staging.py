"""An adventure in play: what is true of it at a table, and what telling a passage does."""

import re
from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator
from functools import partial
from typing import NamedTuple, Self, TypeVar

from legendry.rules.adventure.laying import look_of
from legendry.rules.adventure.replies import reply_to
from legendry.rules.adventure.scenes import (
    HERO,
    SEVERAL_HEROES,
    Approach,
    Ask,
    Beat,
    Conditional,
    Destination,
    Ending,
    Scene,
    beats_in,
)
from legendry.rules.adventure.script import (
    FIRST_SCRIPT,
    Bookmark,
    BookmarkMoved,
    EndingReached,
    Finale,
    Script,
    bookmark_of,
)
from legendry.rules.commands import Turn
from legendry.rules.events import Event
from legendry.rules.guide import ReadAloud, SaidInTheStory, mark_followed, was_followed
from legendry.rules.inventing.phrases import head_of
from legendry.rules.state import State, Thing
from legendry.rules.world.appearance import AppearanceSet
from legendry.rules.world.cast import CastMember
from legendry.rules.world.clocks import (
    Clock,
    PreparedClock,
    RemoveClock,
    StartPreparedClock,
    TickClock,
)
from legendry.rules.world.handouts import EVERYONE, Handout, ShowHandout
from legendry.words import (
    PLACEHOLDER,
    Phrased,
    Shipped,
    Text,
    Translated,
    _,
    later,
    phrased,
    reworded,
    shortened,
)

C = TypeVar("C", bound=Conditional)
_PLACEHOLDER = re.compile(r"\{([^{}\s]+)\}")


class Deed(NamedTuple):
    """A settled roll or Test, which an approach's result can answer."""

    id: str
    entry: int
    hero: str
    tier: str
    """`full`, `partial` or `miss`."""
    rolled: str
    """The id of the move, or of the Class."""
    target: str | None = None
    ability: str = ""
    words: str = ""
    """What its player said that they were trying."""


class Staged(ABC):
    """One script at a table. Each game says how its scenes, people and harms work."""

    def __init__(self, state: State, script: Script, turn: Turn | None = None) -> None:
        self._state, self._turn = state, turn
        self.script, self.adventure = script, script.adventure
        self._occasion = "" if script.id == FIRST_SCRIPT else script.id

    @property
    def state(self) -> State:
        return self._turn.state if self._turn else self._state

    def during(self, turn: Turn) -> Self:
        """The same, following the turn's state as it changes."""
        return type(self)(turn.state, self.script, turn)

    @classmethod
    def at(cls, state: State) -> Self | None:
        """The adventure that a table is playing: the one whose scene it is in, or else the newest
        that has not ended, or else the newest."""
        every = [cls(state, one) for one in reversed(state.all(Script)) if one.adventure.scenes]
        if len(every) > 1:
            every.sort(key=lambda one: (one.ending is not None, one.scene is None))
        return next(iter(every), None)

    @property
    @abstractmethod
    def scene(self) -> Scene | None:
        """The scene that the table is in, if it is one of this adventure's."""

    @abstractmethod
    def heroes(self) -> list[str]:
        """The ids of the heroes who are playing."""

    @abstractmethod
    def can_enter(self, scene: Scene) -> bool: ...

    @abstractmethod
    def open_scene(self, turn: Turn, scene: Scene, anyway: bool) -> Iterator[Event]:
        """Move the table to a scene, with its opening words and its people."""

    @abstractmethod
    def is_present(self, npc: str) -> bool: ...

    @abstractmethod
    def bring_in(self, turn: Turn, npc: str) -> Iterator[Event]: ...

    @abstractmethod
    def own_effects(self, beat: Beat) -> Iterable[str]:
        """A few words for each thing that the keys of this game alone would do."""

    @abstractmethod
    def carry_out(self, turn: Turn, beat: Beat, deed: Deed | None) -> Iterator[Event]:
        """Do what a passage says with the keys of this game alone."""

    @abstractmethod
    def deeds(self) -> Iterable[Deed]:
        """The settled rolls of the present scene, newest first."""

    @abstractmethod
    def is_rolling(self) -> bool:
        """Whether dice are down whose result may still change."""

    @abstractmethod
    def answer(self, turn: Turn, deed: Deed) -> Iterator[Event]:
        """Close what a roll asks of whoever runs the game, now that its result has been told."""

    @abstractmethod
    def rolled_for(self, approach: Approach) -> tuple[str, str]:
        """The id of an approach's move or Class, and its terms in words."""

    def add_to_cast(self, turn: Turn, kind: str, name: Text, about: Text) -> Iterable[Event]:
        """Add a `person` or a `place` that a player has named, if this game's Cast holds such."""
        return ()

    def after_ending(self, turn: Turn, anyway: bool) -> Iterable[Event]:
        return ()

    def id_of(self, kind: str, part: str) -> str:
        """The id that one of the adventure's parts has at this table, or "" if it is not there."""
        id = self.script.things.get(f"{kind}:{part}", "")
        thing = self.state.find(Thing, id)
        return id if thing and getattr(thing, "filed", "listed") == "listed" else ""

    def was_told(self, id: str) -> bool:
        return was_followed(self.state, id, self._occasion)

    def mark(self, id: str) -> Iterator[Event]:
        return mark_followed(self.state, id, self._occasion)

    def has_reached(self, scene: str) -> bool:
        return self.was_told(f"scene:{scene}")

    @property
    def ending(self) -> Ending | None:
        told = next((one for one in self.adventure.endings if self.was_told(one.id)), None)
        finale = None if told else self.state.find(Finale, f"{self.script.id}-finale")
        return Ending(id=finale.id, name=finale.name) if finale else told

    def is_met(self, condition: str) -> bool:
        kind, _colon, id = condition.partition(":")
        if condition == SEVERAL_HEROES:
            return len(self.heroes()) > 1
        if kind in ("told", "fact"):
            return self.was_told(id if kind == "told" else condition)
        if kind == "replied":
            return reply_to(self.state, id) is not None
        if kind == "scene":
            return self.has_reached(id)
        if kind == "hero":
            return self.id_of(kind, id) in self.heroes()
        thing = self.state.find(Thing, self.script.things.get(condition))
        if isinstance(thing, CastMember):
            return not thing.hidden
        if isinstance(thing, Handout):
            return EVERYONE in thing.shown_to
        if kind == "broken":
            return getattr(thing, "regard", "") == "broken"
        return hasattr(thing, "progress") and not self.is_unfinished(kind, id)

    def is_unfinished(self, kind: str, part: str) -> bool:
        """Whether a clock or a Plot is under way, and has steps to go."""
        track = self.state.find(Thing, self.id_of(kind, part))
        return getattr(track, "progress", 1) < getattr(track, "steps", 0) and not isinstance(
            track, PreparedClock
        )

    def applies(self, one: Conditional) -> bool:
        return all(map(self.is_met, one.when)) and not any(map(self.is_met, one.unless))

    def applying(self, some: Iterable[C]) -> list[C]:
        return [one for one in some if self.applies(one)]

    def is_possible(self, beat: Beat) -> bool:
        """Whether the table still has the people and the handout that a passage names."""
        people = (self.id_of("person", one) for one in (*beat.brings, beat.by) if one)
        return all(people) and bool(not beat.hands_out or self.id_of("handout", beat.hands_out))

    def hero_of(self, deed: Deed | None) -> str:
        """Whom a passage falls on: whoever rolled for it or rolled last, or the first hero."""
        heroes = self.heroes()
        rollers = (one.hero for one in ([deed] if deed else self.deeds()) if one.hero in heroes)
        return next(rollers, heroes[0] if heroes else "")

    def _answer_to(self, id: str) -> Text | None:
        if reply := reply_to(self.state, id):
            return reply.text
        ask = next((one for one in beats_in(self.adventure) if one.id == id), None)
        return next(iter(ask.examples), "…") if isinstance(ask, Ask) else None

    def _ours_worded(self, text: Shipped, hero: str) -> Text:
        """Our own wording keeps its values beside it, so that it can still be translated."""
        given: dict[str, Text] = dict(text.values) if isinstance(text, Phrased) else {}
        found: dict[str, Text] = {}
        for id in set(PLACEHOLDER.findall(text.source)) - given.keys():
            if id == HERO:
                someone = hero or self.hero_of(None)
                found[id] = self.state.name(someone) if someone else later("someone")
            elif answer := self._answer_to(id):
                found[id] = answer.rstrip(". ") if isinstance(answer, str) else answer
        return phrased(text, **given, **found) if found else text

    def worded(self, text: Text, hero: str = "") -> Text:
        """A passage's words, with the hero's name and the players' answers in their places."""

        def filled(placeholder: re.Match[str]) -> str:
            if placeholder[1] != HERO:
                return str(self._answer_to(placeholder[1]) or placeholder[0]).rstrip(". ")
            someone = hero or self.hero_of(None)
            return self.state.name(someone) if someone else _("someone")

        if isinstance(text, Shipped) and not isinstance(text, Translated):
            return self._ours_worded(text, hero)
        return reworded(text, partial(_PLACEHOLDER.sub, filled)) if "{" in str(text) else text

    def effects(self, beat: Beat) -> Iterator[str]:
        """A few words for each thing that telling a passage would do."""
        state, clock = self.state, self.id_of("clock", beat.clock)
        coming = (self.id_of("person", one) for one in beat.brings)
        if ids := [id for id in coming if id and not self.is_present(id)]:
            yield _("Brings in {names}", names=state.names(ids))
        if handout := self.id_of("handout", beat.hands_out):
            yield _("Shows “{name}”", name=state.name(handout))
        yield from self.own_effects(beat)
        if state.find(PreparedClock, clock):
            yield _("Starts the clock “{name}”", name=state.name(clock))
        elif self.is_unfinished("clock", beat.clock):
            yield _("Advances “{name}”", name=state.name(clock))
        if beat.to:
            yield _("Leads to “{name}”", name=self.adventure.destination(beat.to).name)

    def advance_clock(self, turn: Turn, part: str) -> Iterator[Event]:
        """Start one of the adventure's clocks, or advance it if it is under way."""
        clock = self.id_of("clock", part)
        if self.state.find(PreparedClock, clock):
            yield from StartPreparedClock(prepared_clock=clock).decide(turn)
        elif self.is_unfinished("clock", part):
            yield from TickClock(clock=clock).decide(turn)

    @property
    def bookmark(self) -> Bookmark:
        return bookmark_of(self.state, self.script)

    def _move_bookmark(self, **changes: object) -> Event:
        return BookmarkMoved(script=self.script.id, bookmark=self.bookmark.but(**changes))

    def lead_to(self, id: str) -> Event:
        """Make a scene or an ending the one that comes next."""
        return self._move_bookmark(onward=id)

    def _cast_reply(self, turn: Turn, kind: str, answer: Text) -> Iterable[Event]:
        """A typed answer gives its first clause as the name. Nobody in sight is added twice."""
        name = head_of(answer) or shortened(answer) if isinstance(answer, str) else answer
        known = (one for one in self.state if isinstance(one, CastMember) and not one.hidden)
        if any(str(one.name).casefold() == str(name).casefold() for one in known):
            return ()
        says_more = len(str(answer).rstrip(".")) > len(str(name))
        return self.add_to_cast(turn, kind, name, answer if says_more else "")

    def _tell_one(self, turn: Turn, beat: Beat, deed: Deed | None) -> Iterator[Event]:
        for person in (*beat.brings, beat.by):
            if npc := self.id_of("person", person):
                yield from self.bring_in(turn, npc)
        if beat.read:
            text, by = self.worded(beat.read, deed.hero if deed else ""), beat.by
            speaker = self.id_of("person", by)
            yield SaidInTheStory(text=text, speaker=speaker) if speaker else ReadAloud(text=text)
        for id in (beat.id, *(f"fact:{fact}" for fact in beat.remember)):
            yield from self.mark(id)
        if handout := self.id_of("handout", beat.hands_out):
            yield from ShowHandout(handout=handout).decide(turn)
        if isinstance(beat, Ask) and beat.adds and (reply := reply_to(self.state, beat.id)):
            yield from self._cast_reply(turn, beat.adds, reply.text)
        yield from self.carry_out(turn, beat, deed)
        yield from self.advance_clock(turn, beat.clock)

    def tell(self, turn: Turn, beats: Iterable[Beat], deed: Deed | None = None) -> Iterator[Event]:
        """Tell the passages that apply as the telling begins. The first that leads on decides
        where."""
        told = self.applying(beats)
        for beat in told:
            yield from self._tell_one(turn, beat, deed)
        if onward := next((beat.to for beat in told if beat.to), ""):
            yield self.lead_to(onward)

    def arrive(self, turn: Turn, scene: Scene, unread: Iterable[Beat]) -> Iterator[Event]:
        """Note that the table has entered a scene, and tell what is left of its opening."""
        first_time = not self.was_told(f"scene:{scene.id}")
        opens = scene.id == self.adventure.scenes[0].id or not self.bookmark.scene
        for clock in self.adventure.clocks if opens else ():
            if clock.running and self.state.find(PreparedClock, self.id_of("clock", clock.id)):
                yield from self.advance_clock(turn, clock.id)
        yield self._move_bookmark(scene=scene.id, entry=turn.entry, onward="")
        yield from self.tell(turn, unread if first_time else ())
        yield from self.mark(f"scene:{scene.id}")

    def is_entered(self, turn: Turn) -> bool:
        """Whether this turn has already noted the table's arrival in a scene."""
        return bookmark_of(turn.state, self.script).entry == turn.entry

    def go_to(self, turn: Turn, where: Destination, anyway: bool) -> Iterator[Event]:
        if isinstance(where, Scene):
            yield from self.open_scene(turn, where, anyway)
            return
        finale = Finale(id=f"{self.script.id}-finale", name=where.name)
        yield EndingReached(finale=finale)
        if look := look_of(finale.id, where) or look_of(finale.id, self.adventure):
            yield AppearanceSet(appearance=look)
        yield from self.tell(turn, where.read)
        yield from self.mark(where.id)
        for part in self.adventure.clocks:
            if clock := self.state.find(Clock, self.id_of("clock", part.id)):
                yield from RemoveClock(clock=clock.id).decide(turn)
        yield from self.after_ending(turn, anyway)

    def pressing(self) -> list[Beat]:
        """The passages that full clocks and Plots call for, and that have yet to be told."""
        tracks = (
            *((f"clock:{one.id}", one) for one in self.adventure.clocks),
            *((f"plot:{one.id}", one) for one in self.adventure.plots),
        )
        full = (one for condition, one in tracks if one.when_full and self.is_met(condition))
        beats = (beat for one in full for beat in one.when_full if not self.was_told(beat.id))
        return self.applying(beats)

    def ways_from(self, scene: Scene) -> list[str]:
        """Where a scene's own ways lead. If it has closed them all, those that need nothing."""
        ways = self.applying(scene.leads_to) or [way for way in scene.leads_to if not way.when]
        return [way.to for way in ways]

    def _leads_from(self, scene: Scene) -> Iterator[str]:
        yield from self.ways_from(scene)
        yield from (beat.to for beat in beats_in(scene.approaches) if beat.to)

    def ways_on(self) -> list[Destination]:
        """Where the story can go from here, with the likeliest first.

        From a scene of the table's own, that is wherever the scenes so far have led.
        """
        scenes, here = self.adventure.scenes, self.scene
        behind = [here] if here else [one for one in scenes if self.has_reached(one.id)]
        ids = (
            self.bookmark.onward,
            *(beat.to for beat in self.pressing()),
            *(id for scene in behind for id in self._leads_from(scene)),
            *(() if here else (scene.id for scene in behind or scenes[:1])),
        )
        named = self.applying(self.adventure.destination(id) for id in dict.fromkeys(ids) if id)
        return [
            one
            for one in named
            if not isinstance(one, Scene) or (one is not here and self.can_enter(one))
        ]
