"""Guides: advice and words to read aloud, for whoever runs the game.

A guide is a YAML file in `<game>/content/guides/`. It is made of pages, and each page of cues.
A game says which story a table plays, which pages apply now, and what else a cue can do.
"""

from abc import abstractmethod
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import ClassVar, Generic, Literal, NamedTuple, Self, TypeVar

from legendry.rules.commands import Command, GmCommand, Turn
from legendry.rules.events import Event, SecretEvent
from legendry.rules.model import Model
from legendry.rules.refusal import Refusal
from legendry.rules.state import SecretThing, State
from legendry.rules.talk import Narration
from legendry.rules.telling import Weight
from legendry.words import Text, _

Section = Literal["read", "ask", "stalls", "onward"]
SECTIONS: tuple[Section, ...] = ("read", "ask", "stalls", "onward")


class FollowedCue(SecretThing):
    """The record that a cue has been read aloud, so that the guide does not offer it again."""


class CueFollowed(SecretEvent):
    weight: ClassVar[Weight] = "bookkeeping"
    cue: str

    def apply(self, state: State) -> State:
        return state.add(FollowedCue(id=self.cue))


class ReadAloud(Narration):
    """Narration in Legendry's words. The reader did not write them, so cannot correct them."""

    @property
    def spoken(self) -> str:
        return ""


def _followed_id(cue: str, occasion: str = "") -> str:
    return f"cue:{occasion}:{cue}"


def was_followed(state: State, cue: str, occasion: str = "") -> bool:
    return state.find(FollowedCue, _followed_id(cue, occasion)) is not None


class BaseCue(Model):
    """One suggestion in a guide. Each game's `Cue` adds what a cue can do at its tables."""

    id: str
    """Saved tables hold the ids of the cues that were followed, so never change one."""
    advice: Text = ""
    """Shown only to whoever runs the game. It may name rules, as a rule's text does."""
    aloud: Text = ""
    """The words that following the cue puts in the story."""
    button: Text = ""
    """The label of a cue in the `onward` section."""
    when: tuple[str, ...] = ()
    """Conditions that must all be met for the cue to be offered. Each game has its own."""
    unless: tuple[str, ...] = ()
    """Conditions of which none may be met."""

    @abstractmethod
    def is_met(self, state: State, condition: str) -> bool:
        """Whether one of the conditions in `when` or `unless` is true of the table."""

    @abstractmethod
    def possible(self, state: State) -> bool:
        """Whether the table has all that the cue names. Keep this quick: every tap calls it."""

    def before_reading(self, turn: Turn) -> Iterable[Event]:
        """What happens before the cue is read aloud, such as someone's entrance."""
        return ()

    @abstractmethod
    def after_reading(self, turn: Turn, anyway: bool) -> Iterator[Event]:
        """What happens once the cue has been read aloud."""

    def effects(self, state: State) -> Iterable[str]:
        """A few words for each thing that following the cue would do."""
        return ()

    def hurdle(self, state: State) -> Command | None:
        """A command that is quick to try, and is refused whenever following the cue would be."""
        return None

    def applies(self, state: State) -> bool:
        wanted = all(self.is_met(state, condition) for condition in self.when)
        barred = any(self.is_met(state, condition) for condition in self.unless)
        return wanted and not barred and self.possible(state)


C = TypeVar("C", bound=BaseCue)


class GuidePage(Model, Generic[C]):
    id: str
    """Where in the story the page applies: a place, a scene or a phase, as its game defines."""
    aim: Text = ""
    """What this part of the evening is for."""
    read: tuple[C, ...] = ()
    ask: tuple[C, ...] = ()
    stalls: tuple[C, ...] = ()
    onward: tuple[C, ...] = ()

    @property
    def cues(self) -> tuple[C, ...]:
        return (*self.read, *self.ask, *self.stalls, *self.onward)


class Guide(Model, Generic[C]):
    """One guide's file."""

    story: str = ""
    """The id of the story that it is for. A guide that names none is for every story."""
    pages: tuple[GuidePage[C], ...]

    @classmethod
    def all_in(cls, folder: Path) -> tuple[Self, ...]:
        return tuple(cls.shipped(path) for path in sorted(folder.glob("*.yaml")))


def pages_for(story: str, guides: Sequence[Guide[C]]) -> list[GuidePage[C]]:
    """The pages of a story's own guide, and then those that are for every story."""
    suiting = (guide for guide in guides if guide.story in (story, ""))
    own_first = sorted(suiting, key=lambda guide: not guide.story)
    return [page for guide in own_first for page in guide.pages]


class Guidance(NamedTuple):
    """What the guide offers at the table as it stands."""

    key: str
    """Changes when the guide turns to another page."""
    aim: Text
    cues: dict[Section, list[BaseCue]]
    occasion: str


def guidance_from(
    state: State, pages: Sequence[GuidePage[C]], ids: Sequence[str], occasion: str = ""
) -> Guidance | None:
    """Merge the pages that have these ids, in that order. None if there is no such page.

    A cue is read aloud only once on each `occasion`, such as a Scene.
    """
    shown = [page for id in ids for page in pages if page.id == id]
    if not shown:
        return None
    cues = {
        section: [
            cue
            for page in shown
            for cue in getattr(page, section)
            if not was_followed(state, cue.id, occasion) and cue.applies(state)
        ]
        for section in SECTIONS
    }
    main = next((page for page in shown if page.aim), shown[0])
    return Guidance(f"{main.id} {occasion}", main.aim, cues, occasion)


class FollowCue(GmCommand):
    """Follow one of the guide's cues: read it aloud, and do what it says.

    The guide must be offering the cue now, so a late or second tap is refused.
    """

    cue: str
    anyway: bool = False

    @classmethod
    @abstractmethod
    def guidance(cls, state: State) -> Guidance | None: ...

    def decide(self, turn: Turn) -> Iterator[Event]:
        now = self.guidance(turn.state)
        offered = (cue for cues in now.cues.values() for cue in cues) if now else ()
        cue = next((one for one in offered if one.id == self.cue), None)
        if now is None or cue is None:
            raise Refusal(_("The story has moved on from that."))
        yield from cue.before_reading(turn)
        if cue.aloud:
            yield ReadAloud(text=cue.aloud)
            yield CueFollowed(cue=_followed_id(cue.id, now.occasion))
        yield from cue.after_reading(turn, self.anyway)
