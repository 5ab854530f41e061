"""The game's Decisions as they stand while Legendry is the Director."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from legendry.rules.chair.chair import chair_of, offers_of
from legendry.rules.chair.decisions import chair_decisions
from legendry.rules.chair.playing import GoOn
from legendry.rules.decisions import Decision, Option
from legendry.rules.leyenda.book import choice
from legendry.rules.leyenda.chair.remembering import (
    ARCHETYPES,
    PATTERNS,
    last_scenes,
    likely_archetypes,
)
from legendry.rules.leyenda.chair.waiting import busy_heroes
from legendry.rules.leyenda.decisions import listing
from legendry.rules.leyenda.heroes.characters import Character, party
from legendry.rules.leyenda.legend.epilogue import NameArchetype, NamePattern, TellFinalScene
from legendry.rules.leyenda.legend.interludes import RuleOnPremise
from legendry.rules.leyenda.legend.legend import legend
from legendry.rules.leyenda.roles.chorus import CHORUS, chorus_is_empty
from legendry.rules.leyenda.tests.test import Test
from legendry.rules.state import GM, View
from legendry.words import _

PLAYERS_FIRST = ("failure", "scene", "opening", "onward")
"""The Director's Decisions that Legendry answers once the Players have chosen: by accepting a
result, or by taking a way on."""


def _answers(view: View) -> Iterator[Option]:
    for text in offers_of(view).answers:
        yield Option(str(text), RuleOnPremise(act=legend(view).act, answered=True, answer=text))


def _last_scenes(view: View, hero: Character) -> Iterator[Option]:
    for text in offers_of(view).last_scenes.get(hero.id) or last_scenes(hero):
        yield Option(str(text), TellFinalScene(character=hero.id, text=text))


def _archetypes(view: View, hero: Character) -> Iterator[Option]:
    for id in dict.fromkeys([*likely_archetypes(view, hero), *ARCHETYPES]):
        named = NameArchetype(character=hero.id, archetype=id)
        yield Option(str(choice("archetypes", id)), named, str(ARCHETYPES[id]))


def _patterns(view: View) -> Iterator[Option]:
    suggested = offers_of(view).pattern
    for id in sorted(PATTERNS, key=lambda id: id != suggested):
        meaning = str(PATTERNS[id])
        if id == suggested:
            meaning = _("This suits your ending. {meaning}", meaning=meaning)
        yield Option(str(choice("patterns", id)), NamePattern(pattern=id), meaning)


def _ways_on(spotlight: Decision) -> Iterator[Option]:
    return (one for one in spotlight.options if isinstance(one.command, GoOn))


def _with_ready_answers(view: View, one: Decision) -> Decision:
    match one.kind:
        case "again" if (test := view.get(Test, one.about)).untold:
            return replace(one, optional=False, entry=test.entry)
        case "last-scene":
            asks = _("Where do we last see {name}?", name=view.name(one.about))
            offers = partial(_last_scenes, view, view.get(Character, one.about))
            return replace(one, asks=asks, offers=offers)
        case "archetype":
            asks = _("How is {name} remembered?", name=view.name(one.about))
            offers = partial(_archetypes, view, view.get(Character, one.about))
            return replace(one, asks=asks, offers=offers)
        case "pattern":
            return replace(one, offers=partial(_patterns, view))
    return one


def _with_legendry(view: View) -> Iterator[Decision]:
    now, has_ended = legend(view), bool(offers_of(view).answers)
    for one in listing.decisions(view):
        if not (one.of == GM and one.kind in PLAYERS_FIRST) and not (
            has_ended and one.kind == "verdict"
        ):
            yield _with_ready_answers(view, one)
    if has_ended:
        about, answers = f"interlude-{now.act}", partial(_answers, view)
        yield Decision("verdict", about, CHORUS, str(now.premise), answers)


def decisions(view: View) -> Iterator[Decision]:
    """All that is open. An empty Chorus's Decisions fall to the Players."""
    if not chair_of(view):
        yield from listing.decisions(view)
        return
    heroes, busy = [pc.id for pc in party(view)], busy_heroes(view)
    for one in _with_legendry(view):
        if one.of == CHORUS and heroes and chorus_is_empty(view):
            yield replace(one, of=one.about if one.about in heroes else heroes[0])
        else:
            yield one
    for one in chair_decisions(view):
        if one.kind != "spotlight" or one.of not in busy:
            yield one
        elif offers_of(view).ways:
            yield replace(one, offers=partial(_ways_on, one))
