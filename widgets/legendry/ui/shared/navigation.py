"""The actions by which one part of a table's page turns to another."""

from typing import Literal, Protocol

from legendry.ui.shared.taps import Query, Reply

Tab = Literal[
    "story",
    "gm",
    "sheet",
    "cast",
    "rules",
    "notes",
    "history",
    "chronicle",
    "settings",
    "invite",
    "you",
    "copy",
    "limits",
    "chair",
    "heroes",
]


class Navigation(Protocol):
    """What the screen around a table's tabs answers. The tabs call these with `act_elsewhere`."""

    def show_tab(self, tab: Tab) -> Reply: ...

    def open_page(self, thing: Query) -> Reply:
        """Open a person's or a place's page in the Cast."""

    def open_line(self, line: Query) -> Reply:
        """Show one line in its place in the story."""

    def to_the_story(self) -> Reply: ...

    def go_behind_the_screen(self) -> Reply:
        """Turn the host's shared screen to the side that shows secrets."""

    def roll_with(self, entry: Query) -> Reply:
        """Get ready to roll the move or the Ability that has this rule entry."""

    def download_save(self, anyway: bool = False) -> Reply:
        """While Legendry runs the game, it first warns that the file holds the secrets."""

    def play_again(self) -> Reply:
        """Start a new run of this table's story, with the next of its heroes."""

    def play_with_friends(self) -> Reply:
        """Start a new table of this game, in the four steps."""
