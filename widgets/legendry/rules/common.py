"""The commands, events and things that every game has. Never change a name in quotes."""

from legendry.rules import (
    appearance,
    cast,
    clocks,
    guiding,
    handing_over,
    handouts,
    overrides,
    revisions,
    seats,
    shelf,
    state,
    story,
    talk,
)
from legendry.rules.commands import Command
from legendry.rules.events import Event
from legendry.rules.kinds import Kinds
from legendry.rules.packs import loading
from legendry.rules.state import Thing

COMMANDS = Kinds[Command](
    {
        "SetAppearance": appearance.SetAppearance,
        "File": cast.File,
        "Duplicate": cast.Duplicate,
        "StartClock": clocks.StartClock,
        "StartPreparedClock": clocks.StartPreparedClock,
        "TickClock": clocks.TickClock,
        "RemoveClock": clocks.RemoveClock,
        "Welcome": handing_over.Welcome,
        "GiveCharacter": handing_over.GiveCharacter,
        "RemoveSeat": handing_over.RemoveSeat,
        "WriteHandout": handouts.WriteHandout,
        "ShowHandout": handouts.ShowHandout,
        "RemoveHandout": handouts.RemoveHandout,
        "Override": overrides.Override,
        "StepTrack": overrides.StepTrack,
        "AddPack": loading.AddPack,
        "Revise": revisions.Revise,
        "AddSeat": seats.AddSeat,
        "Unshelve": shelf.Unshelve,
        "SetHouseRule": story.SetHouseRule,
        "Say": talk.Say,
        "Correct": talk.Correct,
        "TellPreviously": talk.TellPreviously,
    }
)

EVENTS = Kinds[Event](
    {
        "AppearanceSet": appearance.AppearanceSet,
        "Filed": cast.Filed,
        "ClockStarted": clocks.ClockStarted,
        "ClockTicked": clocks.ClockTicked,
        "ClockRemoved": clocks.ClockRemoved,
        "PreparedClockTaken": clocks.PreparedClockTaken,
        "ReadAloud": guiding.ReadAloud,
        "CueFollowed": guiding.CueFollowed,
        "SeatJoined": handing_over.SeatJoined,
        "SeatKept": handing_over.SeatKept,
        "CharacterGiven": handing_over.CharacterGiven,
        "ChairLeft": handing_over.ChairLeft,
        "SeatRemoved": handing_over.SeatRemoved,
        "HandoutWritten": handouts.HandoutWritten,
        "HandoutShown": handouts.HandoutShown,
        "HandoutRemoved": handouts.HandoutRemoved,
        "Overridden": overrides.Overridden,
        "Stepped": overrides.Stepped,
        "Revised": revisions.Revised,
        "SeatAdded": seats.SeatAdded,
        "CharacterSeated": seats.CharacterSeated,
        "SeatOffered": seats.SeatOffered,
        "Unshelved": shelf.Unshelved,
        "StoryBegun": story.StoryBegun,
        "HouseRuleSet": story.HouseRuleSet,
        "Said": talk.Said,
        "Corrected": talk.Corrected,
        "PreviouslyTold": talk.PreviouslyTold,
    }
)

THINGS = Kinds[Thing](
    {
        "Appearance": appearance.Appearance,
        "Clock": clocks.Clock,
        "PreparedClock": clocks.PreparedClock,
        "FollowedCue": guiding.FollowedCue,
        "Handout": handouts.Handout,
        "Revision": revisions.Revision,
        "PublicThing": state.PublicThing,
        "SecretThing": state.SecretThing,
        "Seat": state.Seat,
        "Story": story.Story,
        "HouseRule": story.HouseRule,
        "Correction": talk.Correction,
        "Previously": talk.Previously,
    }
)
