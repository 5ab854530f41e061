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
    doers: frozenset[str]
    plain: frozenset[str]
    everyday: frozenset[str]
    plurals: frozenset[str]
    elsewhere: frozenset[str]
    phrases: frozenset[str]

    def has(self, words: frozenset[str], word: str) -> bool:
        """Whether the word, or its singular, is one of the words."""
        return any(word.removesuffix(ending) in words for ending in ("", *self.plurals))


@cache
def subjects_of(language: str) -> Subjects:
    lists = read_yaml(file_for_language(Path(__file__).parent / "subjects", language))
    return Subjects(
        play=frozenset(folded_words(lists["play"])),
        personal=frozenset(folded_words(lists["personal"])),
        doers=frozenset(folded_words(lists["doers"])),
        plain=frozenset(folded_words(lists["plain"])),
        everyday=frozenset(folded_words(lists["everyday"])),
        plurals=frozenset(folded_words(lists["plurals"])),
        elsewhere=frozenset(folded_words(" ".join(lists["elsewhere"].values()))),
        phrases=frozenset(" ".join(folded_words(one)) for one in lists["phrases"].split(",")),
    )


class _Coverage(NamedTuple):
    """How much of a question its best hit accounts for."""

    share: float
    """From 0 to 1."""
    scale: float
    """The share, cut for each word or phrase of another subject."""
    of_keywords: bool
    """Whether the question is only a few words, which the hit has all of."""


def _coverage(index: Index, subjects: Subjects, parsed: ParsedQuestion, best: int) -> _Coverage:
    strays = len(subjects.phrases.intersection(pairs([word for word, _guessed in parsed.words])))
    telling, held, covered = 0, 0, 0.0
    for word, guessed in parsed.words:
        stem, trust = next(iter(guessed.items()), ("", 0))
        weight = best_guess(index, guessed).get(best, 0)
        if subjects.has(subjects.elsewhere, word) and not (weight and word in index.stems):
            telling, strays = telling + 1, strays + 1
        elif word in subjects.plain and not weight:
            continue
        elif trust <= TUNING.mistyped or not (stem in index.filler or stem in index.weak):
            telling, held = telling + 1, held + bool(weight)
            covered += trust * (TUNING.known + (1 - TUNING.known) * min(1, weight / TUNING.firm))
    share = covered / telling if telling else 1
    return _Coverage(
        share, share * TUNING.stray**strays, not strays and held == telling <= TUNING.keywords
    )


def _is_sure(
    index: Index, subjects: Subjects, parsed: ParsedQuestion, best: Hit, coverage: _Coverage
) -> bool:
    """Whether the best hit is strong enough, given the signs that the question is about play."""
    words = {word for word, _guessed in parsed.words}
    asks = any(index.stems.get(word) in index.asking for word in words)
    acts = best.place in index.situations and not asks
    of_play, personal = bool(words & subjects.play), bool(words & subjects.personal)
    everyday = not (of_play or (acts and personal)) and any(
        subjects.has(subjects.everyday, word) for word in words
    )
    if coverage.of_keywords and not (everyday and asks):
        return True
    confidence = (
        best.score
        * coverage.scale
        # One strong word can give a high score, so the share counts twice. An action is spared
        # that, because its other words are scenery.
        * (TUNING.action if acts else coverage.share)
        * (TUNING.of_play if of_play else 1)
        * (TUNING.personal if personal else 1)
        * (TUNING.everyday if everyday else 1)
    )
    return confidence >= TUNING.enough


def sure_hits(index: Index, subjects: Subjects, question: str) -> list[Hit]:
    """The index's hits, or none if the best of them accounts for too little of the question.

    The scores are scaled by that share, so that those of different indexes can be compared.
    """
    parsed = parse_question(index, question)
    hits = rank_parsed(index, parsed)
    if not hits or parsed.name in index.names:
        return hits
    coverage = _coverage(index, subjects, parsed, hits[0].place)
    tells_a_deed = (
        parsed.words[0][0] in subjects.doers
        and coverage.scale == coverage.share
        and any(hit.place in index.situations for hit in hits[: TUNING.kept_places])
    )
    if not (tells_a_deed or _is_sure(index, subjects, parsed, hits[0], coverage)):
        return []
    return [Hit(hit.place, hit.score * coverage.scale) for hit in hits]
