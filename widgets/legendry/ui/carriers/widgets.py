"""The public widgets that suit every game. The site's API reference is made of these docstrings."""

from collections.abc import Iterable
from typing import TYPE_CHECKING, ClassVar, Unpack, cast

from legendry.rules.refusal import Refusal, need
from legendry.rules.registry import cover_of
from legendry.rules.state import HOST, Thing, View
from legendry.rules.world.handouts import Handout
from legendry.table import Table
from legendry.table.folder import Folder
from legendry.ui.carriers.screen_traits import ScreenTrait, SeatedComponent, WidgetOptions
from legendry.ui.screens.dashboard import DashboardScreen
from legendry.ui.screens.standalone import Alone
from legendry.ui.screens.table.cast import CastScreen
from legendry.ui.screens.table.feed import Feed
from legendry.ui.screens.table.notes import NotesScreen
from legendry.ui.screens.table.play import PlayScreen
from legendry.ui.screens.table.stage import StageScreen
from legendry.ui.shared.dock import Dock
from legendry.ui.shared.game_screens import screens_of
from legendry.ui.shared.navigation import Tab
from legendry.ui.shared.screen import Context
from legendry.ui.shared.sitting import Sitting
from legendry.ui.shared.table_screen import CharacterScreen, TableScreen
from legendry.ui.shared.taps import Query
from legendry.words import _

if TYPE_CHECKING:
    from legendry.ui.screens.coach.coach import CoachScreen


def _check_table(widget: object, table: object) -> None:
    if not isinstance(table, Table):
        name = type(widget).__name__
        raise TypeError(f"{name}() takes a Table, such as Table.quick_start(game), not {table!r}")


def _id_of(wanted: str, things: Iterable[Thing], view: View) -> str:
    """The id of the first of these things that has that id or that name, in any case."""
    for thing in things:
        if wanted.casefold() in (thing.id, thing.called(view).casefold()):
            return thing.id
    raise Refusal(_("Nobody at this table is called “{name}”.", name=wanted))


def _turn_to(screen: CharacterScreen, character: str | None) -> None:
    sitting = screen.sitting
    if character is not None:
        character = _id_of(character, sitting.game.characters(sitting.view), sitting.view)
        need(
            character in (one.id for one in screen.characters()),
            _("{name} is not played from this seat.", name=sitting.view.name(character)),
        )
    sitting.character = character


class Panel(SeatedComponent):
    """One screen of a table, as one seat sees it."""

    for_game: ClassVar[str | None] = None
    """The id of the one game that the widget suits, or None if it suits them all."""
    screen: TableScreen

    def __init__(
        self, table: Table, *, seat: str = HOST.id, **options: Unpack[WidgetOptions]
    ) -> None:
        self._check_keywords(options)
        _check_table(self, table)
        if self.for_game not in (None, table.game.id):
            games = {"game": cover_of(self.for_game).name, "other": table.game.cover.name}
            raise Refusal(
                _(
                    "{component} is for {game}, and this table plays {other}.",
                    component=type(self).__name__,
                    **games,
                )
            )
        self.table, self.sitting = table, Sitting(table, seat)
        super().__init__(self._alone, **options)

    def make(self, context: Context, sitting: Sitting) -> TableScreen:
        raise NotImplementedError

    def _alone(self, context: Context) -> Alone:
        alone = Alone(context, self.sitting, self.make)
        self.screen = alone.screen
        return alone

    @ScreenTrait
    def seat(self) -> str:
        """The id of the seat that sees and acts. Set it by id or by name."""
        return self.sitting.id

    @seat.on_set
    def _take_seat(self, seat: str) -> None:
        old, new = self.sitting, Sitting(self.table, seat)
        if new.id != old.id:
            if isinstance(self.screen, CharacterScreen) and not new.seat.characters:
                new.character = self.screen.character
            self.sitting = new
            self.page.root = self._alone(self.page.context)
            self._forget_old_seat()


