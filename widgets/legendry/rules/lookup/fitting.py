"""The move that fits what a player is typing.

A line fits a move only if the character does something in it. `clauses.py` finds the deed, and the
search's index says which rule that calls for. A move that the index lacks is known by its own text.
"""

from collections.abc import Iterable, Mapping
from functools import lru_cache

from legendry.rules.game import load_game
from legendry.rules.lookup.clauses import Clause, deed_reader
from legendry.rules.lookup.folding import folded, folded_words
from legendry.rules.lookup.index import Index
from legendry.rules.lookup.ranking import TUNING, known_stem, scores_of
from legendry.rules.lookup.shipped import index_of
from legendry.words import language_spoken

NOT_IN_CHARACTER = ("/", "(", "[", "ooc ", "ooc:")
"""How dice and asides begin."""
DEED = 3.0
"""What the deed counts for, beside the other words of its clause."""
LEAD = 1.5
"""How many times the next best score the best must be."""
SHARED = 2
"""How many telling words a line must share with the text of a move that the index lacks."""


def _index(game: str, language: str) -> Index:
    return index_of(load_game(game), language)


def _telling(index: Index, words: Iterable[str]) -> frozenset[str]:
    """The stems of the words that say what a text is about."""
    stems = {known_stem(index, word) or word for word in map(folded, words)}
    return frozenset(stems.difference(index.filler, index.weak))


@lru_cache(maxsize=256)
def _telling_in_move(game: str, language: str, text: str) -> frozenset[str]:
    return _telling(_index(game, language), folded_words(text))


def _named(clauses: list[Clause], offered: Mapping[str, str]) -> str | None:
    """The one move that is called by its name, unless that is a single and so an everyday word."""
    typed = folded(" ".join(word for clause in clauses for word in clause.words))
    names = {id: " ".join(folded_words(text.partition(".")[0])) for id, text in offered.items()}
    named = [id for id, name in names.items() if " " in name and f" {name} " in f" {typed} "]
    return named[0] if len(named) == 1 else None


def _own_move(game: str, clauses: list[Clause], moves: Mapping[str, str]) -> str | None:
    """The one move whose own text has the line's verb, and enough of its other words."""
    language = language_spoken()
    index = _index(game, language)
    forms = deed_reader(language).as_addressed
    verbs = _telling(index, (form for clause in clauses for form in forms(clause.words[0])))
    typed = verbs | _telling(index, (word for clause in clauses for word in clause.words))
    texts = {id: _telling_in_move(game, language, text) for id, text in moves.items()}
    fitting = [id for id, text in texts.items() if verbs & text and len(typed & text) >= SHARED]
    return fitting[0] if len(fitting) == 1 else None


def _called_for(index: Index, clause: Clause) -> str | None:
    """The entry with a button that a deed clearly calls for."""
    for_deed = scores_of(index, _telling(index, clause.deed.split()))
    for_rest = scores_of(index, _telling(index, clause.words))
    scores = {one: DEED * for_deed[one] + for_rest[one] for one in index.actions}
    best, second, *_others = sorted(scores, key=lambda one: -scores[one])
    return index.ids[best] if for_deed[best] and scores[best] >= LEAD * scores[second] else None


def _is_unfinished(index: Index, line: str, clause: Clause) -> bool:
    """Whether the line stops at a verb that may become another word, as "beg" becomes "begin"."""
    verb = folded(clause.words[0])
    if len(clause.words) > 1 or not folded(line).endswith(verb):
        return False
    own = index.stems.get(verb)
    return any(word.startswith(verb) and stem != own for word, stem in index.stems.items())


def closest_entry(game: str, words: str, among: Iterable[str]) -> str | None:
    """Which of these rule entries some words have most to do with, if they bear on any."""
    index = _index(game, language_spoken())
    scores = scores_of(index, _telling(index, folded_words(words[: TUNING.longest_question])))
    scored = {id: scores[index.ids.index(id)] for id in among}
    best = max(scored, key=scored.__getitem__)
    return best if scored[best] else None


def best_fit(game: str, words: str, offered: Mapping[str, str]) -> str | None:
    """The id of the move or Ability that clearly fits a line typed in character, if any does.

    `offered` has "Name. Text" for each one on offer, in the language being spoken. Two deeds
    that call for different moves fit neither, since a wrong mark is worse than none.
    """
    line, language = words.lstrip()[: 2 * TUNING.longest_question], language_spoken()
    if line.lower().startswith(NOT_IN_CHARACTER):
        return None
    reader = deed_reader(language)
    clauses = list(reader.clauses(line))
    if not clauses:
        return None
    index = _index(game, language)
    unindexed = {id: text for id, text in offered.items() if id not in index.ids}
    if own := _named(clauses, offered) or _own_move(game, clauses, unindexed):
        return own
    unclear = ("", *reader.left_alone.get(game, ()))
    deeds = (one for one in clauses if one.deed not in unclear)
    fits = {_called_for(index, one) for one in deeds if not _is_unfinished(index, line, one)}
    fits.discard(None)
    return fits.pop() if len(fits) == 1 and fits <= offered.keys() else None
