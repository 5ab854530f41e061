"""How far a learner has got, in a form that fits in the page's address."""

from collections.abc import Mapping
from contextlib import suppress
from typing import Self

from pydantic import BaseModel, Field, ValidationError

QUESTIONS = "questions"
"""Stands in for a lesson's id while the questions are being asked."""


class Bookmark(BaseModel):
    lesson: str = ""
    step: int = 0
    """How many of the lesson's steps have been done."""
    seed: int | None = None
    marks: str = Field("", pattern="^[01]*$")
    """A 1 for each question answered rightly, and a 0 for each of the others."""

    @classmethod
    def read(cls, query: Mapping[str, str]) -> Self:
        """The place that an address holds, or the start of the course if the address is damaged."""
        with suppress(ValidationError):
            return cls.model_validate(query)
        return cls()

    def query(self) -> dict[str, str]:
        return {name: str(value) for name, value in self.model_dump(exclude_defaults=True).items()}
