"""The one list of Decisions, which the screens and anything that plays a seat all read."""

from collections.abc import Iterator
from functools import partial

from legendry.rules.decisions import Decision, Option
from legendry.rules.leyenda.decisions import declared, phases, results, threats
from legendry.rules.leyenda.roles.chorus import CHORUS, PassQuestion, Speak
from legendry.rules.leyenda.roles.questions import open_questions
from legendry.rules.leyenda.tests.test import LANDED, Test
from legendry.rules.state import View
from legendry.words import _


def _answers(question: str) -> Iterator[Option]:
    yield Option(_("We said it aloud"), Speak(answering=question))
    yield Option(_("Skip the question"), PassQuestion(chorus_question=question), waives=True)


def decisions(view: View) -> Iterator[Decision]:
    """All that is open. It reads a view, so another seat's sealed choice changes nothing in it."""
    tests = view.all(Test)[::-1]
    for test in tests:
        yield from results.result_decisions(view, test) if test.stage in LANDED else ()
    for test in tests:
        yield from declared.declared_test_decisions(view, test) if test.stage == "declared" else ()
    yield from threats.threat_decisions(view)
    for question in open_questions(view):
        asks = str(question.wording(view))
        yield Decision("question", question.id, CHORUS, asks, partial(_answers, question.id))
    yield from phases.phase_decisions(view)
