"""The promise that Speak Honorably asks for, which may become an Oath."""

from collections.abc import Iterator

from legendry.rules.commands import Turn
from legendry.rules.elements.moves.effects import carry_out
from legendry.rules.elements.moves.owed import Answer, Owed, Settled, owed_for
from legendry.rules.elements.ties.oaths import oath_sworn
from legendry.rules.events import Event, PublicEvent
from legendry.rules.refusal import Refusal
from legendry.rules.state import State, View
from legendry.words import Filled, Text, _


class Promised(PublicEvent):
    character: str
    text: Text

    def apply(self, state: State) -> State:
        return state

    def tell(self, view: View) -> str:
        return _("{name} promises: “{text}”", name=view.name(self.character), text=self.text)


class Promise(Answer):
    """Make the promise that a result asks for, as plain words or as an Oath."""

    text: Filled
    as_oath: bool = False

    def decide(self, turn: Turn) -> Iterator[Event]:
        owed = turn.state.get(Owed, self.owed)
        yield from self.settle(turn, "promise")
        by = owed.asked(turn.state) or owed.roller
        to = owed.target if by == owed.roller else owed.roller
        if not self.as_oath:
            yield Promised(character=by, text=self.text)
        elif to is None:
            raise Refusal(_("An Oath is sworn to someone, and this roll named nobody."))
        else:
            yield oath_sworn(turn, by, to, self.text)
        # Having agreed, they no longer need to Stand Fast to refuse.
        for other in owed_for(turn.state, owed.entry):
            if other.effect.kind == "stand-fast":
                yield Settled(owed=other.id)
        yield from carry_out(
            turn,
            owed.effect.then,
            entry=owed.entry,
            rule=owed.rule,
            roller=owed.roller,
            target=owed.target,
        )
