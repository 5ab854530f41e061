"""Finds the kit's words in a name and a description, strongest first."""

from collections.abc import Iterator, Sequence
from functools import cache
from typing import NamedTuple

from legendry.art.kit import Cue, Hint, Kind, kit_of
from legendry.art.reading import Word, plain, words_of

LONGEST_PHRASE = 3
MOST_READ = 600  # Characters. What a thing looks like is said early.


class Clue(NamedTuple):
    part: str | None  # None for a hint.
    id: str
    cue: Cue
    plural: bool = False
    title: bool = False


def _english_plural(phrase: list[str]) -> list[str]:
    *rest, word = phrase
    if word.endswith(("s", "x", "ch", "sh")):
        return [*rest, word + "es"]
    if word.endswith("y") and word[-2] not in "aeiou":
        return [*rest, word[:-1] + "ies"]
    if word.endswith(("lf", "arf")):
        return [*rest, word[:-1] + "ves"]
    return [*rest, word[:-3] + "men" if word.endswith("man") else word + "s"]


def _spanish_plural(phrase: list[str]) -> list[str]:
    word, *rest = phrase
    if word.endswith("z"):
        return [word[:-1] + "ces", *rest]
    return [word + ("s" if word[-1] in "aeiou" else "es"), *rest]


@cache
def _index(kind: Kind) -> dict[tuple[str, ...], list[Clue]]:
    kit = kit_of(kind)
    clues = [Clue(None, id, hint) for id, hint in kit.hints.items()]
    for name, part in kit.parts.items():
        clues += [Clue(name, id, option) for id, option in part.options.items()]
    listed: dict[tuple[str, ...], list[Clue]] = {}
    plurals: dict[tuple[str, ...], list[Clue]] = {}
    for clue in clues:
        as_plural = clue._replace(plural=True)
        for title in clue.cue.titles.split():
            listed.setdefault((plain(title),), []).append(clue._replace(title=True))
        for entries, plural_of in ((clue.cue.en, _english_plural), (clue.cue.es, _spanish_plural)):
            for entry in entries.split():
                phrase = [plain(word) for word in entry.split("-")]
                listed.setdefault(tuple(phrase), []).append(clue)
                plurals.setdefault(tuple(plural_of(phrase)), []).append(as_plural)
    return plurals | listed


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
            if word.denied or (clue.title and not is_name):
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
