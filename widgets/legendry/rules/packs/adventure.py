"""An adventure as a person writes it in a pack. The docstrings here are the JSON Schema's."""

from typing import ClassVar

from pydantic import model_validator

from legendry.rules.adventure.adventure import Adventure
from legendry.rules.adventure.map import chained, flaws
from legendry.rules.packs.field_types import Mistakes, NamedList, raise_any
from legendry.rules.packs.nodes import Items, Keys, size_of
from legendry.rules.packs.problems import BadPack
from legendry.rules.packs.story.cast import (
    PackClock,
    PackHandout,
    PackPerson,
    PackPlace,
    PackPlot,
    PackPrinciple,
)
from legendry.rules.packs.story.drawings import PackScenery
from legendry.rules.packs.story.heroes import PackHero, PackUpbringing
from legendry.rules.packs.story.making import Maker
from legendry.rules.packs.story.scenes import PackEnding, PackPage, PackScene
from legendry.rules.packs.story.surroundings import Surroundings
from legendry.rules.packs.story.wording import Wording
from legendry.rules.packs.story.written import AGame, APicture, Titled
from legendry.words import _

MOST_SCENES = 500
MOST_VALUES = 50_000
"""The most texts, lists and mappings in one adventure."""


def too_many_scenes() -> str:
    return _("An adventure stops at {most} scenes. Split it in two.", most=MOST_SCENES)


def too_many_parts() -> str:
    return _("This adventure has too many parts. Split it in two.")


def past_a_limit(adventure: Keys) -> tuple[tuple[str, ...], str] | None:
    """Where an adventure is too large, and in what way."""
    if isinstance(scenes := adventure.get("scenes"), Items) and len(scenes) > MOST_SCENES:
        return ("scenes",), too_many_scenes()
    return ((), too_many_parts()) if size_of(adventure) > MOST_VALUES else None


class PackAdventure(Titled):
    """All of it is hidden from the players until it is revealed."""

    makes = Adventure
    key_aliases: ClassVar[dict[str, str]] = {"npcs": "people", "secrets": "secret"}

    game: AGame | None = None
    """The only game that it suits, if it does not suit both."""
    pitch: Wording = ""
    """A line for whoever is choosing a story. It is not secret."""
    length: Wording = ""
    """How long it takes to play."""
    touches_on: Wording = ""
    """Subjects that a player may want to know of beforehand."""
    art: PackScenery | None = None
    picture: APicture | None = None
    """The name of one of this pack's pictures."""
    tone: Wording = ""
    limits: Wording = ""
    """What the story leaves out."""
    secret: Wording = ""
    """Notes for whoever runs the game."""

    introduction: Wording = ""
    community: Wording = ""
    """The name of the people whose legend it is."""
    premise: Wording = ""
    """The question that the legend answers."""
    principles: NamedList[PackPrinciple] = ()
    special_rules: Wording = ""
    backgrounds: NamedList[PackUpbringing] = ()

    heroes: NamedList[PackHero] = ()
    places: NamedList[PackPlace] = ()
    people: NamedList[PackPerson] = ()
    plots: NamedList[PackPlot] = ()
    clocks: NamedList[PackClock] = ()
    handouts: NamedList[PackHandout] = ()

    scenes: NamedList[PackScene] = ()
    """The story opens with the first. If none leads anywhere, each leads to the next."""
    endings: NamedList[PackEnding] = ()
    beforehand: PackPage | None = None
    """For while the heroes are being made."""
    anywhere: PackPage | None = None
    """Offered in every scene."""
    elsewhere: PackPage | None = None
    """For a scene that the table makes up."""
    interlude: PackPage | None = None
    afterwards: PackPage | None = None
    """For after the ending, or for the Epilogue."""

    @model_validator(mode="before")
    @classmethod
    def _within_limits(cls, value: object) -> object:
        """Refuse a huge adventure before any time is spent on reading it."""
        if isinstance(value, Keys) and (past := past_a_limit(value)):
            raise_any([past])
        return value

    def mistakes(self) -> Mistakes:
        if not any((self.places, self.people, self.plots, self.clocks, self.handouts, self.scenes)):
            yield (
                (),
                _("An adventure needs at least one scene, person, place, Plot, clock or handout."),
            )

    def made(self, surroundings: Surroundings | None = None) -> Adventure:
        """The adventure as a table uses it. Raises `BadPack` with every mistake that it finds."""
        surroundings = surroundings or Surroundings()
        maker = Maker(self, surroundings.terms)
        adventure: Adventure = maker.make(self)
        if not maker.problems:  # A name that is wrong would look like a hole in the map.
            adventure = chained(adventure)
            for flaw in (*flaws(adventure), *surroundings.flaws(adventure)):
                maker.report(flaw)
        if maker.problems:
            raise BadPack(maker.problems)
        return adventure
