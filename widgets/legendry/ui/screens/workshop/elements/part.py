"""This game's moves and playbooks, as the workshop offers them."""

from collections.abc import Iterable

from legendry.rules.elements.book import RULES
from legendry.rules.elements.heroes.playbooks import our_pack
from legendry.rules.elements.moves.shape import BasicMove, Move
from legendry.rules.packs.elements.terms import observe_terms, playbook_terms
from legendry.rules.packs.story.names import Term
from legendry.ui.screens.workshop.game_keys import Choice, GameKeys
from legendry.words import later


def _rolled_moves() -> list[Choice]:
    def stat(move: Move) -> str:
        return f"+{RULES.name(move.stat)}" if move.stat and move.stat in RULES else ""

    basic = [Choice(move.id, move.name, stat(move)) for move in RULES.all(BasicMove) if move.rolled]
    groups = {
        later("Any hero can roll these"): basic,
        later("Only one kind of hero has these"): _playbook_moves(only_rolled=True),
    }
    return [
        one
        for heading, (first, *rest) in groups.items()
        for one in (first._replace(heading=heading), *rest)
    ]


def _playbook_moves(only_rolled: bool = False) -> list[Choice]:
    return [
        Choice(move.id, move.name, book.name)
        for book in our_pack().playbooks
        for move in book.moves
        if move.rolled or not only_rolled
    ]


def _named(terms: Iterable[Term]) -> list[Choice]:
    return [Choice(id, [*names][-1]) for id, names in terms]


PART = GameKeys(
    lacks=frozenset(
        {
            *("class", "difficulty", "ability", "strike", "upholds", "breaks", "chorus"),
            *("positive", "negative", "legendary_success", "legendary_failure", "try_again"),
            *("interlude", "answers", "pattern", "last_scenes", "important"),
            *("premise", "community", "introduction", "principles", "special_rules"),
            *("backgrounds", "background", "option", "bond_with", "dice"),
        }
    ),
    choices={
        "move": _rolled_moves,
        "moves": _playbook_moves,
        "playbook": lambda: _named(playbook_terms(())),
        "observe": lambda: _named(observe_terms(())),
    },
    results={"full": "10+", "partial": "7–9", "miss": later("Miss")},
)
