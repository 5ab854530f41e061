"""With no server, a table lives in one browser: how to share it, and how not to lose it."""

from urllib.parse import urlencode

from legendry.rules.seats import seat_name
from legendry.rules.state import DISPLAY
from legendry.ui.shared.blocks import (
    Blocks,
    Button,
    Group,
    Heading,
    Link,
    Para,
    group,
    small,
)
from legendry.ui.shared.messages import Facts
from legendry.ui.shared.navigation import Navigation
from legendry.ui.shared.parts import when
from legendry.ui.shared.table_screen import TableScreen
from legendry.ui.shared.taps import act_elsewhere
from legendry.words import _


def storage_troubles() -> Blocks:
    """The warnings of full or blocked storage that show at the top of every screen."""
    full = _(
        "This browser's storage is full, so the last action was not saved and did not happen."
        " Download a save, then free some space or destroy an old table."
    )
    blocked = _(
        "This browser is blocking storage, so a table lasts only until this tab is closed or"
        " reloaded. Download a save before you stop."
    )
    return when("full", full, "strip bad"), when("blocked", blocked, "strip bad")


def home_screen_note() -> Group:
    """Why there are no tables, for an app that has just been added to an iPhone's home screen."""
    text = _(
        "This app keeps its tables apart from Safari's. To bring one here, download its save in"
        " Safari, and then press “Open a save file or a pack”."
    )
    return when("on-home-screen", text, "saved stack kept")


def _download(label: str, style: str = "btn") -> Button:
    return Button(label, act_elsewhere(Navigation.download_save), style)


class InTheBrowser(TableScreen):
    """The tab that takes Invite's place where there is no server."""

    name = "invite"

    def facts(self) -> Facts:
        return {"id": self.sitting.table.id, "entries": self.sitting.history.newest}

    def reminder(self) -> Blocks:
        text = _("A download is overdue: this table is kept only in this browser.")
        now = _download(_("Download it now"))
        return group("strip", Para(text), now, key="overdue", data={"data-when": "overdue"})

    def body(self) -> Blocks:
        return self._tabs(), self._phones(), self._storage_card()

    def _address(self, seat: str) -> str:
        language = self.context.visit.language
        return f"?{urlencode({'table': self.sitting.table.id, 'seat': seat, 'lang': language})}"

    def _seat_links(self) -> Blocks:
        seats = (seat for seat in self.sitting.table.seats[1:] if seat != DISPLAY)
        names = {seat.id: seat_name(self.view, seat) for seat in seats}
        links = (
            Link(name, self._address(id), _("Seat link: {name}", name=name))
            for id, name in names.items()
        )
        return group("row leads-on", links), small(_("These work only in this browser."))

    def _tabs(self) -> Group:
        text = _(
            "A second tab shares this table. Drag it to a TV that is plugged into this computer,"
            " or cast it. It shows only what is public."
        )
        return group(
            "card stack",
            Heading(_("Show the game on a TV")),
            Para(text),
            group("row leads-on", Link(_("Open the TV view"), self._address(DISPLAY.id))),
            self.fold(_("Open one player's screen in its own tab"), "seats", self._seat_links),
        )

    def _phones(self) -> Group:
        binder = self.context.visit.venue.relaunch
        text = _(
            "This table runs in your browser, with no server for a phone to join. Phones need"
            " Binder, or “legendry play” on your own computer. Take the save there, choose “Open a"
            " save file or a pack”, and then Invite. It comes back here the same way."
        )
        return group(
            "card stack",
            Heading(_("Invite your friends' phones")),
            Para(text),
            group(
                "row leads-on",
                _download(_("Download save"), "btn main"),
                Link(_("Open Binder"), binder) if binder else None,
            ),
        )

    def _storage_card(self) -> Group:
        evictable = _(
            "This browser may clear its tables to make room, and Safari does after about a week"
            " without a visit. Download a save now and then."
        )
        home_screen = _(
            "Safari spares an app on the home screen, but that app starts with no tables. To move"
            " this one there, download a save here, and open it in the app."
        )
        return group(
            "card stack",
            Heading(_("Kept in this browser")),
            when("persistent", _("This browser has promised not to clear them by itself.")),
            when("evictable", evictable),
            when("in-safari", home_screen),
            when("offline", _("It is ready to work with no network, the rules included.")),
            small(_("Clearing this site's data in the browser removes every table.")),
        )
