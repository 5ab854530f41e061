"""Between Acts: characters are rewritten, and the Chorus rules on the Premise."""

from collections.abc import Iterator
from typing import ClassVar

from legendry.rules.commands import CharacterCommand, GmCommand, Turn
from legendry.rules.events import Event, PublicEvent
from legendry.rules.leyenda.book import RULES
from legendry.rules.leyenda.heroes.characters import LINES, Former, SheetLine, hero
from legendry.rules.leyenda.legend.legend import during, in_act, legend
from legendry.rules.leyenda.legend.superseded import SupersedableEvent, latest_words, trimmed
from legendry.rules.leyenda.roles.chorus import ChorusCommand
from legendry.rules.refusal import Refusal, need
from legendry.rules.state import State, View
from legendry.rules.telling import Telling, Weight
from legendry.words import Filled, Text, Typed, Words, _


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
    """The new Trait, or "" when the Director turns it down."""

    def apply(self, state: State) -> State:
        during(state, "interlude")
        return state.put(hero(state, self.character).but(proposed_trait=self.text))

    def tell(self, view: View) -> str:
        name = view.name(self.character)
        if not self.text:
            return _("{name} keeps the same Legendary Trait", name=name)
        return _("A new Legendary Trait is proposed for {name}: {text}", name=name, text=self.text)


class PremiseRuled(SupersedableEvent):
    answered: bool
    answer: Text
    act: int

    @property
    def matter(self) -> str:
        return f"verdict {self.act}"

    @property
    def spoken(self) -> str:
        return str(self.answer)

    def settle(self, state: State) -> State:
        return state.put(during(state, "interlude").but(answered=self.answered, answer=self.answer))

    def wording(self, view: View) -> Telling:
        verdict = _("It is answered.") if self.answered else _("It is not answered yet.")
        text, premise = f"{verdict} {self.answer}".strip(), str(legend(view).premise)
        if self.spoken:  # A correction replaces all of the text, so the verdict is kept out of it.
            text, premise = self.spoken, f"{premise} {verdict}"
        return Telling("chorus", text, _("The Chorus"), question=premise, typed=bool(self.answer))


def answer_to_the_premise(state: State) -> Text:
    now = legend(state)
    return now.answer and latest_words(state, f"verdict {now.act}", now.answer)


class Rewrite(CharacterCommand):
    """Rewrite a hero's Origin, Legendary Trait or Drive in an Interlude.

    A Player's new Legendary Trait waits for the Director to agree.
    """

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
    """Agree to a Player's new Legendary Trait, or turn it down."""

    character: str
    agreed: bool
    proposed: Words | None = None
    """The Trait that is being answered, in case another has been proposed since."""

    def decide(self, turn: Turn) -> Iterator[Event]:
        text = hero(turn.state, self.character).proposed_trait
        need(text, _("No new Trait has been proposed."))
        need(self.proposed in (None, text), _("Another Trait has been proposed since."))
        if self.agreed:
            yield Rewritten(character=self.character, line="trait", text=text)
        else:
            yield TraitProposed(character=self.character, text="")


class RuleOnPremise(ChorusCommand):
    """Give or change the Chorus's verdict on the Premise. A field left as None stays as it is."""

    answered: bool | None = None
    answer: Words | None = None
    act: int | None = None
    """The Act that this Interlude follows."""
    shown: Typed | None = None
    """The answer that the sender's form began with. If `answer` equals it, the answer is left
    alone, so that nobody's newer words are lost."""

    def decide(self, turn: Turn) -> Iterator[Event]:
        now, standing = during(turn.state, "interlude"), answer_to_the_premise(turn.state)
        in_act(turn.state, self.act)
        answered = now.answered if self.answered is None else self.answered
        if answered is None:
            raise Refusal(_("Say first whether the Premise is answered."))
        answer = (
            standing if self.answer is None or self.answer == self.shown else trimmed(self.answer)
        )
        if (now.answered, str(standing)) != (answered, str(answer)):
            yield PremiseRuled(answered=answered, answer=answer, act=now.act, entry=turn.entry)
