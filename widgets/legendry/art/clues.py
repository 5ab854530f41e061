"""Finds the kit's words in a name and a description, strongest first."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from typing import NamedTuple

from legendry.art.kit import Cue, Hint, Kind, kit_of
from legendry.art.reading import Word, plain, words_of
from legendry.art.vocabularies import HINTS, WordLists, vocabularies

LONGEST_PHRASE = 3
MOST_READ = 600  # Characters. What a thing looks like is said early.


class Clue(NamedTuple):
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
    return [tuple(map(plain, entry.split("-"))) for entry in entries]


def _matches(kind: Kind, words: Sequence[Word]) -> Iterator[tuple[Word, list[Clue]]]:
    """Each word belongs to the longest phrase that starts at it, and to no other."""
    index, texts = _index(kind), tuple(word.text for word in words)
    at = 0
    while at < len(words):
        length = LONGEST_PHRASE
        while length > 1 and texts[at : at + length] not in index:
            length -= 1
        yield words[at], index.get(texts[at : at + length], [])
        at += length


def _clues_of(kind: Kind, text: str, *, is_name: bool) -> list[Clue]:
    lead = kit_of(kind).lead
    subject: list[Clue] = []
    rest: list[Clue] = []
    for word, found in _matches(kind, list(words_of(text[:MOST_READ], is_name=is_name))):
        for clue in found:
            if word.denied or (clue.only_in_names and not is_name):
                continue
            # A description's plurals are seldom the person: "herds goats".
            if word.subject and (is_name or not clue.plural or not clue.cue.subject):
                if isinstance(clue.cue, Hint) and clue.cue.human:
                    subject = [earlier for earlier in subject if earlier.part != lead]
                subject.append(clue)
            elif not clue.cue.subject:
                rest.append(clue)
    # A phrase's last noun is the thing itself: a "forest temple" is a temple.
    return subject[::-1] + rest


def clues_in(kind: Kind, name: str, about: str) -> list[Clue]:
    return _clues_of(kind, name, is_name=True) + _clues_of(kind, about, is_name=False)
