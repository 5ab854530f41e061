"""What a person, a place or a handout looks like: parts chosen from the kit, or a picture."""

from collections.abc import Iterator
from typing import Annotated, ClassVar
from zlib import crc32

from pydantic import Field, StringConstraints

from legendry.rules.commands import Command, Turn
from legendry.rules.events import Event, PublicEvent
from legendry.rules.refusal import need
from legendry.rules.state import Public, Seat, State, Thing, View
from legendry.rules.telling import Weight
from legendry.words import Shipped, Typed, _

Part = Annotated[str, StringConstraints(pattern=r"^[a-z0-9-]{0,40}$")]
Parts = Annotated[dict[Part, Part], Field(max_length=30)]
PictureName = Annotated[str, StringConstraints(pattern=r"^([0-9a-f]{64})?$")]
Percent = Annotated[int, Field(ge=0, le=100)]
Crop = tuple[Percent, Percent]
"""Where a frame sits on a picture that overflows it: how far across, and how far down."""
ON_THE_HEAD: Crop = (50, 0)
"""The crop that a portrait starts with. A tall one has the head at its top."""


class Appearance(Thing):
    """How a thing is pictured. A seat sees this if it sees the thing."""

    owner: Public[str]
    chosen: Public[Parts] = Field(default_factory=dict)
    pinned: Public[Parts] = Field(default_factory=dict)
    """The whole drawing that its adventure's author saw. It holds until other parts are chosen."""
    picture: Public[PictureName] = ""
    """The hash of a picture that was added to the table. It takes the place of the drawing."""
    crop: Public[Crop] = ON_THE_HEAD
    """Which part of an added portrait shows. The picture itself is kept whole."""
    described: Public[Typed] = ""

    def seen_by(self, seat: Seat, state: State) -> bool:
        return state.shows(self.owner, seat)


def appearance_of(state: State, owner: str) -> Appearance | None:
    return state.find(Appearance, f"art-{owner}")


def chosen_for(state: State, owner: str) -> dict[str, str]:
    """The parts that someone has chosen for a thing's picture."""
    appearance = appearance_of(state, owner)
    return appearance.chosen if appearance else {}


def picture_words(thing: Thing) -> tuple[str, str]:
    """The name and the description that a picture is drawn from, the same in every language."""
    name, *about = (one.source if isinstance(one, Shipped) else one for one in thing.looks_like())
    return name, " ".join(about)


class KeptPicture(Thing):
    """The parts that an earlier format's picker gave a thing. A seat sees this with the thing.

    They are used for as long as the thing has the same name and the same chosen parts.
    """

    owner: Public[str]
    for_name: Public[int]
    for_chosen: Public[Parts]
    parts: Public[Parts]

    def seen_by(self, seat: Seat, state: State) -> bool:
        return state.shows(self.owner, seat)


def kept_parts(state: State, thing: Thing) -> dict[str, str]:
    """The parts that a thing keeps from an earlier format, if it still does."""
    kept = state.find(KeptPicture, f"kept-{thing.id}")
    if kept is None or kept.for_name != fingerprint(picture_words(thing)[0]):
        return {}
    return kept.parts if kept.for_chosen == chosen_for(state, thing.id) else {}


def fingerprint(name: str) -> int:
    """A number that stands for a name, so that a former name is never sent to a seat."""
    return crc32(name.encode(errors="replace"))


class AppearanceSet(PublicEvent):
    weight: ClassVar[Weight] = "bookkeeping"
    retells: ClassVar[bool] = True
    appearance: Appearance

    def apply(self, state: State) -> State:
        state.thing(self.appearance.owner)
        return state.put(self.appearance)

    def tell(self, view: View) -> str:
        owner = self.appearance.owner
        name = view.name(owner) or view.thing(owner).looks_like()[0]  # A story has only a title.
        return _("A new look for {name}", name=name)


class SetAppearance(Command):
    """Change how a person, place or handout looks. A field left as None stays as it is.

    Another picture does not keep the crop of the last.
    """

    thing: str
    chosen: Parts | None = None
    picture: PictureName | None = None
    crop: Crop | None = None
    described: Typed | None = None

    def may_send(self, seat: Seat, state: State) -> bool:
        return seat.plays(self.thing)

    def decide(self, turn: Turn) -> Iterator[Event]:
        need(turn.state.thing(self.thing).pictured, _("That cannot have a picture."))
        was = appearance_of(turn.state, self.thing)
        was = was or Appearance(id=f"art-{self.thing}", owner=self.thing)
        given = {name: value for name, value in self if name in Appearance.model_fields}
        if self.crop is None and self.picture not in (None, was.picture):
            given["crop"] = ON_THE_HEAD
        if self.chosen is not None:
            given["pinned"] = {}
        now = was.but(
            **{name: one for name, one in given.items() if one is not None and name != "id"}
        )
        if now != was:
            yield AppearanceSet(appearance=now)
