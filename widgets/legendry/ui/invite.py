"""A link and a QR code for each seat."""

from dataclasses import dataclass
from functools import lru_cache
from typing import Any
from urllib.parse import urlencode, urlsplit

import traitlets
from markupsafe import Markup

from legendry.rules.refusal import need
from legendry.rules.seats import seat_name
from legendry.rules.state import Seat
from legendry.table import Table
from legendry.table.keys import Keyring, Place
from legendry.ui.panel import Panel
from legendry.ui.taps import Notice, action
from legendry.words import _

LOOPBACK = ("127.0.0.1", "localhost", "::1")


@lru_cache(maxsize=64)
def qr_code(link: str) -> Markup:
    import segno  # Not needed to start playing.

    return Markup(segno.make(link, error="l").svg_inline(omitsize=True, light="#fff", border=3))


@dataclass(frozen=True)
class Invitation:
    seat: Seat
    name: str
    link: str
    here: bool


class Invite(Panel):
    template = "invite.html"

    page_address = traitlets.Unicode()
    """Where the host's browser found this page, which is where a proxy lets others find it."""

    def __init__(self, table: Table, keyring: Keyring, lan_address: str, **traits: Any) -> None:
        self._keyring, self._lan_address = keyring, lan_address
        super().__init__(table, **traits)
        need(self.view.seat.is_host, _("That is for another seat to do."))

    def context(self) -> dict[str, object]:
        local = urlsplit(self.page_address).hostname in (None, *LOOPBACK)
        address = (local and self._lan_address) or self.page_address
        present = self._keyring.present(self.table.id)

        seats = sorted(self.table.seats, key=lambda seat: (not seat.roles, seat.is_gm))

        def invitation(seat: Seat) -> Invitation:
            key = self._keyring.key(Place(self.table.id, seat.id))
            link = f"{address}?{urlencode({'table': self.table.id, 'key': key})}"
            return Invitation(seat, seat_name(self.view, seat), link, seat.id in present)

        return {
            **super().context(),
            "invitations": [invitation(seat) for seat in seats if not seat.is_host],
            "this_machine_only": local and not self._lan_address,
            "plain_http": address.startswith("http:"),
            "qr_code": qr_code,
        }

    @action
    def revoke(self, seat: str) -> Notice:
        name = seat_name(self.view, self.table.view(seat).seat)
        self._keyring.revoke(Place(self.table.id, seat))
        return Notice(_("The old link for {name} no longer works. This one is new.", name=name))
