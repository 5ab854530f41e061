"""The guide to the ready-made table's evening. Its page is that of the place where the scene is."""

from collections.abc import Iterator
from functools import cache

from legendry.rules.commands import Turn
from legendry.rules.elements.campaign.campaign import campaign
from legendry.rules.elements.campaign.opening import lay_the_rest, ready_made
from legendry.rules.elements.campaign.sessions import EndSession
from legendry.rules.elements.heroes.characters import Character
from legendry.rules.elements.heroes.playbooks import CONTENT
from legendry.rules.elements.world.cast import MoveNpc, MoveScene, Npc, Place, Reveal
from legendry.rules.elements.world.plots import AdvancePlot, Plot
from legendry.rules.elements.world.tags import PlaceTag
from legendry.rules.events import Event
from legendry.rules.guide import BaseCue, FollowCue, Guidance, GuidePage, guidance, was_followed
from legendry.rules.model import Model
from legendry.rules.state import State, Thing
from legendry.rules.world.cast import CastMember
from legendry.rules.world.clocks import (
    Clock,
    PreparedClock,
    RemoveClock,
    StartPreparedClock,
    TickClock,
)
from legendry.rules.world.handouts import EVERYONE, Handout, ShowHandout
from legendry.words import Text, _


def _unfinished(state: State, id: str) -> bool:
    dial = state.find(Clock, id) or state.find(Plot, id)
    return dial is not None and dial.progress < dial.steps


class Cue(BaseCue):
    goes_to: str = ""
    brings: tuple[str, ...] = ()
    hands_out: str = ""
    tag: Text = ""
    """For the place."""
    clock: str = ""
    """It starts if it is waiting, and otherwise advances."""
    plot: str = ""
    ending: bool = False
    ends_session: bool = False
    lays_the_rest: bool = False

    def shows(self, state: State, sign: str) -> bool:
        """A hero plays, someone or somewhere is known, a clock is full, or a cue was followed."""
        match thing := state.find(Thing, sign):
            case Character():
                return thing.playing
            case CastMember():
                return not thing.hidden
            case Handout():
                return EVERYONE in thing.shown_to
            case Clock() | Plot():
                return not _unfinished(state, sign)
        return was_followed(state, sign)

    def possible(self, state: State) -> bool:
        cast = (state.find(CastMember, id) for id in (self.goes_to, *self.brings) if id)
        return (
            all(one and one.filed == "listed" for one in cast)
            and self.goes_to != campaign(state).place
            and (not self.hands_out or state.has(self.hands_out))
        )

    def effects(self, state: State) -> Iterator[str]:
        coming = (state.get(Npc, id) for id in self.brings)
        if ids := [npc.id for npc in coming if npc.hidden or not npc.here]:
            yield _("Brings in {names}", names=state.names(ids))
        if self.hands_out:
            yield _("Shows “{name}”", name=state.name(self.hands_out))
        if self.tag:
            yield _("Tags the place “{tag}”", tag=self.tag)
        if state.find(PreparedClock, self.clock):
            yield _("Starts the clock “{name}”", name=state.name(self.clock))
        for id in (self.clock, self.plot):
            if _unfinished(state, id):
                yield _("Advances “{name}”", name=state.name(id))

    def entrances(self, turn: Turn) -> Iterator[Event]:
        if self.goes_to:
            yield from MoveScene(place=self.goes_to).decide(turn)
        for npc in [turn.state.get(Npc, id) for id in self.brings]:
            moves = MoveNpc(npc=npc.id, place=campaign(turn.state).place).decide(turn)
            # Being revealed is entrance enough.
            yield from (move.but(in_secret=npc.hidden) for move in moves)
            yield from Reveal(thing=npc.id).decide(turn)

    def _presses_on(self, turn: Turn) -> Iterator[Event]:
        if turn.state.find(PreparedClock, self.clock):
            yield from StartPreparedClock(prepared_clock=self.clock).decide(turn)
        elif _unfinished(turn.state, self.clock):
            yield from TickClock(clock=self.clock).decide(turn)
        if _unfinished(turn.state, self.plot):
            yield from AdvancePlot(plot=self.plot).decide(turn)

    def deeds(self, turn: Turn, anyway: bool) -> Iterator[Event]:
        if self.hands_out:
            yield from ShowHandout(handout=self.hands_out).decide(turn)
        if self.tag:
            yield from PlaceTag(bearer=campaign(turn.state).place, text=self.tag).decide(turn)
        yield from self._presses_on(turn)
        if self.ending:
            for clock in (*ready_made().clocks, *ready_made().prepared_clocks):
                if turn.state.find(Clock, clock.id):
                    yield from RemoveClock(clock=clock.id).decide(turn)
        if self.ends_session:
            yield from EndSession(anyway=anyway).decide(turn)
        if self.lays_the_rest:
            yield from lay_the_rest(turn.state)


class Guide(Model):
    places: tuple[GuidePage[Cue], ...]
    """Each has its place's id."""
    elsewhere: GuidePage[Cue]
    """For a place of the MC's own."""
    pressing: GuidePage[Cue]
    """Comes before the page of any place."""
    anywhere: GuidePage[Cue]
    """Comes after it."""
    afterwards: GuidePage[Cue]
    unlaid: GuidePage[Cue]
    """For a table that was laid when the evening had only its opening."""


@cache
def our_guide() -> Guide:
    return Guide.shipped(CONTENT / "guide.yaml")


class FollowGuide(FollowCue):
    @classmethod
    def guidance(cls, state: State) -> Guidance | None:
        now, (first, *_others, last) = campaign(state), ready_made().places
        if not (now.in_session and state.find(Place, first.id)):
            return None
        guide = our_guide()
        if not state.find(Place, last.id):
            return guidance(state, guide.unlaid) if now.session == 1 else None
        endings = (cue for page in guide.places for cue in page.onward if cue.ending)
        if any(was_followed(state, cue.id) for cue in endings):
            [closing] = guide.afterwards.onward
            return None if was_followed(state, closing.id) else guidance(state, guide.afterwards)
        page = next((page for page in guide.places if page.id == now.place), guide.elsewhere)
        return guidance(state, guide.pressing, page, guide.anywhere)
