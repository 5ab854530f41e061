"""Questions that the Director puts to the Chorus, each open until it is answered or passed."""

from collections.abc import Iterator
from typing import ClassVar

from legendry.rules.commands import GmCommand, Turn
from legendry.rules.events import Event, PublicEvent
from legendry.rules.leyenda.legend.superseded import as_corrected
from legendry.rules.state import Public, PublicThing, State, View
from legendry.rules.telling import Telling, Weight
from legendry.words import Filled, Text, _


class ChorusQuestion(PublicThing):
    text: Public[Text]
    entry: Public[int]
    """The entry in which it was asked."""

    def wording(self, state: State) -> Text:
        return as_corrected(state, self.entry, self.text)


def open_questions(state: State) -> list[ChorusQuestion]:
    """The open questions, oldest first, without any whose line has been withdrawn from the
    story."""
    return [question for question in state.all(ChorusQuestion) if question.wording(state)]


class ChorusAsked(PublicEvent):
    question: ChorusQuestion
    read_aloud: bool = False
    """True if its words are in the story already, so that they are not told twice."""

    def apply(self, state: State) -> State:
        return state.add(self.question)

    def tell(self, view: View) -> str | Telling:
        if self.read_aloud:
            return ""
        text, asks = str(self.question.text), _("The Director asks the Chorus")
        return Telling("answer", text, question=asks, typed=True, minor=True)

    @property
    def spoken(self) -> str:
        return "" if self.read_aloud else str(self.question.text)


class QuestionClosed(PublicEvent):
    weight: ClassVar[Weight] = "bookkeeping"
    question: str

    def apply(self, state: State) -> State:
        return state.drop(state.get(ChorusQuestion, self.question).id)

    def tell(self, view: View) -> str:
        return _("A question to the Chorus is closed")


def ask_the_chorus(turn: Turn, text: Text, *, read_aloud: bool = False) -> Event:
    question = ChorusQuestion(id=turn.new_id("question"), text=text, entry=turn.entry)
    return ChorusAsked(question=question, read_aloud=read_aloud)


class AskChorus(GmCommand):
    """Put a question to the Chorus."""

    text: Filled

    def decide(self, turn: Turn) -> Iterator[Event]:
        yield ask_the_chorus(turn, self.text)
