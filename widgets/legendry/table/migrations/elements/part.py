"""The events and wording of Legend of the Elements that only formats 1 and 2 made."""

from typing import ClassVar

from legendry.rules.elements.moves.owed import Owed
from legendry.rules.elements.odds import Thresholds
from legendry.rules.elements.rolling import DiceLanded
from legendry.rules.elements.rolls import Roll, rolls_of
from legendry.rules.events import Event, WordsEvent
from legendry.rules.kinds import Kinds
from legendry.rules.model import Sides
from legendry.rules.state import State
from legendry.rules.telling import Weight
from legendry.table.migrations.elements.retired_wording import REWORDED
from legendry.table.migrations.elements.stories import with_its_story
from legendry.table.migrations.pictures.keeping import PicturesKept
from legendry.table.migrations.rewriting import changing_events, given, in_turn, renamed
from legendry.table.old_formats import OldFormats
from legendry.words import Shipped, Text


class Narrated(WordsEvent):
    """Format 1 saved a roll's words a second time. Later lines are numbered from this one."""

    weight: ClassVar[Weight] = "bookkeeping"
    text: Text


class Format2DiceLanded(DiceLanded):
    """Until format 3, a hero's new roll dropped the passing questions of their earlier rolls."""

    # Format 1 did not save these three.
    sides: Sides = 6
    least: Thresholds = (7, 10)
    from_the_sheet: bool = False
    """False if the roll outlasts an undo of whatever gave it its stat or its Respect."""

    def check_modifiers(self, state: State) -> None:
        if self.from_the_sheet:
            super().check_modifiers(state)

    def no_longer_needed(self, state: State) -> list[Owed | Roll]:
        owed = (one for one in state.all(Owed) if one.roller == self.character)
        passing = (one for one in owed if one.effect.passing)
        return [*passing, *rolls_of(state, self.character, "finished")]


PART = OldFormats(
    rewrites={
        2: in_turn(
            with_its_story,
            changing_events(DiceLanded=renamed("Format2DiceLanded"), SessionEnded=given(entry=0)),
        ),
    },
    events=Kinds[Event](
        {"Narrated": Narrated, "Format2DiceLanded": Format2DiceLanded, "PicturesKept": PicturesKept}
    ),
    wording=(
        Shipped(
            context="",
            source="A Severe Tag can end a fight."
            " Is {roller} out? Death is their player's call alone.",
        ),
        Shipped(context="2-moves.text", source="{roller} got their way. What is the catch?"),
        Shipped(
            context="2-moves.text",
            source="{roller} may turn what they learned into a Tag or an Environment Tag.",
        ),
        Shipped(
            context="place-price-1.text",
            source="{name} manages it, but it takes more than they had to give.",
        ),
        Shipped(
            context="plot-4.text", source="{name} has done just what someone hoped they would."
        ),
        Shipped(
            context="friend-6.text",
            source="{name} makes a fool of themselves, and {it} sees all of it.",
        ),
        *REWORDED,
        Shipped(context="npc-5.tag", source="On guard"),
        Shipped(context="npc-6.tag", source="Bears a grudge"),
        Shipped(context="npc-7.tag", source="Has the upper hand"),
    ),
)
