"""The commands, events and things that every game has. Never change a name in quotes."""

from legendry.rules import (
    guide,
    overrides,
    revisions,
    seat_changes,
    seats,
    shelf,
    state,
    table_settings,
    talk,
)
from legendry.rules.adventure import replies, script
from legendry.rules.chair import alone, chair, handing_over, playing
from legendry.rules.chair.oracle import asking, tellings
from legendry.rules.commands import Command
from legendry.rules.events import Event
from legendry.rules.kinds import Kinds
from legendry.rules.packs import loading
from legendry.rules.state import Thing
from legendry.rules.table_talk import asides, free_dice
from legendry.rules.world import appearance, cast, clocks, handouts, ideas, pronouns

COMMANDS = Kinds[Command](
    {
        "BeginAlone": alone.BeginAlone,
        "PromiseChair": handing_over.PromiseChair,
        "PlayAsHost": handing_over.PlayAsHost,
        "AskAboutChair": handing_over.AskAboutChair,
        "DropChairRequest": handing_over.DropChairRequest,
        "TakeChair": handing_over.TakeChair,
        "SetAppearance": appearance.SetAppearance,
        "LetLegendryRun": playing.LetLegendryRun,
        "TryApproach": playing.TryApproach,
        "AnswerStory": playing.AnswerStory,
        "GoOn": playing.GoOn,
        "AskTheScene": asking.AskTheScene,
        "AskTheOracle": asking.AskTheOracle,
        "AskForASpark": asking.AskForASpark,
        "SetPronouns": pronouns.SetPronouns,
        "File": cast.File,
        "Duplicate": cast.Duplicate,
        "StartClock": clocks.StartClock,
        "StartPreparedClock": clocks.StartPreparedClock,
        "TickClock": clocks.TickClock,
        "RemoveClock": clocks.RemoveClock,
        "Welcome": seat_changes.Welcome,
        "GiveCharacter": seat_changes.GiveCharacter,
        "RemoveSeat": seat_changes.RemoveSeat,
        "WriteHandout": handouts.WriteHandout,
        "ShowHandout": handouts.ShowHandout,
        "RemoveHandout": handouts.RemoveHandout,
        "Override": overrides.Override,
        "StepTrack": overrides.StepTrack,
        "AddPack": loading.AddPack,
        "Revise": revisions.Revise,
        "AddSeat": seats.AddSeat,
        "Unshelve": shelf.Unshelve,
        "SetHouseRule": table_settings.SetHouseRule,
        "Say": talk.Say,
        "SayAside": asides.SayAside,
        "RollFreeDice": free_dice.RollFreeDice,
        "Correct": talk.Correct,
        "TellPreviously": talk.TellPreviously,
    }
)

EVENTS = Kinds[Event](
    {
        "Arranged": handing_over.Arranged,
        "StoodDown": handing_over.StoodDown,
        "ChairHandedOver": handing_over.ChairHandedOver,
        "AppearanceSet": appearance.AppearanceSet,
        "ChairTaken": chair.ChairTaken,
        "Offered": chair.Offered,
        "AttemptNoted": chair.AttemptNoted,
        "Attempted": chair.Attempted,
        "SceneAnswered": tellings.SceneAnswered,
        "OracleAnswered": tellings.OracleAnswered,
        "Sparked": tellings.Sparked,
        "Replied": replies.Replied,
        "PronounsSet": pronouns.PronounsSet,
        "Filed": cast.Filed,
        "ClockStarted": clocks.ClockStarted,
        "ClockTicked": clocks.ClockTicked,
        "ClockRemoved": clocks.ClockRemoved,
        "IdeasOffered": ideas.IdeasOffered,
        "PreparedClockTaken": clocks.PreparedClockTaken,
        "ReadAloud": guide.ReadAloud,
        "SaidInTheStory": guide.SaidInTheStory,
        "EndingReached": script.EndingReached,
        "ScriptLaid": script.ScriptLaid,
        "BookmarkMoved": script.BookmarkMoved,
        "CueFollowed": guide.CueFollowed,
        "SeatJoined": seat_changes.SeatJoined,
        "SeatKept": seat_changes.SeatKept,
        "CharacterGiven": seat_changes.CharacterGiven,
        "ChairLeft": seat_changes.ChairLeft,
        "SeatRemoved": seat_changes.SeatRemoved,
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
        "StoryBegun": table_settings.StoryBegun,
        "HouseRuleSet": table_settings.HouseRuleSet,
        "Said": talk.Said,
        "AsideSaid": asides.AsideSaid,
        "FreeDiceRolled": free_dice.FreeDiceRolled,
        "Corrected": talk.Corrected,
        "PreviouslyTold": talk.PreviouslyTold,
    }
)

THINGS = Kinds[Thing](
    {
        "Arrangement": seats.Arrangement,
        "Appearance": appearance.Appearance,
        "KeptPicture": appearance.KeptPicture,
        "Ideas": ideas.Ideas,
        "Chair": chair.Chair,
        "Offers": chair.Offers,
        "Attempt": chair.Attempt,
        "Ruling": tellings.Ruling,
        "Reply": replies.Reply,
        "Clock": clocks.Clock,
        "PreparedClock": clocks.PreparedClock,
        "Finale": script.Finale,
        "Script": script.Script,
        "Bookmark": script.Bookmark,
        "FollowedCue": guide.FollowedCue,
        "Handout": handouts.Handout,
        "Revision": revisions.Revision,
        "PublicThing": state.PublicThing,
        "SecretThing": state.SecretThing,
        "Seat": state.Seat,
        "Story": table_settings.Story,
        "HouseRule": table_settings.HouseRule,
        "Correction": talk.Correction,
        "Previously": talk.Previously,
    }
)
