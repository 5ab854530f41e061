"""A table's whole screen: a header, and one tab at a time."""

from collections.abc import Iterable, Iterator, Sequence
from typing import ClassVar, Protocol

from legendry.rules.chair.chair import chair_of
from legendry.rules.refusal import need
from legendry.rules.revisions import LineKey
from legendry.rules.seats import is_left_to_legendry, seats_asked
from legendry.rules.state import GM
from legendry.table import Table, Undo
from legendry.table.saves import export_lines, file_name
from legendry.table.story.telling import headline
from legendry.table.undo import newest_action
from legendry.ui.screens.people.new_runs import NewRuns
from legendry.ui.screens.people.running import WhoRuns
from legendry.ui.screens.people.you import YouScreen
from legendry.ui.screens.preferences import preferences
from legendry.ui.screens.table.announcements import Announcements
from legendry.ui.screens.table.backup_panel import BackupPanel
from legendry.ui.screens.table.cast import CastScreen
from legendry.ui.screens.table.chronicle import ChronicleScreen
from legendry.ui.screens.table.history import HistoryScreen
from legendry.ui.screens.table.in_the_browser import InTheBrowser
from legendry.ui.screens.table.invite import Invite
from legendry.ui.screens.table.notes import NotesScreen
from legendry.ui.screens.table.pausing import Pausing
from legendry.ui.screens.table.rules_drawer import RulesDrawer
from legendry.ui.screens.table.settings import Settings
from legendry.ui.screens.table.story import StoryScreen
from legendry.ui.screens.table.unread import Unread
from legendry.ui.shared.blocks import Blocks, Button, Heading, Link, Para, group
from legendry.ui.shared.game_screens import screens_of
from legendry.ui.shared.messages import Facts
from legendry.ui.shared.navigation import Navigation, Tab
from legendry.ui.shared.screen import Context, Screen, every
from legendry.ui.shared.sitting import BEHIND, Sitting
from legendry.ui.shared.speaking import MANNERS
from legendry.ui.shared.table_screen import TableScreen
from legendry.ui.shared.taps import Notice, Query, act, action, undoes
from legendry.ui.shared.transfers import Download
from legendry.words import _, ngettext, shortened


class WaysOut(Protocol):
    """How a table's screen leaves for a new table. The dashboard has these."""

    def sit_at(self, table: Table) -> None: ...

    def start_over(self, game: str) -> None:
        """Leave the table for the four steps."""


