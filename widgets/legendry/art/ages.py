"""Reads the age that a description gives in years, as in "She is ninety"."""

import re
from collections.abc import Iterator, Sequence

from legendry.art.clues import Clue
from legendry.art.kit import kit_of
from legendry.art.phrases import Reading

_OLDEST = {"little": 11, "child": 15, "adult": 59}
"""The most years that each option of a face's age stands for. Anyone older is "old"."""


def told_age(abouts: Sequence[Reading]) -> list[Clue]:
    """A clue to the age, or none if no age is told."""
    years = next((years for about in abouts for years in _years_in(about)), None)
    if years is None:
        return []
    id = next((id for id, most in _OLDEST.items() if years <= most), "old")
    return [Clue("age", id, kit_of("face").parts["age"].options[id])]


def _years_in(about: Reading) -> Iterator[int]:
    ages, text = about.language.ages, " ".join(word.text for word in about.words)
    spelled = "|".join(ages.numbers)
    # In "ninety-two" the first word is near enough.
    number = rf"(?P<age>[0-9]{{1,3}}|{spelled})\b(?: (?:{spelled})\b)?"
    for pattern in ages.patterns:
        if found := re.search(pattern.replace("AGE", number), text):
            yield ages.numbers.get(found["age"]) or int(found["age"])
