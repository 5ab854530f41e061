"""Lets strong evidence correct what a head says: a market that is held on boats is a canal."""

from collections.abc import Iterator, Sequence
from functools import cache

from legendry.art.clues import LONGEST_PHRASE
from legendry.art.kit import Kind, kit_of
from legendry.art.phrases import Reading
from legendry.art.reading import Word
from legendry.art.vocabularies import Vocabulary, entries_in, unaccented


def corrected(kind: Kind, option: str, readings: Sequence[Reading]) -> str:
    """The option of the main part, after each of the kit's corrections that the words call for."""
    anywhere = {id for one in readings for id in _evidence_in(one, one.words)}
    in_subject = {id for one in readings for id in _evidence_in(one, _subject_words(one))}
    for correction in kit_of(kind).corrections:
        found = anywhere if kind == "scene" or correction.anywhere else in_subject
        if option in correction.of and correction.given in found and correction.unless not in found:
            option = correction.becomes
    return option


def _subject_words(reading: Reading) -> Sequence[Word]:
    """The words that say what a thing is, and not what it has or does."""
    if reading.is_name:
        return [word for word in reading.words if not word.owns]
    return [term.word for phrase in reading.phrases if phrase.opening for term in phrase.terms]


def _evidence_in(reading: Reading, words: Sequence[Word]) -> Iterator[str]:
    index, texts = _index(reading.kind, reading.language), tuple(word.text for word in words)
    for at in range(len(texts)):
        if at == 0 or texts[at - 1] not in reading.grammar.denials:
            for length in range(1, LONGEST_PHRASE + 1):
                yield from index.get(texts[at : at + length], ())


@cache
def _index(kind: Kind, language: Vocabulary) -> dict[tuple[str, ...], set[str]]:
    """The kinds of evidence that each phrase and its plural give."""
    index: dict[tuple[str, ...], set[str]] = {}
    for id, entries in language.evidence.get(kind, {}).items():
        for entry in entries_in(entries):
            phrase = tuple(map(unaccented, entry.split("-")))
            for form in (phrase, language.plurals.of(phrase)):
                index.setdefault(form, set()).add(id)
    return index
