"""Between Acts: characters are rewritten, and the Chorus rules on the Premise."""

from collections.abc import Iterator
from typing import ClassVar

from legendry.rules.commands import CharacterCommand, GmCommand, Turn
from legendry.rules.events import Event, PublicEvent
from legendry.rules.leyenda.book import RULES
from legendry.rules.leyenda.heroes.characters import LINES, Former, SheetLine, hero
from legendry.rules.leyenda.legend.legend import during, legend
from legendry.rules.leyenda.roles.chorus import ChorusCommand, speak_drafts
from legendry.rules.refusal import need
from legendry.rules.state import State, View
from legendry.rules.telling import Telling, Weight
from legendry.words import Filled, Text, Typed, _


class Rewritten(PublicEvent):
    character: str
    line: SheetLine
    text: Text

    def apply(self, state: State) -> State:
        act, character = during(state, "interlude").act, hero(state, self.character)
        former = Former(line=self.line, text=getattr(character, self.line), act=act)
        character = character.but(formerly=(*character.formerly, former), **{self.line: self.text})
        return state.put(character.but(proposed_trait="") if self.line == "trait" else character)

    def tell(self, view: View) -> str:
        name, line = view.name(self.character), RULES.name(LINES[self.line])
        return _("{line} rewritten for {name}: {text}", line=line, name=name, text=self.text)


class TraitProposed(PublicEvent):
    weight: ClassVar[Weight] = "rules"
    character: str
    text: Text
    """Empty when the Director turns it down."""

    def apply(self, state: State) -> State:
        during(state, "interlude")
        return state.put(hero(state, self.character).but(proposed_trait=self.text))

    def tell(self, view: View) -> str:
        name = view.name(self.character)
        if not self.text:
            return _("{name} keeps the same Legendary Trait", name=name)
        return _("A new Legendary Trait is proposed for {name}: {text}", name=name, text=self.text)


class PremiseRuled(PublicEvent):
    answered: bool
    answer: Text

    def apply(self, state: State) -> State:
        return state.put(during(state, "interlude").but(answered=self.answered, answer=self.answer))

    def tell(self, view: View) -> Telling:
        verdict = _("It is answered.") if self.answered else _("It is not answered yet.")
        text, premise = f"{verdict} {self.answer}".strip(), str(legend(view).premise)
        return Telling("chorus", text, _("The Chorus"), question=premise, typed=bool(self.answer))


class Rewrite(CharacterCommand):
    """A Player's new Legendary Trait waits for the Director to agree."""

    line: SheetLine
    text: Filled

    def decide(self, turn: Turn) -> Iterator[Event]:
        if str(self.text) == str(getattr(hero(turn.state, self.character), self.line)):
            return
        if self.line == "trait" and not turn.seat.is_gm:
            yield TraitProposed(character=self.character, text=self.text)
        else:
            yield Rewritten(character=self.character, line=self.line, text=self.text)


class AnswerTrait(GmCommand):
    character: str
    agreed: bool

    def decide(self, turn: Turn) -> Iterator[Event]:
        text = hero(turn.state, self.character).proposed_trait
        need(text, _("No new Trait has been proposed."))
        if self.agreed:
            yield Rewritten(character=self.character, line="trait", text=text)
        else:
            yield TraitProposed(character=self.character, text="")


class RuleOnPremise(ChorusCommand):
    answered: bool
    answer: Typed = ""

    def decide(self, turn: Turn) -> Iterator[Event]:
        now, answer = during(turn.state, "interlude"), self.answer.strip()
        yield from speak_drafts(turn.state)
        if (now.answered, str(now.answer)) != (self.answered, answer):
            yield PremiseRuled(answered=self.answered, answer=answer)
