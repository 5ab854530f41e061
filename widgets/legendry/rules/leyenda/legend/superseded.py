"""Rulings and endings that can be given anew, of which the story tells only the last."""

from abc import abstractmethod
from typing import ClassVar

from legendry.rules.events import PublicEvent
from legendry.rules.leyenda.legend.legend import legend
from legendry.rules.state import State, View
from legendry.rules.talk import Correction, correction_id
from legendry.rules.telling import Telling
from legendry.words import Text


class SupersedableEvent(PublicEvent):
    """An event that a later one on the same `matter` replaces in the story."""

    retells: ClassVar[bool] = True

    entry: int
    """The entry that holds this event. With 0, it replaces nothing that came before."""

    @property
    @abstractmethod
    def matter(self) -> str:
        """A key for what the event settles. A later event with the same key replaces it."""

    @abstractmethod
    def settle(self, state: State) -> State: ...

    @abstractmethod
    def wording(self, view: View) -> str | Telling: ...

    def apply(self, state: State) -> State:
        state = self.settle(state)
        if not self.entry:
            return state
        now = legend(state)
        return state.put(now.but(last_words={**now.last_words, self.matter: self.entry}))

    def tell(self, view: View) -> str | Telling:
        replaced = legend(view).last_words.get(self.matter, 0) > self.entry
        return "" if replaced else self.wording(view)


def as_corrected(state: State, entry: int, words: Text) -> Text:
    """An entry's words after any correction of its line in the story, or "" once withdrawn."""
    correction = state.find(Correction, correction_id(entry))
    return correction.text if correction else words


def latest_words(state: State, matter: str, words: Text) -> Text:
    """The latest words on a matter, after any correction."""
    return as_corrected(state, legend(state).last_words.get(matter, 0), words)


def trimmed(text: Text) -> Text:
    """Typed words without the spaces around them. Ready-made words stay translatable."""
    return text.strip() if isinstance(text, str) else text
