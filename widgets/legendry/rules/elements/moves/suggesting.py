"""Picking what a miss or a price might be, from the move, whom it was aimed at and the scene.

Nothing here changes the table. Each suggestion holds the command that would carry it out.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from typing import Literal

from legendry.rules.commands import Command
from legendry.rules.elements.book import RULES
from legendry.rules.elements.campaign.campaign import place_of
from legendry.rules.elements.heroes.characters import Character, party
from legendry.rules.elements.heroes.playbooks import CONTENT
from legendry.rules.elements.moves.owed import Owed
from legendry.rules.elements.rolls import roll_landed_at
from legendry.rules.elements.ties.oaths import Oath
from legendry.rules.elements.ties.respect import SetRespect, admirers
from legendry.rules.elements.world.cast import Npc, npcs_here
from legendry.rules.elements.world.plots import AdvancePlot, Plot
from legendry.rules.elements.world.tags import PlaceTag, coming_severity, has_tag, tags_on
from legendry.rules.model import Model
from legendry.rules.state import DISPLAY, State, Thing
from legendry.rules.world.clocks import TickClock, running_clocks
from legendry.rules.world.ideas import last_offered, shuffled
from legendry.rules.world.pronouns import pronouns_of
from legendry.words import Text, _, phrased

Subject = Literal[
    "target", "aimed-hero", "example", "hero",
    "place", "npc", "friend", "tag", "oath", "admirer", "plot", "clock",
]  # fmt: skip
Deed = Literal["nothing", "tag-hero", "tag-subject", "tag-place", "lose-respect", "advance"]

OTHER_MOVES = "other"
"""The occasion of a move from a playbook, or of a table's own."""
AIMED: tuple[Subject, ...] = ("target", "aimed-hero", "example")
OF_THE_MOVE: tuple[Subject, ...] = (*AIMED, "hero")
OFFERED = 3


class TagWording(Model):
    """A Tag for each severity. Anyone but a hero takes the mild one."""

    id: str
    mild: Text
    moderate: Text = ""
    severe: Text = ""

    def on(self, state: State, bearer: str) -> Text:
        worded = {"mild": self.mild, "moderate": self.moderate, "severe": self.severe}
        return worded[coming_severity(state, bearer) if state.find(Character, bearer) else "mild"]


class Consequence(Model):
    id: str
    about: Subject
    """The kind of thing that it is about. In `text`, `{it}` is that and `{name}` is the roller."""
    text: Text
    does: Deed = "nothing"
    tag: str = ""
    """The id of the wording of the Tag that it places."""


class Group(Model):
    after: tuple[str, ...] = ()
    """The occasions that these suit. With none, they suit all."""
    ideas: tuple[Consequence, ...]


class Consequences(Model):
    tags: tuple[TagWording, ...]
    misses: tuple[Group, ...]
    prices: tuple[Group, ...]
    """The suggestions for trouble that comes with a success. None of them undoes the success."""


@cache
def our_consequences() -> Consequences:
    return Consequences.shipped(CONTENT / "consequences.yaml")


@dataclass(frozen=True)
class Suggestion:
    idea: Consequence
    subject: str
    """The id of what it is about."""
    text: Text
    """The words for the story, which name only what every seat may see."""
    does: str
    """What it would do in the rules, in words."""
    command: Command | None
    """What does that, or None if it only moves the story."""


def _occasions(state: State, owed: Owed) -> set[str]:
    """The basic move that was rolled, with the options that were chosen from it."""
    roll = roll_landed_at(state, owed.entry)
    if roll is None or roll.plan.move not in RULES:
        return {OTHER_MOVES}
    return {roll.plan.move, *roll.chosen}


def _ideas(state: State, owed: Owed) -> Iterator[Consequence]:
    ours, occasions = our_consequences(), _occasions(state, owed)
    for group in ours.misses if owed.rule == "miss" else ours.prices:
        if not group.after or occasions.intersection(group.after):
            yield from group.ideas


def _subjects(state: State, owed: Owed) -> dict[Subject, list[Thing]]:
    public, hero = state.seen_by(DISPLAY), owed.roller
    place = place_of(state, hero)
    here = npcs_here(public, hero)
    friends = [pc for pc in party(public) if pc.id != hero and place_of(state, pc.id) == place]
    present = {someone.id for someone in (*here, *friends)}
    example_fits = owed.effect.example and coming_severity(state, hero) == "mild"
    return {
        "target": [npc for npc in public.all(Npc) if npc.id == owed.target],
        "aimed-hero": [pc for pc in party(public) if pc.id == owed.target],
        "example": [state.thing(hero)] if example_fits else [],
        "hero": [state.thing(hero)],
        "place": [public.thing(place)],
        "npc": [npc for npc in here if npc.id != owed.target],
        "friend": [pc for pc in friends if pc.id != owed.target],
        "tag": [*tags_on(public, place)],
        "oath": [oath for oath in public.all(Oath) if oath.by == hero and oath.to in present],
        "admirer": [npc for npc in here if npc.id in admirers(public, hero)],
        "plot": [plot for plot in state.all(Plot) if plot.progress < plot.steps],
        "clock": [*running_clocks(public)],
    }


