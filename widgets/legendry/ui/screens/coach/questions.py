"""The questions that close a course."""

from collections.abc import Callable, Iterator

from legendry.lessons.quiz import Question, Quiz
from legendry.ui.shared.blocks import Blocks, Button, Do, Heading, Para, group, label, row
from legendry.ui.shared.screen import Tool
from legendry.ui.shared.taps import act, action
from legendry.words import _, ngettext


def onward(text: str, do: Do, style: str = "btn main") -> Button:
    """The control that takes the course forward."""
    return Button(text, do, style, marks="next")


class Questions(Tool):
    """Shows the questions one at a time, and takes the answers."""

    def __init__(self, play: Callable[[bool], None] | None) -> None:
        """`play` starts a real table, alone or not, and is offered at the end."""
        self._play = play
        self.quiz: Quiz | None = None
        """The questions that are being asked. It is None during a lesson."""

    def _asking(self, quiz: Quiz, question: Question) -> Iterator[Blocks]:
        yield label(
            _("Question {number} of {count}", number=len(quiz.marks) + 1, count=len(quiz.askers))
        )
        yield Para(question.situation, "quote")
        if quiz.given is None:
            answers = (
                Button(text, act(self.give_answer, answer=id), "offer")
                for id, text in question.answers.items()
            )
            yield group("stack", answers, label=_("What happens now?"))
            # Pointing at the right answer would give it away.
            yield row(
                onward(_("Not sure? See the answer"), act(self.give_answer, answer=""), "btn")
            )
            return
        right = quiz.given == question.right
        verdict = "" if not quiz.given else _("Right!") if right else _("Not quite.")
        answer = _("The answer: {answer}.", answer=question.answers[question.right])
        yield Para(
            question.why,
            "outcome good" if right else "outcome mixed",
            f"{verdict} {answer}".strip(),
        )
        yield row(onward(_("Go on"), act(self.next_question)))

    def _ending(self, quiz: Quiz, again: Do) -> Iterator[Blocks]:
        yield Heading(_("Lesson complete"), level=3)
        yield Para(
            ngettext(
                "You had {count} right answer out of {asked}.",
                "You had {count} right answers out of {asked}.",
                sum(quiz.marks),
                asked=len(quiz.askers),
            )
        )
        yield Para(
            _(
                "That is the whole course, and you know enough to take your turn. At a real table,"
                " every rule is on the Rules tab."
            ),
            "quote",
        )
        if self._play:
            yield row(
                onward(_("Play alone"), act(self.start_playing, alone=True)),
                Button(_("Start a real table"), act(self.start_playing)),
                Button(_("More questions"), again),
            )
        else:
            yield row(onward(_("More questions"), again))

    def card(self, quiz: Quiz, again: Do) -> Blocks:
        question = quiz.question
        blocks = self._asking(quiz, question) if question else self._ending(quiz, again)
        return group(
            "card stack question",
            blocks,
            key="question",
            data={"aria-live": "polite", "data-focus": "", "tabindex": "-1"},
        )

    @action
    def give_answer(self, answer: str) -> None:
        if self.quiz:
            self.quiz.answer(answer)

    @action
    def next_question(self) -> None:
        if self.quiz:
            self.quiz.move_on()

    @action
    def start_playing(self, alone: bool = False) -> None:
        if self._play:
            self._play(alone)
