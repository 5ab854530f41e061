"""The bar of four steps, and the way from each to the next."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import closing, suppress
from typing import ClassVar, Literal

from legendry.rules.chair.handing_over import Arranged, PromiseChair
from legendry.rules.commands import Command
from legendry.rules.events import WordsEvent
from legendry.rules.game import load_game
from legendry.rules.refusal import Refusal, need
from legendry.rules.seats import SeatAdded, arrangement_of
from legendry.rules.state import HOST
from legendry.rules.talk import SeatsLine
from legendry.table import Table, Undo
from legendry.ui.screens.starting.friends import FriendsStep, NoFriendsStep
from legendry.ui.screens.starting.heroes import BeginStep, HeroesStep, heroes_in
from legendry.ui.screens.starting.story import StoryStep
from legendry.ui.screens.table.play import PlayScreen
from legendry.ui.shared.blocks import (
    Blocks,
    Button,
    Choices,
    Group,
    Heading,
    Option,
    Para,
    group,
    small,
)
from legendry.ui.shared.game_screens import screens_of
from legendry.ui.shared.screen import Context, Screen, weakly
from legendry.ui.shared.setup_steps import host_runs_it
from legendry.ui.shared.taps import act, act_on_input, action
from legendry.words import _, shortened

Step = Literal["story", "friends", "heroes", "table", "begin"]
"""At `table` the heroes are being made on the table's own screen, as part of the third step."""
ORDER: tuple[Step, ...] = ("story", "friends", "heroes", "begin")


