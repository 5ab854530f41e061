"""The rule entries that best answer a question, in the language being spoken."""

from collections.abc import Sequence
from functools import lru_cache

from legendry.rules.game import Game
from legendry.rules.lookup.documents import of_passage
from legendry.rules.lookup.folding import folded
from legendry.rules.lookup.index import Index
from legendry.rules.lookup.indexing import build_index
from legendry.rules.lookup.ranking import about, parse_question, rank
from legendry.rules.lookup.shipped import index_of
from legendry.rules.rulebook import RuleEntry
from legendry.rules.shelf import Passage
from legendry.words import language_spoken

__all__ = ["action_for", "folded", "search", "search_with"]

PASSAGE_BOOST = 1.5
"""Multiplies a passage's score, to make up for its having no questions."""


def _scored(game: Game, question: str) -> list[tuple[float, RuleEntry]]:
    index = index_of(game, language_spoken())
    return [(hit.score, game.rules[index.ids[hit.place]]) for hit in rank(index, question)]


def search(game: Game, question: str) -> list[RuleEntry]:
    """The entries that answer a question, best first. The list is empty if nothing fits."""
    return [entry for _score, entry in _scored(game, question)]


@lru_cache(maxsize=8)
def index_of_passages(game: Game, language: str, passages: tuple[Passage, ...]) -> Index:
    documents = [of_passage(str(place), passage) for place, passage in enumerate(passages)]
    return build_index(documents, language, beside=index_of(game, language))


def search_with(
    game: Game, passages: Sequence[Passage], question: str
) -> list[RuleEntry | Passage]:
    """Like `search`, with passages from a table's packs ranked among the entries."""
    found: list[tuple[float, RuleEntry | Passage]] = [*_scored(game, question)]
    if passages:
        index = index_of_passages(game, language_spoken(), tuple(passages))
        found += [(PASSAGE_BOOST * hit.score, passages[hit.place]) for hit in rank(index, question)]
    return [one for _score, one in sorted(found, key=lambda pair: -pair[0])]


def action_for(game: Game, question: str) -> str | None:
    """The id of the entry whose button fits, if the question describes an action."""
    index = index_of(game, language_spoken())
    places, parsed = [hit.place for hit in rank(index, question)], parse_question(index, question)
    if not places or places[0] not in index.situations or parsed.name in index.names:
        return None
    if about(index, parsed.subject) and parsed.terms.keys() & index.asking:
        return None  # The question only asks what the entry is.
    return next((index.ids[place] for place in places if place in index.actions), None)
