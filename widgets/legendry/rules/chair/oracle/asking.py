"""Asking Legendry: the scene's own questions get true answers, and any other is left to chance."""

import re
from collections.abc import Iterator
from hashlib import sha256

from legendry.rules.adventure.staging import Deed
from legendry.rules.chair.chair import LEGENDRY, offers_of
from legendry.rules.chair.oracle.chance import ODDS, spark, twist, verdict
from legendry.rules.chair.oracle.tellings import OracleAnswered, Ruling, SceneAnswered, Sparked
from legendry.rules.chair.playing import moved_on, running_at
from legendry.rules.commands import CharacterCommand, Turn
from legendry.rules.events import Event
from legendry.rules.refusal import need
from legendry.words import Filled, _

__all__ = ["ODDS", "AskForASpark", "AskTheOracle", "AskTheScene"]


def _gist(question: object) -> str:
    """A question without its capitals, spacing and punctuation."""
    return " ".join(re.findall(r"\w+", str(question).casefold())) or str(question)


class AskTheScene(CharacterCommand):
    """Ask one of the scene's own questions, and hear its written answer."""

    question: str

    def decide(self, turn: Turn) -> Iterator[Event]:
        staged = running_at(turn).staged
        posed = {one.id: one for one in offers_of(turn.state).questions}.get(self.question)
        if not (posed and staged.scene):
            raise moved_on()
        question = next(one for one in staged.scene.questions if one.id == posed.id)
        beats, text = staged.applying(question.answer), None
        # Words that a person says stay theirs, and follow the question as speech.
        if beats and not beats[0].by:
            text = staged.worded(beats[0].read, self.character)
            beats[0] = beats[0].but(read="")
        yield SceneAnswered(character=self.character, question=posed.text, text=text or "")
        with turn.as_seat(LEGENDRY):
            deed = Deed(question.id, turn.entry, self.character, "full", "")
            yield from staged.tell(turn, beats, deed)
            yield from staged.mark(question.id)


class AskTheOracle(CharacterCommand):
    """Leave a yes-or-no question to the dice. Within a scene, a question keeps its first answer."""

    text: Filled
    odds: int = 50
    """The chance of a yes, which is one of `ODDS`."""

    def decide(self, turn: Turn) -> Iterator[Event]:
        staged, offers, gist = running_at(turn).staged, offers_of(turn.state), _gist(self.text)
        need(self.odds in ODDS, _("Choose how likely a yes is."))
        if own := next((one for one in offers.questions if _gist(one.text) == gist), None):
            yield from AskTheScene(character=self.character, question=own.id).decide(turn)
            return
        key = f"{staged.script.id} {offers.scene} {gist}".encode(errors="replace")
        id = f"ruling-{sha256(key).hexdigest()[:16]}"
        if earlier := turn.state.find(Ruling, id):
            ruling = earlier
        else:
            answer, is_twisted = verdict(turn, self.odds)
            turned = twist(turn, staged) if is_twisted else ""
            ruling = Ruling(id=id, odds=self.odds, answer=answer, twist=turned)
        yield OracleAnswered(
            character=self.character, question=self.text, ruling=ruling, again=bool(earlier)
        )


class AskForASpark(CharacterCommand):
    """Draw a few words to think with."""

    def decide(self, turn: Turn) -> Iterator[Event]:
        running_at(turn)
        yield Sparked(character=self.character, text=spark(turn))
