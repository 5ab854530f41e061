"""An adventure as a person writes it in a pack. The docstrings here are the JSON Schema's."""

from typing import Annotated, Any, ClassVar

from pydantic import ValidationInfo, create_model, field_validator

from legendry.art.kit import Kind, drawings, options
from legendry.rules.packs.field_types import (
    Flag,
    Many,
    Mistakes,
    Name,
    Named,
    NamedList,
    PackMapping,
    PackPronouns,
    Phrase,
    Prose,
    one_of,
    raise_any,
    whole_number,
)
from legendry.rules.packs.problems import not_one_of
from legendry.rules.shelf import slug
from legendry.words import _, listed, ngettext

Steps = Annotated[int, whole_number(1, 20)]


def _drawing(kind: Kind) -> type[PackMapping]:
    choices = {**options(kind), "drawn": drawings(kind)}
    fields: dict[str, Any] = {
        part.replace("-", "_"): (Annotated[str, one_of(known)], "")
        for part, known in choices.items()
    }
    about = "Parts of its drawing. Any that is left out is picked from its name and description."
    return create_model(f"Pack{kind.title()}", __base__=PackMapping, __doc__=about, **fields)


PackFace, PackScene = _drawing("face"), _drawing("scene")


class PackMember(Named):
    shorthand_key: ClassVar[str] = "name"
    key_aliases: ClassVar[dict[str, str]] = {
        "look": "about",
        "description": "about",
        "notes": "secret",
        "secrets": "secret",
    }

    about: Prose = ""
    """What everyone can tell, once it is revealed."""
    secret: Prose = ""
    """What only whoever runs the game knows."""
    tags: Many[Phrase] = ()
    art: PackMapping | None = None

    @property
    def chosen(self) -> dict[str, str]:
        return {part.replace("_", "-"): option for part, option in self.art or () if option}


class PackPerson(PackMember):
    pronouns: PackPronouns = ""
    place: Name = ""
    """The name of one of the adventure's places."""
    important: Flag = False
    """They may decline Influence, in a game that has it."""
    art: PackFace | None = None  # type: ignore[valid-type]


class PackPlace(PackMember):
    art: PackScene | None = None  # type: ignore[valid-type]


class PackClock(Named):
    """It waits unseen until it is started."""

    shorthand_key: ClassVar[str] = "name"

    steps: Steps = 6


class PackPlot(Named):
    shorthand_key: ClassVar[str] = "name"

    steps: Steps = 4
    notes: Prose = ""
    """What happens at each step, one to a line."""


class PackHandout(Named):
    key_aliases: ClassVar[dict[str, str]] = {"title": "name"}

    text: Prose = ""


class PackAdventure(Named):
    """All of it is hidden from the players until it is revealed."""

    key_aliases: ClassVar[dict[str, str]] = {"npcs": "people"}

    places: NamedList[PackPlace] = ()
    people: NamedList[PackPerson] = ()
    plots: NamedList[PackPlot] = ()
    clocks: NamedList[PackClock] = ()
    handouts: NamedList[PackHandout] = ()

    @field_validator("people")
    @classmethod
    def _places_are_known(cls, people: tuple[PackPerson, ...], info: ValidationInfo) -> object:
        if "places" in info.data:
            names = [place.name for place in info.data["places"]]
            known, nowhere = {*map(slug, names)}, _("This adventure lists no places to be in.")
            raise_any(
                ((row, "place"), not_one_of(one.place, names) if names else nowhere)
                for row, one in enumerate(people)
                if one.place and slug(one.place) not in known
            )
        return people

    def mistakes(self) -> Mistakes:
        if not self.gist():
            yield (), _("An adventure needs at least one person, place, Plot, clock or handout.")

    @property
    def needs_places(self) -> bool:
        return bool(self.places or self.plots or any(one.tags for one in self.people))

    def suits(self, has_places: bool) -> bool:
        """Whether a game with places and Plots, or one without, can use any of it."""
        return has_places or bool(self.people or self.clocks or self.handouts)

    def gist(self) -> str:
        counted = (
            (self.people, ngettext("{count} person", "{count} people", len(self.people))),
            (self.places, ngettext("{count} place", "{count} places", len(self.places))),
            (self.plots, ngettext("{count} Plot", "{count} Plots", len(self.plots))),
            (self.clocks, ngettext("{count} clock", "{count} clocks", len(self.clocks))),
            (self.handouts, ngettext("{count} handout", "{count} handouts", len(self.handouts))),
        )
        return listed(words for things, words in counted if things)
