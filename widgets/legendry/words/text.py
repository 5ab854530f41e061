"""Text is a person's own words, kept as typed, or wording that we ship and translate on display."""

import re
import unicodedata
from collections.abc import Iterable
from typing import Annotated

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, StringConstraints, ValidationInfo
from pydantic_core import PydanticKnownError

from legendry.words.catalogue import translate
from legendry.words.direction import isolated

LONGEST_TEXT = 20_000
LONGEST_NAME = 80
"""Past this, a name is cut short wherever it is used."""
PLACEHOLDER = re.compile(r"\{([\w.-]+)\}")
_UNSEEN_KINDS = frozenset({"Cc", "Cf", "Cs", "Mc", "Me", "Mn", "Zl", "Zp", "Zs"})
"""Unassigned characters are not among them: a new emoji is one, to an older Python."""
_UNSEEN_ANYWAY = re.compile(
    "[\u115f\u1160\u2065\u2800\u3164\uffa0\ufff0-\ufff8\U000e0000-\U000e0fff]"
)
"""Letters that draw nothing, and the ranges that Unicode keeps for invisible characters."""
_NOT_TEXT = re.compile("[\x00-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")
_SAVED_KEY = "english"
"""The key under which `Shipped.source` is saved and sent. It is part of the saved format."""

Typed = Annotated[str, StringConstraints(max_length=LONGEST_TEXT)]
"""What a person typed, which may be nothing."""


class Shipped(BaseModel):
    """Our own wording. It carries its English, so a saved table outlives a change to the source."""

    model_config = ConfigDict(
        frozen=True, extra="forbid", validate_by_name=True, serialize_by_alias=True
    )

    context: Typed = ""
    source: Typed = Field(validation_alias=_SAVED_KEY, serialization_alias=_SAVED_KEY)
    """The message in the source language."""

    def __str__(self) -> str:
        return translate(self.context, self.source)


class Phrased(Shipped):
    """Our own wording about this table, with what fills each of its `{placeholders}`."""

    values: tuple[tuple[Typed, Typed | Shipped], ...]

    @property
    def unfilled(self) -> Shipped:
        return Shipped(context=self.context, source=self.source)

    def __str__(self) -> str:
        values = {name: isolated(str(value)) for name, value in self.values}
        return PLACEHOLDER.sub(lambda found: values.get(found[1], found[0]), super().__str__())


def later(message: str) -> Shipped:
    """Mark a constant for the catalogue now, and translate it when it is shown."""
    return Shipped(source=message)


def _ship(text: str | Shipped, info: ValidationInfo) -> str | Shipped:
    if isinstance(text, str) and text and info.context and "shipped" in info.context:
        owner = (info.data or {}).get("id", info.context["shipped"])
        return Shipped(context=f"{owner}.{info.field_name}", source=text)
    return text


def is_blank(text: object) -> bool:
    """Whether nothing of it can be seen."""
    return all(
        unicodedata.category(letter) in _UNSEEN_KINDS or _UNSEEN_ANYWAY.match(letter)
        for letter in str(text)
    )


def on_one_line(text: str) -> str:
    """With single spaces in place of line breaks and control characters."""
    return " ".join(_NOT_TEXT.sub(" ", text).split())


def printable(text: object) -> str:
    """A person's words on one line, with nothing in them that a terminal would act on.

    A character that is newer than this Python's Unicode tables is kept.
    """
    shows = (one.isprintable() or unicodedata.category(one) == "Cn" for one in str(text))
    return "".join(one if kept else " " for one, kept in zip(str(text), shows, strict=True))


def _needed(text: str | Shipped) -> str | Shipped:
    if is_blank(text):
        raise PydanticKnownError("missing")
    return _trimmed(text)


def _trimmed(text: str | Shipped) -> str | Shipped:
    return text.strip() if isinstance(text, str) else text


Text = Annotated[Typed | Shipped | Phrased, AfterValidator(_ship)]
"""A person's words or ours. Strings become `Shipped` only when read from our own YAML."""

Words = Annotated[Typed | Shipped | Phrased, AfterValidator(_trimmed)]
"""What a form sends: a person's words, our example if it was left as it stood, or nothing."""

Filled = Annotated[Typed | Shipped | Phrased, AfterValidator(_needed)]
"""The same, where something is needed."""


def shortened(text: str, longest: int = LONGEST_NAME) -> str:
    return text if len(text) <= longest else f"{text[: longest - 1]}…"


def phrased(text: Text, **values: Text) -> Text:
    """Keeps only the values that it uses, so that it gives nothing else away."""
    if not isinstance(text, Shipped):
        return text
    used = {name: values[name] for name in PLACEHOLDER.findall(text.source) if name in values}
    plain = {name: str(one) if isinstance(one, Phrased) else one for name, one in used.items()}
    return Phrased(context=text.context, source=text.source, values=tuple(plain.items()))


def as_offered(chosen: Iterable[Text], offered: Iterable[Text]) -> tuple[Text, ...]:
    """Keep an item picked from a list as that item, so that it is still translated."""
    items = {str(item): item for item in offered}
    return tuple(items.get(str(text), text) for text in chosen)
