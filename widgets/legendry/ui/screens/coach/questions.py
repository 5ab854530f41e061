"""The questions that close a course."""

from collections.abc import Iterator

from legendry.lessons.quiz import Question, Quiz
from legendry.ui.shared.blocks import Blocks, Button, Do, Heading, Para, group, label, row
from legendry.words import _, ngettext


def onward(text: str, do: Do, style: str = "btn main") -> Button:
    """The control that takes the course forward."""
    return Button(text, do, style, marks="next")


def _asking(quiz: Quiz, question: Question) -> Iterator[Blocks]:
    yield label(
        _("Question {number} of {count}", number=len(quiz.marks) + 1, count=len(quiz.askers))
    )
    yield Para(question.situation, "quote")
    if quiz.given is None:
        answers = (
            Button(text, Do.of("give_answer", {"answer": id}), "offer")
            for id, text in question.answers.items()
        )
        yield group("stack", answers, label=_("What happens now?"))
        # Pointing at the right answer would give it away.
        yield row(
            onward(_("Not sure? See the answer"), Do.of("give_answer", {"answer": ""}), "btn")
        )
        return
    right = quiz.given == question.right
    verdict = "" if not quiz.given else _("Right!") if right else _("Not quite.")
    answer = _("The answer: {answer}.", answer=question.answers[question.right])
    yield Para(
        question.why, "outcome good" if right else "outcome mixed", f"{verdict} {answer}".strip()
    )
    yield row(onward(_("Go on"), Do.of("next_question")))


def _ending(quiz: Quiz, again: Do, can_play: bool) -> Iterator[Blocks]:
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
    if can_play:
        yield row(
            onward(_("Start a real table"), Do.of("start_playing")),
            Button(_("More questions"), again),
        )
    else:
        yield row(onward(_("More questions"), again))


def questions(quiz: Quiz, again: Do, can_play: bool) -> Blocks:
    question = quiz.question
    blocks = _asking(quiz, question) if question else _ending(quiz, again, can_play)
    return group(
        "card stack question",
        blocks,
        key="question",
        data={"aria-live": "polite", "data-focus": "", "tabindex": "-1"},
    )
