"""The commands, events and things that every game has. Never change a name in quotes."""

from legendry.rules import overrides, seats, shelf, state, story
from legendry.rules.commands import Command
from legendry.rules.events import Event
from legendry.rules.kinds import Kinds
from legendry.rules.packs import loading
from legendry.rules.state import Thing

COMMANDS = Kinds[Command](
    {
        "Override": overrides.Override,
        "AddPack": loading.AddPack,
        "AddSeat": seats.AddSeat,
        "Unshelve": shelf.Unshelve,
        "SetHouseRule": story.SetHouseRule,
    }
)

EVENTS = Kinds[Event](
    {
        "Overridden": overrides.Overridden,
        "SeatAdded": seats.SeatAdded,
        "CharacterSeated": seats.CharacterSeated,
        "SeatOffered": seats.SeatOffered,
        "Unshelved": shelf.Unshelved,
        "StoryBegun": story.StoryBegun,
        "HouseRuleSet": story.HouseRuleSet,
    }
)

THINGS = Kinds[Thing](
    {
        "PublicThing": state.PublicThing,
        "SecretThing": state.SecretThing,
        "Seat": state.Seat,
        "Story": story.Story,
        "HouseRule": story.HouseRule,
    }
)
