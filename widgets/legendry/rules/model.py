"""The frozen base of everything in the rules, and how shipped YAML becomes one."""

from pathlib import Path
from typing import Annotated, Self, TypeVar

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field

from legendry.prepared import read_yaml

Count = Annotated[int, Field(ge=0, le=999_999)]
Amount = Annotated[int, Field(ge=-99, le=99)]
Sides = Annotated[int, Field(ge=2, le=20)]
Bounded = Annotated[int, Field(ge=-999_999, le=999_999)]

T = TypeVar("T")
Blankable = Annotated[T | None, BeforeValidator(lambda value: None if value == "" else value)]
"""An optional value, as a form sends it: an empty field means none."""

Lines = Annotated[
    tuple[T, ...],
    BeforeValidator(
        lambda value: (
            [line.strip() for line in value.splitlines() if line.strip()]
            if isinstance(value, str)
            else value
        )
    ),
]
"""A list, or a text box with one item to a line."""


class Model(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)

    def but(self, **changes: object) -> Self:
        """A copy with some fields changed."""
        return self.model_copy(update=changes)

    @classmethod
    def shipped(cls, path: Path) -> Self:
        """Read one of our own YAML files. Its `Text` fields join the translation catalogue."""
        return cls.model_validate(read_yaml(path), context={"shipped": path.stem})
