"""How an event is told. The feed, the stage, the chronicle and the spoken news all use this."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from legendry.words import _
from legendry.words.emphasis import without_emphasis

Form = Literal[
    "note",
    "narration",
    "speech",
    "chorus",
    "answer",
    "scene",
    "chapter",
    "previously",
    "handout",
    "aside",
    "dice",
    "oracle",
]
Tone = Literal["", "good", "mixed", "bad"]
Weight = Literal["story", "rules", "bookkeeping"]
"""Story is told everywhere. Rules stay out of the chronicle, and bookkeeping out of the feed."""


@dataclass(frozen=True, slots=True)
class Telling:
    """One event put into words for one seat."""

    form: Form
    text: str
    label: str = ""
    """The speaker's name, or the title of a scene or a chapter."""
    about: str = ""
    """The id of the speaker, or of the place or thing that is shown."""
    question: str = ""
    whisper: str = ""
    """For a whisper, the words that say whom it is to."""
    typed: bool = False
    """Whether the text was typed by someone at the table."""
    minor: bool = False
    """True if this line is left out of the story, though other events of its kind are in it."""
    begins_play: bool = False
    """True for the chapter with which play begins. What comes before it sets the table up."""
    dice: tuple["ShownDie", ...] = ()
    """For free dice, the dice. The text is their sum, and the question what they were for."""

    @property
    def sentence(self) -> str:
        """The whole telling as one line, to be read aloud."""
        text = without_emphasis(self.text) if self.typed else self.text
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
    """The name of the result. It is empty while the roll waits for a choice of die."""
    tone: Tone
    sum: str
    outcome: str
    """What the rules say comes of the roll."""
    rules: tuple[str, ...]
    prose: str
    """The whole roll as a sentence of the story."""
    words: str = ""
    """What was typed to go with the roll."""
    open: bool = False
    waits_for: str = ""
    """Whom an open roll waits for, if not those who rolled."""
    said_by: tuple[str, str] | None = None
    raised_by: tuple[str, ...] = ()
    """What was spent to make the result better than its total."""

    @property
    def speaker(self) -> tuple[str, str]:
        """The id and the name of whoever said its words."""
        return self.said_by or (self.who, self.names)
