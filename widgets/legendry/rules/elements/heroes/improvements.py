"""Buying an Improvement with Chi."""

from collections.abc import Iterator

from legendry.rules.commands import CharacterCommand, Turn
from legendry.rules.elements.book import RULES, STATS, Stat
from legendry.rules.elements.heroes.characters import Character
from legendry.rules.elements.heroes.chi import ChiSpent
from legendry.rules.elements.heroes.known_moves import (
    WriteMove,
    as_known_move,
    ask_to_learn,
    learn,
    qualifying_question,
    sub_playbook_of,
)
from legendry.rules.elements.heroes.playbooks import Improvement
from legendry.rules.elements.rolls import rolls_of
from legendry.rules.events import Event, PublicEvent
from legendry.rules.model import Blankable
from legendry.rules.refusal import Missing, Refusal, Unconfirmed, need
from legendry.rules.state import State, View
from legendry.words import Text, Words, _


def is_taken(character: Character, improvement: Improvement) -> bool:
    return improvement.id in character.improvements and not improvement.repeats


def stats_to_raise(character: Character, improvement: Improvement) -> list[str]:
    return [stat for stat in STATS if improvement.repeats or stat not in character.raised]


class Improved(PublicEvent):
    character: str
    improvement: Improvement
    stat: str | None = None
    gain: Text = ""

    def apply(self, state: State) -> State:
        pc = state.get(Character, self.character)
        need(not is_taken(pc, self.improvement), _("That Improvement has been taken already."))
        once = not self.improvement.repeats
        return state.put(
            pc.but(
                improvements=(*pc.improvements, self.improvement.id),
                raised=(*pc.raised, self.stat) if once and self.stat else pc.raised,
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


def improvement_of(character: Character, id: str) -> Improvement:
    for improvement in character.playbook.improvements:
        if improvement.id == id:
            return improvement
    raise Missing


def improvement_payment(character: Character) -> ChiSpent:
    return ChiSpent(character=character.id, amount=RULES.number("improvement", "cost"))


def need_affordable(state: State, character: Character, improvement: Improvement) -> None:
    Improved(character=character.id, improvement=improvement).apply(
        improvement_payment(character).apply(state)
    )


class Improve(CharacterCommand):
    """Spend Chi on one of the playbook's Improvements."""

    improvement: str
    stat: Blankable[str] = None
    move: Blankable[str] = None
    text: Words = ""
    """What is gained, or the name of a move from the book. If given, `move` is ignored."""
    anyway: bool = False
    """Sent by the MC to agree that the character qualifies for the move's sub-playbook."""

    def decide(self, turn: Turn) -> Iterator[Event]:
        pc = turn.state.get(Character, self.character)
        improvement = improvement_of(pc, self.improvement)
        need(not rolls_of(turn.state, pc.id, "open"), _("Finish your roll first."))
        kind, text = improvement.kind, self.text
        move = self.move if kind == "move" and not text else None
        if move and sub_playbook_of(turn.state, pc.id, move):
            need_affordable(turn.state, pc, improvement)
            known = as_known_move(turn, pc.id, move)
            if not turn.seat.is_gm:
                yield from ask_to_learn(turn, known, improvement.id)
                return
            if not self.anyway:
                raise Unconfirmed(
                    qualifying_question(turn.state, known),
                    _("Let {pronouns:her|him|them} learn it", pronouns=pc.pronouns),
                )
        yield improvement_payment(pc)
        given = {"stat": self.stat, "move": self.move or text, "other": text}.get(kind, True)
        need(given, _("Something that this needs was left empty."))
        if kind == "stat" and self.stat and self.stat not in stats_to_raise(pc, improvement):
            stat = RULES.get(Stat, self.stat).name
            raise Refusal(_("{stat} has been raised already. Choose another stat.", stat=stat))
        yield Improved(
            character=pc.id,
            improvement=improvement,
            stat=RULES.get(Stat, self.stat).id if kind == "stat" and self.stat else None,
            gain=text if kind == "other" else "",
        )
        if kind == "move" and text:
            yield from WriteMove(character=pc.id, name=text).decide(turn)
        elif move:
            yield from learn(turn, pc.id, move)
