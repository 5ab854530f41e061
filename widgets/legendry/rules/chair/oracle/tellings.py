"""The oracle's answers. Each one's label says whether it is the story's own, or chance."""

from legendry.rules.events import PublicEvent, WordsEvent
from legendry.rules.state import Public, PublicThing, State, View
from legendry.rules.telling import Telling
from legendry.words import Text, _


class SceneAnswered(WordsEvent):
    character: str
    question: Text
    text: Text

    def tell(self, view: View) -> Telling:
        label = _("The story's answer")
        return Telling("oracle", str(self.text), label, self.character, str(self.question))


class Ruling(PublicThing):
    """What the dice said to one question, kept so that asking again changes nothing."""

    odds: Public[int]
    answer: Public[Text]
    twist: Public[Text] = ""


class OracleAnswered(PublicEvent):
    character: str
    question: Text
    ruling: Ruling
    again: bool = False

    @property
    def throws_dice(self) -> bool:
        return not self.again

    def apply(self, state: State) -> State:
        if self.again:
            state.get(Ruling, self.ruling.id)
            return state
        return state.add(self.ruling)

    def tell(self, view: View) -> Telling:
        ruling = self.ruling
        text = str(ruling.answer)
        if ruling.twist:
            text = _("{answer} And a twist! {twist}", answer=text, twist=ruling.twist)
        label = (
            _("Chance has answered this already")
            if self.again
            else _("By chance ({odds} in 100 for yes)", odds=ruling.odds)
        )
        return Telling("oracle", text, label, self.character, str(self.question))


class Sparked(WordsEvent):
    character: str
    text: Text

    def tell(self, view: View) -> Telling:
        return Telling("oracle", str(self.text), _("A spark, by chance"), self.character)
