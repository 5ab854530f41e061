"""The rule entries that best answer a question, in the language being spoken."""

from collections.abc import Sequence
from functools import lru_cache

from legendry.rules.game import Game
from legendry.rules.lookup.documents import of_passage
from legendry.rules.lookup.folding import folded
from legendry.rules.lookup.index import Index
from legendry.rules.lookup.indexing import build_index
from legendry.rules.lookup.ranking import about, rank, read
from legendry.rules.lookup.shipped import index_of
from legendry.rules.rulebook import RuleEntry
from legendry.rules.shelf import Passage
from legendry.words import language_spoken

__all__ = ["action_for", "folded", "search", "search_with"]

PASSAGE = 1.5
"""A passage has no questions to add to its score, and this makes up for them."""


def _scored(game: Game, question: str) -> list[tuple[float, RuleEntry]]:
    index = index_of(game, language_spoken())
    return [(hit.score, game.rules[index.ids[hit.place]]) for hit in rank(index, question)]


def search(game: Game, question: str) -> list[RuleEntry]:
    """The best first, and none when nothing fits."""
    return [entry for _score, entry in _scored(game, question)]


@lru_cache(maxsize=8)
def _index_of_passages(game: Game, language: str, passages: tuple[Passage, ...]) -> Index:
    documents = [of_passage(str(place), passage) for place, passage in enumerate(passages)]
    return build_index(documents, language, beside=index_of(game, language))


def search_with(
    game: Game, passages: Sequence[Passage], question: str
) -> list[RuleEntry | Passage]:
    """Like `search`, with passages from a table's packs ranked among the entries."""
    found: list[tuple[float, RuleEntry | Passage]] = [*_scored(game, question)]
    if passages:
        index = _index_of_passages(game, language_spoken(), tuple(passages))
        found += [(PASSAGE * hit.score, passages[hit.place]) for hit in rank(index, question)]
    return [one for _score, one in sorted(found, key=lambda pair: -pair[0])]


def action_for(game: Game, question: str) -> str | None:
    """The id of the entry whose button fits, if the question describes an action."""
    index = index_of(game, language_spoken())
    places, reading = [hit.place for hit in rank(index, question)], read(index, question)
    if not places or places[0] not in index.situations or reading.name in index.names:
        return None
    if about(index, reading.subject) and reading.terms.keys() & index.asking:
        return None  # It only asks what the entry is.
    return next((index.ids[place] for place in places if place in index.actions), None)
