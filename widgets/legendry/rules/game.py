"""What a game gives the table."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from legendry.rules.commands import Command
from legendry.rules.events import Event
from legendry.rules.kinds import Kinds
from legendry.rules.model import Model
from legendry.rules.registry import Cover, part_of
from legendry.rules.rulebook import Rulebook
from legendry.rules.state import State, Thing


@dataclass(frozen=True, eq=False)
class Game:
    cover: Cover
    rules: Rulebook
    commands: Kinds[Command]
    events: Kinds[Event]
    things: Kinds[Thing]
    ready_made: Callable[[], Command]
    """The first command of a table that is ready to play."""
    empty: Callable[[], Command]
    """The first command of a table that a group sets up itself."""
    characters: Callable[[State], Sequence[Thing]]
    """The player characters that have a sheet."""
    content: Callable[[], Sequence[Model]]
    """Shipped content beyond the rules."""

    @property
    def id(self) -> str:
        return self.cover.id

    def wording(self) -> list[Model]:
        """Everything of this game's that is read from YAML, for the translation catalogue."""
        return [self.cover, *self.rules.topics, *self.content()]


def load_game(game: str) -> Game:
    return part_of(game, "rules", Game)
