"""What a miss or a price might be: our own suggestions for the MC, which do what they say."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from typing import Literal

from legendry.rules.commands import Command, GmCommand, Turn
from legendry.rules.decisions import Option
from legendry.rules.elements.book import RULES
from legendry.rules.elements.campaign.campaign import place_of
from legendry.rules.elements.heroes.characters import Character, party
from legendry.rules.elements.heroes.playbooks import CONTENT
from legendry.rules.elements.moves.owed import Owed, Settled
from legendry.rules.elements.ties.oaths import Oath
from legendry.rules.elements.ties.respect import SetRespect, admirers
from legendry.rules.elements.world.cast import npcs_here
from legendry.rules.elements.world.plots import AdvancePlot, Plot
from legendry.rules.elements.world.tags import ClearTag, PlaceTag, coming_severity, has_tag, tags_on
from legendry.rules.events import Event
from legendry.rules.guide import ReadAloud
from legendry.rules.model import Model
from legendry.rules.refusal import Missing
from legendry.rules.state import DISPLAY, State, Thing
from legendry.rules.talk import Narration, Speech
from legendry.rules.world.clocks import TickClock, running_clocks
from legendry.rules.world.pronouns import pronouns_of
from legendry.words import Text, _, phrased

OFFERED = 3
Subject = Literal["place", "npc", "friend", "tag", "oath", "admirer", "plot", "clock"]
Deed = Literal["tag-hero", "tag-subject", "clear-tag", "lose-respect", "advance"]


class Consequence(Model):
    id: str
    about: Subject
    """The kind of thing that it is about. In `text`, `{it}` is that and `{name}` is the roller."""
    text: Text
    does: Deed
    tag: Text = ""
    """The Tag that it places. On a hero, it is for whichever severity has no wording below."""
    mild: Text = ""
    moderate: Text = ""
    severe: Text = ""

    def tag_for(self, state: State, bearer: str) -> Text:
        if not state.find(Character, bearer):
            return self.tag
        worded = {"mild": self.mild, "moderate": self.moderate, "severe": self.severe}
        return worded[coming_severity(state, bearer)] or self.tag


class Consequences(Model):
    consequences: tuple[Consequence, ...]
    """The suggestions for a miss."""
    prices: tuple[Consequence, ...]
    """The suggestions for trouble that comes with a success. None of them undoes the success."""

    def suiting(self, owed: Owed) -> tuple[Consequence, ...]:
        return self.consequences if owed.rule == "miss" else self.prices


@cache
def our_consequences() -> Consequences:
    return Consequences.shipped(CONTENT / "consequences.yaml")


@dataclass(frozen=True)
class Offer:
    text: Text
    """The words for the story, which name only what every seat may see."""
    does: str
    command: Command


def _subjects(state: State, owed: Owed) -> dict[Subject, list[Thing]]:
    public, hero = state.seen_by(DISPLAY), owed.roller
    place, here = place_of(state, hero), npcs_here(public, hero)
    aimed_at = [npc for npc in here if npc.id == owed.target]
    return {
        "place": [public.thing(place)],
        "npc": [*(aimed_at or here)],
        "friend": [pc for pc in party(public) if pc.id != hero and place_of(state, pc.id) == place],
        "tag": [*tags_on(public, place)],
        "oath": [oath for oath in public.all(Oath) if oath.by == hero],
        "admirer": [npc for npc in here if npc.id in admirers(public, hero)],
        "plot": [plot for plot in state.all(Plot) if plot.progress < plot.steps],
        "clock": [*running_clocks(public)],
    }


def _action(state: State, one: Consequence, hero: str, subject: Thing) -> tuple[str, Command]:
    match one.does:
        case "tag-hero" | "tag-subject":
            bearer = hero if one.does == "tag-hero" else subject.id
            tag = one.tag_for(state, bearer)
            does = _("Tag {name}: {tag}", name=state.name(bearer), tag=tag)
            return does, PlaceTag(bearer=bearer, text=tag)
        case "clear-tag":
            return _("The place loses that Tag"), ClearTag(tag=subject.id)
        case "lose-respect":
            does = _("The Respect of {name} is lost", name=state.name(subject.id))
            return does, SetRespect(giver=subject.id, receiver=hero, held=False)
        case "advance":
            does = _("Advance “{name}”", name=state.name(subject.id))
            plot = isinstance(subject, Plot)
            return does, AdvancePlot(plot=subject.id) if plot else TickClock(clock=subject.id)


def _offer(state: State, owed: Owed, one: Consequence, subject: Thing) -> Offer:
    values: dict[str, Text] = {"name": dict(state.thing(owed.roller))["name"]}
    if not isinstance(subject, Plot):
        values["it"] = dict(subject).get("name") or dict(subject)["text"]
    if isinstance(subject, Oath):
        values["other"] = dict(state.thing(subject.to))["name"]
    does, command = _action(state, one, owed.roller, subject)
    return Offer(
        phrased(one.text, **values, pronouns=pronouns_of(state, owed.roller)), does, command
    )


def _is_new(state: State, owed: Owed, one: Consequence, subject: Thing) -> bool:
    bearer = {"tag-hero": owed.roller, "tag-subject": subject.id}.get(one.does)
    return not (bearer and has_tag(state, bearer, one.tag_for(state, bearer)))


def suggestions(state: State, owed: Owed, skipped: int = 0) -> Iterator[Option]:
    """Three consequences to offer, about different things where possible.

    They are the same each time until `skipped` changes.
    """
    subjects, turn = _subjects(state, owed), owed.entry * 7 + skipped * OFFERED
    suiting = our_consequences().suiting(owed)
    worded = {one.about for one in suiting}
    kinds = [kind for kind, things in subjects.items() if things and kind in worded]
    for step in range(OFFERED):
        kind = kinds[(turn + step) % len(kinds)]
        subject = subjects[kind][(turn + skipped) % len(subjects[kind])]
        fitting = [one for one in suiting if one.about == kind]
        new = [one for one in fitting if _is_new(state, owed, one, subject)] or fitting
        one = new[(owed.entry + skipped + step // len(kinds)) % len(new)]
        offer = _offer(state, owed, one, subject)
        command = BringConsequence(owed=owed.id, consequence=one.id, subject=subject.id)
        yield Option(RULES.say(offer.text), command, offer.does)


class BringConsequence(GmCommand):
    """Answer a miss or a price with one of the suggested consequences, and carry it out."""

    owed: str
    consequence: str
    subject: str
    words: Speech = ""
    """The MC's own words, which are told first."""

    def decide(self, turn: Turn) -> Iterator[Event]:
        owed = turn.state.get(Owed, self.owed)
        one = next((c for c in our_consequences().suiting(owed) if c.id == self.consequence), None)
        subjects = _subjects(turn.state, owed)[one.about] if one else []
        subject = next((thing for thing in subjects if thing.id == self.subject), None)
        if one is None or subject is None or owed.effect.kind != "trouble":
            raise Missing
        offer = _offer(turn.state, owed, one, subject)
        turn.follows(owed.entry)
        yield Settled(owed=owed.id)
        if self.words:
            yield Narration(text=self.words)
            yield ReadAloud(text=offer.text)  # A correction then rewords only the MC's own line.
        else:
            yield Narration(text=offer.text)
        yield from offer.command.decide(turn)
