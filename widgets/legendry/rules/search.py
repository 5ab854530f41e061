"""Looking a rule up: all that an entry says, the words players have for it, and the best match."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from math import log
from pathlib import Path
from typing import TypeVar

import yaml
from rapidfuzz.distance import OSA

from legendry.rules.game import Game
from legendry.rules.model import Model
from legendry.rules.rulebook import Choice, Entry, Rulebook
from legendry.rules.shelf import Passage
from legendry.words import Shipped, _, language_spoken, later, listed, speaking

FILLER = later(
    "a about am an and any anything are as at be can could do does for from get happen happens has "
    "have how i if in is it its many may me much my of on or our s should so some that the their "
    "them there they this to us was we what when where which who why will with work works you your"
)
"""Words that make a question, and say nothing of its subject."""

LONGEST_QUESTION = 200

NAME, ALIAS, ENGLISH_ALIAS, TEXT = 3.0, 2.5, 1.5, 1.0
"""What a word is worth in each part of an entry."""


@dataclass(frozen=True)
class Details:
    """What an entry says beyond its text, worded, whichever game's kind of entry it is."""

    stat: str
    """The stat that a move adds, or the moves that add a stat."""
    outcomes: dict[str, str]
    """By the id of the entry that names each result."""
    items: list[str]


def _worded(rules: Rulebook, entry: Entry, part: Model) -> str:
    fields = dict(part)
    text, count = rules.say(fields["text"]), fields.get("choose", 0)
    if fields.get("id") in entry.numbers and isinstance(part, Choice):
        return _("{text}: {number}", text=text, number=entry.numbers[part.id])
    if fields.get("against_pc"):
        return _("{text} (against a player character)", text=text)
    if fields.get("chooser") == "target":
        return _("{text} They choose {count}.", text=text, count=count)
    if count > 1 and fields.get("up_to"):
        return _("{text} Choose up to {count}.", text=text, count=count)
    return _("{text} Choose {count}.", text=text, count=count) if count else text


def _stat(rules: Rulebook, entry: Entry) -> str:
    if stat := getattr(entry, "stat", None):
        return _("Roll with {stat}.", stat=rules.name(stat))
    moves = [rules.name(move.id) for move in rules if getattr(move, "stat", None) == entry.id]
    return _("Added to {moves}.", moves=listed(moves)) if moves else ""


def details(rules: Rulebook, entry: Entry) -> Details:
    """A field named after another entry is an outcome, and a list of worded parts gives items."""
    fields = dict(entry)
    parts = (part for value in fields.values() if isinstance(value, tuple) for part in value)
    return Details(
        stat=_stat(rules, entry),
        outcomes={
            name: _worded(rules, entry, value)
            for name, value in fields.items()
            if name in rules and isinstance(value, Model)
        },
        items=[_worded(rules, entry, item) for item in parts if hasattr(item, "text")],
    )


@cache
def shipped_aliases(game: str) -> dict[str, Shipped]:
    """Each entry's aliases as one message, so that a translation can have more or fewer."""
    path = Path(__file__).parent / game / "aliases.yaml"
    lines: dict[str, str] = yaml.load(path.read_bytes(), yaml.CSafeLoader)
    return {id: Shipped(context=f"{id}.aliases", english=line) for id, line in lines.items()}


def aliases(game: str, entry: str) -> list[str]:
    line = str(shipped_aliases(game).get(entry, ""))
    return [alias.strip() for alias in line.split(",") if alias.strip()]


def english_terms(game: Game, entry: Entry) -> list[str]:
    """An entry's English name and then its English aliases, when another language is spoken."""
    if language_spoken() == "en":
        return []
    with speaking("en"):
        return [game.rules.say(entry.name), *aliases(game.id, entry.id)]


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


def _phrases(game: Game, entry: Entry | Passage) -> Iterator[tuple[float, list[str]]]:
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


def _is_named(game: Game, entry: Entry | Passage, question: str) -> bool:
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


def search(game: Game, question: str) -> list[Entry]:
    """The entries that answer a question in the language being spoken, the best first."""
    return search_among(game, list(game.rules), question)


Found = TypeVar("Found", bound=Entry | Passage)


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
