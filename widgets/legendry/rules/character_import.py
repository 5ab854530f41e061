"""A character who comes from another table."""

from abc import abstractmethod
from collections.abc import Iterator
from typing import Self

from legendry.rules.commands import Command, Turn
from legendry.rules.events import Event
from legendry.rules.seats import PLAYER, seat_character
from legendry.rules.state import Seat, State
from legendry.rules.world.appearance import Crop, Parts, PictureName, SetAppearance
from legendry.words import Typed


class ImportCharacter(Command):
    """Bring in a character from another table.

    The command holds their whole sheet. Their ties to others, and any harm, stay at the table that
    they left.
    """

    chosen: Parts | None = None
    picture: PictureName | None = None
    crop: Crop | None = None
    described: Typed | None = None

    @classmethod
    @abstractmethod
    def from_character(cls, state: State, character: str) -> Self:
        """The command that would bring this character, as they are now, to another table."""

    @abstractmethod
    def arrival(self, turn: Turn, id: str) -> Iterator[Event]:
        """The events that add the character under a new id."""

    def may_send(self, seat: Seat, state: State) -> bool:
        return seat.holds(PLAYER)

    def decide(self, turn: Turn) -> Iterator[Event]:
        id = turn.new_id("pc")
        yield from self.arrival(turn, id)
        yield from seat_character(turn, id)
        look = SetAppearance(
            thing=id,
            chosen=self.chosen,
            picture=self.picture,
            crop=self.crop,
            described=self.described,
        )
        yield from look.decide(turn)
