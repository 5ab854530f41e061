"""A coach above the real screens: it says what is happening, and points at what to use next."""

import json
from collections.abc import Callable, Iterable, Iterator
from random import randrange
from urllib.parse import parse_qsl, urlencode

from legendry.lessons import Lesson, Practice, Step
from legendry.lessons.claims import look_up, resolved
from legendry.lessons.quiz import Quiz
from legendry.rules.refusal import need
from legendry.rules.registry import cover_of
from legendry.table.story.telling import headline
from legendry.ui.screens.coach.bookmark import QUESTIONS, Bookmark
from legendry.ui.screens.coach.questions import Questions, onward
from legendry.ui.screens.table.play import PlayScreen
from legendry.ui.shared import parts
from legendry.ui.shared.blocks import Blocks, Button, Heading, Para, group, small
from legendry.ui.shared.messages import Facts
from legendry.ui.shared.page import Root
from legendry.ui.shared.screen import Context, Screen, every
from legendry.ui.shared.sitting import Sitting
from legendry.ui.shared.taps import Query, act, action
from legendry.words import _

SEEDS = 1_000_000


class CoachScreen(Root):
    """One game's course, on a practice table in memory. `lesson` is the id of the one to open."""

    name = "lesson"
    _unplaced = False
    """Whether it was opened at no particular lesson, so that the browser's last place is used."""

    def __init__(
        self,
        context: Context,
        game: str,
        lesson: str = "",
        play: Callable[[bool], None] | None = None,
    ) -> None:
        """`play` starts a real table, alone or not, and is offered at the end."""
        super().__init__(context)
        self.practice = Practice(game)
        self.questions = Questions(play)
        self.tools = (self.questions,)
        self.screen: PlayScreen | None = None
        self._play = play
        self.practice.changed = self._follow_learner
        if lesson:
            self.open_lesson(lesson)
        else:
            self._resume(bookmark := Bookmark.read(context.visit.query))
            self._unplaced = not bookmark.lesson

    @property
    def quiz(self) -> Quiz | None:
        return self.questions.quiz

    def parts(self) -> Iterable[Screen]:
        return [self.screen] if self.screen else []

    def summary(self) -> str:
        return QUESTIONS if self.quiz else self.practice.summary()

    def game(self) -> str:
        return self.practice.course.id

    def catch_up(self) -> None:
        if self.screen:
            self.screen.catch_up()

    def facts(self) -> Facts:
        bookmark = Bookmark(lesson=self.practice.lesson.id, step=self.practice.done)
        if self.quiz:
            marks = "".join(str(int(mark)) for mark in self.quiz.marks)
            bookmark = Bookmark(lesson=QUESTIONS, seed=self.quiz.seed, marks=marks)
        title = _("Learn {game}", game=cover_of(self.game()).name)
        finished = self.quiz and len(self.quiz.marks) == len(self.quiz.askers)
        course = {
            "game": self.game(),
            "place": "" if finished else urlencode(bookmark.query()),
            "unplaced": self._unplaced and not self.practice.done,
        }
        address = {"learn": self.game(), **bookmark.query()}
        return {"address": address, "title": title, "course": course}

    @property
    def _lessons(self) -> dict[str, Lesson]:
        return {lesson.id: lesson for lesson in self.practice.course.lessons}

    def body(self) -> Blocks:
        practice, say = self.practice, self.practice.table.game.rules.say
        names = {id: say(lesson.name) for id, lesson in self._lessons.items()} | {
            QUESTIONS: _("What happens now?")
        }
        now = QUESTIONS if self.quiz else practice.lesson.id
        place, step, detour = list(names).index(now), practice.step, practice.detour
        pointer = (
            self._pointer(step) if step and not self.quiz and not (detour and detour.lost) else ""
        )
        done, steps = (
            (len(self.quiz.marks), len(self.quiz.askers))
            if self.quiz
            else (practice.done, len(practice.lesson.steps))
        )

        def syllabus() -> Iterator[Blocks]:
            yield Button(_("Restart this lesson"), act(self.open_lesson, lesson=now), "more")
            yield (
                Button(name, act(self.open_lesson, lesson=id), pressed=id == now)
                for id, name in names.items()
            )
            yield (
                Button(_("Leave the lessons"), style="more", marks="page:home")
                if self._play and self.context.visit.whole_page
                else None
            )

        so_far = group(
            "so-far",
            Heading(names[now]),
            small(_("Lesson {number} of {count}", number=place + 1, count=len(names))),
            parts.pips(_("Steps done in this lesson"), done, steps),
        )
        tools = group(
            "row",
            Button(_("Show me"), style="more", marks="page:show") if pointer else None,
            Button(_("Back"), act(self.step_back), "more") if place or done else None,
            self.fold(_("Lessons"), "lessons", syllabus, "pops", closes=True),
        )
        following = list(names)[min(place + 1, len(names) - 1)]
        again = act(self.open_lesson, lesson=QUESTIONS)
        words = (
            self.questions.card(self.quiz, again)
            if self.quiz
            else self._step(bool(pointer), following)
        )
        coach = group(
            "coach asking" if self.quiz else "coach",
            group("split", so_far, tools),
            words,
            tag="section",
            label=_("Coach"),
            data={"data-pointer": pointer},
        )
        return coach, group("practice", self.screen.block()) if self.screen else None

    def _step(self, pointing: bool, following: str) -> Blocks:
        practice, say = self.practice, self.practice.table.game.rules.say
        step, detour, last = practice.step, practice.detour, practice.last_step
        outcome = Para(say(last.outcome), "outcome") if last else None
        if detour and step:
            instead = headline(detour.entry, practice.table.view(practice.lesson.seat))
            harmless = say(step.otherwise) or _(
                "You could do that at a real table too. Trying things here does no harm."
            )
            undone = _("Undo takes an action back, here as at a real table.")
            outcome = (
                Para(undone, "outcome mixed")
                if detour.entry.is_undo
                else Para(harmless, "outcome mixed", instead)
            )
        if step is None:
            words, button = (
                Para(say(practice.lesson.moral), "say-so", _("Lesson complete")),
                onward(_("Next lesson"), act(self.open_lesson, lesson=following)),
            )
        elif pointing:
            words, button = (
                Para(say(step.say), "say-so"),
                Button(
                    _("Return to the lesson"),
                    act(self.put_table_back),
                    "btn main",
                    marks="last-resort",
                ),
            )
        else:
            lost = _(
                "The story has gone another way. Look around for as long as you like, then come"
                " back to it."
            )
            words, button = (
                Para(lost, "say-so"),
                onward(_("Return to the lesson"), act(self.put_table_back)),
            )
        said = group(
            "said-so",
            outcome,
            words,
            key="words",
            data={"aria-live": "polite", "data-focus": "", "tabindex": "0"},
        )
        return group("step", said, button)

    def _pointer(self, step: Step) -> str:
        """What the browser needs to find the step's control and point at it, as JSON."""
        table = self.practice.table

        def fold(key: str) -> str:
            return " ".join(
                str(look_up(table.state, word[1:])) if word[0] == "$" else word
                for word in key.split()
            )

        controls = [
            {"action": one.do, "args": resolved(table.state, one.args)} for one in step.controls
        ]
        words = {name: table.game.rules.say(text) for name, text in step.learner.words.items()}
        return json.dumps(
            {
                "tab": step.tab,
                "opens": [*map(fold, step.opens)],
                "controls": controls,
                "words": words,
            }
        )

    def _resume(self, bookmark: Bookmark) -> None:
        self._unplaced = False
        if bookmark.lesson == QUESTIONS:
            self.screen = None
            self.questions.quiz = quiz = Quiz(
                self.game(), randrange(SEEDS) if bookmark.seed is None else bookmark.seed
            )
            quiz.marks = [mark == "1" for mark in bookmark.marks[: len(quiz.askers)]]
        elif lesson := self._lessons.get(bookmark.lesson):
            self._go_to(lesson, bookmark.step)
        else:
            self._go_to(self.practice.lesson)

    def _go_to(self, lesson: Lesson, done: int = 0) -> None:
        self.questions.quiz = None
        self.practice.go_to(lesson, done)
        self.screen = PlayScreen(
            self.context, Sitting(self.practice.table, lesson.seat), practice=True
        )
        self._follow_learner()

    def _follow_learner(self) -> None:
        if self.screen and self.practice.step and not self.practice.detour:
            self.screen.show_tab(self.practice.step.tab)  # type: ignore[arg-type]
            for screen in every(self.screen):
                screen.opened = []

    @action
    def open_lesson(self, lesson: str) -> None:
        need(
            lesson in (*self._lessons, QUESTIONS),
            _("There is no lesson called “{name}”.", name=lesson),
        )
        self._resume(Bookmark(lesson=lesson))

    @action
    def carry_on_from(self, place: Query) -> None:
        """Go to the place that the browser kept when the course was last left."""
        if self._unplaced:
            self._resume(Bookmark.read(dict(parse_qsl(place))))

    @action
    def put_table_back(self) -> None:
        self._go_to(self.practice.lesson, self.practice.done)

    @action
    def step_back(self) -> None:
        """Go back one step or question or, from the first, to the end of the lesson before."""
        practice, lessons = self.practice, self.practice.course.lessons
        place = len(lessons) if self.quiz else lessons.index(practice.lesson)
        if self.quiz and self.quiz.marks:
            self.quiz.marks, self.quiz.given = self.quiz.marks[:-1], None
        elif self.quiz or (place and not practice.done):
            self._go_to(lessons[place - 1], len(lessons[place - 1].steps))
        else:
            self._go_to(practice.lesson, practice.done - 1)
