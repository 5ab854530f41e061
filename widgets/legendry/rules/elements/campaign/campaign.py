"""What belongs to the whole campaign."""

from typing import Annotated

from pydantic import Field

from legendry.rules.model import Count
from legendry.rules.overrides import Editable
from legendry.rules.state import Public, PublicThing, State
from legendry.words import Text, later


class Campaign(PublicThing):
    id: Public[str] = "campaign"
    tone: Annotated[Public[Text], Editable(later("Tone"), long=True)] = ""
    chi: Annotated[Public[Count], Editable(later("The MC's Chi"))] = 0
    place: Public[str]
    """The id of the place where the scene is."""
    apart: Public[dict[str, str]] = Field(default_factory=dict)
    """For each hero who is away from the scene, the id of the place where they are."""
    round: Public[int] = 0
    """Which round of introductions is under way; 0 while characters are being made."""
    session: Public[int] = 0
    """The number of the latest session. It is 0 until the introductions are over."""
    in_session: Public[bool] = False
    rolls: Public[int] = 0
    last_ended: Public[int] = 0
    """The entry that ended the last session."""


def campaign(state: State) -> Campaign:
    return state.one(Campaign)


def place_of(state: State, hero: str | None) -> str:
    """The id of the place where a hero is. With no hero, that of the scene."""
    now = campaign(state)
    return now.apart.get(hero or "", now.place)
