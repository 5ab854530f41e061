"""The rule entries that best answer a question."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from functools import lru_cache
from math import log
from typing import TypeVar

from rapidfuzz.distance import OSA

from legendry.rules.game import Game
from legendry.rules.lookup.aliases import aliases, english_terms
from legendry.rules.lookup.details import details
from legendry.rules.rulebook import RuleEntry
from legendry.rules.shelf import Passage
from legendry.words import later

FILLER = later(
    "a about am an and any anything are as at be can could do does for from get happen happens has "
    "have how i if in is it its many may me much my of on or our s should so some that the their "
    "them there they this to us was we what when where which who why will with work works you your"
)
"""Words that make a question, and say nothing of its subject."""

LONGEST_QUESTION = 200

NAME, ALIAS, ENGLISH_ALIAS, TEXT = 3.0, 2.5, 1.5, 1.0
"""What a word is worth in each part of an entry."""


def folded(text: str) -> str:
    """With no capitals or accents."""
    plain = (c for c in unicodedata.normalize("NFKD", text) if not unicodedata.combining(c))
    return "".join(plain).casefold()


@lru_cache(maxsize=4096)  # By text, so it holds in any language.
def _words(text: str) -> tuple[str, ...]:
    return tuple(re.findall(r"\w+", folded(text)))


def _subject(text: str) -> list[str]:
    filler = _words(str(FILLER))
    return list(dict.fromkeys(word for word in _words(text) if word not in filler))


def _phrases(game: Game, entry: RuleEntry | Passage) -> Iterator[tuple[float, list[str]]]:
    rules = game.rules
    yield NAME, _subject(rules.say(entry.name))
    if isinstance(entry, Passage):
        texts = (
            entry.source,
            entry.text,
            *(text for _label, texts in entry.lists for text in texts),
        )
        yield TEXT, _subject(" ".join(map(str, texts)))
        return
    more = details(rules, entry)
    yield from ((ALIAS, _subject(alias)) for alias in aliases(game.id, entry.id))
    for place, term in enumerate(english_terms(game, entry)):
        yield ENGLISH_ALIAS if place else NAME, _subject(term)
    yield TEXT, _subject(" ".join([rules.say(entry.text), *more.outcomes.values(), *more.items]))


def _is_named(game: Game, entry: RuleEntry | Passage, question: str) -> bool:
    english = [] if isinstance(entry, Passage) else english_terms(game, entry)[:1]
    return _words(question) in map(_words, [game.rules.say(entry.name), *english])


def _likeness(typed: str, word: str) -> float:
    """1 for the same word; less for its beginning, another ending, or a slip of the finger."""
    if typed == word:
        return 1
    shorter, longer = sorted((typed, word), key=len)
    if len(shorter) >= 3 and longer.startswith(shorter):
        ending = len(longer) - len(shorter)
        return 0.9 if ending == 1 else 0.7 if ending <= 4 or shorter == typed else 0
    slips = len(typed) // 4 if len(typed) < 8 else 2
    return 0.5 if slips and OSA.distance(typed, word, score_cutoff=slips) <= slips else 0


def search(game: Game, question: str) -> list[RuleEntry]:
    """The entries that answer a question in the language being spoken, the best first."""
    return search_among(game, list(game.rules), question)


Found = TypeVar("Found", bound=RuleEntry | Passage)


def search_among(game: Game, entries: Sequence[Found], question: str) -> list[Found]:
    """Like `search`, where some of the entries may be passages from a table's packs."""
    phrases = {place: list(_phrases(game, entry)) for place, entry in enumerate(entries)}
    known = {word for parts in phrases.values() for _worth, words in parts for word in words}
    question = question[:LONGEST_QUESTION]
    asked = _subject(question)
    alike = [{word: like for word in known if (like := _likeness(one, word))} for one in asked]
    met = {word for words in alike for word in words}

    def worth(entry: int, likeness: dict[str, float]) -> float:
        # A phrase counts for more the more of it was asked: "Chi" is better met by Chi itself.
        return max(
            (
                weight * likeness[word] * (1 + len(met.intersection(words)) / len(words))
                for weight, words in phrases[entry]
                for word in likeness.keys() & words
            ),
            default=0,
        )

    scores = dict.fromkeys(phrases, 0.0)
    for likeness in alike:
        found = {entry: value for entry in phrases if (value := worth(entry, likeness))}
        for entry, value in found.items():
            scores[entry] += value * log(1 + len(phrases) / len(found))
    named = {n for n in phrases if _is_named(game, entries[n], question)}
    ranked = sorted(scores, key=lambda entry: (entry not in named, -scores[entry]))
    return [entries[entry] for entry in ranked if scores[entry] or entry in named]
