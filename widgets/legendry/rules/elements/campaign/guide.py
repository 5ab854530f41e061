"""The MC's guide to the story that the table plays.

A page's id is that of the place where it applies, or else one of these. Each may be left out.

- `pressing` comes before the page of any place, and `anywhere` comes after it.
- `elsewhere` stands in for a place that has no page, such as one of the MC's own.
- `afterwards` is the only page once an ending has been read aloud.
- `unlaid` is the only page at a table that began with an earlier, shorter edition of the story.
"""

from collections.abc import Iterator
from functools import cache

from legendry.rules.commands import Turn
from legendry.rules.elements.campaign.campaign import campaign
from legendry.rules.elements.campaign.opening import add_what_is_missing
from legendry.rules.elements.campaign.sessions import EndSession
from legendry.rules.elements.campaign.stories import story_played
from legendry.rules.elements.heroes.characters import Character
from legendry.rules.elements.heroes.playbooks import CONTENT
from legendry.rules.elements.world.cast import BringIn, MoveScene, Npc
from legendry.rules.elements.world.plots import AdvancePlot, Plot
from legendry.rules.elements.world.tags import PlaceTag
from legendry.rules.events import Event
from legendry.rules.guide import (
    BaseCue,
    FollowCue,
    Guidance,
    Guide,
    guidance_from,
    pages_for,
    was_followed,
)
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
    track = state.find(Clock, id) or state.find(Plot, id)
    return track is not None and track.progress < track.steps


class Cue(BaseCue):
    goes_to: str = ""
    """A place that the scene moves to."""
    brings: tuple[str, ...] = ()
    """NPCs who enter the scene, and are revealed."""
    hands_out: str = ""
    tag: Text = ""
    """A Tag to put on the place."""
    clock: str = ""
    """A clock to start if it is prepared, or else to advance."""
    plot: str = ""
    """A Plot to advance."""
    ending: bool = False
    """Whether it ends the story, which puts the story's clocks away."""
    ends_session: bool = False
    lays_the_rest: bool = False
    """Whether it adds the parts of the story that the table lacks."""

    def is_met(self, state: State, condition: str) -> bool:
        """A condition is an id: of a hero who is playing, of a person, place or handout that
        everyone knows, of a clock or Plot that is full, or of a cue that has been followed."""
        match thing := state.find(Thing, condition):
            case Character():
                return thing.playing
            case CastMember():
                return not thing.hidden
            case Handout():
                return EVERYONE in thing.shown_to
            case Clock() | Plot():
                return not _unfinished(state, condition)
        return was_followed(state, condition)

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

    def before_reading(self, turn: Turn) -> Iterator[Event]:
        if self.goes_to:
            yield from MoveScene(place=self.goes_to).decide(turn)
        for npc in self.brings:
            yield from BringIn(npc=npc).decide(turn)

    def _advance_clock_and_plot(self, turn: Turn) -> Iterator[Event]:
        if turn.state.find(PreparedClock, self.clock):
            yield from StartPreparedClock(prepared_clock=self.clock).decide(turn)
        elif _unfinished(turn.state, self.clock):
            yield from TickClock(clock=self.clock).decide(turn)
        if _unfinished(turn.state, self.plot):
            yield from AdvancePlot(plot=self.plot).decide(turn)

    def after_reading(self, turn: Turn, anyway: bool) -> Iterator[Event]:
        if self.hands_out:
            yield from ShowHandout(handout=self.hands_out).decide(turn)
        if self.tag:
            yield from PlaceTag(bearer=campaign(turn.state).place, text=self.tag).decide(turn)
        yield from self._advance_clock_and_plot(turn)
        story = story_played(turn.state)
        if story and self.ending:
            for clock in (*story.clocks, *story.prepared_clocks):
                if turn.state.find(Clock, clock.id):
                    yield from RemoveClock(clock=clock.id).decide(turn)
        if self.ends_session:
            yield from EndSession(anyway=anyway).decide(turn)
        if story and self.lays_the_rest:
            yield from add_what_is_missing(turn.state, story)


@cache
def our_guides() -> tuple[Guide[Cue], ...]:
    return Guide[Cue].all_in(CONTENT / "guides")


class FollowGuide(FollowCue):
    """Follow a cue in the MC's guide."""

    @classmethod
    def guidance(cls, state: State) -> Guidance | None:
        now = campaign(state)
        if not (now.in_session and (story := story_played(state))):
            return None
        pages = pages_for(story.id, our_guides())
        if not state.has(story.places[-1].id):
            return guidance_from(state, pages, ["unlaid"]) if now.session == 1 else None
        cues = [cue for page in pages for cue in page.onward]
        if any(cue.ending and was_followed(state, cue.id) for cue in cues):
            is_over = any(cue.ends_session and was_followed(state, cue.id) for cue in cues)
            return None if is_over else guidance_from(state, pages, ["afterwards"])
        here = now.place if any(page.id == now.place for page in pages) else "elsewhere"
        return guidance_from(state, pages, ["pressing", here, "anywhere"])
