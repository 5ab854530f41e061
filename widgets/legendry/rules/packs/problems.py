"""What is wrong with a pack, and where."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass
from typing import Self

from rapidfuzz import process, utils
from rapidfuzz.distance import OSA

from legendry.rules.refusal import Refusal
from legendry.words import _, printable

ALIKE = 0.6
"""How similar a known word must be, from 0 to 1, to be suggested for an unknown one."""
LONGEST_QUOTE = 60


@dataclass(frozen=True, order=True)
class Problem:
    line: int
    reason: str

    def __str__(self) -> str:
        return _("Line {line}: {reason}", line=self.line, reason=self.reason)


class BadPack(Refusal):
    def __init__(self, problems: Iterable[Problem], file: str = "") -> None:
        self.problems = sorted(set(problems))
        lines = (f"{file}:{p.line}: {p.reason}" if file else str(p) for p in self.problems)
        super().__init__("\n".join(lines))

    @classmethod
    def at(cls, line: int, reason: str) -> Self:
        return cls([Problem(line, reason)])


def quoted(words: str) -> str:
    """The start of a person's words, to quote in a message, without any control characters."""
    shown = printable(words[:LONGEST_QUOTE])
    return f"{shown}…" if len(words) > LONGEST_QUOTE else shown


def nearest(word: str, known: Collection[str]) -> str | None:
    found = process.extractOne(
        word[:LONGEST_QUOTE],
        list(known),
        scorer=OSA.normalized_similarity,
        processor=utils.default_process,
        score_cutoff=ALIKE,
    )
    return found[0] if found else None


def not_one_of(word: str, known: Collection[str]) -> str:
    if meant := nearest(word, known):
        return _(
            "“{word}” is not known here. Did you mean “{meant}”?",
            word=quoted(word),
            meant=quoted(meant),
        )
    return _(
        "“{word}” is not known here. These are: {known}.",
        word=quoted(word),
        known=", ".join(map(quoted, known)),
    )
