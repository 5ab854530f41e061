"""Where the heroes are while the party is split, in any game."""

from collections.abc import Iterable
from typing import NamedTuple

from legendry.rules.commands import Command


class Elsewhere(NamedTuple):
    """Some heroes who are together, away from the scene that is being played."""

    where: str | None
    """The id of their place or Scene, if they have one."""
    heroes: tuple[str, ...]
    cut: Command | None = None
    """The command that turns the story to them, and leaves the others where they are."""


def heroes_elsewhere(groups: Iterable[Elsewhere]) -> tuple[str, ...]:
    return tuple(hero for group in groups for hero in group.heroes)