class CharacterPanel(Panel):
    """A panel that shows one character at a time."""

    screen: CharacterScreen

    def __init__(
        self,
        table: Table,
        character: str | None = None,
        *,
        seat: str = HOST.id,
        **options: Unpack[WidgetOptions],
    ) -> None:
        super().__init__(table, seat=seat, **options)
        self._start_with(character=character or None)

    @ScreenTrait
    def character(self) -> str | None:
        """The id of the character shown, or None if there is nobody to show.

        Set it by id or by name, or to None for the seat's own.
        """
        return self.screen.character

    @character.on_set
    def _show_character(self, character: str | None) -> None:
        _turn_to(self.screen, character)


class DicePanel(CharacterPanel):
    """The card for rolling dice. Each game's subclass adds a `result` trait of its own type."""

    screen: Dock

    def make(self, context: Context, sitting: Sitting) -> Dock:
        return screens_of(self.table.game.id).dock(context, sitting)

    def refresh(self) -> None:
        super().refresh()
        if not self._answering:
            self.painted()  # A result can change where nothing that shows does.


class Sheet(CharacterPanel):
    """One character's sheet, with a row of faces for turning to the others.

    Any seat can read any sheet. Only that character's player, and whoever runs the game, get the
    controls that change it. Dice are not rolled here: put a `Roller` or a `TestWizard` beside it.

    Args:
        table: The table to show, of either game.
        character: Whose sheet to open, by name or by id. By default it is the seat's own
            character, or else the first.
        seat: Who is looking, by name or by id. The host is shown every secret.

    Raises:
        Refusal: The table has no such seat or character.

    Events:
        Stepped: A track went up or down by one.
        Overridden: A value was edited.
        AppearanceSet: The character's picture changed.
    """

    def make(self, context: Context, sitting: Sitting) -> CharacterScreen:
        return screens_of(self.table.game.id).sheet(context, sitting)


class Log(Panel):
    """The story so far, with the newest line at the bottom.

    A roll opens to show how it was worked out, and can be taken back from there. The log has no
    box to type in. To add a line, submit `Say`, or use a `Dashboard`.

    Args:
        table: The table to show, of either game.
        seat: Who is reading, by name or by id. The host is shown every whisper and secret.

    Raises:
        Refusal: The table has no such seat.

    Events:
        Corrected: The seat corrected or withdrew a line of its own.
    """

    screen: Feed

    def make(self, context: Context, sitting: Sitting) -> Feed:
        return Feed(context, sitting)

    @ScreenTrait
    def latest(self) -> str:
        """The newest line that this seat may read, as a sentence."""
        return next((line.sentence for line in reversed(self.screen.lines())), "")


class Notes(Panel):
    """The notes that this seat may read, which save as they are typed.

    Everyone shares the table's notes. Whoever runs the game also has secret notes, and each player
    has private ones. Notes are kept outside the log, so they cause no game events and Undo leaves
    them alone. `Table.note` and `Table.write_note` reach all three kinds from code.

    Args:
        table: The table to show, of either game.
        seat: Whose notes to show, by name or by id. The host is shown the secret notes.
        text: Words to put in place of the table's notes, for everyone. By default they are kept.

    Raises:
        Refusal: The table has no such seat, or `text` is given and the seat may not write.
    """

    def __init__(
        self,
        table: Table,
        *,
        seat: str = HOST.id,
        text: str | None = None,
        **options: Unpack[WidgetOptions],
    ) -> None:
        super().__init__(table, seat=seat, **options)
        self._start_with(text=text)

    def make(self, context: Context, sitting: Sitting) -> NotesScreen:
        return NotesScreen(context, sitting)

    @ScreenTrait
    def text(self) -> str:
        """The table's shared notes. Setting it saves them for everyone."""
        return self.table.note(self.sitting.id, "table").text

    @text.on_set
    def _write_notes(self, text: str) -> None:
        self.table.write_note(self.sitting.id, "table", text)


