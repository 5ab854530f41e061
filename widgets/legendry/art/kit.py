"""The kit: the parts that scenes and faces are made from, read from YAML on first use."""

from collections.abc import Mapping, Sequence
from functools import cache
from pathlib import Path
from types import MappingProxyType
from typing import Literal, get_args

from pydantic import BaseModel, ConfigDict

from legendry.prepared import read_yaml

Kind = Literal["scene", "face"]
KINDS: tuple[Kind, ...] = get_args(Kind)
ART_FOLDER = Path(__file__).parent


class KitModel(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)


class Cue(KitModel):
    """What an option or a hint suggests for the parts that are not yet picked."""

    subject: bool = False
    """Whether its words count only as the subject: in "an old goat", but not "owns an old goat"."""
    leans: dict[str, tuple[str, ...]] = {}
    """The options that it prefers, by part."""
    avoids: dict[str, tuple[str, ...]] = {}
    """The options that it rules out, by part."""


class Hint(Cue):
    """A cue for words that suggest parts without naming one, such as "captain"."""

    like: tuple[str, ...] = ()
    """Other hints that apply whenever this one does."""
    group: str = ""
    """Of the hints that share a group, only the strongest counts."""
    human: bool = False
    """Whether its words are nouns for a person, and so can be the head of a phrase."""
    many: str = ""
    """The form that several such people have, if it is not a crowd."""
    rules: bool = False
    """Whether it is a title that beasts have too, so that "the toad king" is a toad."""
    rank: bool = False
    """Whether a beast that is named beside it holds it, so that "a mouse knight" is a mouse."""
    hunts: bool = False
    """Whether a being that is named beside it is its prey, as in "a troll hunter"."""


class Option(Cue):
    label: str
    weight: int = 2
    """How often chance picks it. At 0 it must be chosen, named or preferred by a cue."""
    paint: dict[str, str] = {}
    """The colours and figures that it gives to `var(--name)` in the SVG files."""
    when: dict[str, str] = {}
    """Options of other parts. Words that name all of them also name this one."""
    uses: tuple[str, ...] | None = None
    """The only other parts that show with it, or None if all do."""
    inks: tuple[str, str] | None = None
    """For a colour: the text colour of a name on a light background and on a dark one."""
    suns: tuple[tuple[int, int, int], ...] = ()
    """For a motif: each x, y and radius that suits the sun."""
    horizon: int = 520
    indoors: bool = False
    many: str = ""
    """For a beast: the form that several of them have."""


class Part(KitModel):
    label: str
    options: dict[str, Option]


class Drawing(KitModel):
    """A ready-made picture: a fixed choice of parts, and perhaps a file of its own."""

    parts: dict[str, str]
    uses: tuple[str, ...] | None = None
    """If it has a file of its own, the parts that still show. Otherwise None."""


class Families(KitModel):
    """How the options of the main part are related to each other."""

    alike: tuple[tuple[str, ...], ...] = ()
    """Options that could be taken for each other, and so are offered in each other's place."""
    called_anything: tuple[str, ...] = ()
    """Places whose names say nothing of what they are."""
    groups: tuple[str, ...] = ()
    """Forms that show several beings."""
    likenesses: tuple[str, ...] = ()
    """Forms that people are likened to, as in "a bear of a man"."""
    peoples: tuple[str, ...] = ()
    """Forms that have trades and armies, so that "a goblin merchant" is a goblin."""
    once_people: tuple[str, ...] = ()
    """Forms that may be described as the people whom they were or resemble."""


class Correction(KitModel):
    """What other words make of a subject: stalactites make a cave of a gallery."""

    given: str
    """The kind of evidence, whose words each vocabulary lists."""
    of: tuple[str, ...]
    becomes: str
    """The options of the main part that it corrects, and the one that it puts in their place."""
    unless: str = ""
    """A kind of evidence that cancels it."""
    anywhere: bool = False
    """For a face: whether words count that tell what it has or does. For a place, all do."""


class Kit(KitModel):
    parts: dict[str, Part]
    hints: dict[str, Hint] = {}
    drawn: dict[str, Drawing]
    families: Families
    corrections: tuple[Correction, ...] = ()

    @property
    def main_part(self) -> str:
        """The part that says what the picture is of."""
        return next(iter(self.parts))

    def option(self, part: str, parts: Mapping[str, str]) -> Option:
        return self.parts[part].options[parts[part]]


@cache
def kit_of(kind: Kind) -> Kit:
    files = sorted((ART_FOLDER / kind).glob("*.yaml"))
    return Kit.model_validate({path.stem: read_yaml(path) for path in files})


@cache
def options(kind: Kind) -> Mapping[str, Sequence[str]]:
    """The parts that a person can change, each with its option ids."""
    parts = kit_of(kind).parts
    return MappingProxyType({name: tuple(part.options) for name, part in parts.items()})


@cache
def drawings(kind: Kind) -> Sequence[str]:
    """The ids that may be chosen as "drawn"."""
    return tuple(kit_of(kind).drawn)


@cache
def labels() -> Mapping[str, str]:
    """Untranslated labels, keyed "part" and "part.option". The two kinds share no part's name."""
    found = {}
    for kind in KINDS:
        for name, part in kit_of(kind).parts.items():
            found[name] = part.label
            found |= {f"{name}.{id}": option.label for id, option in part.options.items()}
    return MappingProxyType(found)
