"""Offering the MC our suggestions for a miss or a price, and carrying out the one that is taken."""

from collections.abc import Iterator

from legendry.rules.commands import GmCommand, Turn
from legendry.rules.decisions import Option
from legendry.rules.elements.book import RULES
from legendry.rules.elements.moves.owed import Owed, Settled
from legendry.rules.elements.moves.suggesting import named_suggestion, suggested
from legendry.rules.events import Event
from legendry.rules.guide import ReadAloud
from legendry.rules.refusal import Missing
from legendry.rules.state import State
from legendry.rules.talk import Narration, Speech
from legendry.rules.world.ideas import offering


def suggestions(state: State, owed: Owed, skipped: int = 0) -> Iterator[Option]:
    for one in suggested(state, owed, skipped):
        command = BringConsequence(owed=owed.id, consequence=one.idea.id, subject=one.subject)
        yield Option(RULES.say(one.text), command, one.does)


def deal_suggestions(state: State, owed: Owed) -> Iterator[Event]:
    """Record what the MC is first offered for new trouble, so that the next trouble gets others.

    The record is secret, since some suggestions show that there is a Plot.
    """
    if owed.effect.kind == "trouble":
        yield offering((one.text for one in suggested(state, owed)), owed.entry, in_secret=True)


class BringConsequence(GmCommand):
    """Answer a miss or a price with one of the suggested consequences, and carry it out."""

    owed: str
    consequence: str
    subject: str
    words: Speech = ""
    """The MC's own words, which are told after the suggestion, as the answer to its question."""

    def decide(self, turn: Turn) -> Iterator[Event]:
        owed = turn.state.get(Owed, self.owed)
        one = named_suggestion(turn.state, owed, self.consequence, self.subject)
        if one is None or owed.effect.kind != "trouble":
            raise Missing
        turn.follows(owed.entry)
        yield Settled(owed=owed.id)
        if self.words:
            yield ReadAloud(text=one.text)  # A correction then rewords only the MC's own line.
            yield Narration(text=self.words)
        else:
            yield Narration(text=one.text)
        if one.command:
            yield from one.command.decide(turn)
        yield offering([one.text], owed.entry, in_secret=True)
