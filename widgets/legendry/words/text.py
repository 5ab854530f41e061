"""Text is a person's own words, kept as typed, or wording that we ship and translate on display."""

from collections.abc import Iterable
from typing import Annotated

from pydantic import AfterValidator, BaseModel, ConfigDict, StringConstraints, ValidationInfo

from legendry.words.catalogue import translate

LONGEST_TEXT = 20_000


class Shipped(BaseModel):
    """Our own wording. It carries its English, so a saved table outlives a change to the source."""

    model_config = ConfigDict(frozen=True, extra="forbid")

    context: str = ""
    english: str

    def __str__(self) -> str:
        return translate(self.context, self.english)


def later(message: str) -> Shipped:
    """Mark a constant for the catalogue now, and translate it when it is shown."""
    return Shipped(english=message)


def _ship(text: str | Shipped, info: ValidationInfo) -> str | Shipped:
    if isinstance(text, str) and text and info.context and "shipped" in info.context:
        owner = (info.data or {}).get("id", info.context["shipped"])
        return Shipped(context=f"{owner}.{info.field_name}", english=text)
    return text


Typed = Annotated[str, StringConstraints(max_length=LONGEST_TEXT)]
"""What a person typed, which may be nothing."""

Filled = Annotated[
    str, StringConstraints(strip_whitespace=True, min_length=1, max_length=LONGEST_TEXT)
]
"""What a person typed, where something is needed."""

Text = Annotated[Typed | Shipped, AfterValidator(_ship)]
"""Either kind. Strings become `Shipped` only when read from our own YAML."""


def as_offered(chosen: Iterable[str], offered: Iterable[Text]) -> tuple[Text, ...]:
    """Keep an item picked from a list as that item, so that it is still translated."""
    items = {str(item): item for item in offered}
    return tuple(items.get(text, text) for text in chosen)