def _action(
    state: State, owed: Owed, idea: Consequence, subject: Thing
) -> tuple[str, Command | None]:
    hero = owed.roller
    match idea.does:
        case "nothing":
            return _("Only the story changes"), None
        case "tag-hero" | "tag-subject" | "tag-place":
            bearers = {"tag-hero": hero, "tag-place": place_of(state, hero)}
            bearer = bearers.get(idea.does, subject.id)
            wording = next((one for one in our_consequences().tags if one.id == idea.tag), None)
            tag = wording.on(state, bearer) if wording else owed.effect.example
            does = _("Tag {name}: {tag}", name=state.name(bearer), tag=tag)
            return does, PlaceTag(bearer=bearer, text=tag)
        case "lose-respect":
            does = _("The Respect of {name} is lost", name=state.name(subject.id))
            return does, SetRespect(giver=subject.id, receiver=hero, held=False)
        case "advance":
            does = _("Advance “{name}”", name=state.name(subject.id))
            plot = isinstance(subject, Plot)
            return does, AdvancePlot(plot=subject.id) if plot else TickClock(clock=subject.id)


def _suggestion(state: State, owed: Owed, idea: Consequence, subject: Thing) -> Suggestion:
    values: dict[str, Text] = {"name": dict(state.thing(owed.roller))["name"]}
    if idea.about == "example":
        values["it"] = owed.effect.example
    elif isinstance(subject, Oath):
        values["it"] = subject.text.rstrip(".") if isinstance(subject.text, str) else subject.text
        values["other"] = dict(state.thing(subject.to))["name"]
    elif not isinstance(subject, Plot):
        values["it"] = dict(subject).get("name") or dict(subject)["text"]
    text = phrased(idea.text, **values, pronouns=pronouns_of(state, owed.roller))
    return Suggestion(idea, subject.id, text, *_action(state, owed, idea, subject))


def named_suggestion(state: State, owed: Owed, idea: str, subject: str) -> Suggestion | None:
    """The suggestion with this id about that thing, provided that it still suits what is owed."""
    one = next((one for one in _ideas(state, owed) if one.id == idea), None)
    things = _subjects(state, owed)[one.about] if one else []
    thing = next((thing for thing in things if thing.id == subject), None)
    return _suggestion(state, owed, one, thing) if one and thing else None


def _fitting(state: State, owed: Owed) -> Iterator[Suggestion]:
    """All that suit, but for any whose Tag is there already."""
    subjects = _subjects(state, owed)
    for idea in _ideas(state, owed):
        if things := subjects[idea.about]:
            subject = things[shuffled(idea.text, owed.entry) % len(things)]
            one = _suggestion(state, owed, idea, subject)
            tag = one.command
            if not (isinstance(tag, PlaceTag) and has_tag(state, tag.bearer, tag.text)):
                yield one


def _hand(left: list[Suggestion], last: dict[str, int]) -> list[Suggestion]:
    """Two suggestions that follow the move and one from the scene, as far as there are any.

    Those that were offered longest ago come first. The first names the target if it can, one does
    something in the rules if any can, and no two do the same thing.
    """
    hand: list[Suggestion] = []

    def unfitness(one: Suggestion) -> tuple[int, ...]:
        of_the_move, when = one.idea.about in OF_THE_MOVE, last[one.idea.id]
        if not hand:
            return not of_the_move, when, one.idea.about not in AIMED
        if len(hand) == 1:
            return not of_the_move, not (hand[0].command or one.command), when
        return of_the_move, when

    for _place in range(OFFERED):
        done = {one.does for one in hand if one.command}
        if new := [one for one in left if one not in hand and one.does not in done]:
            hand.append(min(new, key=unfitness))
    return hand


def suggested(state: State, owed: Owed, skipped: int = 0) -> list[Suggestion]:
    """Up to three suggestions for the trouble that a roll has left owing.

    Later rolls do not change them, and each one `skipped` gives the next few.
    """
    left = sorted(_fitting(state, owed), key=lambda one: shuffled(one.text, owed.entry))
    last = {one.idea.id: last_offered(state, one.text, owed.entry) for one in left}
    hands = [_hand(left, last)]
    while len(hands) <= skipped:
        left = [one for one in left if one not in hands[-1]]
        if len(hand := _hand(left, last)) < OFFERED:
            break
        hands.append(hand)
    return hands[skipped % len(hands)]
