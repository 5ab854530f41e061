"""Telling the story from the table talk that nobody marked as an aside."""

import re
from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import pairwise

from legendry.rules.state import View
from legendry.rules.world.cast import CastMember
from legendry.table.keywords import words_of
from legendry.table.story.recap.languages import known, languages_of, plain, readers_among
from legendry.table.story.recap.sentences import is_ended, sentences_of

_NEVER_STORY = re.compile(
    r"https?://|www\.|(?<!\w)@\w|\b\d*d(?:4|6|8|10|12|20)\b|(?<!\w)[+−]\d|(?<!\w)[:;]-?[()DP](?!\w)"
    r"|^\(.*\)\W*$|^//|[\U0001f600-\U0001f64f\U0001f923\U0001f44d]"
)
"""Links, mentions, dice, modifiers, faces, and whole sentences in brackets, in any language."""
SHORTEST_NAME = 3
FEW_WORDS = 12
"""The most words in a line that is taken for table talk on a weak sign."""


class Ear:
    """Listens to one stretch of play, knowing its names and how its people type."""

    def __init__(self, view: View, heroes: Iterable[str], typed: Sequence[str]) -> None:
        found = languages_of([word for text in typed[-40:] for word in words_of(text)])
        self._languages, self._readers = found.values(), readers_among(found)
        self._is_tidy = sum(map(_is_tidy, typed)) > 2 / 3 * len(typed)
        cast = (str(one.name) for one in view if isinstance(one, CastMember))
        self._names = set[str]().union(*map(_words_of_name, (*map(view.name, heroes), *cast)))

    def names_in(self, words: Iterable[str]) -> int:
        """How many of these words belong to the name of someone or somewhere."""
        return len(self._names.intersection(words))

    def story_in(self, text: str, *, typed: bool, in_a_role: bool = False) -> list[str]:
        """The sentences of a line that belong to the story.

        Words that were given to an NPC are `in_a_role`, and only a sure sign counts against them.
        """
        sentences = [*sentences_of(text)]
        if not typed:
            return sentences
        kept = [one for one in sentences if not _is_table_talk(one)]
        rest = " ".join(kept)
        words = words_of(rest)
        if in_a_role or len(words) > FEW_WORDS or self.names_in(words):
            return kept
        is_careless = self._is_tidy and rest[:1].islower() and not is_ended(rest)
        is_doubtful = any(one.doubtful.search(plain(rest)) for one in self._languages)
        is_scrap = len(kept) < len(sentences) and 2 * len(rest) < len(text)
        return [] if is_careless or is_doubtful or is_scrap else kept

    def is_aim(self, text: str) -> bool:
        """Whether words can follow "manages to", in the reader's language."""
        if not self._readers or self.names_in(words_of(text)[:1]) or re.search(r'[.!?"“]', text):
            return False
        is_asked = text.lower().startswith(("qué", "¿"))  # Folding would take it for "que".
        return not is_asked and bool(self._readers.aim.match(plain(text)))

    def decides(self, text: str) -> bool:
        """Whether a speech makes, refuses or speaks of a bargain or a promise."""
        folded = plain(text)
        return any(one.decides.search(folded) for one in self._languages)

    def points_back(self, words: Sequence[str]) -> bool:
        """Whether a word such as "her" comes before anyone is named."""
        for word in words:
            if word in self._names:
                break
            if any(word in one.pointing for one in self._languages):
                return True
        return False

    def things_recalled(self, words: Sequence[str]) -> list[str]:
        """The things that are spoken of as known, such as "boot" in "the boot"."""
        return [
            word
            for one in self._languages
            for article, word in pairwise(words)
            if article in one.definite
        ]

    def brings_in(self, thing: str, words: Sequence[str]) -> bool:
        """Whether the words bring in a thing as new, as "a muddy boot" does."""
        before = words[: words.index(thing)][-2:]
        return any(not one.indefinite.isdisjoint(before) for one in self._languages)


def _is_tidy(text: str) -> bool:
    return not text[:1].islower() and is_ended(text)


@lru_cache(maxsize=4096)
def _words_of_name(name: str) -> frozenset[str]:
    """The words of a name that have capitals, or else its last, as in "the palace guards"."""
    common = {word for one in known().values() for word in one.common}
    parts = [part for part in name.split() if part.lower() not in common]
    proper = " ".join([part for part in parts if not part[0].islower()] or parts[-1:])
    return frozenset(
        one for one in words_of(proper) if len(one) >= SHORTEST_NAME or not one.isascii()
    )


@lru_cache(maxsize=2048)
def _is_table_talk(sentence: str) -> bool:
    folded = plain(sentence)
    return bool(
        _NEVER_STORY.search(sentence)
        or any(one.table_talk.search(folded) for one in known().values())
    )
