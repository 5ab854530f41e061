"""An adventure: its people, places, clocks and heroes, and the scenes that they are met in.

A field that names another part of the adventure holds that part's `id`.
"""

from functools import lru_cache

from pydantic import Field

from legendry.rules.adventure.scenes import Beats, Destination, Ending, Page, Scene, Vow, beats_in
from legendry.rules.model import Model
from legendry.rules.world.appearance import Parts, PictureName
from legendry.rules.world.clocks import Steps
from legendry.rules.world.pronouns import Pronouns
from legendry.words import Text


class Part(Model):
    id: str
    name: Text


class Pictured(Part):
    art: Parts = Field(default_factory=dict)
    picture: PictureName = ""
    """The hash of one of the pack's own pictures, which takes the place of the drawing."""


class WrittenTag(Model):
    id: str
    text: Text


class Member(Pictured):
    """A place, and what a person has in common with one."""

    about: Text = ""
    secret: Text = ""
    tags: tuple[WrittenTag, ...] = ()


class Someone(Member):
    pronouns: Pronouns = ""
    wants: Text = ""
    place: str = ""
    important: bool = False


class Countdown(Part):
    """A clock or a Plot."""

    steps: Steps
    notes: Text = ""
    running: bool = False
    """Whether a clock starts with the story. Otherwise it waits unseen."""
    when_full: Beats = ()


class Paper(Part):
    """A handout."""

    text: Text = ""
    picture: PictureName = ""


class Hero(Pictured):
    """A ready-made hero. They have a playbook in one game, and a Background in the other."""

    pronouns: Pronouns = ""
    playbook: str = ""
    array: int = 0
    """Which of the playbook's stat arrays they have, from 0."""
    look: tuple[Text, ...] = ()
    chakras: tuple[Text, ...] = ()
    gear: tuple[Text, ...] = ()
    moves: tuple[str, ...] = ()
    oaths: tuple[Vow, ...] = ()
    respected_by: tuple[str, ...] = ()
    background: str = ""
    option: int = 0
    """Which of the Background's Origins, Traits, Drives and Bonds they have, from 0."""
    bond_with: str = ""
    dice: dict[str, int] = Field(default_factory=dict)


class Upbringing(Part):
    """One of a Scenario's Backgrounds."""

    about: Text = ""
    names: tuple[Text, ...] = ()
    origins: tuple[Text, ...] = ()
    traits: tuple[Text, ...] = ()
    drives: tuple[Text, ...] = ()
    bonds: tuple[Text, ...] = ()
    dice: dict[str, int] | None = None


class WrittenPrinciple(Part):
    upheld: Text = ""
    broken: Text = ""
    """What an empty Chorus says once it has been upheld or broken, in place of its usual lines."""


class Blurb(Pictured):
    """What the shelf shows of an adventure. None of it is secret."""

    game: str = ""
    """The id of the only game that it suits, if it does not suit both."""
    pitch: Text = ""
    length: Text = ""
    touches_on: Text = ""


class Adventure(Blurb):
    tone: Text = ""
    limits: Text = ""
    secret: Text = ""

    # With a Premise and Backgrounds, it is a whole Scenario.
    introduction: Text = ""
    community: Text = ""
    premise: Text = ""
    principles: tuple[WrittenPrinciple, ...] = ()
    special_rules: Text = ""
    backgrounds: tuple[Upbringing, ...] = ()

    heroes: tuple[Hero, ...] = ()
    places: tuple[Member, ...] = ()
    people: tuple[Someone, ...] = ()
    plots: tuple[Countdown, ...] = ()
    clocks: tuple[Countdown, ...] = ()
    handouts: tuple[Paper, ...] = ()

    scenes: tuple[Scene, ...] = ()
    """The story opens with the first."""
    endings: tuple[Ending, ...] = ()
    beforehand: Page | None = None
    """For while the heroes are being made."""
    anywhere: Page | None = None
    """Offered after the page of any scene."""
    elsewhere: Page | None = None
    """For a scene that the table makes up."""
    interlude: Page | None = None
    afterwards: Page | None = None
    """For after the ending, or for the Epilogue."""

    @property
    def blurb(self) -> Blurb:
        return Blurb.model_construct(**{key: getattr(self, key) for key in Blurb.model_fields})

    def destination(self, id: str) -> Destination:
        return next(one for one in (*self.scenes, *self.endings) if one.id == id)

    @property
    def is_whole(self) -> bool:
        """Whether each part that play depends on exists. One that is read from a pack always is."""

        def ids(*parts: tuple[Part | Destination, ...]) -> set[str]:
            return {"", *(one.id for each in parts for one in each)}

        scenes, heroes = self.scenes, self.heroes
        ways = {way.to for scene in scenes for way in scene.leads_to}
        ties = (one for hero in heroes for one in (*hero.respected_by, *(v.to for v in hero.oaths)))
        return (
            ways | {beat.to for beat in beats_in(self)} <= ids(scenes, self.endings)
            and {scene.place for scene in scenes} <= ids(self.places)
            and {one for scene in scenes for one in scene.here} <= ids(self.people) - {""}
            and {hero.background for hero in heroes} <= ids(self.backgrounds)
            and set(ties) <= ids(self.people, heroes) - {""}
        )

    @property
    def edition(self) -> str:
        """The whole adventure as compact JSON, which is how a table saves it."""
        return self.model_dump_json(exclude_defaults=True)


@lru_cache(maxsize=16)
def from_edition(edition: str) -> Adventure:
    return Adventure.model_validate_json(edition)
