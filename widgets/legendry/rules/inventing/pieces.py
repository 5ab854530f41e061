"""The ids of an invented story's parts, and short ways to write them."""

from collections.abc import Sequence
from random import Random
from typing import Any, NamedTuple, TypeVar

from legendry.rules.adventure.scenes import Ask, Beat
from legendry.words import Text, phrased

T = TypeVar("T")
PERSON, CLOCK = "invented-person", "invented-clock"
START, TRAIL, SETBACK = "invented-scene", "invented-trail", "invented-setback"
CHOICE, FACING = "invented-choice", "invented-facing"
PUT_RIGHT, TOGETHER = "invented-put-right", "invented-together"
AT_A_PRICE, OUT_OF_TIME = "invented-price", "invented-out-of-time"
CARE, WORD, NO_FEAR = "invented-care", "invented-word", "invented-no-fear"
"""The Principles."""
PROMISED, BULLIED, TOLD_HOW = "invented-promised", "invented-bullied", "invented-told-how"
"""The facts that the heroes' dealings with the person leave behind."""
EXAMPLES = 3


def fact(name: str) -> str:
    return f"fact:{name}"


def went(scene: str, tier: str) -> str:
    """The condition that a roll in a scene had this result, whatever it was for."""
    return fact(f"{scene}-{tier}")


def replied(ask: str) -> str:
    return f"replied:invented-{ask}"


class Teller(NamedTuple):
    """Writes one story's parts, with its own names in them and its own choice of variations."""

    name: Text
    want: Text
    clock: Text
    random: Random

    def words(self, text: Text) -> Text:
        return phrased(text, name=self.name, want=self.want, clock=self.clock)

    def one_of(self, *some: T) -> T:
        return self.random.choice(some)

    def beat(self, id: str, read: Text, **keys: Any) -> Beat:
        return Beat(
            id=f"invented-{id}", read=self.words(read) if "{" in str(read) else read, **keys
        )

    def quoting(self, ask: str, id: str, read: Text, when: Sequence[str] = ()) -> Beat:
        """A passage that quotes an answer, and so is told only if one was given."""
        return self.beat(id, read, when=(replied(ask), *when))

    def ask(self, id: str, read: Text, *examples: Text, **keys: Any) -> Ask:
        """A question with a few of its ready answers."""
        some = self.random.sample(examples, min(EXAMPLES, len(examples)))
        return Ask(**dict(self.beat(id, read)) | keys | {"examples": tuple(some)})
