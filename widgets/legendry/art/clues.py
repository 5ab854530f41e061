"""Finds the words in a name and a description that call for an option or a hint."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from typing import NamedTuple

from legendry.art.kit import Cue, Hint, Kind, kit_of
from legendry.art.reading import Word, unaccented, words_of
from legendry.art.vocabularies import HINTS, WordLists, vocabularies

LONGEST_PHRASE = 3
MOST_CHARACTERS_READ = 600
"""How many characters are read. A description says early what a thing looks like."""


class Clue(NamedTuple):
    """An option or a hint that a word calls for."""

    part: str | None  # None for a hint.
    id: str
    cue: Cue
    plural: bool = False
    only_in_names: bool = False


@cache
def _index(kind: Kind) -> dict[tuple[str, ...], list[Clue]]:
    """The clues that each phrase gives, in any language. A listed phrase outranks a plural."""
    kit = kit_of(kind)
    groups: dict[str, Mapping[str, Cue]] = {HINTS: kit.hints}
    groups |= {name: part.options for name, part in kit.parts.items()}
    listed: dict[tuple[str, ...], list[Clue]] = {}
    plurals: dict[tuple[str, ...], list[Clue]] = {}
    for group, cues in groups.items():
        for id, cue in cues.items():
            clue = Clue(None if group == HINTS else group, id, cue)
            as_plural = clue._replace(plural=True)
            for language in vocabularies():
                for phrase in _phrases(language.only_in_names, kind, group, id):
                    listed.setdefault(phrase, []).append(clue._replace(only_in_names=True))
                for phrase in _phrases(language.words, kind, group, id):
                    listed.setdefault(phrase, []).append(clue)
                    plurals.setdefault(language.plurals.of(phrase), []).append(as_plural)
    return plurals | listed


def _phrases(lists: WordLists, kind: Kind, group: str, id: str) -> list[tuple[str, ...]]:
    entries = lists.get(kind, {}).get(group, {}).get(id, "").split()
    return [tuple(map(unaccented, entry.split("-"))) for entry in entries]


def _matches(kind: Kind, words: Sequence[Word]) -> Iterator[tuple[Word, list[Clue]]]:
    """Each phrase's first word and its clues. The longest phrase wins, and none overlap."""
    index, texts = _index(kind), tuple(word.text for word in words)
    at = 0
    while at < len(words):
        length = LONGEST_PHRASE
        while length > 1 and texts[at : at + length] not in index:
            length -= 1
        yield words[at], index.get(texts[at : at + length], [])
        at += length


def _clues_of(kind: Kind, text: str, *, is_name: bool) -> list[Clue]:
    main_part = kit_of(kind).main_part
    subject: list[Clue] = []
    rest: list[Clue] = []
    for word, found in _matches(kind, list(words_of(text[:MOST_CHARACTERS_READ], is_name=is_name))):
        for clue in found:
            if word.denied or (clue.only_in_names and not is_name):
                continue
            # A plural in a description is seldom its subject, as in "herds goats".
            if word.subject and (is_name or not clue.plural or not clue.cue.subject):
                if isinstance(clue.cue, Hint) and clue.cue.human:
                    subject = [earlier for earlier in subject if earlier.part != main_part]
                subject.append(clue)
            elif not clue.cue.subject:
                rest.append(clue)
    # A phrase's last noun is the thing itself: a "forest temple" is a temple.
    return subject[::-1] + rest


def clues_in(kind: Kind, name: str, about: str) -> list[Clue]:
    """The clues in a name and then those in its description, the strongest first."""
    return _clues_of(kind, name, is_name=True) + _clues_of(kind, about, is_name=False)
