"""Whether Legendry runs the game, and what it offers the players.

All of it is public. An offer carries an approach's id and its terms, and never its results.
"""

from typing import ClassVar, Literal

from pydantic import Field

from legendry.rules.events import PublicEvent, WordsEvent
from legendry.rules.model import Amount, Model
from legendry.rules.refusal import need
from legendry.rules.state import GM, Public, PublicThing, Seat, State, View
from legendry.rules.telling import Telling, Weight
from legendry.words import Text, _, later

LEGENDRY = Seat(id="legendry", name=later("Legendry"), roles=(GM,))
"""The seat from which Legendry answers. It is never saved, and nobody can sit in it."""


class Chair(PublicThing):
    """It is on the table for as long as Legendry runs the game."""

    id: Public[str] = "chair"
    alone: Public[bool] = False
    """Whether one person plays, so that a roll waits for nobody's Help."""


def chair_of(state: State) -> Chair | None:
    return state.find(Chair, "chair")


class ChairTaken(PublicEvent):
    weight: ClassVar[Weight] = "rules"
    retells: ClassVar[bool] = True
    chair: Chair

    def apply(self, state: State) -> State:
        return state.add(self.chair)

    def tell(self, view: View) -> str:
        return _("Legendry runs the game. Playing with no game master is our house rule.")


class Offer(Model):
    """An approach, as the players see it."""

    id: str
    attempt: Text
    heroes: tuple[str, ...]
    """The ids of those who can try it."""
    is_rolled: bool
    rolled: str = ""
    """The id of its move or its Class."""
    target: str | None = None
    ability: str = ""
    difficulty: Amount | None = None


class WayOn(Model):
    id: str
    label: Text
    ends: bool = False
    """Whether it leads to an ending."""
    evening: Literal["", "closes", "opens"] = ""
    """Whether taking it closes an evening of a longer story, or opens the next."""


class Posed(Model):
    """A question: one that the story asks of a hero, or one that the scene can answer."""

    id: str
    text: Text
    by: str = ""
    """The id of the person who asks it, if the narrator does not."""
    of: str = ""
    """The id of the hero who is asked."""
    examples: tuple[Text, ...] = ()


class Offers(PublicThing):
    """What the players can do now."""

    id: Public[str] = "offers"
    number: Public[int] = 0
    """It grows with each change, so that Undo knows what relied on what."""
    scene: Public[str] = ""
    reached: Public[int] = 0
    expected: Public[int] = 0
    """How many scenes have been reached, and how many there will be, or 0 if that is not known."""
    endings: Public[int] = 0
    """How many endings the story has."""
    approaches: Public[tuple[Offer, ...]] = ()
    ways: Public[tuple[WayOn, ...]] = ()
    questions: Public[tuple[Posed, ...]] = ()
    """The scene's own yes-or-no questions, which have true answers."""
    asking: Public[Posed | None] = None
    answers: Public[tuple[Text, ...]] = ()
    """Ready answers to the Premise, while an ending waits for one."""
    pattern: Public[str] = ""
    last_scenes: Public[dict[str, tuple[Text, ...]]] = Field(default_factory=dict)
    """What the ending suggests for the Epilogue: a Pattern's id, and last scenes for each hero."""
    spotlight: Public[str] = ""
    """The id of the hero whose turn it is. Anyone else may act all the same."""
    acted: Public[tuple[str, ...]] = ()
    """The heroes who have acted, with the latest last."""
    votes: Public[dict[str, str]] = Field(default_factory=dict)
    """The way on that each seat has asked for."""


def offers_of(state: State) -> Offers:
    return state.find(Offers, "offers") or Offers()


class Offered(PublicEvent):
    weight: ClassVar[Weight] = "bookkeeping"
    offers: Offers

    def apply(self, state: State) -> State:
        follows = offers_of(state).number + 1 == self.offers.number
        need(follows and chair_of(state), _("The story has moved on from that."))
        return state.put(self.offers)


def offered(state: State, **changes: object) -> Offered:
    now = offers_of(state)
    return Offered(offers=now.but(number=now.number + 1, **changes))


class Attempt(PublicThing):
    """Ties a roll or a Test to the approach that it was made for."""

    approach: Public[str]


def attempt_for(state: State, roll: str) -> Attempt | None:
    return state.find(Attempt, f"attempt-{roll}")


class AttemptNoted(PublicEvent):
    weight: ClassVar[Weight] = "bookkeeping"
    attempt: Attempt

    def apply(self, state: State) -> State:
        return state.put(self.attempt)


class Attempted(WordsEvent):
    """A hero takes an approach. It is told in their voice."""

    character: str
    text: Text

    def tell(self, view: View) -> Telling:
        return Telling("speech", str(self.text), view.name(self.character), self.character)
