"""The guide: advice and words to read aloud, for whoever runs the game.

It is made of cues. An adventure gives its own, in `adventure/cues.py`, and each game adds those
that suit any story, from its `content/guide.yaml`.
"""

from abc import abstractmethod
from collections.abc import Callable, Iterable, Iterator
from typing import ClassVar, Generic, Literal, NamedTuple, TypeVar

from legendry.rules.commands import Command, GmCommand, Turn
from legendry.rules.events import Event, SecretEvent, WordsEvent
from legendry.rules.model import Model
from legendry.rules.refusal import Refusal
from legendry.rules.state import Seat, SecretThing, State, View
from legendry.rules.talk import Narration
from legendry.rules.telling import Telling, Weight
from legendry.words import Text, _

Section = Literal["result", "read", "ask", "tries", "stalls", "onward"]
SECTIONS: tuple[Section, ...] = ("result", "read", "ask", "tries", "stalls", "onward")
IN_THE_OPEN = "in the open"
"""The occasion of a mark that keeps count of something public, and so is shown to every seat."""


class FollowedCue(SecretThing):
    """The record that something has been told, so that the guide does not offer it again."""

    seen_by_reads_only_itself = True

    def seen_by(self, seat: Seat, state: State) -> bool:
        return self.id.startswith(_followed_id("", IN_THE_OPEN)) or super().seen_by(seat, state)


class CueFollowed(SecretEvent):
    weight: ClassVar[Weight] = "bookkeeping"
    cue: str

    def apply(self, state: State) -> State:
        return state.add(FollowedCue(id=self.cue))


class ReadAloud(Narration):
    """Narration in a story's words. The reader did not write them, so cannot correct them."""

    @property
    def spoken(self) -> str:
        return ""


class SaidInTheStory(WordsEvent):
    """Words that an adventure gives to one of its people."""

    speaker: str
    text: Text

    def tell(self, view: View) -> Telling:
        return Telling("speech", str(self.text), view.name(self.speaker), self.speaker)


def _followed_id(cue: str, occasion: str) -> str:
    return f"cue:{occasion}:{cue}"


def was_followed(state: State, cue: str, occasion: str = "") -> bool:
    return state.find(FollowedCue, _followed_id(cue, occasion)) is not None


def mark_followed(state: State, cue: str, occasion: str = "") -> Iterator[Event]:
    if not was_followed(state, cue, occasion):
        yield CueFollowed(cue=_followed_id(cue, occasion))


Follow = Callable[[Turn, bool], Iterable[Event]]
"""What following a cue does. It is told whether to go on despite any warning."""


class Cue(NamedTuple):
    """One suggestion of the guide's, worded for the table as it stands."""

    id: str
    advice: str = ""
    """Shown only to whoever runs the game."""
    aloud: str = ""
    """The words that following the cue puts in the story."""
    follow: Follow | None = None
    effects: Callable[[], Iterable[str]] = tuple
    """Gives a few words for each thing that following the cue would do."""
    button: str = ""
    """Its label, where it is one of several buttons."""
    hurdle: Command | None = None
    """A command that is quick to try, and is refused whenever following the cue would be."""
    choices: tuple["Cue", ...] = ()
    """Cues of which one may be followed in its place, such as an approach's results."""


class Advice(Model):
    """A cue that suits any story. Each game's subclass adds what it can do."""

    id: str
    """Saved tables hold the ids of the cues that were followed, so never change one."""
    advice: Text = ""
    """It may name rules, as a rule's text does."""
    aloud: Text = ""
    button: Text = ""


def read_aloud(turn: Turn, id: str, text: Text, occasion: str) -> Iterator[Event]:
    """Tell a piece of advice's words, if it has any, for the one time on this occasion."""
    if text:
        yield ReadAloud(text=text)
        yield from mark_followed(turn.state, id, occasion)


A = TypeVar("A", bound=Advice)


class AdvicePage(Model, Generic[A]):
    id: str
    """The part of play in which the page applies, as its game defines."""
    aim: Text = ""
    """What that part is for."""
    read: tuple[A, ...] = ()
    ask: tuple[A, ...] = ()
    stalls: tuple[A, ...] = ()
    onward: tuple[A, ...] = ()

    def by_section(self) -> Iterator[tuple[Section, A]]:
        return ((section, one) for section in SECTIONS for one in getattr(self, section, ()))


class Guide(Model, Generic[A]):
    """A game's `content/guide.yaml`."""

    pages: tuple[AdvicePage[A], ...]

    def page(self, id: str) -> AdvicePage[A] | None:
        return next((page for page in self.pages if page.id == id), None)


class Guidance(NamedTuple):
    """What the guide offers at the table as it stands."""

    key: str
    """Changes when the guide turns to another page."""
    aim: str
    cues: dict[Section, list[Cue]]
    secrets: tuple[str, ...] = ()
    """What is hidden in this scene, and what the people in it want."""


def by_section(cues: Iterable[tuple[Section, Cue]]) -> dict[Section, list[Cue]]:
    sections: dict[Section, list[Cue]] = {section: [] for section in SECTIONS}
    for section, cue in cues:
        sections[section].append(cue)
    return sections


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
        listed = (cue for cues in now.cues.values() for cue in cues) if now else ()
        offered = (one for cue in listed for one in (cue, *cue.choices))
        follow = next((one.follow for one in offered if one.id == self.cue), None)
        if follow is None:
            raise Refusal(_("The story has moved on from that."))
        yield from follow(turn, self.anyway)
