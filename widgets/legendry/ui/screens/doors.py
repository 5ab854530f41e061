"""How a screen hands the page on to another."""

from typing import Protocol

from legendry.table import Table
from legendry.ui.shared.blocks import Button, Do
from legendry.ui.shared.taps import Notice
from legendry.words import _


class Doors(Protocol):
    """The dashboard has these."""

    def sit_at(self, table: Table) -> None: ...

    def start(self, game: str) -> None:
        """Open the four steps."""

    def learn(self, game: str) -> None: ...

    def offer_pack(self, text: str) -> None:
        """Show what can be done with a friend's pack."""

    def run_for_friends(self, text: str, story: int, game: str) -> None:
        """Set a table up with the story in that place in a pack, and go on to invite friends."""


def shows_the_secrets(anyway: Do) -> Notice:
    """The warning before someone else's story is opened in the workshop."""
    text = _(
        "The workshop shows the whole story, with its secrets and endings. If you mean to play it,"
        " play it first."
    )
    return Notice(text, True, Button(_("Show me everything"), anyway, marks="settles"))
