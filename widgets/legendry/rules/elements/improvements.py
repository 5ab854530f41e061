"""Buying an Improvement with Chi."""

from collections.abc import Iterator

from legendry.rules.commands import CharacterCommand, Turn
from legendry.rules.elements.book import RULES, Stat
from legendry.rules.elements.characters import Character
from legendry.rules.elements.chi import ChiSpent
from legendry.rules.elements.known_moves import WriteMove, learn
from legendry.rules.elements.playbooks import Improvement
from legendry.rules.elements.rolls import rolls_of
from legendry.rules.events import Event, PublicEvent
from legendry.rules.model import Blankable
from legendry.rules.refusal import Missing, need
from legendry.rules.state import State, View
from legendry.words import Typed, _


def is_taken(character: Character, improvement: Improvement) -> bool:
    return improvement.id in character.improvements and not improvement.repeats


class Improved(PublicEvent):
    character: str
    improvement: Improvement
    stat: str | None = None
    gain: str = ""

    def apply(self, state: State) -> State:
        pc = state.get(Character, self.character)
        need(not is_taken(pc, self.improvement), _("That Improvement has been taken already."))
        return state.put(
            pc.but(
                improvements=(*pc.improvements, self.improvement.id),
                stats={stat: value + (stat == self.stat) for stat, value in pc.stats.items()},
                max_fortune=pc.max_fortune + (self.improvement.kind == "fortune"),
                gains=(*pc.gains, self.gain) if self.gain else pc.gains,
            )
        )

    def tell(self, view: View) -> str:
        name = view.name(self.character)
        if self.stat:
            return _("{name} improves: {stat} rises by one", name=name, stat=RULES.name(self.stat))
        return _("{name} improves: {how}", name=name, how=self.gain or self.improvement.text)


class Improve(CharacterCommand):
    improvement: str
    stat: Blankable[str] = None
    move: Blankable[str] = None
    text: Typed = ""
    """What is gained, or the name of a move that is in the book."""

    def decide(self, turn: Turn) -> Iterator[Event]:
        pc = turn.state.get(Character, self.character)
        improvement = {one.id: one for one in pc.playbook.improvements}.get(self.improvement)
        if improvement is None:
            raise Missing
        need(not rolls_of(turn.state, pc.id, "open"), _("Keep the open roll first."))
        yield ChiSpent(character=pc.id, amount=RULES.number("improvement", "cost"))

        kind, text = improvement.kind, self.text.strip()
        given = {"stat": self.stat, "move": self.move or text, "other": text}.get(kind, True)
        need(given, _("Something that this needs was left empty."))
        yield Improved(
            character=pc.id,
            improvement=improvement,
            stat=RULES.get(Stat, self.stat).id if kind == "stat" and self.stat else None,
            gain=text if kind == "other" else "",
        )
        if kind == "move" and self.move:
            yield from learn(turn, pc.id, self.move)
        elif kind == "move":
            yield from WriteMove(character=pc.id, name=text).decide(turn)
