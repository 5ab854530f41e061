"""Where play starts: a lesson, a new table of either game, a saved one, or one from a file."""

from collections.abc import Iterator

from legendry.look.pictures import drawings_of, drawn
from legendry.rules.registry import GAMES, Cover, cover_of
from legendry.table import Table, folder, saves
from legendry.ui.screens.backup_list import BackupList, backup_note
from legendry.ui.screens.doors import Doors
from legendry.ui.screens.people.waiting import WaitingTables
from legendry.ui.screens.preferences import preferences
from legendry.ui.screens.saved_tables import SavedTables
from legendry.ui.screens.table.in_the_browser import home_screen_note
from legendry.ui.shared.blocks import (
    Blocks,
    Button,
    Group,
    Heading,
    Image,
    Link,
    Para,
    Upload,
    group,
    small,
)
from legendry.ui.shared.navigation import Writing
from legendry.ui.shared.screen import Context, Screen
from legendry.ui.shared.taps import Query, act, act_elsewhere, act_on_input, action
from legendry.words import _
from legendry.words.catalogue import SOURCE_LANGUAGE


class FirstScreen(Screen):
    name = "first"

    def __init__(self, context: Context, doors: Doors) -> None:
        super().__init__(context)
        self._folder, self._doors = context.visit.venue.folder, doors
        self.tables = SavedTables(self, lambda table: doors.sit_at(table))
        self.backups = BackupList(self)
        self.waiting = WaitingTables(context.visit.venue)
        self.tools = self.tables, self.backups

    @property
    def _makes_backups(self) -> bool:
        return self.context.visit.venue.rests_after is not None

    def facts(self) -> dict[str, object]:
        copies = self._makes_backups
        title = _("Someone is waiting") if self.waiting.titles else ""
        return {"title": title, "offers": copies, "guests": copies and bool(self.tables.playing)}

    def body(self) -> Blocks:
        saved, deleted = folder.saved_tables(self._folder), folder.deleted_tables(self._folder)
        upload = Upload(
            _("Open a save file or a pack"),
            act_on_input(self.open_file),
            saves.LARGEST_SAVE,
            saves.too_large(),
        )
        lab = self.context.visit.venue.lab
        write = act_elsewhere(Writing.write_an_adventure)
        tools = group(
            "row",
            Button(_("Write an adventure"), write, "btn to-write", icon="quill"),
            upload,
            Link(_("Odds lab"), lab) if lab else None,
            preferences() if self.context.visit.whole_page else None,
        )
        name = group(
            "row",
            group("", Heading("Legendry", level=1), data={"translate": "no"}),
            Para(_("Tell a legend, alone or with friends."), "quote"),
        )
        credits = [
            _("Legendry is unofficial. The ready-made characters and stories are its own."),
            *(str(cover_of(game).credit) for game in GAMES),
        ]
        if self.context.visit.language != SOURCE_LANGUAGE:
            credits.append(_("This translation is unofficial, and was made by a language model."))
        tables = group("stack", self.tables.saved(saved), key="tables")
        in_play = bool(
            self.tables.playing
        )  # Then they come first, for whoever is watching over them.
        requests = [self._request(one.id) for one in saved if one.id in self.waiting.titles]
        copying = backup_note() if self._makes_backups else None
        missing = None if saved or deleted else self.backups.none_found()
        return group(
            "",
            group("masthead on-art", name, tools),
            group("saved stack kept", requests, key="requests") if requests else None,
            self.backups.offers([*saved, *deleted]),
            home_screen_note() if self.context.visit.venue.in_the_browser and not saved else None,
            group("saved stack kept", missing, key="missing")
            if missing and self.backups.is_carrying_on
            else None,
            group("saved stack kept", tables, copying, key="in play") if in_play else None,
            group("games", (self._game(cover_of(game)) for game in GAMES)),
            group(
                "saved stack",
                None if in_play or not saved else tables,
                self.tables.drafts(saved),
                None if self.backups.is_carrying_on else missing,
                self.tables.deleted(deleted),
                small(" ".join(credits)),
            ),
            tag="main",
        )

    def _request(self, table: str) -> Group:
        title = self.waiting.titles[table]
        do = act(self.tables.carry_on, table=table)
        return group(
            "strip",
            Para(_("Someone is waiting for your answer at “{title}”.", title=title)),
            Button(_("Go and answer"), do, "btn main", about=title),
            key=f"request {table}",
            role="alert",
        )

    def _game(self, cover: Cover) -> Group:
        name, id = str(cover.name), cover.id
        return group(
            "game on-art",
            Image(drawn("scene", drawings_of(id).cover), "art"),
            Para(str(cover.kind), "label"),
            Heading(name),
            Para(str(cover.blurb)),
            Para(str(cover.ready_made), "quote"),
            group("doors", self._ways_in(id, name)),
            Button(
                _("Pick or invent a story"),
                act(self.set_up, game=id),
                "more",
                name=_("Pick or invent a story: {game}", game=name),
            ),
            tag="section",
            data={"data-game": id},
        )

    def _ways_in(self, id: str, game: str) -> Iterator[Button]:
        """Each name starts with what its button shows, so that it can be asked for by voice."""
        alone, friends = _("Legendry runs the game"), _("with friends")
        yield Button(
            _("Play alone"),
            act(self.play_alone, game=id),
            "btn main door",
            alone,
            name=_("Play alone: {game}", game=game),
            about=alone,
        )
        yield Button(
            _("Play"),
            act(self.play, game=id),
            "btn door",
            friends,
            name=_("Play {game}", game=game),
            about=friends,
        )
        yield Button(
            _("Learn"),
            act(self.learn, game=id),
            "btn door",
            _("in ten minutes"),
            name=_("Learn {game}", game=game),
            about=_("Never played? It takes about ten minutes."),
        )

    @action
    def play_alone(self, game: str) -> None:
        self._doors.sit_at(Table.play_alone(game, data_dir=self._folder))

    @action
    def play(self, game: str) -> None:
        self._doors.sit_at(Table.quick_start(game, data_dir=self._folder))

    @action
    def learn(self, game: str) -> None:
        self._doors.learn(game)

    @action
    def set_up(self, game: str) -> None:
        self._doors.start(game)

    @action
    def open_file(self, upload: Query) -> None:
        from legendry.ui.shared.packs import pack_in

        file = self.context.transfers.uploaded(upload)
        if text := pack_in(file):
            self._doors.offer_pack(text)
        else:
            self._doors.sit_at(saves.import_save(file, self._folder, self.context.report))
