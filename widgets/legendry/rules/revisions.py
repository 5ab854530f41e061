"""Revisions to the chronicle. Every retelling of the story follows them, but the feed does not."""

from collections.abc import Iterator
from typing import Annotated, ClassVar

from pydantic import StringConstraints

from legendry.rules.commands import GmCommand, Turn
from legendry.rules.events import Event, PublicEvent
from legendry.rules.state import Public, PublicThing, State, View
from legendry.rules.telling import Weight
from legendry.words import Typed, _

LineKey = Annotated[str, StringConstraints(pattern=r"^\d{1,9}-\d{1,5}$")]
"""An entry's number, and an event's place in it."""
RevisedKey = Annotated[str, StringConstraints(pattern=r"^\d{1,9}-\d{1,5}(-words)?$")]
"""A line's key, or the `words_key` of a roll's line."""


def words_key(line: str) -> str:
    """The key of the words said with a roll, which are revised apart from the roll's result."""
    return f"{line}-words"


class Revision(PublicThing):
    wording: Public[Typed] = ""
    """The text that replaces the line's own, unless it is empty."""
    left_out: Public[bool] = False
    added: Public[Typed] = ""
    """A paragraph to follow the line."""


def revision_of(state: State, line: str) -> Revision:
    return state.find(Revision, id := f"revision-{line}") or Revision(id=id)


class Revised(PublicEvent):
    weight: ClassVar[Weight] = "bookkeeping"
    revision: Revision

    def apply(self, state: State) -> State:
        return state.put(self.revision)

    def tell(self, view: View) -> str:
        return _("A change to the chronicle")


class Revise(GmCommand):
    """Reword a line of the chronicle, leave it out, or add a paragraph after it."""

    line: RevisedKey
    wording: Typed = ""
    left_out: bool = False
    added: Typed = ""

    def decide(self, turn: Turn) -> Iterator[Event]:
        was = revision_of(turn.state, self.line)
        now = was.but(
            wording=self.wording.strip(), left_out=self.left_out, added=self.added.strip()
        )
        if now != was:
            yield Revised(revision=now)
