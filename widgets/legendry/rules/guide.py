"""The guide to a first evening, for whoever runs the game: its pages, and following their cues."""

from abc import abstractmethod
from collections.abc import Iterable, Iterator
from typing import ClassVar, Generic, Literal, NamedTuple, TypeVar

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
    """Its words have been told, so the guide does not offer them again."""


class CueFollowed(SecretEvent):
    weight: ClassVar[Weight] = "bookkeeping"
    cue: str

    def apply(self, state: State) -> State:
        return state.add(FollowedCue(id=self.cue))


class ReadAloud(Narration):
    """Our words rather than the reader's, so they are undone and never corrected."""

    @property
    def spoken(self) -> str:
        return ""


def _mark(cue: str, occasion: str = "") -> str:
    return f"cue:{occasion}:{cue}"


def was_followed(state: State, cue: str, occasion: str = "") -> bool:
    return state.find(FollowedCue, _mark(cue, occasion)) is not None


class BaseCue(Model):
    """One suggestion. Each game adds what a cue can do at its tables."""

    id: str
    advice: Text = ""
    """For whoever runs the game alone. It may name rules, as a rule's text does."""
    aloud: Text = ""
    """What it puts in the story."""
    button: Text = ""
    """For one that leads onward."""
    when: tuple[str, ...] = ()
    """Signs that must all show. Each game says which there are."""
    unless: tuple[str, ...] = ()

    @abstractmethod
    def shows(self, state: State, sign: str) -> bool: ...

    @abstractmethod
    def possible(self, state: State) -> bool:
        """Whether the table has all that it names. It is asked at every tap, so it is quick."""

    @abstractmethod
    def deeds(self, turn: Turn, anyway: bool) -> Iterator[Event]:
        """What it does, once its words are told."""

    def entrances(self, turn: Turn) -> Iterable[Event]:
        """Whoever comes in before its words are told."""
        return ()

    def effects(self, state: State) -> Iterable[str]:
        """Those deeds, a few words for each."""
        return ()

    def hurdle(self, state: State) -> Command | None:
        """A command that is quick to try, and is refused whenever this would be."""
        return None

    def suits(self, state: State) -> bool:
        wanted = all(self.shows(state, sign) for sign in self.when)
        barred = any(self.shows(state, sign) for sign in self.unless)
        return wanted and not barred and self.possible(state)


C = TypeVar("C", bound=BaseCue)


class GuidePage(Model, Generic[C]):
    id: str
    aim: Text = ""
    """What this part of the evening is for."""
    read: tuple[C, ...] = ()
    ask: tuple[C, ...] = ()
    stalls: tuple[C, ...] = ()
    onward: tuple[C, ...] = ()


class Guidance(NamedTuple):
    """What the guide has to say of the table as it stands."""

    key: str
    aim: Text
    cues: dict[Section, list[BaseCue]]
    occasion: str


def guidance(state: State, *pages: GuidePage[C], occasion: str = "") -> Guidance:
    """The pages as one. Their cues can be followed afresh on each new `occasion`."""
    cues = {
        section: [
            cue
            for page in pages
            for cue in getattr(page, section)
            if not was_followed(state, cue.id, occasion) and cue.suits(state)
        ]
        for section in SECTIONS
    }
    aimed = next(page for page in pages if page.aim)
    return Guidance(f"{aimed.id} {occasion}", aimed.aim, cues, occasion)


class FollowCue(GmCommand):
    """Only a cue that the guide offers now, so that a late or second tap does nothing."""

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
        yield from cue.entrances(turn)
        if cue.aloud:
            yield ReadAloud(text=cue.aloud)
            yield CueFollowed(cue=_mark(cue.id, now.occasion))
        yield from cue.deeds(turn, self.anyway)
