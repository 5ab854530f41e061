"""The kinds of text: what a person typed, and wording that is translated on display."""

import re
import unicodedata
from collections.abc import Callable, Iterable
from typing import Annotated

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, StringConstraints, ValidationInfo
from pydantic_core import PydanticKnownError

from legendry.words.agreement import PRONOUNS, agreeing
from legendry.words.catalogue import (
    SOURCE_LANGUAGE,
    fitted,
    language_spoken,
    languages,
    speaking,
    translate,
)
from legendry.words.direction import isolated

LONGEST_TEXT = 20_000
LONGEST_NAME = 80
"""A name longer than this is cut short wherever it is used."""
PLACEHOLDER = re.compile(r"\{([\w.-]+)\}")
_INVISIBLE_CATEGORIES = frozenset({"Cc", "Cf", "Cs", "Mc", "Me", "Mn", "Zl", "Zp", "Zs"})
"""The Unicode categories that draw nothing.

Unassigned characters are not among them, because a new emoji is unassigned in an older Python.
"""
_OTHER_INVISIBLES = re.compile(
    "[\u115f\u1160\u2065\u2800\u3164\uffa0\ufff0-\ufff8\U000e0000-\U000e0fff]"
)
"""Letters that draw nothing, and the ranges that Unicode keeps for invisible characters."""
_NOT_TEXT = re.compile("[\x00-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")
_SAVED_KEY = "english"
"""The key under which `Shipped.source` is saved and sent. It is part of the saved format."""

Typed = Annotated[str, StringConstraints(max_length=LONGEST_TEXT)]
"""Text that a person typed, which may be empty."""


class Shipped(BaseModel):
    """Wording that comes with Legendry, which `str` translates into the current language.

    It holds the whole message, so a saved table can still show it after Legendry's wording changes.
    """

    model_config = ConfigDict(
        frozen=True, extra="forbid", validate_by_name=True, serialize_by_alias=True
    )

    context: Typed = ""
    source: Typed = Field(validation_alias=_SAVED_KEY, serialization_alias=_SAVED_KEY)
    """The message in the source language."""

    def __str__(self) -> str:
        return self.for_pronouns("")

    def for_pronouns(self, pronouns: object) -> str:
        """The translation, as it reads about someone with these pronouns."""
        return agreeing(translate(self.context, self.source), pronouns)


class Translated(Shipped):
    """A pack's words, which carry their own translations. Braces in them are only text.

    `source` is in the language that the pack gives first, and serves any that it does not give.
    """

    versions: tuple[tuple[Typed, Typed], ...]
    """Each other language's code, with the words in it."""

    def for_pronouns(self, pronouns: object) -> str:
        language = language_spoken()
        return next((words for code, words in self.versions if code == language), self.source)


class Phrased(Shipped):
    """Shipped wording together with the values that fill its `{placeholders}`."""

    values: tuple[tuple[Typed, Typed | Shipped | Translated], ...]

    @property
    def unfilled(self) -> Shipped:
        return Shipped(context=self.context, source=self.source)

    def __str__(self) -> str:
        given: dict[str, object] = dict(self.values)
        message, given = fitted(self.for_pronouns(given.get(PRONOUNS)), given)
        values = {name: isolated(str(value)) for name, value in given.items()}
        return PLACEHOLDER.sub(lambda found: values.get(found[1], found[0]), message)


def later(message: str) -> Shipped:
    """Mark a constant for the catalogue now, and translate it when it is shown."""
    return Shipped(source=message)


def _mark_as_shipped(text: str | Shipped, info: ValidationInfo) -> str | Shipped:
    """Turn a string into `Shipped`, if the model is being read from one of our own YAML files."""
    if isinstance(text, str) and text and info.context and "shipped" in info.context:
        owner = (info.data or {}).get("id", info.context["shipped"])
        return Shipped(context=f"{owner}.{info.field_name}", source=text)
    return text


def is_blank(text: object) -> bool:
    """Whether the text has no visible character."""
    return all(
        unicodedata.category(letter) in _INVISIBLE_CATEGORIES or _OTHER_INVISIBLES.match(letter)
        for letter in str(text)
    )


def on_one_line(text: str) -> str:
    """The text with single spaces in place of line breaks and control characters."""
    return " ".join(_NOT_TEXT.sub(" ", text).split())


def printable(text: object) -> str:
    """A person's words on one line, with nothing in them that a terminal would act on.

    A character that is newer than this Python's Unicode tables is kept.
    """
    shows = (one.isprintable() or unicodedata.category(one) == "Cn" for one in str(text))
    return "".join(one if kept else " " for one, kept in zip(str(text), shows, strict=True))


def _not_blank(text: str | Shipped) -> str | Shipped:
    if is_blank(text):
        raise PydanticKnownError("missing")
    return _trimmed(text)


def _trimmed(text: str | Shipped) -> str | Shipped:
    return text.strip() if isinstance(text, str) else text


Text = Annotated[Typed | Shipped | Translated | Phrased, AfterValidator(_mark_as_shipped)]
"""Typed or shipped text. A string becomes `Shipped` only when read from our own YAML."""

Words = Annotated[Typed | Shipped | Translated | Phrased, AfterValidator(_trimmed)]
"""The text in a form's field: what was typed, the shipped example if it was untouched, or nothing.
"""

Filled = Annotated[Typed | Shipped | Translated | Phrased, AfterValidator(_not_blank)]
"""Like `Words`, but it may not be blank."""


def shortened(text: str, longest: int = LONGEST_NAME) -> str:
    return text if len(text) <= longest else f"{text[: longest - 1]}…"


def phrased(text: Text, **values: Text) -> Text:
    """Attach placeholder values to shipped text. A person's text is returned unchanged.

    Only the values that the text uses are kept, so that it reveals nothing else. Pronouns are
    always kept, since a translation may need them where the source does not.
    """
    if not isinstance(text, Shipped) or isinstance(text, Translated):
        return text
    used = {name: values[name] for name in PLACEHOLDER.findall(text.source) if name in values}
    if values.get(PRONOUNS):
        used[PRONOUNS] = values[PRONOUNS]
    plain = {name: str(one) if isinstance(one, Phrased) else one for name, one in used.items()}
    return Phrased(context=text.context, source=text.source, values=tuple(plain.items()))


def reworded(text: Text, change: Callable[[str], str]) -> Text:
    """A person's text with a change made to it, in each language that it has. `change` is called
    with that language spoken. Our own wording is returned as it is."""
    if isinstance(text, str):
        return change(text)[:LONGEST_TEXT]
    if not isinstance(text, Translated):
        return text

    def changed(language: str, words: str) -> str:
        with speaking(language):
            return change(words)[:LONGEST_TEXT]

    given = dict(text.versions)
    first = next((one for one in languages() if one not in given), SOURCE_LANGUAGE)
    versions = tuple((language, changed(language, words)) for language, words in text.versions)
    return Translated(source=changed(first, text.source), versions=versions)


def as_offered(chosen: Iterable[Text], offered: Iterable[Text]) -> tuple[Text, ...]:
    """Replace each text with the offered item that reads the same, to keep it translatable."""
    items = {str(item): item for item in offered}
    return tuple(items.get(str(text), text) for text in chosen)
