"""What a game gives the table."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass

from legendry.rules.adventure.beginning import SeatStoryHeroes, TakeStory
from legendry.rules.chair.running import Runs
from legendry.rules.character_import import ImportCharacter
from legendry.rules.commands import Command, Turn
from legendry.rules.decisions import Decision
from legendry.rules.events import Event
from legendry.rules.guide import FollowCue
from legendry.rules.kinds import Kinds
from legendry.rules.model import Model
from legendry.rules.registry import Cover, part_of
from legendry.rules.rulebook import Rulebook
from legendry.rules.shelf import Passage
from legendry.rules.state import State, Thing, View
from legendry.rules.telling import RollTold
from legendry.rules.world.pasted_lists import AddListed


@dataclass(frozen=True, eq=False)
class Game(Runs):
    cover: Cover
    rules: Rulebook
    commands: Kinds[Command]
    events: Kinds[Event]
    things: Kinds[Thing]
    ready_made: Callable[[], Command]
    """The first command of a table that is ready to play."""
    empty: Callable[[], Command]
    """The first command of a table that a group sets up itself."""
    arrive: type[ImportCharacter]
    """The command that brings in a character from another table."""
    add_listed: type[AddListed]
    """The command that adds a pasted list of people or places."""
    take_story: type[TakeStory]
    seat_heroes: type[SeatStoryHeroes]
    follow_guide: type[FollowCue]
    rules_met: Callable[[Event], Iterable[str]]
    """The ids of the rule entries that an event puts into play. Each has an `in_a_line`."""
    characters: Callable[[State], Sequence[Thing]]
    """The player characters that have a sheet."""
    content: Callable[[], Sequence[Model]]
    """Shipped content beyond the rules."""
    roll_told: Callable[[View, Sequence[Event]], RollTold | None]
    """Tells a roll from the events that share its `roll_id`. None if its dice are not among
    them."""
    decisions: Callable[[View], Iterable[Decision]]
    """All that is open, as far as this view shows, with the most pressing first."""
    in_play: Callable[[View], Iterable[Passage]]
    """What this table plays with beyond the rules, such as its heroes' moves, for the search."""
    sequel: Callable[[Turn, Sequence[Event]], Iterable[Event]]
    """Given a command's events, what the table's adventure adds to the same entry."""
    foregone: Callable[[State, Sequence[Event]], Command | None] = lambda state, events: None
    """The step that follows these events automatically, because nobody has anything to decide."""

    @property
    def id(self) -> str:
        return self.cover.id

    def wording(self) -> list[Model]:
        """Everything of this game's that is read from YAML, for the translation catalogue."""
        return [self.cover, *self.rules.topics, *self.content()]


def load_game(game: str) -> Game:
    return part_of(game, "rules", Game)
