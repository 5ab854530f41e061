"""Packs an index small, for the site. Its `ranking.js` unpacks it.

Each term is written once, and like data is kept together, which is what gzip needs.
"""

from collections.abc import Iterable
from itertools import pairwise, takewhile

from legendry.rules.lookup.index import Index

ZERO = ord("#")
"""A number is written as the character that comes so many after this one."""


def _characters(numbers: Iterable[int]) -> str:
    return "".join(chr(ZERO + number) for number in numbers)


def _shared(first: str, second: str) -> int:
    """How many letters two terms begin with alike. Only ASCII is counted the same in JavaScript."""
    letters = zip(first, second, strict=False)
    return len(list(takewhile(lambda two: two[0] == two[1] and two[0].isascii(), letters)))


def packed(index: Index) -> dict[str, object]:
    """The index as columns, each with an item for every term in order."""
    terms = sorted({*index.endings_of, *index.ideas, *index.weights})
    shared = [_shared(*two) for two in pairwise(["", *terms])]
    rows = [index.weights_of(term) for term in terms]
    return {
        "ids": index.ids,
        "names": index.names,
        "filler": index.filler,
        "weak": index.weak,
        "asking": index.asking,
        "situations": index.situations,
        "shared": _characters(shared),
        "terms": ",".join(term[start:] for term, start in zip(terms, shared, strict=True)),
        "endings": ",".join(index.endings_of.get(term, "") for term in terms),
        "ideas": ",".join(" ".join(index.ideas.get(term, ())) for term in terms),
        "counts": _characters(map(len, rows)),
        "steps": _characters(b - a for row in rows for a, b in pairwise([0, *row])),
        "weights": _characters(weight for row in rows for weight in row.values()),
    }