class PlayScreen(TableScreen, Navigation):
    name = "table"
    remembered: ClassVar[dict[str, object]] = {"tab": Tab}

    def __init__(
        self,
        context: Context,
        sitting: Sitting,
        *,
        practice: bool = False,
        ways_out: WaysOut | None = None,
    ) -> None:
        """Nobody is invited to a `practice` table, and it is not downloaded."""
        super().__init__(context, sitting)
        sitting.practice = practice
        self.tab: Tab = "story"
        self.story = StoryScreen(context, sitting)
        self.cast = CastScreen(context, sitting)
        self.rules_drawer = RulesDrawer(context, sitting)
        self.tabs: dict[Tab, Screen] = {
            "story": self.story,
            "sheet": screens_of(sitting.game.id).sheet(context, sitting),
            "cast": self.cast,
            "rules": self.rules_drawer,
            "notes": NotesScreen(context, sitting),
            "history": HistoryScreen(context, sitting),
            "chronicle": ChronicleScreen(context, sitting),
        }
        venue, self._hosts = context.visit.venue, self.seat.is_host and not practice
        self._settings, self.who_runs = Settings(context, sitting), WhoRuns(context, sitting)
        self._follow_the_chair()
        self._ways_out, self.new_runs = ways_out if self._hosts else None, None
        if ways_out and self._hosts:
            self.new_runs = self.tabs["heroes"] = NewRuns(
                context, sitting, lambda new: ways_out.sit_at(new)
            )
        if not practice:
            self.tabs["chair"] = self.who_runs
            self.tabs["you"] = YouScreen(context, sitting)
        self.invite = self.backup = self.in_browser = None
        if self._hosts and venue.lobby and sitting.table.path:
            self.invite = self.tabs["invite"] = Invite(context, sitting, venue.lobby)
        if self._hosts and venue.rests_after is not None:
            self.backup = self.tabs["copy"] = BackupPanel(context, sitting)
        if self._hosts and venue.in_the_browser:
            self.in_browser = self.tabs["invite"] = InTheBrowser(context, sitting)
        self.announcements = Announcements(sitting)
        self.unread = Unread(sitting)
        self.pausing = Pausing(self)
        self.tools = (self.pausing,)

    def _follow_the_chair(self) -> None:
        """A seat gains and loses the table's settings as the chair changes hands."""
        if self.seat.is_gm or self.seat.is_host:
            self.tabs["settings"] = self._settings
        elif self.tabs.pop("settings", None) and self.tab in ("settings", "chair"):
            self.tab = "story"

    def parts(self) -> Iterable[Screen]:
        return self.tabs.values()

    def in_sight(self) -> Sequence[Screen]:
        return () if self.tab == "limits" else (self.tabs.get(self.tab, self.story),)

    def out_of_sight(self) -> Iterable[str]:
        shown = self.in_sight()
        return (screen.name for screen in self.tabs.values() if screen not in shown)

    def to_remember(self) -> Iterator[tuple[object, str, object]]:
        yield from super().to_remember()
        yield self.sitting, "behind_the_screen", bool
        yield self.sitting, "character", str
        yield self.sitting, "acting", bool

    def catch_up(self) -> None:
        was_gm = self.seat.is_gm
        self.sitting.catch_up()
        self._follow_the_chair()
        if self.tab == "chair" and was_gm != self.seat.is_gm:
            self.tab = "story"
        lobby = self.context.visit.venue.lobby
        self.sitting.present = frozenset(
            lobby.present().get(self.sitting.table.id, ()) if lobby else ()
        )
        if self.context.tap and self.tab == "story":
            self.unread.mentions = []
        self.story.catch_up()
        self.story.feed.welcome = self._welcome()

    def _welcome(self) -> Blocks:
        """The host's first suggestions, which show until a table with heroes has been played at."""
        begun = self.sitting.history.newest > 1 and self.sitting.game.characters(self.view)
        if not self._hosts or self.sitting.runs_the_game or begun or is_left_to_legendry(self.view):
            return None
        friends = Button(_("Bring in your friends"), act(self.show_tab, tab="invite"), icon="cast")
        run = Button(
            _("See the secrets, and run the game"), act(self.show_tab, tab="gm"), icon="lock"
        )
        return group("row welcome", friends if "invite" in self.tabs else None, run)

    @property
    def _your_call(self) -> bool:
        waited_for = self.story.waited_for
        if self.seat.is_gm:
            return GM in waited_for
        return self.seat.id in seats_asked(self.view, waited_for)

    def before_drawing(self) -> None:
        self.unread.update(story_in_sight=self.tab == "story")
        self.context.news += self.announcements.news(self._your_call, self.sitting.present)

    def facts(self) -> Facts:
        title = shortened(self.sitting.table.title)
        called = self._your_call or bool(self.unread.mentions)
        return {
            "title": _("Your turn · {title}", title=title) if called else title,
            "call": called,
            "open": self.tab != "story" or any(one.opened for one in every(self.story)),
            "copy": self.backup.facts() if self.backup else None,
            "kept": self.in_browser.facts() if self.in_browser else None,
        }

    def body(self) -> Blocks:
        content: Blocks = [
            one.block("" if one is self.story else "page") for one in self.in_sight()
        ] or group("page", group("card stack", self.pausing.limits()))
        running = "running" * self.sitting.runs_the_game
        skip = Button(_("Skip to play"), style="btn main skip", marks="page:skip")
        # Its key keeps what is typed behind the screen from showing in front of it.
        main = group("", content, tag="main", key=self.sitting.side)
        return self.pausing.unless_paused(
            f"play on-{self.tab} {running}",
            skip if self.context.visit.whole_page else None,
            self._header(),
            group("strips", self._strips()),
            main,
        )

    def _strips(self) -> Iterator[Blocks]:
        yield self.backup.reminder() if self.backup else None
        yield self.in_browser.reminder() if self.in_browser else None
        yield self.invite.seat_request() if self.invite else None
        yield self.who_runs.request()

    def _tab(self, tab: Tab, label: str, icon: str = "", style: str = "tool") -> Button:
        now = "gm" if self.tab == "story" and self.sitting.side == BEHIND else self.tab
        calls = tab == "story" and self.tab != "story" and self._your_call
        about = _("The table is waiting for you") if calls else ""
        # On the host's screen, whispers come to the side that is behind the screen.
        home = "gm" if self.sitting.side == BEHIND else "story"
        count = len(self.unread.lines) if tab == home else 0
        if count:
            news = ngettext("{count} new line for you", "{count} new lines for you", count)
            about = " · ".join(filter(None, (about, news)))
        return Button(
            label,
            act(self.show_tab, tab=tab),
            f"{style} {'calls' * (calls and not count)}",
            icon=icon,
            pressed=now == tab,
            inside=(Para(str(count), "unread-count"),) if count else (),
            name=label if count else "",
            about=about,
        )

    def _whose(self) -> str:
        """The host's screen is everyone's, unless Legendry runs the game and they have a hero."""
        if not self.seat.is_host:
            return self.sitting.called(self.seat.id)
        hero = self.story.dock.character if chair_of(self.view) else None
        return self.view.name(hero) if hero else _("Everyone's screen")

    def _header(self) -> Blocks:
        gm, story = str(self.sitting.game.cover.gm), self.story
        if self.sitting.runs_the_game:
            who = Para(
                _("You are the {gm} · {standing}", gm=gm, standing=story.setting.standing),
                "small",
                icon="lock",
            )
        else:
            who = Para(f"{self._whose()} · {story.setting.standing}", "small")
        tabs = (
            self._tab("story", _("Story"), "story"),
            self._tab("sheet", _("Sheet"), "sheet"),
            self._tab("cast", _("Cast"), "cast"),
            self._tab("rules", _("Rules"), "rules"),
            self._tab("gm", gm, "lock")
            if self.sitting.shared and not is_left_to_legendry(self.view)
            else None,
        )
        more = Button(_("More"), style="tool", icon="more", pressed=False, marks="page:more fold")
        undo = self._undo_button()
        return group(
            "top on-art",
            group("title", Heading(shortened(self.sitting.table.title), level=1), who),
            group("tabs", tabs, tag="nav", label=_("Parts of the table")),
            group(
                "tools",
                undo,
                self.pausing.pause_button(),
                more,
                group("menu lacquer", self._menu(undo)),
            ),
            tag="header",
        )

    def _undo_button(self) -> Blocks:
        newest = newest_action(self.sitting.history, self.seat)
        about = shortened(headline(newest, self.view)) if newest else _("You have nothing to undo.")
        undo = undoes(Undo(meant=newest.number if newest else None))
        return Button(_("Undo"), undo, "tool undo", icon="undo", about=about, marks="undo stays")

    def _menu(self, undo: Blocks) -> Iterator[Blocks]:
        visit, game = self.context.visit, self.sitting.game.id
        if self.tab == "story":  # A phone has no room for it over the scene's picture.
            yield group("on-a-phone", undo)
        if self.new_runs and self.new_runs.can_swap:
            yield self._tab("heroes", _("Play another hero"))
        yield self._tab("invite", _("Invite")) if "invite" in self.tabs else None
        yield self._tab("you", _("Your name and characters")) if "you" in self.tabs else None
        yield self._tab("notes", _("Notes")), self._tab("chronicle", _("Read the chronicle"))
        yield (
            self._tab("history", _("Take something back")),
            self._tab("limits", _("What to keep out of the story")),
        )
        times = self.story.feed.times
        yield Button(_("Show times"), act(self.show_times, on=not times), "tool", pressed=times)
        yield self._tab("settings", _("Table settings")) if "settings" in self.tabs else None
        if "chair" in self.tabs and self.who_runs.is_offered:
            yield self._tab("chair", _("Who runs the game?"))
        if self.story.guide.can_return:
            yield Button(_("Show the guide"), act(self.show_guide), "tool")
        if self._hosts:
            yield Button(_("Download save"), act(self.download_save), "tool")
            yield self._tab("copy", _("This browser's copy")) if self.backup else None
            yield (
                Link(_("Odds lab"), f"{visit.venue.lab}?game={game}&language={visit.language}")
                if visit.venue.lab
                else None
            )
        if visit.whole_page:
            yield (
                Button(_("Buzz when it is my turn"), style="tool", pressed=True, marks="page:buzz"),
                preferences(),
            )
            yield Button(_("All tables"), style="tool", marks="page:home") if self._hosts else None

    @action
    def show_tab(self, tab: Tab) -> None:
        """Turn to a tab. The host's screen shows secrets from choosing `gm` until `story`."""
        if tab == "gm" and is_left_to_legendry(self.view):
            tab = "story"
        if tab == "gm" and not self.sitting.runs_the_game:
            self.story.dock.shown = ""  # The card that everyone had out is not theirs to answer.
        self.story.line.unfold(MANNERS, False)
        if tab == "story" and self.sitting.side == BEHIND:
            self.cast.search("")
            self.rules_drawer.look_up("")
        if tab in ("story", "gm"):
            if self.story.feed.until:
                self.story.feed.show_latest()
            self.sitting.behind_the_screen, self.sitting.acting = tab == "gm", False
        self.tab = tab if tab in (*self.tabs, "limits") else "story"

    @action
    def show_times(self, on: bool) -> None:
        self.story.feed.times, self.tab = on, "story"

    @action
    def show_guide(self) -> None:
        self.story.guide.put_away(False)
        self.show_tab("gm")

    @action
    def open_page(self, thing: Query) -> None:
        self.cast.open_page(thing)
        self.tab = "cast"

    @action
    def open_line(self, line: LineKey) -> None:
        self.story.feed.turn_to(line)
        self.tab = "story"

    @action
    def to_the_story(self) -> None:
        self.sitting.acting, self.tab = self.sitting.acting or self.tab == "sheet", "story"

    @action
    def go_behind_the_screen(self) -> None:
        self.show_tab("gm")

    @action
    def roll_with(self, entry: Query) -> None:
        """A move or an Ability that the rules have offered."""
        self.sitting.acting, self.tab = True, "story"
        self.story.dock.prepare(entry)

    @action
    def go_back(self) -> None:
        """Close one open fold, page or tab. The browser's Back button sends this."""
        shown = self.tabs.get(self.tab, self)
        if folded := next((one for one in every(shown) if one.opened), None):
            folded.opened.pop()
        elif shown is self.cast and self.cast.page:
            self.cast.page = ""
        else:
            self.tab = "story"

    @action
    def download_save(self, anyway: bool = False) -> Download | Notice:
        need(self._hosts, _("Only the host can download a save."))
        if is_left_to_legendry(self.view) and not anyway:
            warning = _(
                "A save holds the whole story, with its secrets and endings. Keep it to carry on"
                " later, but do not read it."
            )
            do = act(self.download_save, anyway=True)
            again = Button(_("Download it"), do, marks="settles")
            return Notice(warning, True, again)
        return Download(file_name(self.sitting.table), export_lines(self.sitting.table))

    @action
    def play_again(self) -> None:
        need(self.new_runs, _("Only the host can start a new table."))
        assert self.new_runs
        self.new_runs.again()

    @action
    def play_with_friends(self) -> None:
        need(self._ways_out, _("Only the host can start a new table."))
        assert self._ways_out
        self._ways_out.start_over(self.sitting.game.id)
