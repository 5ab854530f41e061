"""How an event is told. The feed, the stage, the chronicle and the spoken news all use this."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from legendry.words import _

Form = Literal[
    "note", "narration", "speech", "chorus", "answer", "scene", "chapter", "previously", "handout"
]
Tone = Literal["", "good", "mixed", "bad"]
Weight = Literal["story", "rules", "bookkeeping"]
"""Story is told everywhere. Rules stay out of the chronicle, and bookkeeping out of the feed."""


@dataclass(frozen=True, slots=True)
class Telling:
    form: Form
    text: str
    label: str = ""
    """The speaker's name, or the title of a scene or a chapter."""
    about: str = ""
    """The id of the speaker, or of the place or thing that is shown."""
    question: str = ""
    whisper: str = ""
    """To whom, in words."""
    typed: bool = False
    """The text is the words of someone at the table."""
    minor: bool = False
    """This one is no part of the story, though others of its kind are."""

    @property
    def sentence(self) -> str:
        """All of it in a line, to be read aloud."""
        text = self.text
        if text and self.form in ("speech", "chorus"):
            text = _("“{words}”", words=text)
        if text and self.question[-1:].isalnum():  # A heading, with no mark to end it.
            text = _("{line}: {words}", line=self.question, words=text)
        else:
            text = " ".join(filter(None, (self.question, text)))
        label = " ".join(filter(None, (self.label, self.whisper)))
        return _("{line}: {words}", line=label, words=text) if label and text else label or text


class ShownDie(NamedTuple):
    face: int
    sides: int
    special: bool = False
    passed_over: bool = False


class RollTold(NamedTuple):
    """A roll as it stands, after any Help, amendment or choice of die."""

    id: str
    who: str
    names: str
    what: str
    dice: tuple[ShownDie, ...]
    total: str
    verdict: str
    """Empty while it waits for a choice of die."""
    tone: Tone
    sum: str
    outcome: str
    """What the rules say comes of it."""
    rules: tuple[str, ...]
    prose: str
    """The whole of it in a sentence."""
    words: str = ""
    """What was typed to go with it."""
    open: bool = False
    waits_for: str = ""
    """While it is open, if not those who rolled."""
    said_by: tuple[str, str] | None = None

    @property
    def speaker(self) -> tuple[str, str]:
        """The id and the name of whoever said its words."""
        return self.said_by or (self.who, self.names)