class Steps(Screen):
    """The table is made on leaving the first step, so the other three need one."""

    name = "starting"
    remembered: ClassVar[dict[str, object]] = {
        "step": Step,
        "taken": int,
        "wants_legendry": bool,
        "story_entries": list[int],
    }

    def __init__(
        self,
        context: Context,
        game: str,
        sit_at: Callable[[Table], None],
        leave: Callable[[], None],
    ) -> None:
        super().__init__(context)
        self._sit_at, self._leave = sit_at, leave
        self.step: Step = "story"
        self.story = StoryStep(context, game, sit_at)
        self.taken = 0
        """The choice of story that the table was set up with."""
        self.story_entries: list[int] = []
        """The entries that gave the table that story."""
        self.wants_legendry = False
        """Whether Legendry is to run the game. Once there is a table, the table knows."""
        self.play: PlayScreen | None = None
        self._screens: dict[Step, Screen] = {"story": self.story}

    def sit_with(self, play: PlayScreen) -> None:
        """Go on with the table that this screen shows."""
        context, sitting, me = self.context, play.sitting, weakly(self)
        lobby = context.visit.venue.lobby
        self.play = play
        self._heroes = HeroesStep(context, sitting, lambda: me.go_to("table"))
        self._begin = BeginStep(context, sitting)
        self._screens |= {
            "friends": FriendsStep(context, sitting, lobby)
            if lobby and play.invite
            else NoFriendsStep(context, sitting),
            "heroes": self._heroes,
            "begin": self._begin,
        }
        self.step = "heroes" if self._heroes.offered and not heroes_in(play.view) else "table"

    @property
    def _now(self) -> Step:
        return self.step if self.play else "story"

    @property
    def are_over(self) -> bool:
        """Whether play has begun. Undoing that brings the steps back."""
        play = self.play
        return bool(play and screens_of(play.sitting.game.id).starting.has_begun(play.view))

    @property
    def show_the_table(self) -> bool:
        """Whether the table's own screen is in sight. It is the one that shows a pause."""
        paused = bool(self.play and self.play.sitting.table.paused)
        return self._now == "table" or paused or self.are_over

    def parts(self) -> Iterable[Screen]:
        return self._screens.values()

    def in_sight(self) -> Iterable[Screen]:
        return () if self.show_the_table else (self._screens[self._now],)

    def out_of_sight(self) -> Iterable[str]:
        return (screen.name for screen in self.parts() if screen not in self.in_sight())

    def body(self) -> Iterator[Blocks]:
        yield self._bar()
        if self.show_the_table:
            return
        friends = self._screens.get("friends")
        if isinstance(friends, FriendsStep):
            yield group("strips", friends.seat_request(), key="strips")
        yield group("", self._screens[self._now].block("a-step"), tag="main", key=self._now)
        yield group(
            "step-foot", self._note(), self._who_runs(), self._back(), self._onward(), key="foot"
        )

    @property
    def _by_legendry(self) -> bool:
        return arrangement_of(self.play.view).promised if self.play else self.wants_legendry

    def _who_runs(self) -> Choices | None:
        one_of_us = _("One person plays the world and keeps its secrets, with a guide to help.")
        legendry = _("It sets the scenes and keeps the secrets, so everyone plays a hero.")
        choices = Choices(
            _("Who runs the game?"),
            "runner",
            (Option("person", _("One of us"), one_of_us), Option("legendry", "Legendry", legendry)),
            ("legendry" if self._by_legendry else "person",),
            "who-runs-it",
            saves=act_on_input(self.choose_runner),
        )
        return choices if self._now == "story" else None

    def _bar(self) -> Group:
        names = _("Story"), _("Friends"), _("Heroes"), _("Begin")
        now = "heroes" if self._now == "table" else self._now

        def item(number: int, step: Step, name: str) -> Group:
            button = Button(
                name,
                act(self.go_to, step=step),
                "step-name",
                inside=(Para(str(number), "step-number"),),
                name=_("Step {number}: {name}", number=number, name=name),
            )
            return group("", button, tag="li", data={"aria-current": "step"} if step == now else {})

        items = map(item, range(1, len(ORDER) + 1), ORDER, names)
        title = shortened(self.play.sitting.table.title) if self.play else _("A new story")
        if not self.play:
            close: Button | None = Button(_("Close"), act(self.close), "tool", icon="close")
        elif self.context.visit.whole_page:
            close = Button(_("Close"), style="tool", icon="close", marks="page:home")
        else:
            close = Button(_("Close"), act(self.go_to, step="table"), "tool", icon="close")
        at_the_table = self.show_the_table  # Its own header has the title, and the way out.
        return group(
            "step-bar on-art",
            None if at_the_table else Heading(title, level=1),
            group("four-steps", items, tag="ol", key="steps"),
            self._to_begin() if at_the_table else close,
            tag="nav",
            label=_("Steps to start playing"),
            key="bar",
        )

    def _to_begin(self) -> Button | None:
        heroes = heroes_in(self.play.view) if self.play else []
        if not heroes or not all(hero.made for hero in heroes):
            return None
        return Button(_("The heroes are ready"), act(self.go_to, step="begin"), "tool to-begin")

    def _note(self) -> Blocks:
        if self._now != "story" or not self.play:
            return None
        if not self._has_a_new_story:
            return small(_("This table's story: {title}", title=self.play.sitting.table.title))
        if self._stays_at_this_table:
            return None
        return small(
            _(
                "This starts a new table, with new links. The one that you had stays under"
                " Your tables."
            )
        )

    def _back(self) -> Button | None:
        place = ORDER.index(self._now)
        return Button(_("Back"), act(self.go_to, step=ORDER[place - 1])) if place else None

    def _onward(self) -> Button:
        style = "btn main big"
        if self.play and self._now == "begin":
            sitting = self.play.sitting
            reason = sitting.why_not(screens_of(sitting.game.id).starting.begin())
            return Button(_("Begin the story"), act(self.begin), style, reason=reason)
        step = ORDER[ORDER.index(self._now) + 1]
        labels = {
            "friends": _("Next: bring in your friends"),
            "heroes": _("Next: the heroes"),
            "begin": _("Next: begin"),
        }
        waits = self.play and step == "begin" and not heroes_in(self.play.view)
        do = act(self.go_to, step=step)
        return Button(labels[step], do, "btn big" if waits else style, icon="next")

    @property
    def _has_a_new_story(self) -> bool:
        return not self.play or self.story.choice not in (0, self.taken)

    @property
    def _stays_at_this_table(self) -> bool:
        """Whether the newly chosen story can take the place of any that the table has.

        It can if people have only come in and talked since, so that nobody's work is lost.
        """
        if not self.play or self.play.sitting.game.id != self.story.game:
            return False
        table = self.play.sitting.table
        since = table.history.newest - max(self.story_entries, default=1)
        events = (event for entry in table.entries(since) for event in entry.events)
        return not since or all(
            isinstance(one, SeatAdded | SeatsLine | WordsEvent | Arranged) for one in events
        )

    def _give(self, table: Table, commands: list[Command], instead_of: list[int]) -> None:
        undos = [Undo(entry=number) for number in reversed(instead_of)]
        entries = table.submit_all(HOST.id, [*undos, *commands])
        self.story_entries = [
            entry.number
            for entry in entries
            if not (entry.is_undo or isinstance(entry.events[0], Arranged))
        ]

    def _take_the_story(self) -> None:
        """Give the chosen story to this table if that can be done, and otherwise to a new one."""
        commands = self.story.commands(load_game(self.story.game))
        commands += [PromiseChair()] if self._by_legendry else []
        if self.play and self._stays_at_this_table:
            with suppress(Refusal):
                self._give(self.play.sitting.table, commands, self.story_entries)
                return
        trial = Table.empty(self.story.game)  # A refusal must leave no empty table in the folder.
        with closing(trial):
            trial.submit_all(HOST.id, commands)
        table = Table.empty(self.story.game, data_dir=self.context.visit.venue.folder)
        self._give(table, commands, [])
        self._sit_at(table)

    def _let_friends_make_heroes(self) -> None:
        """Do what the game needs before heroes are made. Another story can still undo it."""
        assert self.play
        sitting = self.play.sitting
        first = screens_of(sitting.game.id).starting.before_heroes
        if first and self.play.accepts(first()):
            untouched = self.story_entries and self._stays_at_this_table
            if (entry := sitting.send(first())) and untouched:
                self.story_entries = [*self.story_entries, entry.number]

    @action
    def go_to(self, step: Step) -> None:
        if self._now == "story" and step != "story" and self._has_a_new_story:
            self._take_the_story()
            self.taken = self.story.choice
        if step == "heroes" and self.context.visit.venue.lobby:
            self._let_friends_make_heroes()
        self.step = step
        if self.play:
            self.play.show_tab("story")

    @action
    def choose_runner(self, runner: Literal["person", "legendry"]) -> None:
        self.wants_legendry = runner == "legendry"
        if self.play:
            self.play.submit(PromiseChair(to_legendry=self.wants_legendry))

    @action
    def begin(self) -> None:
        play = self.play
        need(play, _("That is not something that can be done here."))
        assert play
        play.submit(screens_of(play.sitting.game.id).starting.begin())
        play.show_tab("gm" if host_runs_it(play.sitting) else "story")

    @action
    def close(self) -> None:
        self._leave()
