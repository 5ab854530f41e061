"""What a result still asks of someone, which stays in view until it is settled."""

from collections.abc import Iterator
from typing import ClassVar

from legendry.rules.chair.chair import chair_of
from legendry.rules.commands import Command, Turn
from legendry.rules.elements.book import RULES
from legendry.rules.elements.heroes.characters import Character
from legendry.rules.elements.moves.shape import Effect, Party
from legendry.rules.events import Event, PublicEvent
from legendry.rules.model import Blankable, Count
from legendry.rules.refusal import need
from legendry.rules.state import Public, Seat, State, Thing, View
from legendry.rules.talk import Speech
from legendry.rules.telling import Telling, Weight
from legendry.rules.world.pronouns import pronouns_of
from legendry.words import Text, _, later, phrased

USUAL_QUESTIONS = {
    "tag": later("What Tag comes of {roller}'s move?"),
    "detail": later("What detail comes of {roller}'s move?"),
    "promise": later("What promise comes of {roller}'s move?"),
    "oath": later("What does {roller} swear?"),
    "lose-respect": later("Whose Respect does {roller} lose?"),
    "stand-fast": later("{roller}'s move brings a danger that must be faced."),
    "trouble": later("What trouble comes of {roller}'s move?"),
    "note": later("What else comes of {roller}'s move?"),
}
"""The question for each kind of effect, used where a pack gives none."""


class Owed(Thing):
    """A question that a result has put to a player or the MC, such as which Tag to place."""

    entry: Public[int]
    """The entry whose action an answer becomes part of."""
    rule: Public[str]
    """The id of the move or rule that asks it."""
    roller: Public[str]
    target: Public[str | None] = None
    effect: Public[Effect]

    def seen_by(self, seat: Seat, state: State) -> bool:
        """Everyone sees it, unless its roller has been discarded."""
        return state.has(self.roller)

    def asked(self, state: State) -> str | None:
        """The character whose player must answer, or None for the MC."""
        return answers_for(state, self.effect.to, self.roller, self.target)

    def question(self, state: State) -> str:
        return self.worded(state, self.effect.text)

    def phrased(self, state: State) -> Text:
        """The question as a text to be saved, which each seat reads in its own language."""
        asks = self.effect.text or USUAL_QUESTIONS.get(self.effect.kind, "")
        names = {
            "roller": dict(state.thing(self.roller))["name"],
            "target": later("the other side"),
        }
        if self.target and state.has(self.target):
            names["target"] = dict(state.thing(self.target))["name"]
        text = phrased(asks, **names, pronouns=pronouns_of(state, self.roller))
        return self.question(state) if "{" in str(text) else text

    def worded(self, state: State, text: Text) -> str:
        target = state.name(self.target) if state.has(self.target) else _("the other side")
        roller = state.name(self.roller)
        asks = text or USUAL_QUESTIONS.get(self.effect.kind, "")
        return RULES.say(
            asks, roller=roller, target=target, pronouns=pronouns_of(state, self.roller)
        )


def owed_for(state: State, entry: int) -> list[Owed]:
    """What one roll's result still asks."""
    return [owed for owed in state.all(Owed) if owed.entry == entry]


def answers_for(state: State, party: Party, roller: str, target: str | None) -> str | None:
    """The character whose player is asked, or None for the MC."""
    if party == "target" and state.find(Character, target):
        return target
    return roller if party == "roller" else None


class Asked(PublicEvent):
    weight: ClassVar[Weight] = "bookkeeping"
    owed: Owed

    def apply(self, state: State) -> State:
        state.get(Character, self.owed.roller)
        return state.add(self.owed)


class Settled(PublicEvent):
    weight: ClassVar[Weight] = "bookkeeping"
    owed: str

    def apply(self, state: State) -> State:
        return state.drop(state.get(Owed, self.owed).id)


class SettledInTalk(PublicEvent):
    owed: Owed
    answer: Text = ""
    words: Speech = ""

    def apply(self, state: State) -> State:
        return state.drop(self.owed.id)

    def tell(self, view: View) -> str | Telling:
        question, kind = self.owed.question(view), self.owed.effect.kind
        if self.words:
            asked = question if kind == "answer" else ""
            return Telling(
                "answer" if asked else "narration", self.words, question=asked, typed=True
            )
        if self.answer:
            return self.owed.worded(view, self.answer)
        if chair_of(view):  # Nothing was said aloud, so it was passed over.
            return ""
        text = (
            _("No Tag is placed")
            if kind == "tag"
            else _("Answered at the table: {question}", question=question)
        )
        return Telling("note", text, minor=True)

    @property
    def spoken(self) -> str:
        return self.words


class Answer(Command):
    """A command that the MC may send at any time, and a player when a result asks it of them."""

    owed: Blankable[str] = None

    def may_send(self, seat: Seat, state: State) -> bool:
        return seat.plays(state.get(Owed, self.owed).asked(state) if self.owed else None)

    def settle(self, turn: Turn, *kinds: str) -> Iterator[Event]:
        if self.owed:
            owed = turn.state.get(Owed, self.owed)
            need(owed.effect.kind in kinds, _("That is not what was asked."))
            turn.follows(owed.entry)
            yield Settled(owed=owed.id)


class Settle(Answer):
    """Close what a result asks, as dealt with in the story or passed over."""

    answer: Count | None = None
    """Which of the effect's answers was given, by its place in the list."""
    words: Speech = ""
    """What was said, if anyone cares to write it down."""

    def decide(self, turn: Turn) -> Iterator[Event]:
        owed = turn.state.get(Owed, self.owed)
        turn.follows(owed.entry)
        answers = dict(enumerate(owed.effect.answers))
        need(self.answer in (None, *answers), _("That is not what was asked."))
        answer = "" if self.answer is None else answers[self.answer]
        yield SettledInTalk(owed=owed, answer=answer, words=self.words)
