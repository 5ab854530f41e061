"""The words that choose a picture, read from one file for each language in `vocabulary/`.

A name is read in every language at once, so that all seats see the same picture. That is why a
file is called `words-<language>.yaml`: the site sends a file that is named by a language's code
alone only to those who read that language.
"""

from collections.abc import Mapping, Sequence
from functools import cache
from typing import Literal

from pydantic import Field

from legendry.art.kit import ART_FOLDER, Kind, KitModel
from legendry.prepared import read_yaml

HINTS = "hints"
"""The key that takes the place of a part's name above the words for hints."""

WordLists = dict[Kind, dict[str, dict[str, str]]]
"""Words by kind, part and option. Spaces divide them, and a hyphen joins the words of a phrase."""


class Grammar(KitModel):
    """The small words that show how a sentence is built, divided by spaces and without accents."""

    articles: str = ""
    possessives: str = ""
    links: str = ""
    """Words such as "of" and "who". They end the opening phrase, which says what a thing is."""
    being: str = ""
    """Words such as "is", after which an article does not end the opening phrase."""
    denials: str = ""
    """Words such as "no", which cancel the next word."""
    accented: str = ""
    """Words that keep their accents, because they are other words without them."""


class Plurals(KitModel):
    """How a language forms plurals, so that its word lists need hold only singulars."""

    word: Literal["first", "last"] = "last"
    """Which word of a phrase changes."""
    endings: dict[str, str] = Field(default_factory=dict)
    """Each singular ending and its plural. The longest that fits is used, and "" fits any word."""

    def of(self, phrase: Sequence[str]) -> tuple[str, ...]:
        at = 0 if self.word == "first" else len(phrase) - 1
        word, endings = phrase[at], self.endings
        for cut in range(len(word) + 1):
            if word[cut:] in endings:
                return (*phrase[:at], word[:cut] + endings[word[cut:]], *phrase[at + 1 :])
        return tuple(phrase)


class Vocabulary(KitModel):
    """One language's file. Any field may be left out."""

    grammar: Grammar = Field(default_factory=Grammar)
    plurals: Plurals = Field(default_factory=Plurals)
    words: WordLists = Field(default_factory=dict)
    only_in_names: WordLists = Field(default_factory=dict)
    """Words that mean something else in a description, such as "Keep". They get no plurals."""


@cache
def vocabularies() -> tuple[Vocabulary, ...]:
    files = sorted((ART_FOLDER / "vocabulary").glob("words-*.yaml"))
    return tuple(Vocabulary.model_validate(read_yaml(file)) for file in files)


@cache
def small_words() -> Mapping[str, frozenset[str]]:
    """The words of every language for each field of `Grammar`."""
    return {
        role: frozenset(
            word for language in vocabularies() for word in getattr(language.grammar, role).split()
        )
        for role in Grammar.model_fields
    }
