"""Small readings of a manuscript's values."""

from typing import Any

from legendry.rules.workshop.manuscript import COMMENT, HANDLE, Record, Spot, words_of
from legendry.words import _, is_blank, language_spoken, on_one_line


def key_of(at: Spot) -> str:
    """The key of the element that shows a spot."""
    return ".".join(at[1:])


def items_in(value: Any) -> list[Record]:
    return [one for one in value if isinstance(one, dict)] if isinstance(value, list) else []


def is_written(value: Any) -> bool:
    """Whether it holds anything besides empty items."""
    if isinstance(value, dict):
        return any(is_written(one) for key, one in value.items() if key not in (HANDLE, COMMENT))
    if isinstance(value, list):
        return any(map(is_written, value))
    return bool(value) and not is_blank(value)


def own_words(text: Any) -> str:
    """A text in the writer's language, or nothing if it is only in others."""
    return words_of(text.get(language_spoken()) if isinstance(text, dict) else text)


def source_of(text: Any) -> str:
    """A text in its first language, from which every seat gets the same picture."""
    return words_of(next(iter(text.values()), "") if isinstance(text, dict) else text).strip()


def name_of(part: Record) -> str:
    return on_one_line(words_of(part.get("name"))) or _("No name yet")
