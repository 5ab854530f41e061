"""Player characters, and their coming and going."""

from collections.abc import Iterator
from typing import Annotated, Literal

from legendry.rules.character_creation import PlayerCharacter
from legendry.rules.commands import CharacterCommand, Turn
from legendry.rules.elements.heroes.playbooks import Playbook
from legendry.rules.events import Event, PublicEvent
from legendry.rules.model import Amount, Count, Lines
from legendry.rules.overrides import Editable
from legendry.rules.refusal import need
from legendry.rules.state import Public, Seat, State, View
from legendry.rules.world.pronouns import Person, pronouns_of
from legendry.words import Text, _, later

MakingStep = Literal["look", "chakras", "gear", "stats", "moves"]
STEPS: tuple[MakingStep, ...] = ("look", "chakras", "gear", "stats", "moves")
Progress = MakingStep | Literal["introducing", "ready"]
Presence = Literal["present", "absent", "retired", "dead"]


class Character(PlayerCharacter, Person):
    playbook: Public[Playbook]
    """A copy of the playbook, so that a later edition of it changes nobody."""
    name: Annotated[Public[Text], Editable(later("Name"), by_player=True, needed=True)]
    look: Annotated[Public[Lines[Text]], Editable(later("Look"), by_player=True)]
    chakras: Annotated[Public[Lines[Text]], Editable(later("Chakras"), by_player=True)]
    gear: Annotated[Public[Lines[Text]], Editable(later("Gear"), by_player=True)]
    stats: Annotated[Public[dict[str, Amount]], Editable(later("{name}"))]
    chi: Annotated[Public[Count], Editable(later("Chi"))] = 0
    fortune: Annotated[Public[Count], Editable(later("Fortune"), at_most="max_fortune")]
    max_fortune: Annotated[Public[Count], Editable(later("Maximum Fortune"))]
    stage: Public[Progress] = "look"
    presence: Public[Presence] = "present"
    answered: Public[tuple[int, ...]] = ()
    """Which Backstory questions have been answered."""
    improvements: Public[tuple[str, ...]] = ()
    raised: Public[tuple[str, ...]] = ()
    """The stats raised by Improvements that can be taken only once."""
    gains: Annotated[Public[Lines[Text]], Editable(later("Gained by Improvement"))] = ()
    last_roll: Public[int] = 0
    """The table's count of rolls when this character last made one."""

    def looks_like(self) -> tuple[Text, ...]:
        return self.name, *self.look, self.playbook.name

    def summary(self) -> str:
        return f"{self.name}, {self.playbook.name}, Chi {self.chi}, Fortune {self.fortune}"

    @property
    def made(self) -> bool:
        return self.stage not in STEPS

    @property
    def playing(self) -> bool:
        return self.made and self.presence == "present"


def sheets(state: State) -> list[Character]:
    """The finished characters who are still in the campaign, present or not."""
    return [c for c in state.all(Character) if c.made and c.presence in ("present", "absent")]


def party(state: State) -> list[Character]:
    """The characters who are in play now."""
    return [character for character in state.all(Character) if character.playing]


def playing(state: State, id: str | None) -> Character:
    """The character with this id. Refuses if they are not in play."""
    character = state.get(Character, id)
    need(character.playing, _("{name} is not in play just now.", name=character.name))
    return character


class PresenceChanged(PublicEvent):
    character: str
    presence: Presence

    def apply(self, state: State) -> State:
        return state.change(Character, self.character, presence=self.presence)

    def tell(self, view: View) -> str:
        name = view.name(self.character)
        return {
            "present": _("{name} is back in the story", name=name),
            "absent": _("{name} is away for now", name=name),
            "retired": _("{name} retires from the story", name=name),
            "dead": _(
                "{name} dies, by {pronouns:her|his|their} player's choice",
                pronouns=pronouns_of(view, self.character),
                name=name,
            ),
        }[self.presence]


class SetPresence(CharacterCommand):
    """Mark a hero as present, away for now, or retired."""

    presence: Literal["present", "absent", "retired"]

    def decide(self, turn: Turn) -> Iterator[Event]:
        if turn.state.get(Character, self.character).presence != self.presence:
            yield PresenceChanged(character=self.character, presence=self.presence)


class ConsentToDeath(CharacterCommand):
    """Let a hero die.

    This is the one thing that an MC cannot do for a player. The host may send it, since the host's
    screen may be everyone's.
    """

    consent: bool = False

    def may_send(self, seat: Seat, state: State) -> bool:
        return seat.is_host or self.character in seat.characters

    def decide(self, turn: Turn) -> Iterator[Event]:
        character = playing(turn.state, self.character)
        need(
            self.consent,
            _(
                "{name} dies only if {pronouns:her|his|their} player agrees.",
                pronouns=character.pronouns,
                name=character.name,
            ),
        )
        yield PresenceChanged(character=character.id, presence="dead")
