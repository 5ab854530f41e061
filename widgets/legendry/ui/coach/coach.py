"""A coach above the real screens: it says what is happening, and points at what to use next."""

from collections.abc import Callable
from random import randrange
from typing import Any, cast

import traitlets

from legendry.lessons import Lesson, Practice, Step
from legendry.lessons.claims import resolved
from legendry.lessons.quiz import Quiz
from legendry.rules.refusal import need
from legendry.table.telling import headline
from legendry.ui.coach.bookmark import QUESTIONS, Bookmark
from legendry.ui.coach.practice_screen import PracticeScreen
from legendry.ui.component import Component
from legendry.ui.play_screen import Tab
from legendry.ui.taps import action
from legendry.words import _, speaking

SEEDS = 1_000_000


class Coach(Component):
    """One game's course, on a practice table in memory. `lesson` is the id of the one to open."""

    template = "coach.html"
    module = "coach.js"

    bookmark = traitlets.Instance(Bookmark, args=())

    def __init__(
        self,
        game: str,
        lesson: str = "",
        *,
        resume: Bookmark | None = None,
        play: Callable[[], None] | None = None,
        **traits: Any,
    ) -> None:
        """`play` starts a real table, and is offered at the end."""
        self.practice = Practice(game)
        self.quiz: Quiz | None = None
        self._play = play
        self._screens: dict[str, PracticeScreen] = {}
        self._arrivals = 0
        super().__init__(**traits)
        self.practice.changed = self._follow_learner
        with speaking(self.language):  # The script types words into the table.
            if resume:
                self._resume(resume)
            else:
                self.open_lesson(lesson or self.practice.lesson.id)

    def __repr__(self) -> str:
        return f"Coach({QUESTIONS if self.quiz else self.practice.summary()})"

    @property
    def game_id(self) -> str:
        return self.practice.course.id

    @property
    def _lessons(self) -> dict[str, Lesson]:
        return {lesson.id: lesson for lesson in self.practice.course.lessons}

    def context(self) -> dict[str, object]:
        practice, ids = self.practice, [*self._lessons, QUESTIONS]
        detour, step = practice.detour, practice.step
        place = ids.index(QUESTIONS if self.quiz else practice.lesson.id)
        view = practice.table.view(practice.lesson.seat)
        on_track = step and not self.quiz and not (detour and detour.lost)
        return {
            "practice": practice,
            "quiz": self.quiz,
            "ids": ids,
            "place": place,
            "screen": None if self.quiz else self._screens.get(practice.lesson.seat),
            "instead": headline(detour.entry, view) if detour else "",
            "pointer": self._pointer(step) if step and on_track else None,
            "can_play": self._play is not None,
        }

    def _pointer(self, step: Step) -> dict[str, object]:
        """What `pointing.js` needs to find the control."""
        table = self.practice.table
        return {
            "arrival": self._arrivals,
            "tab": step.tab,
            "controls": [
                {"action": control.do, "args": resolved(table.state, control.args)}
                for control in step.controls
            ],
            "words": {
                name: table.game.rules.say(text) for name, text in step.learner.words.items()
            },
        }

    def _resume(self, bookmark: Bookmark) -> None:
        if bookmark.lesson == QUESTIONS:
            self._ask(bookmark.seed, bookmark.marks)
        elif lesson := self._lessons.get(bookmark.lesson):
            self._go_to(lesson, bookmark.step)
        else:
            self._go_to(self.practice.lesson)

    def _ask(self, seed: int | None = None, marks: str = "") -> None:
        seed = randrange(SEEDS) if seed is None else seed
        self.quiz = Quiz(self.game_id, seed)
        self.quiz.marks = [mark == "1" for mark in marks[: len(self.quiz.askers)]]
        self._note_progress()

    def _go_to(self, lesson: Lesson, done: int = 0) -> None:
        for screen in self._screens.values():
            screen.set_aside()
        self.quiz = None
        self.practice.go_to(lesson, done)
        if lesson.seat not in self._screens:
            screen = PracticeScreen(
                self.practice.table, seat=lesson.seat, language=self.language, nested=True
            )
            traitlets.dlink((self, "language"), (screen, "language"))
            self._screens[lesson.seat] = screen
        self._screens[lesson.seat].bring_out(self._tab)
        self._note_progress()

    @property
    def _tab(self) -> Tab:
        step = self.practice.step or self.practice.lesson.steps[-1]
        return cast(Tab, step.tab)

    def _follow_learner(self) -> None:
        if self.practice.detour:
            self.paint()
            return
        if self.practice.step:
            screen = self._screens[self.practice.lesson.seat]
            screen.show_tab(self._tab)
            screen.paint()
        self._note_progress()

    def _note_progress(self) -> None:
        self._arrivals += 1
        if self.quiz:
            marks = "".join(str(int(mark)) for mark in self.quiz.marks)
            self.bookmark = Bookmark(lesson=QUESTIONS, seed=self.quiz.seed, marks=marks)
        else:
            self.bookmark = Bookmark(lesson=self.practice.lesson.id, step=self.practice.done)
        self.paint()

    @action
    def open_lesson(self, lesson: str) -> None:
        need(
            lesson in (*self._lessons, QUESTIONS),
            _("There is no lesson called “{name}”.", name=lesson),
        )
        self._resume(Bookmark(lesson=lesson))

    @action
    def put_table_back(self) -> None:
        self._go_to(self.practice.lesson, self.practice.done)

    @action
    def go_back(self) -> None:
        """To the step before or, from the start of a lesson, to the end of the one before."""
        practice, lessons = self.practice, self.practice.course.lessons
        place = len(lessons) if self.quiz else lessons.index(practice.lesson)
        if self.quiz or (place and not practice.done):
            self._go_to(lessons[place - 1], len(lessons[place - 1].steps))
        else:
            self._go_to(practice.lesson, practice.done - 1)

    @action
    def give_answer(self, answer: str) -> None:
        if self.quiz:
            self.quiz.answer(answer)

    @action
    def next_question(self) -> None:
        if self.quiz:
            self.quiz.move_on()
            self._note_progress()

    @action
    def start_playing(self) -> None:
        if self._play:
            self._play()
