"""Every string that a person reads passes through here, in the language of that render."""

from legendry.words.catalogue import (
    _,
    best_language,
    language_name,
    language_spoken,
    languages,
    listed,
    ngettext,
    percent,
    signed,
    speaking,
)
from legendry.words.text import LONGEST_TEXT, Filled, Shipped, Text, Typed, as_offered, later

__all__ = [
    "LONGEST_TEXT",
    "Filled",
    "Shipped",
    "Text",
    "Typed",
    "_",
    "as_offered",
    "best_language",
    "language_name",
    "language_spoken",
    "languages",
    "later",
    "listed",
    "ngettext",
    "percent",
    "signed",
    "speaking",
]
