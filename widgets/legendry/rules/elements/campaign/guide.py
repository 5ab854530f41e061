"""The MC's guide: the adventure's own cues, if the table has one, and those for any story."""

from collections.abc import Iterator
from functools import cache
from typing import Literal

from legendry.rules.adventure.cues import (
    Cues,
    cue_of,
    page_cues,
    scene_cues,
    secrets_here,
    way_cues,
)
from legendry.rules.commands import Turn
from legendry.rules.elements.book import RULES
from legendry.rules.elements.campaign.campaign import campaign
from legendry.rules.elements.campaign.laying import lay_adventure, place_key
from legendry.rules.elements.campaign.sessions import EndSession
from legendry.rules.elements.campaign.staging import StagedHere
from legendry.rules.elements.heroes.playbooks import CONTENT
from legendry.rules.elements.moves.shape import BasicMove
from legendry.rules.elements.world.cast import Npc, npcs_here
from legendry.rules.events import Event
from legendry.rules.guide import (
    Advice,
    AdvicePage,
    Cue,
    FollowCue,
    Guidance,
    Guide,
    by_section,
    read_aloud,
    was_followed,
)
from legendry.rules.state import State
from legendry.rules.world.clocks import Clock, TickClock, running_clocks
from legendry.words import _, phrased

CLOSING = "after-close"
"""The id of the cue that ends the session in which an adventure ended."""
PAUSING = "evening-ends"
"""The id of the cue that ends a session between two evenings of an adventure."""


class McAdvice(Advice):
    about: Literal["someone", "clock"] | None = None
    """What `{it}` names: someone who is in the scene, or a running clock, which it advances."""


@cache
def our_guide() -> Guide[McAdvice]:
    return Guide[McAdvice].shipped(CONTENT / "guide.yaml")


def _page(id: str) -> AdvicePage[McAdvice]:
    page = our_guide().page(id)
    assert page
    return page


def _advice(state: State, one: McAdvice, subject: Npc | Clock | None) -> Cue | None:
    occasion = f"{campaign(state).session}-{campaign(state).place}"
    if (one.about and not subject) or was_followed(state, one.id, occasion):
        return None
    names = {"it": subject.name} if subject else {}
    text = phrased(one.aloud, **names) if one.aloud else ""

    def follow(turn: Turn, anyway: bool) -> Iterator[Event]:
        yield from read_aloud(turn, one.id, text, occasion)
        if isinstance(subject, Clock):
            yield from TickClock(clock=subject.id).decide(turn)

    def effects() -> list[str]:
        return [_("Advances “{name}”", name=subject.name)] if isinstance(subject, Clock) else []

    return Cue(one.id, RULES.say(phrased(one.advice, **names)), str(text), follow, effects)


def _any_story(state: State, page: str, here: list[Npc]) -> Cues:
    subjects: dict[str | None, Npc | Clock | None] = {
        "someone": next(iter(here), None),
        "clock": next(iter(running_clocks(state)), None),
    }
    for section, one in _page(page).by_section():
        if cue := _advice(state, one, subjects.get(one.about)):
            yield section, cue


def _observations(staged: StagedHere) -> Cues:
    """The scene's answers to Observe Carefully's questions."""
    answers = staged.scene.observe if staged.scene else {}
    for option in RULES.get(BasicMove, "observe-carefully").options if answers else ():
        advice = _("If they ask: {question}", question=option.text)
        if cue := cue_of(staged, answers.get(option.id, ()), advice):
            yield "read", cue


def _afterwards(staged: StagedHere) -> Guidance:
    def close(turn: Turn, anyway: bool) -> Iterator[Event]:
        yield from staged.during(turn).mark(CLOSING)
        yield from EndSession(anyway=anyway).decide(turn)

    advice = _("The chronicle keeps the whole story, under More")
    closing = Cue(CLOSING, advice, follow=close, button=_("End the session"))
    own = staged.adventure.afterwards
    cues = [*(page_cues(staged, own) if own else _any_story(staged.state, "afterwards", []))]
    aim = RULES.say((own and own.aim) or _page("afterwards").aim)
    return Guidance("afterwards", aim, by_section([*cues, ("onward", closing)]))


def _ways_on(staged: StagedHere) -> Cues:
    """Where the story pauses, ending the session comes before the next scenes."""
    if staged.ends_the_evening:
        yield (
            "onward",
            Cue(
                PAUSING,
                _("This is a good place to stop. The story carries on from here next time."),
                follow=lambda turn, anyway: EndSession(anyway=anyway).decide(turn),
                button=_("End the session"),
            ),
        )
    yield from way_cues(staged)


def _the_rest(staged: StagedHere) -> Guidance:
    """For a table that began with only the opening of its adventure."""
    cue = Cue(
        "lay-the-rest",
        _("It stays hidden, and nothing that you have played changes"),
        follow=lambda turn, anyway: lay_adventure(turn, staged.adventure, staged.script.things),
        button=_("Add the rest of the evening"),
    )
    aim = _(
        "This table has only the opening of {story}. There is a whole evening of it, with a guide.",
        story=staged.adventure.name,
    )
    return Guidance("unlaid", aim, by_section([("onward", cue)]))


class FollowGuide(FollowCue):
    """Follow a cue in the MC's guide."""

    @classmethod
    def guidance(cls, state: State) -> Guidance | None:
        now = campaign(state)
        if not now.in_session:
            return None
        staged = StagedHere.at(state)
        if staged and not state.has(staged.script.things[place_key(staged.adventure.scenes[-1])]):
            if now.session == 1:
                return _the_rest(staged)
            staged = None
        if staged and staged.ending:
            if not staged.was_told(CLOSING):
                return _afterwards(staged)
            staged = None
        here, scene = npcs_here(state), staged and staged.scene
        page = scene or (staged and staged.adventure.elsewhere)
        general = "scripted" if scene and (scene.asks or scene.stalls) else "scene"
        own = [*scene_cues(staged), *_observations(staged), *_ways_on(staged)] if staged else []
        return Guidance(
            scene.id if scene else now.place,
            RULES.say((page and page.aim) or _page("scripted" if scene else "scene").aim),
            by_section([*own, *_any_story(state, general, here)]),
            secrets_here(staged, here),
        )
