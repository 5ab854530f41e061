"""The words that choose a picture, read from one file for each language in `vocabulary/`.

A name is read in every language at once, so that all seats see the same picture. That is why a
file is called `words-<language>.yaml`: the site sends a file that is named by a language's code
alone only to those who read that language.
"""

import unicodedata
from collections.abc import Iterator, Sequence
from functools import cache, cached_property
from typing import Annotated, Literal

from pydantic import BeforeValidator, Field

from legendry.art.kit import ART_FOLDER, Kind, KitModel
from legendry.prepared import read_yaml

HINTS = "hints"
"""The key that takes the place of a part's name above the words for hints."""

WordLists = dict[Kind, dict[str, dict[str, str]]]
"""Words by kind, part and option. Spaces divide them, and a hyphen joins the words of a phrase."""
Words = Annotated[frozenset[str], BeforeValidator(str.split)]
Endings = Annotated[tuple[str, ...], BeforeValidator(str.split)]
_ACCENTS = dict.fromkeys(range(0x300, 0x370))


class Grammar(KitModel):
    """The words that show how a sentence is built, divided by spaces and without accents."""

    articles: Words = frozenset()
    indefinite: Words = frozenset()
    """The articles that introduce something new, as "a" does."""
    article_hints: dict[str, str] = Field(default_factory=dict)
    """The hint that an article gives about the person whom it introduces."""
    given_name_hints: dict[str, str] = Field(default_factory=dict)
    """The hint that each ending of a given name gives, when nothing else tells."""
    possessives: Words = frozenset()
    pronouns: Words = frozenset()
    """Words such as "he", which begin a sentence about what someone does."""
    kin: Words = frozenset()
    """Heads that beasts share with people, as in "the weasel brothers"."""
    abbreviations: Words = frozenset()
    """Titles whose full stop ends nothing, as in "Mr. Toad"."""
    links: Words = frozenset()
    """Words such as "of" and "who", which end a phrase."""
    of: Words = frozenset()
    """The links after which comes what a group is made of."""
    within: Words = frozenset()
    """The links after which comes where something happens, as in "Ambush at the bridge"."""
    guise: Words = frozenset()
    """The links after which comes the shape that a being takes, as in "comes as a tall woman"."""
    being: Words = frozenset()
    """Words such as "is", after which a description may still say what a thing is."""
    denials: Words = frozenset()
    """Words such as "no", which cancel the next word."""
    common: Words = frozenset()
    """Other words that help to tell the language."""
    accented: Words = frozenset()
    """Words that keep their accents, because they are other words without them."""
    see_through: Words = frozenset()
    """Heads that hand on to the next phrase: "the edge of the forest" is a forest."""
    weak_heads: Words = frozenset()
    """Heads that many kinds of place are called, as "house" is. A description overrules them."""
    pairing: Words = frozenset()
    """The words that join two names, as "and" does."""
    before_head: Words = frozenset()
    """Adjectives and numbers that are known to come before a head."""
    after_head: Words = frozenset()
    after_head_endings: Endings = ()
    """Where heads come last: the words, and endings of words, that may still follow one."""
    verbs: Words = frozenset()
    verb_endings: Endings = ()
    not_verb_endings: Endings = ()
    """The words and endings by which a verb is known, and the endings that only look like one."""
    leading: Words = frozenset()
    """Where heads come last: those that come first in a name, as in "Lake Verity"."""
    surnames: Words = frozenset()
    """Words for beasts that are surnames too."""
    person_endings: Endings = ()
    not_people: Words = frozenset()
    """The endings by which an unlisted word is taken for a trade, and the exceptions."""

    @cached_property
    def small_words(self) -> frozenset[str]:
        return self.articles | self.possessives | self.links | self.being | self.common


class Plurals(KitModel):
    """How a language forms plurals, so that its word lists need hold only singulars."""

    word: Literal["first", "last"] = "last"
    """Which word of a phrase is its head, and so changes."""
    endings: dict[str, str] = Field(default_factory=dict)
    """Each singular ending and its plural. The longest that fits is used, and "" fits any word."""

    def of(self, phrase: Sequence[str]) -> tuple[str, ...]:
        at = 0 if self.word == "first" else len(phrase) - 1
        word, endings = phrase[at], self.endings
        for cut in range(len(word) + 1):
            if word[cut:] in endings:
                return (*phrase[:at], word[:cut] + endings[word[cut:]], *phrase[at + 1 :])
        return tuple(phrase)


class Ages(KitModel):
    """How a language tells someone's age."""

    numbers: dict[str, int] = Field(default_factory=dict)
    patterns: tuple[str, ...] = ()
    """Regular expressions, in which AGE stands for the number.

    They are tried on a description's words and punctuation, in lower case, without accents and
    with a space between each.
    """


class Dress(KitModel):
    """How a language tells the colour of one part of a person."""

    colours: dict[str, str]
    """The words for each option, without accents."""
    patterns: tuple[str, ...]
    """Regular expressions like those for ages, in which COLOUR stands for such a word."""


class Vocabulary(KitModel):
    """One language's file. Any field may be left out."""

    grammar: Grammar = Field(default_factory=Grammar)
    ages: Ages = Field(default_factory=Ages)
    plurals: Plurals = Field(default_factory=Plurals)
    words: WordLists = Field(default_factory=dict)
    only_in_names: WordLists = Field(default_factory=dict)
    """Words that count only in a name or after an article, such as "keep". They get no plurals."""
    signs: WordLists = Field(default_factory=dict)
    """For a place, things that are found in it, which count only if no head says what it is.

    For a face, adjectives that make a person something else, such as "ghostly".
    """
    name_endings: WordLists = Field(default_factory=dict)
    """The ends of names that are written as one word, such as "wood" in "Thornwood"."""
    coats: dict[str, dict[str, Words]] = Field(default_factory=dict)
    """The words for a beast's colour, by part and option, without accents."""
    dress: dict[str, Dress] = Field(default_factory=dict)
    """The colours of clothes and hair, by part."""
    evidence: dict[Kind, dict[str, str]] = Field(default_factory=dict)
    """The words for each kind of evidence that a kind's `corrections.yaml` names."""

    def __hash__(self) -> int:
        return id(self)


@cache
def vocabularies() -> tuple[Vocabulary, ...]:
    files = sorted((ART_FOLDER / "vocabulary").glob("words-*.yaml"))
    return tuple(Vocabulary.model_validate(read_yaml(file)) for file in files)


@cache
def _accented() -> frozenset[str]:
    return frozenset(word for language in vocabularies() for word in language.grammar.accented)


def unaccented(word: str) -> str:
    """The word without its accents, unless they are all that tells it from another word."""
    if word.isascii() or word in _accented():
        return word
    return unicodedata.normalize("NFKD", word).translate(_ACCENTS)


def entries_in(listed: str) -> Iterator[str]:
    """Each word or phrase of a list. "herrero/a" and "pastor/a" each stand for two."""
    for entry in listed.split():
        word, _slash, ending = entry.partition("/")
        yield word
        if ending:
            yield word.removesuffix("o").removesuffix("e") + ending
