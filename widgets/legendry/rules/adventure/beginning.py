"""Giving a new table its story: one from the shelf, or one that was just invented."""

from abc import abstractmethod
from collections.abc import Iterator

from legendry.rules.adventure.adventure import Adventure
from legendry.rules.adventure.shelf import our_story
from legendry.rules.commands import GmCommand, Turn
from legendry.rules.events import Event
from legendry.rules.refusal import need
from legendry.rules.registry import cover_of
from legendry.words import _


class TakeStory(GmCommand):
    """Make an adventure the story of a table that has not begun to play.

    The table takes its title, and all that is in it stays hidden until it is revealed.
    """

    story: str = ""
    """The id of a story on the shelf."""
    adventure: Adventure | None = None
    """An adventure that is not on the shelf."""
    with_heroes: bool = False
    """Whether to seat its ready-made heroes too."""

    @classmethod
    @abstractmethod
    def take(cls, turn: Turn, adventure: Adventure, with_heroes: bool) -> Iterator[Event]: ...

    def decide(self, turn: Turn) -> Iterator[Event]:
        adventure = self.adventure or our_story(self.story)
        need(
            adventure.game in ("", turn.game),
            _("That story is not for {game}.", game=cover_of(turn.game).name),
        )
        yield from self.take(turn, adventure, self.with_heroes)
