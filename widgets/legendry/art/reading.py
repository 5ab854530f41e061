"""Splits a name or a description into words, and tells which language they are in."""

import re
import unicodedata
from collections.abc import Sequence
from typing import NamedTuple

from legendry.art.vocabularies import Vocabulary, unaccented, vocabularies

MOST_CHARACTERS_READ = 600
"""How many characters are read. A description says early what a thing looks like."""
_TOKEN = re.compile(r"(\w+)(['’]s\b|(?<=s)['’](?!\w))?(-(?=\w))?|[.;:!?,\n(—–]")


class Word(NamedTuple):
    text: str
    capital: bool = False
    owns: bool = False  # As "miller" does in "the miller's cellar".
    joined: bool = False  # A hyphen ties it to the next word, as in "eagle-eyed".


def words_of(text: str) -> list[Word]:
    """The words and the punctuation, in lower case and without accents."""
    tokens = _TOKEN.finditer(unicodedata.normalize("NFC", text[:MOST_CHARACTERS_READ]))
    return [
        Word(
            unaccented((one[1] or one[0]).lower()), one[0][0].isupper(), bool(one[2]), bool(one[3])
        )
        for one in tokens
    ]


def languages_of(words: Sequence[Word], beside: Sequence[Word]) -> list[Vocabulary]:
    """The languages that fit the small words best. Those that also fit `beside` come first."""

    def fit(language: Vocabulary, text: Sequence[Word]) -> int:
        return sum(word.text in language.grammar.small_words for word in text)

    best = max(fit(language, words) for language in vocabularies())
    fitting = (language for language in vocabularies() if fit(language, words) == best)
    return sorted(fitting, key=lambda language: -fit(language, beside))
