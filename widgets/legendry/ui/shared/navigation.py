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


class Writing(Protocol):
    """The host's ways to the workshop, and out of it. The dashboard answers these."""

    def write_an_adventure(self) -> Reply:
        """Show the ways to start a draft."""

    def copy_story(self, story: Query, anyway: bool = False) -> Reply:
        """Make a draft of a story on the shelf. It first warns that this shows the secrets."""

    def make_a_draft(self) -> Reply:
        """Make a draft of what has been prepared and made up at this table."""

    def stop_writing(self) -> Reply:
        """Go back to the table that was left for the workshop, or else to the first screen."""
