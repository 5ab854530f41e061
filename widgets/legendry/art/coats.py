"""Reads the colour that a beast is said to be, as in "a huge grey owl"."""

from collections.abc import Iterator, Sequence

from legendry.art.clues import Clue
from legendry.art.heads import head_of
from legendry.art.kit import kit_of
from legendry.art.phrases import Reading


def told_coat(form: str, readings: Sequence[Reading]) -> Iterator[Clue]:
    """The clues from colours in the phrase that names the beast. "White-tailed" gives none."""
    parts = kit_of("face").parts
    for reading in readings:
        head = head_of(reading)
        if head is None or head.clue.part != "form" or head.clue.id != form:
            continue
        words = [term.word for term in head.phrase.terms]
        owned_from = max((at + 1 for at, word in enumerate(words) if word.owns), default=0)
        for word in (word for word in words[owned_from:] if not word.joined):
            for part, colours in reading.language.coats.items():
                for id in (id for id, listed in colours.items() if word.text in listed):
                    yield Clue(part, id, parts[part].options[id])
