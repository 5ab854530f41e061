"""Reads the colours of a person's clothes and hair, as in "a widow, always in black"."""

import re
from collections.abc import Iterator, Sequence

from legendry.art.clues import Clue
from legendry.art.kit import kit_of
from legendry.art.phrases import Reading


def told_dress(readings: Sequence[Reading]) -> Iterator[Clue]:
    parts = kit_of("face").parts
    for reading in readings:
        text = " ".join(word.text for word in reading.words)
        for part, dress in reading.language.dress.items():
            ids = {word: id for id, words in dress.colours.items() for word in words.split()}
            if ids.keys().isdisjoint(word.text for word in reading.words):
                continue
            colour = rf"\b(?P<colour>{'|'.join(ids)})\b"
            for pattern in dress.patterns:
                if found := re.search(pattern.replace("COLOUR", colour), text):
                    id = ids[found["colour"]]
                    yield Clue(part, id, parts[part].options[id])
