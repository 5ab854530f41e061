"""What the kit holds: the parts of a scene and of a face, read from YAML on first use."""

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


class Data(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)


class Cue(Data):
    """What an option or a hint suggests for the parts that are not yet picked."""

    subject: bool = False  # Counts in "an old goat", but not in "owns an old goat".
    leans: dict[str, tuple[str, ...]] = {}
    avoids: dict[str, tuple[str, ...]] = {}


class Hint(Cue):
    """Words that suggest parts without naming one, such as "captain"."""

    like: tuple[str, ...] = ()  # Other hints that this one brings with it.
    group: str = ""  # Only the strongest hint of a group counts.
    human: bool = False  # A "goat herder" is no goat.


class Option(Cue):
    label: str
    weight: int = 2  # How often chance picks it. At 0 it must be asked for.
    paint: dict[str, str] = {}
    when: dict[str, str] = {}  # Also named when the words name all of these.
    uses: tuple[str, ...] | None = None  # The only other parts that show, if not all.
    inks: tuple[str, str] | None = None  # A colour, for a name on light and on dark paper.
    suns: tuple[tuple[int, int, int], ...] = ()  # A motif: x, y and radius that suit it.
    horizon: int = 520
    indoors: bool = False


class Part(Data):
    label: str
    options: dict[str, Option]


class Drawing(Data):
    """A ready-made picture: a fixed choice of parts, and perhaps a file of its own."""

    parts: dict[str, str]
    uses: tuple[str, ...] | None = None  # Set if it has a file: the parts that still show.


class Kit(Data):
    parts: dict[str, Part]
    hints: dict[str, Hint] = {}
    drawn: dict[str, Drawing]

    @property
    def lead(self) -> str:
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
    """English labels, keyed "part" and "part.option". The two kinds share no part's name."""
    found = {}
    for kind in KINDS:
        for name, part in kit_of(kind).parts.items():
            found[name] = part.label
            found |= {f"{name}.{id}": option.label for id, option in part.options.items()}
    return MappingProxyType(found)