class Cast(Panel):
    """The campaign book: a page for each person, place and handout, and a search of them all.

    The search also finds notes and lines of the story, which open inside this widget.

    Args:
        table: The table to show, of either game.
        seat: Who is reading, by name or by id. The host is shown those who are still hidden.
        query: Words to search for.
        subject: Whose page to open, by name or by id.

    Raises:
        Refusal: The table has no such seat, or the seat knows of no such subject.

    Events:
        HandoutWritten: A handout was added.
        Overridden: Something on a page was edited.
        Filed: Someone was archived, removed or brought back.
        PreviouslyTold: An evening was opened with a recap.
    """

    screen: CastScreen

    def __init__(
        self,
        table: Table,
        *,
        seat: str = HOST.id,
        query: str | None = None,
        subject: str | None = None,
        **options: Unpack[WidgetOptions],
    ) -> None:
        super().__init__(table, seat=seat, **options)
        self._start_with(query=query, subject=subject)

    def make(self, context: Context, sitting: Sitting) -> CastScreen:
        return CastScreen(context, sitting)

    @ScreenTrait
    def query(self) -> str:
        """The words in the search box."""
        return self.screen.query

    @query.on_set
    def _search(self, query: Query) -> None:
        self.screen.search(query)

    @ScreenTrait
    def subject(self) -> str | None:
        """The id of whatever has its page open, or None. Set it by id or by name."""
        return self.screen.page if self.sitting.view.has(self.screen.page) else None

    @subject.on_set
    def _open_page(self, subject: str | None) -> None:
        view = self.sitting.view
        shelves = screens_of(self.table.game.id).shelves(view)
        things = [*(thing for shelf in shelves for thing in shelf.things), *view.all(Handout)]
        self.screen.open_page(_id_of(subject, things, view) if subject else "")


class Stage(Panel):
    """The shared display, made to be read across a room: the scene, the heroes and the last roll.

    Whatever its seat, the stage shows only what is public, so it is the one to put on a
    television. Pausing is kept outside the log, and causes no game event.

    Args:
        table: The table to show, of either game.
        seat: Any seat at the table. It can be linked like any other's, and changes nothing here.
        paused: Whether to pause the table, or to let it carry on. By default it is left as it is.

    Raises:
        Refusal: The table has no such seat.
    """

    def __init__(
        self,
        table: Table,
        *,
        seat: str = HOST.id,
        paused: bool | None = None,
        **options: Unpack[WidgetOptions],
    ) -> None:
        super().__init__(table, seat=seat, **options)
        self._start_with(paused=paused)

    def make(self, context: Context, sitting: Sitting) -> StageScreen:
        return StageScreen(context, sitting)

    @ScreenTrait
    def paused(self) -> bool:
        """Whether play is paused, for the whole table."""
        return self.table.paused

    @paused.on_set
    def _pause(self, paused: bool) -> None:
        self.table.pause(paused)


