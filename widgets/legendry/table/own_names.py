"""People's own names. They live beside the log and not in it, so that they can be erased."""

from typing import Annotated

from pydantic import AfterValidator

from legendry.rules.refusal import need
from legendry.words import Typed, _, is_blank, on_one_line

LONGEST_OWN_NAME = 40


def tidied(name: str) -> str:
    """A name as it is kept, or "" for none. Refuses one that is too long."""
    name = "" if is_blank(name) else on_one_line(name)
    need(
        len(name) <= LONGEST_OWN_NAME,
        _("That name is too long. Keep it to {count} letters.", count=LONGEST_OWN_NAME),
    )
    return name


def _as_saved(name: str) -> str:
    return on_one_line(name)[:LONGEST_OWN_NAME]


SavedName = Annotated[Typed, AfterValidator(_as_saved)]
"""A name in a save file. A bad one is mended, since it is no reason to refuse a whole table."""
