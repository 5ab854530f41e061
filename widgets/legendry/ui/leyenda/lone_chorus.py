"""The Chorus's line as a widget of its own, to which a program can give a question."""

from legendry.rules.commands import Command
from legendry.rules.decisions import Decision
from legendry.rules.leyenda.roles.chorus import Speak
from legendry.ui.leyenda import pieces
from legendry.ui.leyenda.chorus import ChorusLine
from legendry.ui.shared.taps import Notice, action
from legendry.words import Text


class LoneChorusLine(ChorusLine):
    _given = ""
    """The program's question, which is shown in place of the table's."""
    _open_when_given: frozenset[str] = frozenset()
    """The Director's questions that were open by then. One that is asked later comes first."""

    def question(self) -> str:
        """The question in the reader's language, or nothing while the Chorus speaks freely."""
        return "" if self.freely and not self._put_to_the_chorus() else self.say(self._question())

    def ask(self, question: str) -> None:
        self._given, self._open_when_given = question, self._directors_questions()
        self.freely = not question

    def _directors_questions(self) -> frozenset[str]:
        return frozenset(one.about for one in pieces.open_decisions(self, "question"))

    def catch_up(self) -> None:
        super().catch_up()
        if self._given and self._directors_questions() - self._open_when_given:
            self._given = ""

    def _put_to_the_chorus(self) -> Decision | None:
        return None if self._given else super()._put_to_the_chorus()

    def _question(self) -> Text:
        return self._given or super()._question()

    def submit(self, command: Command) -> Notice | None:
        notice = super().submit(command)
        if isinstance(command, Speak) and not notice:
            self._given = ""
        return notice

    @action
    def other_ideas(self) -> None:
        if self._given:
            self._given = ""
        else:
            super().other_ideas()
