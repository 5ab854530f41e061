"""Judges whether an index answers a question, or only shares a word with it.

The site's `ranking.js` takes the same steps.
"""

from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import NamedTuple

from legendry.prepared import read_yaml
from legendry.rules.lookup.folding import folded_words
from legendry.rules.lookup.index import Index, pairs
from legendry.rules.lookup.language import file_for_language
from legendry.rules.lookup.ranking import (
    TUNING,
    Hit,
    ParsedQuestion,
    best_guess,
    parse_question,
    rank_parsed,
)


@dataclass(frozen=True)
class Subjects:
    """The folded words of one file in `subjects/`, which explains each list."""

    play: frozenset[str]
    personal: frozenset[str]
    plurals: frozenset[str]
    elsewhere: frozenset[str]
    phrases: frozenset[str]

    def is_elsewhere(self, word: str) -> bool:
        return any(word.removesuffix(ending) in self.elsewhere for ending in ("", *self.plurals))


@cache
def subjects_of(language: str) -> Subjects:
    lists = read_yaml(file_for_language(Path(__file__).parent / "subjects", language))
    return Subjects(
        play=frozenset(folded_words(lists["play"])),
        personal=frozenset(folded_words(lists["personal"])),
        plurals=frozenset(folded_words(lists["plurals"])),
        elsewhere=frozenset(folded_words(" ".join(lists["elsewhere"].values()))),
        phrases=frozenset(" ".join(folded_words(one)) for one in lists["phrases"].split(",")),
    )


class _Coverage(NamedTuple):
    """How much of a question its best hit accounts for."""

    share: float
    """From 0 to 1, and cut for each sign of another subject."""
    of_keywords: bool
    """Whether the question is only a few words, which the hit has all of."""


def _coverage(index: Index, subjects: Subjects, parsed: ParsedQuestion, best: int) -> _Coverage:
    strays = len(subjects.phrases.intersection(pairs([word for word, _guessed in parsed.words])))
    telling, held, covered = 0, 0, 0.0
    for word, guessed in parsed.words:
        stem, trust = next(iter(guessed.items()), ("", 0))
        weight = best_guess(index, guessed).get(best, 0)
        if subjects.is_elsewhere(word) and not (weight and word in index.stems):
            telling, strays = telling + 1, strays + 1
        elif trust <= TUNING.mistyped or not (stem in index.filler or stem in index.weak):
            telling, held = telling + 1, held + bool(weight)
            covered += trust * (TUNING.known + (1 - TUNING.known) * min(1, weight / TUNING.firm))
    share = (covered / telling if telling else 1) * TUNING.stray**strays
    return _Coverage(share, not strays and held == telling <= TUNING.keywords)


def _signs(index: Index, subjects: Subjects, parsed: ParsedQuestion, best: int) -> float:
    """A multiplier for the signs that the question was asked at a table."""
    words = {word for word, _guessed in parsed.words}
    asks = any(index.stems.get(word) in index.asking for word in words)
    return (
        (TUNING.of_play if words & subjects.play else 1)
        * (TUNING.personal if words & subjects.personal else 1)
        * (TUNING.action if best in index.situations and not asks else 1)
    )


def sure_hits(index: Index, subjects: Subjects, question: str) -> list[Hit]:
    """The index's hits, or none if the best of them accounts for too little of the question.

    The scores are scaled by that share, so that those of different indexes can be compared.
    """
    parsed = parse_question(index, question)
    hits = rank_parsed(index, parsed)
    if not hits or parsed.name in index.names:
        return hits
    best = hits[0]
    coverage = _coverage(index, subjects, parsed, best.place)
    confidence = best.score * coverage.share * _signs(index, subjects, parsed, best.place)
    if confidence < TUNING.enough and not coverage.of_keywords:
        return []
    return [Hit(hit.place, hit.score * coverage.share) for hit in hits]
