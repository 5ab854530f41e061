"""The whole page: the first screen, and then the table, the door or the course in its address."""

from collections.abc import Iterable
from typing import TYPE_CHECKING, Protocol, runtime_checkable

from legendry.look.pictures import file_of
from legendry.rules.adventure.script import Finale, first_story
from legendry.rules.chair.chair import chair_of
from legendry.rules.refusal import Refusal
from legendry.rules.registry import GAMES, cover_of
from legendry.rules.shelf import LARGEST_PACK
from legendry.rules.state import DISPLAY, HOST
from legendry.rules.world.picture_files import type_of
from legendry.table import Table
from legendry.table.access.character_requests import CharacterRequests
from legendry.table.access.door import Door
from legendry.table.access.keys import BACKUP_READER, DOOR, HOSTS_ACCESS, TurnedAway
from legendry.table.access.lobby import NO_BACKUP, WIFI_ADDRESS
from legendry.table.folder import is_set_aside, saved_tables
from legendry.table.saves import LARGEST_SAVE
from legendry.table.store import Busy, Deleted
from legendry.ui.screens.first_screen import FirstScreen
from legendry.ui.screens.joining import JoinScreen
from legendry.ui.screens.table.in_the_browser import storage_troubles
from legendry.ui.screens.table.play import PlayScreen
from legendry.ui.screens.table.stage import StageScreen
from legendry.ui.screens.ways_to_write import WaysToWrite, is_draft
from legendry.ui.shared.blocks import Blocks, Group, Heading, Para, group
from legendry.ui.shared.game_screens import screens_of
from legendry.ui.shared.messages import Facts, Memories
from legendry.ui.shared.page import Root
from legendry.ui.shared.screen import Context, Screen, weakly
from legendry.ui.shared.sitting import Sitting
from legendry.ui.shared.visit import Visit
from legendry.words import _

if TYPE_CHECKING:
    from legendry.ui.screens.starting.opened_pack import OpenedPack
    from legendry.ui.screens.starting.steps import Steps


@runtime_checkable
class Seated(Protocol):
    """A screen that shows a table as one seat sees it."""

    @property
    def sitting(self) -> Sitting: ...


@runtime_checkable
class HasAPack(Protocol):
    """A screen that shows the covers of a pack's stories."""

    pack: "OpenedPack"


