"""A character who is still being made, in any game."""

from abc import abstractmethod
from typing import TypeVar

from legendry.rules.refusal import need
from legendry.rules.state import PublicThing, State
from legendry.words import _


class PlayerCharacter(PublicThing):
    """A player's character, who is made a step at a time and is then edited on their sheet."""

    pictured = "face"

    @property
    @abstractmethod
    def made(self) -> bool:
        """Whether every step of making them is done."""


M = TypeVar("M", bound=PlayerCharacter)


def unfinished(state: State, kind: type[M], id: str) -> M:
    """The character with this id. Refuses if they are finished already."""
    character = state.get(kind, id)
    name = character.called(state)
    need(not character.made, _("{name} is finished. Edit the sheet instead.", name=name))
    return character
