"""How Legendry takes a legend from Act to Act, and through its Epilogue."""

from collections.abc import Iterator

from legendry.rules.adventure.scenes import Destination, Scene
from legendry.rules.chair.chair import WayOn, offered, offers_of
from legendry.rules.chair.routes import LAST_WAY, ways_open
from legendry.rules.commands import Turn
from legendry.rules.events import Event
from legendry.rules.leyenda.chair.empty_chorus import ask_as_the_chorus, comment
from legendry.rules.leyenda.chair.remembering import likely_archetypes
from legendry.rules.leyenda.heroes.characters import Character, party
from legendry.rules.leyenda.heroes.creation import DiscardCharacter
from legendry.rules.leyenda.heroes.strikes import Rest, due_a_rest, most_struck
from legendry.rules.leyenda.legend.acts import (
    BeginAct,
    BeginEpilogue,
    BeginIntroduction,
    EndAct,
    EndLegend,
    is_ready_for,
)
from legendry.rules.leyenda.legend.epilogue import NameArchetype, TellFinalScene
from legendry.rules.leyenda.legend.interludes import AnswerTrait, RuleOnPremise
from legendry.rules.leyenda.legend.legend import legend
from legendry.rules.leyenda.legend.pacing import act_is_full
from legendry.rules.leyenda.legend.staging import StagedHere
from legendry.rules.leyenda.roles.chorus import chorus_is_empty
from legendry.words import later

WITHOUT_THE_REST = WayOn(
    id="legendry:told", label=later("End the legend without waiting"), ends=True
)


def ways_between_acts(staged: StagedHere) -> list[Destination]:
    """Where the story can go from its Introduction or an Interlude.

    A Chorus that finds the Premise answered sends it to an ending.
    """
    now = legend(staged.state)
    if staged.ending or now.phase not in ("introduction", "bonds", "interlude"):
        return []
    if now.answered:
        return [next(iter(staged.applying(staged.adventure.endings)), LAST_WAY)]
    return ways_open(staged) if now.act or is_ready_for(staged.state, "act") else []


def waits_only_for_others(staged: StagedHere) -> bool:
    """Whether the Epilogue has its Pattern, and at least one hero's last scene."""
    now = legend(staged.state)
    told = (pc.final_scene is not None for pc in party(staged.state))
    return now.phase == "epilogue" and bool(now.pattern) and any(told)


def _without_the_unmade(turn: Turn) -> Iterator[Event]:
    for pc in (pc for pc in turn.state.all(Character) if not pc.made):
        yield from DiscardCharacter(character=pc.id).decide(turn)


def go_to(turn: Turn, staged: StagedHere, where: Destination) -> Iterator[Event]:
    """Go to a scene or an ending, or to the Interlude that comes before it."""
    now = legend(turn.state)
    if isinstance(where, Scene) and now.phase == "act" and act_is_full(staged.state, staged):
        yield from EndAct(anyway=True).decide(turn)
        yield staged.lead_to(where.id)
        return
    if isinstance(where, Scene) and now.phase != "act":
        yield from RuleOnPremise(answered=False).decide(turn) if now.act else ()
        for pc in due_a_rest(turn.state):  # Nobody loses their rest by going on.
            yield from Rest(character=pc.id, ability=most_struck(pc)).decide(turn)
        yield from _without_the_unmade(turn)
        yield from BeginAct(anyway=True).decide(turn)
    yield from staged.go_to(turn, where, anyway=True)


def finish_epilogue(turn: Turn) -> Iterator[Event]:
    """Pass over the last scenes that nobody has told, and name the Archetypes that are missing."""
    for pc in party(turn.state):
        if pc.final_scene is None:
            yield from TellFinalScene(character=pc.id).decide(turn)
        if not pc.archetype:
            likeliest = likely_archetypes(turn.state, pc)[0]
            yield from NameArchetype(character=pc.id, archetype=likeliest).decide(turn)


def _interlude_step(turn: Turn, staged: StagedHere, hero: str) -> Iterator[Event]:
    now, is_empty = legend(turn.state), chorus_is_empty(turn.state)
    if proposing := [pc for pc in party(turn.state) if pc.proposed_trait]:
        yield from AnswerTrait(character=proposing[0].id, agreed=True).decide(turn)
    elif not staged.was_told(opened := f"interlude:{now.act}"):
        yield from staged.mark(opened)
        yield from comment(staged) if is_empty else ()
        if not staged.ending:
            yield from ask_as_the_chorus(turn, staged, staged.adventure.interlude, hero)
        if is_empty and now.answered is None and not staged.ending:
            yield from RuleOnPremise(answered=False).decide(turn)
    elif staged.ending and now.answered:
        yield from _without_the_unmade(turn)
        yield from BeginEpilogue(anyway=True).decide(turn)


def phase_step(turn: Turn, staged: StagedHere, hero: str) -> Iterator[Event]:
    """Do one thing that this part of the legend leaves to the Director or to an empty Chorus."""
    state, phase = turn.state, legend(turn.state).phase
    if phase == "scenario" and is_ready_for(state, "introduction"):
        yield from BeginIntroduction().decide(turn)
    elif phase == "interlude":
        yield from _interlude_step(turn, staged, hero)
    elif phase == "epilogue" and is_ready_for(state, "told"):
        yield from [offered(state, asking=None)] if offers_of(state).asking else ()
        yield from EndLegend(anyway=True).decide(turn)
