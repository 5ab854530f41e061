"""A character who is still being made, in any game."""

from abc import abstractmethod
from typing import TypeVar

from legendry.rules.refusal import need
from legendry.rules.state import PublicThing, State
from legendry.words import _


class Made(PublicThing):
    """Something that is made a step at a time, and is then edited on its sheet."""

    pictured = "face"

    @property
    @abstractmethod
    def made(self) -> bool: ...


M = TypeVar("M", bound=Made)


def unmade(state: State, kind: type[M], id: str) -> M:
    character = state.get(kind, id)
    name = character.called(state)
    need(not character.made, _("{name} is finished. Edit the sheet instead.", name=name))
    return character