class Dashboard(SeatedComponent):
    """The whole of Legendry, as `legendry play` shows it, with a tab for each part.

    The host's dashboard may be on a screen that everyone shares, so it shows no secret until the
    tab `"gm"` is opened. Under Voilà, a dashboard that is given no table takes over the whole
    page. One that is given a table stays where you put it, like any other widget.

    Args:
        table: The table to show. With none, it opens the table or the lesson that the page's
            address names, or else the first screen.
        seat: Who is playing, by name or by id.
        character: Whose sheet and controls to have out, by name or by id.
        tab: The tab to open.
        data_dir: The folder of saved tables that the first screen lists and adds to. By default
            it is the one that `legendry play` uses.

    Raises:
        Refusal: The table has no such seat or character, or the seat has no such tab.

    Events:
        Said: Someone spoke or whispered. Every other event of the game can start here too.
    """

    def __init__(
        self,
        table: Table | None = None,
        *,
        seat: str = HOST.id,
        character: str | None = None,
        tab: Tab | None = None,
        data_dir: Folder = None,
        **options: Unpack[WidgetOptions],
    ) -> None:
        self._check_keywords(options)
        if table:
            _check_table(self, table)
            table.view(seat)  # A seat that is not there is the caller's mistake.
        super().__init__(
            lambda context: DashboardScreen(context, table, seat),
            data_dir=data_dir,
            whole_page=table is None,
            **options,
        )
        self._start_with(tab=tab, character=character)

    @property
    def _root(self) -> DashboardScreen:
        return cast(DashboardScreen, self.page.root)

    @property
    def _play(self) -> PlayScreen | None:
        return self._root.screen if isinstance(self._root.screen, PlayScreen) else None

    def _need_play(self) -> PlayScreen:
        if self._play is None:
            raise Refusal(_("Nobody is playing on this page yet."))
        return self._play

    @ScreenTrait
    def table(self) -> Table | None:
        """The table that is open, or None on the first screen and in a lesson."""
        return self._root.table

    @ScreenTrait
    def seat(self) -> str:
        """The id of the seat that sees and acts. Once a table is open, set it by id or by name."""
        screen = self._root.screen
        return screen.sitting.id if isinstance(screen, TableScreen) else HOST.id

    @seat.on_set
    def _take_seat(self, seat: str) -> None:
        if self._root.table is None:
            raise Refusal(_("Nobody is playing on this page yet."))
        if (seat := self._root.table.view(seat).seat.id) != self.seat:
            self.page.root = DashboardScreen(self.page.context, self._root.table, seat)
            self._forget_old_seat()

    @ScreenTrait
    def character(self) -> str | None:
        """The id of the character on the Sheet tab, or None. Set it by id or by name."""
        return cast(CharacterScreen, self._play.tabs["sheet"]).character if self._play else None

    @character.on_set
    def _show_character(self, character: str | None) -> None:
        _turn_to(cast(CharacterScreen, self._need_play().tabs["sheet"]), character)

    @ScreenTrait
    def tab(self) -> Tab | None:
        """The open tab, or None where there are no tabs.

        Every seat has `"story"`, `"sheet"`, `"cast"`, `"rules"`, `"notes"`, `"history"`,
        `"chronicle"` and `"limits"`. The host also has `"gm"` and `"settings"`.
        """
        if self._play is None:
            return None
        return "gm" if self._play.tab == "story" and self._play.sitting.side else self._play.tab

    @tab.on_set
    def _show_tab(self, tab: str) -> None:
        play = self._need_play()
        offered = {*play.tabs, "limits", *(["gm"] if play.sitting.shared else [])}
        need(tab in offered, _("This seat has no tab called “{name}”.", name=tab))
        play.show_tab(cast(Tab, tab))


class Coach(SeatedComponent):
    """A game's course: short lessons on the real screens, and then some questions.

    A coach takes the id of a game, and not a table. It plays on a practice table of its own, in
    memory, so no game event reaches a table of yours.

    Args:
        game: The id of the game, as for `Table.quick_start`.
        lesson: The id of the lesson to open. By default it is the first.
        seat: The seat from which to look at the practice table. By default it is the one that the
            lesson is played from.

    Raises:
        Refusal: There is no such game, lesson or seat.
    """

    def __init__(
        self,
        game: str,
        lesson: str = "",
        *,
        seat: str | None = None,
        **options: Unpack[WidgetOptions],
    ) -> None:
        from legendry.ui.screens.coach.coach import CoachScreen  # Only a coach needs the lessons.

        self._check_keywords(options)
        super().__init__(lambda context: CoachScreen(context, game, lesson), **options)
        self._start_with(seat=seat)

    @property
    def _root(self) -> "CoachScreen":
        return cast("CoachScreen", self.page.root)

    @ScreenTrait
    def seat(self) -> str:
        """The id of the seat from which the practice table is seen. Set it by id or by name.

        Each lesson opens at the seat that it is played from, and its steps are that seat's to do.
        """
        root = self._root
        return root.screen.sitting.id if root.screen else root.practice.lesson.seat

    @seat.on_set
    def _take_seat(self, seat: str) -> None:
        root = self._root
        need(root.screen, _("Nobody is playing on this page yet."))
        if (sitting := Sitting(root.practice.table, seat)).id != self.seat:
            root.screen = PlayScreen(self.page.context, sitting, practice=True)
            self._forget_old_seat()

    @ScreenTrait
    def lesson(self) -> str:
        """The id of the open lesson, or `"questions"` at the end. Setting it starts that lesson."""
        from legendry.ui.screens.coach.bookmark import QUESTIONS

        return QUESTIONS if self._root.quiz else self._root.practice.lesson.id

    @lesson.on_set
    def _open_lesson(self, lesson: str) -> None:
        self._root.open_lesson(lesson)

    @ScreenTrait
    def steps_done(self) -> int:
        """How many of the lesson's steps have been done, or of the questions answered."""
        root = self._root
        return len(root.quiz.marks) if root.quiz else root.practice.done
