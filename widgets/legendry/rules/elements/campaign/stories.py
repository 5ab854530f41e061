"""The stories that we ship, each a YAML file in `content/stories/`."""

from functools import cache

from legendry.rules.elements.heroes.playbooks import CONTENT
from legendry.rules.elements.ties.oaths import Oath
from legendry.rules.elements.world.cast import Npc, Place
from legendry.rules.elements.world.plots import Plot
from legendry.rules.elements.world.tags import Tag
from legendry.rules.model import Model
from legendry.rules.state import State
from legendry.rules.world.clocks import Clock, PreparedClock
from legendry.rules.world.handouts import Handout
from legendry.rules.world.pronouns import Pronouns
from legendry.words import Text


class Hero(Model):
    id: str
    name: Text
    pronouns: Pronouns = ""
    playbook: str
    array: int = 0
    """Which of the playbook's stat arrays they have."""
    look: tuple[Text, ...]
    chakras: tuple[Text, ...]
    gear: tuple[Text, ...]
    moves: tuple[str, ...]


class ShippedStory(Model):
    """A story with its heroes, ready to play."""

    id: str
    title: Text
    tone: Text
    limits: Text
    characters: tuple[Hero, ...]
    places: tuple[Place, ...]
    """The story opens in the first. Its id tells this story's tables from any other story's."""
    npcs: tuple[Npc, ...] = ()
    tags: tuple[Tag, ...] = ()
    oaths: tuple[Oath, ...] = ()
    respect: tuple[tuple[str, str], ...] = ()
    """Pairs of the one who Respects and the one who is Respected."""
    plots: tuple[Plot, ...] = ()
    clocks: tuple[Clock, ...] = ()
    prepared_clocks: tuple[PreparedClock, ...] = ()
    handouts: tuple[Handout, ...] = ()


class ReadyMade(Model):
    """`content/ready-made.yaml`."""

    story: str


@cache
def our_stories() -> dict[str, ShippedStory]:
    stories = map(ShippedStory.shipped, sorted((CONTENT / "stories").glob("stolen*.yaml")))
    return {story.id: story for story in stories}


def ready_made() -> ShippedStory:
    """The story that the ready-made table plays."""
    return our_stories()[ReadyMade.shipped(CONTENT / "ready-made.yaml").story]


def story_played(state: State) -> ShippedStory | None:
    """Which of our stories the table began with, if any."""
    return next((one for one in our_stories().values() if state.has(one.places[0].id)), None)