class DashboardScreen(Root):
    name = "dashboard"

    def __init__(self, context: Context, table: Table | None = None, seat: str = HOST.id) -> None:
        super().__init__(context)
        self.screen: Screen | None = None
        self.steps: Steps | None = None
        """The host's steps to starting play. They show above `screen`, or in its place."""
        self._closed_steps: Steps | None = None
        """Steps that were closed before they made a table, kept for what was typed in them."""
        self.table: Table | None = None
        self.writing = WaysToWrite(weakly(self))
        self.tools = (self.writing,)
        self._given, self._seat = table, seat
        self._wanted = context.visit.query.get("table", "")
        self._problem, self._admitted, self._has_no_backup = "", True, False
        self._set_aside: Memories = {}
        """What the screens remembered when the table was lost, to restore if it comes back."""
        self._lobby_version: object = None
        self._lobby_news: object = None
        self._is_host = context.visit.access == HOSTS_ACCESS
        self.largest_upload = LARGEST_SAVE if self._is_host else LARGEST_PACK
        self._arrive()

    def parts(self) -> Iterable[Screen]:
        return [one for one in (self.steps, self.screen) if one]

    def in_sight(self) -> list[Screen]:
        steps = self.steps
        if steps is None or steps.are_over:
            return [self.screen] if self.screen else []
        return list(self.parts()) if steps.show_the_table else [steps]

    def out_of_sight(self) -> Iterable[str]:
        return [self.screen.name] if self.screen and self.screen not in self.in_sight() else []

    def summary(self) -> str:
        return self.table.title if self.table else "first screen"

    def memories(self) -> Memories:
        return super().memories() if self.screen else self._set_aside

    def recall_all(self, memories: Memories) -> None:
        self._set_aside = memories
        super().recall_all(memories)

    def game(self) -> str:
        if isinstance(self.screen, Root):
            return self.screen.game()
        return self.table.game.id if self.table else ""

    def _arrive(self) -> None:
        visit = self.context.visit
        access = visit.access
        try:
            if access is None or access.seat == BACKUP_READER:
                raise TurnedAway
            if self._given or self._wanted:
                seat = self._seat if self._is_host else access.seat
                self.sit_at(self._given or visit.open(self._wanted), seat)
                if self._set_aside:
                    super().recall_all(self._set_aside)
            elif self._is_host:
                self._follow_the_link(visit)
        except Refusal as refusal:
            gone = access and is_set_aside(self._wanted, visit.venue.folder)
            self._problem = str(Deleted() if gone else refusal)
        if self.screen is None and self._is_host:
            self._wanted, self._seat = "", HOST.id
            self.screen = FirstScreen(self.context, weakly(self))
            if visit.query.get("start") in GAMES:
                self.start(visit.query["start"], visit.query.get("story", ""))

    def _follow_the_link(self, visit: Visit) -> None:
        if "learn" in visit.query:
            self.learn(visit.query["learn"])
        elif "write" in visit.query:
            self.writing.show_the_ways(visit.query["write"])
        elif visit.venue.in_the_browser and "play" in visit.query:
            self._play(visit.query["play"])
        elif visit.venue.in_the_browser and "alone" in visit.query:
            self._play_alone(visit.query["alone"], visit.query.get("story", ""))

    def _new_steps(self, game: str) -> "Steps":
        from legendry.ui.screens.starting.steps import Steps  # The first screen does not wait.

        return Steps(self.context, game, self.sit_at, self._close_steps)

    def start(self, game: str, story: str = "") -> None:
        self.steps = self._new_steps(cover_of(game).id)
        self.steps.story.choose_from_the_shelf(story)
        if self._closed_steps:
            self.steps.story.answers = self._closed_steps.story.answers

    def leave_for(self, screen: Screen | None = None) -> None:
        """Show a screen that is at no table. By default it is the first screen."""
        self.close()
        self.table, self._given, self._wanted, self._problem = None, None, "", ""
        self.screen, self.steps = screen or FirstScreen(self.context, weakly(self)), None

    def start_over(self, game: str) -> None:
        self.leave_for()
        self.start(game)

    def offer_pack(self, text: str) -> None:
        from legendry.ui.screens.starting.friends_pack import FriendsPackScreen

        self.leave_for(FriendsPackScreen(self.context, weakly(self), text))

    def run_for_friends(self, text: str, story: int, game: str) -> None:
        self.start_over(game)
        assert self.steps
        self.steps.story.take_pack(text, story)
        if self.steps.story.pack.stories:
            self.steps.go_to("friends")

    def _close_steps(self) -> None:
        self.steps, self._closed_steps = None, self.steps

    def _steps_for(self, screen: Screen) -> "Steps | None":
        """The steps, if this is the host's screen at a table where play has yet to begin."""
        if not (isinstance(screen, PlayScreen) and screen.sitting.id == HOST.id):
            return None
        game = screen.sitting.game.id
        if screens_of(game).starting.has_begun(screen.view):
            return None
        steps = self.steps or self._new_steps(game)
        steps.sit_with(screen)
        return steps

    def sit_at(self, table: Table, seat: str = HOST.id) -> None:
        lobby = self.context.visit.venue.lobby
        screen: Screen
        if is_draft(table):
            if not (self._is_host and seat == HOST.id):
                raise TurnedAway
            screen = self.writing.screen_for(table)
        elif seat == DOOR and lobby:
            screen = JoinScreen(self.context, table, lobby)
        else:
            if not self._is_host:
                _need_seat_exists(table, seat)
            sitting = Sitting(table, seat, shared=True)
            if sitting.id == DISPLAY.id:
                screen = StageScreen(self.context, sitting)
            else:
                screen = PlayScreen(self.context, sitting, ways_out=weakly(self))
        self.close()
        if self.table and self.steps and self.steps.are_over:
            self.steps = None
        if not is_draft(table):
            self.writing.left = None
        self.screen, self.table, self._problem = screen, table, ""
        self.steps = self._steps_for(screen)

    def _latest(self, game: str) -> Table | None:
        visit = self.context.visit
        saved = (one for one in saved_tables(visit.venue.folder) if not one.is_draft)
        last = next((one for one in saved if one.cover and one.cover.id == game), None)
        return visit.open(last.id) if last else None

    def _play(self, game: str) -> None:
        """For the site's Play link: the game's latest table, unless that is for one person."""
        last, folder = self._latest(game), self.context.visit.venue.folder
        carries_on = last and not _is_for_one(last)
        self.sit_at(last if last and carries_on else Table.quick_start(game, data_dir=folder))

    def _play_alone(self, game: str, story: str) -> None:
        """For the site's Play alone link: the latest table, if it is such a story and not over."""
        last, folder = self._latest(game), self.context.visit.venue.folder
        carries_on = last and _is_for_one(last) and not last.state.all(Finale)
        if not (last and carries_on and story in ("", first_story(last.state))):
            last = Table.play_alone(game, story=story, data_dir=folder)
        self.sit_at(last)

    def learn(self, game: str) -> None:
        from legendry.ui.screens.coach.coach import CoachScreen  # The first screen does not wait.

        folder = self.context.visit.venue.folder

        def play(alone: bool) -> None:
            start = Table.play_alone if alone else Table.quick_start
            self.sit_at(start(game, data_dir=folder))

        coach = CoachScreen(self.context, game, play=play)
        self.close()
        self.screen, self._problem = coach, ""

    def close(self) -> None:
        if isinstance(self.screen, FirstScreen):
            self.screen.tables.close()

    def _read_lobby(self) -> object:
        lobby = self.context.visit.venue.lobby
        if lobby and (version := (lobby.version(), self.table)) != self._lobby_version:
            table, door = self.table, self.table and Door(lobby, self.table)
            here = lobby.present().get(table.id) if table else lobby.present()
            notices = [lobby.notice(name) for name in ("server", WIFI_ADDRESS)]
            self._has_no_backup = bool(table and table.id in (lobby.notice(NO_BACKUP) or ()))
            self._lobby_version = version
            self._lobby_news = (
                self.context.visit.access,
                here,
                notices,
                self._has_no_backup,
                door and (door.key, door.knocks()),
                table and CharacterRequests(lobby, table).standing(),
            )
            self._admitted = self.context.visit.access is not None
        return self._lobby_news

    def _need_seat(self) -> None:
        """Refuse if the key has been revoked, the table deleted or the seat taken back."""
        if not self._admitted:
            raise TurnedAway
        if self.table:
            self.table.refresh()
        if self.table and isinstance(self.screen, PlayScreen):
            _need_seat_exists(self.table, self.screen.sitting.id)

    def stamp(self) -> object:
        lobby = self._read_lobby()
        try:
            self._need_seat()
        except Busy:
            raise
        except Refusal as refusal:
            self._set_aside = self.memories()
            self._wanted = self.table.id if self.table else self._wanted
            self.screen, self.table, self._problem = None, None, str(refusal)
            self.steps = None
        if self.screen is None and self._admitted:
            self._arrive()
        tables = [self.table] if self.table else []
        if isinstance(self.screen, FirstScreen):
            self.screen.tables.refresh_playing()
            tables = [table for table, _present in self.screen.tables.playing.values()]
            self.screen.waiting.refresh()
            lobby = lobby, self.screen.waiting.titles
        return lobby, self._problem, [table.stamp for table in tables]

    def catch_up(self) -> None:
        if self.screen:
            self.screen.catch_up()

    def picture(self, name: str) -> tuple[str, bytes]:
        for holder in (self.steps and self.steps.story, self.screen):
            if isinstance(holder, HasAPack) and (cover := holder.pack.covers.get(name)):
                return type_of(cover), cover
        if isinstance(self.screen, Seated):
            return file_of(name, self.screen.sitting.table, self.screen.sitting.view)
        return file_of(name)

    def facts(self) -> Facts:
        own = self.screen.facts() if self.screen else {}
        address = {"table": self.table.id} if self.table and self.table.path else None
        address = address or ({"table": self._wanted} if self._wanted else {})
        if self.steps and not self.table:
            address = {"start": self.steps.story.own_game}
        address |= self.writing.address()
        venue = self.context.visit.venue
        if venue.in_the_browser and self.table and self._seat != HOST.id:
            address["seat"] = self._seat
        return {"address": address, "rests": venue.rests_after, "seated": bool(self.table), **own}

    def _no_backup_warning(self) -> Blocks:
        """A warning to guests that no backup is being made. The host's page has its own."""
        if self._is_host or not self._has_no_backup:
            return None
        text = _(
            "Play is not being kept: the host's page has to be open, or this table goes when"
            " the server does."
        )
        return group("strip bad", Para(text), key="unkept")

    def body(self) -> Blocks:
        troubles = group(
            "troubles",
            _trouble(
                "out-of-touch",
                _(
                    "Out of touch with the table. This page will carry on by itself once Legendry"
                    " answers."
                ),
            ),
            _trouble(
                "resting", _("This page is resting after a quiet spell. Tap anything to carry on.")
            ),
            _trouble(
                "gone",
                _(
                    "The server has gone. “Download save” still works, and a new launch will"
                    " offer this browser's copy."
                ),
            ),
            self._no_backup_warning(),
            storage_troubles() if self.context.visit.venue.in_the_browser else None,
            role="alert",
        )
        if self.screen is None:
            return troubles, group(
                "trouble-page stack",
                Heading("Legendry", level=1),
                group("", Para(self._problem), role="alert"),
                tag="main",
            )
        problem = group("strip bad", Para(self._problem), role="alert") if self._problem else None
        return (
            troubles,
            problem,
            self.writing.way_back(),
            [screen.block() for screen in self.in_sight()],
        )


def _is_for_one(table: Table) -> bool:
    chair = chair_of(table.state)
    return bool(chair and chair.alone)


def _need_seat_exists(table: Table, seat: str) -> None:
    if seat not in (one.id for one in table.seats):
        raise Refusal(_("Your seat has been taken back. If the host restores it, you can play on."))


def _trouble(when: str, text: str) -> Group:
    return group("strip", Para(text), data={"data-when": when})
