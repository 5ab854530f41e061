"""An adventure's people, places and things, as written. The docstrings are the JSON Schema's."""

from typing import Annotated, ClassVar

from legendry.rules.adventure.adventure import (
    Countdown,
    Member,
    Paper,
    Someone,
    WrittenPrinciple,
    WrittenTag,
)
from legendry.rules.packs.field_types import Flag, Id, Many, PackPronouns, whole_number
from legendry.rules.packs.story.drawings import PackFace, PackScenery
from legendry.rules.packs.story.scenes import PackTimeUp
from legendry.rules.packs.story.wording import Line, Wording
from legendry.rules.packs.story.written import APicture, APlace, Several, Titled, Written

Steps = Annotated[int, whole_number(1, 20)]


class PackTag(Written):
    makes = WrittenTag
    shorthand_key: ClassVar[str] = "text"

    id: Id = ""
    text: Line


class PackMember(Titled):
    shorthand_key: ClassVar[str] = "name"
    key_aliases: ClassVar[dict[str, str]] = {
        "look": "about",
        "description": "about",
        "notes": "secret",
        "secrets": "secret",
    }

    about: Wording = ""
    """What everyone can tell, once it is revealed."""
    secret: Wording = ""
    """What only whoever runs the game knows."""
    tags: Many[PackTag] = ()
    picture: APicture | None = None
    """The name of one of this pack's pictures, which takes the place of the drawing."""


class PackPerson(PackMember):
    makes = Someone

    pronouns: PackPronouns = ""
    wants: Wording = ""
    """What they are after."""
    place: APlace | None = None
    """The name of one of the adventure's places."""
    important: Flag = False
    """They may decline Influence, in a game that has it."""
    art: PackFace | None = None


class PackPlace(PackMember):
    makes = Member

    art: PackScenery | None = None


class PackClock(Titled):
    """It waits unseen until it is started."""

    makes = Countdown
    shorthand_key: ClassVar[str] = "name"

    steps: Steps = 6
    notes: Wording = ""
    running: Flag = False
    """It starts with the story."""
    when_full: Several[PackTimeUp] = ()


class PackPlot(Titled):
    makes = Countdown
    shorthand_key: ClassVar[str] = "name"

    steps: Steps = 4
    notes: Wording = ""
    """What happens at each step, one to a line."""
    when_full: Several[PackTimeUp] = ()


class PackHandout(Titled):
    makes = Paper
    key_aliases: ClassVar[dict[str, str]] = {"title": "name"}

    text: Wording = ""
    picture: APicture | None = None
    """The name of one of this pack's pictures."""


class PackPrinciple(Titled):
    makes = WrittenPrinciple
    shorthand_key: ClassVar[str] = "name"

    upheld: Wording = ""
    """What an empty Chorus says in the Interlude after it is upheld."""
    broken: Wording = ""
    """What an empty Chorus says in the Interlude after it is broken."""
