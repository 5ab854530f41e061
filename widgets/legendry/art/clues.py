"""Finds the words that call for an option or a hint."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from typing import NamedTuple

from legendry.art.kit import Cue, Hint, Kind, kit_of
from legendry.art.reading import Word
from legendry.art.vocabularies import HINTS, Vocabulary, entries_in, unaccented

LONGEST_PHRASE = 4


class Clue(NamedTuple):
    """An option or a hint that a word calls for."""

    part: str | None  # None for a hint.
    id: str
    cue: Cue
    plural: bool = False
    only_in_names: bool = False
    sign: bool = False

    @property
    def human(self) -> bool:
        return isinstance(self.cue, Hint) and self.cue.human


class Term(NamedTuple):
    """A word, or several that are listed together, with the clues that it gives."""

    word: Word
    clues: Sequence[Clue]


@cache
def _index(kind: Kind, language: Vocabulary) -> dict[tuple[str, ...], list[Clue]]:
    """The clues that each phrase gives. A listed phrase outranks a plural."""
    kit = kit_of(kind)
    groups: dict[str, Mapping[str, Cue]] = {HINTS: kit.hints}
    groups |= {name: part.options for name, part in kit.parts.items()}
    listed: dict[tuple[str, ...], list[Clue]] = {}
    plurals: dict[tuple[str, ...], list[Clue]] = {}
    for group, cues in groups.items():
        for lists in (language.only_in_names, language.words, language.signs):
            named, sign = lists is language.only_in_names, lists is language.signs
            for id, entries in lists.get(kind, {}).get(group, {}).items():
                clue = Clue(None if group == HINTS else group, id, cues[id], False, named, sign)
                as_plural = clue._replace(plural=True)
                for entry in entries_in(entries):
                    phrase = tuple(map(unaccented, entry.split("-")))
                    listed.setdefault(phrase, []).append(clue)
                    if not named:
                        plurals.setdefault(language.plurals.of(phrase), []).append(as_plural)
    return plurals | listed


def terms_of(kind: Kind, language: Vocabulary, words: Sequence[Word]) -> Iterator[Term]:
    """The words as terms. The longest listed phrase wins, and a denied word gives no clue."""
    index, texts = _index(kind, language), tuple(word.text for word in words)
    grammar, at, denied = language.grammar, 0, False
    while at < len(words):
        length = min(LONGEST_PHRASE, len(words) - at)
        while length > 1 and texts[at : at + length] not in index:
            length -= 1
        phrase = texts[at : at + length]
        word = words[at + length - 1]._replace(text=" ".join(phrase))
        yield Term(word, () if denied else index.get(phrase, ()))
        denied = word.text in grammar.denials or (denied and word.text in grammar.articles)
        at += length
