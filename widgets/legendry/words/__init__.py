"""Every string that a person reads passes through here, in the language of that render."""

from legendry.words.catalogue import _, listed, ngettext, percent, signed, speaking
from legendry.words.text import LONGEST_TEXT, Filled, Shipped, Text, Typed, later

__all__ = [
    "LONGEST_TEXT",
    "Filled",
    "Shipped",
    "Text",
    "Typed",
    "_",
    "later",
    "listed",
    "ngettext",
    "percent",
    "signed",
    "speaking",
]
