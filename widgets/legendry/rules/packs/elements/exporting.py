"""The playbooks that a table has loaded or typed in, gathered for saving as a pack."""

from collections.abc import Iterable, Sequence
from typing import TypeVar

from legendry.rules.elements.book import RULES
from legendry.rules.elements.heroes.characters import STEPS, Character, MakingStep
from legendry.rules.elements.heroes.known_moves import known_moves
from legendry.rules.elements.heroes.playbooks import Playbook, from_packs, from_the_book, playbooks
from legendry.rules.elements.moves.shape import Move, Outcome, Tier
from legendry.rules.packs.elements.moves import REACH
from legendry.rules.packs.story.names import unique_names
from legendry.rules.packs.writing import non_default_fields
from legendry.rules.shelf import slug
from legendry.rules.state import State
from legendry.words import Text

T = TypeVar("T")


def _without_repeats(items: Iterable[T]) -> list[T]:
    kept: list[T] = []
    kept += (item for item in items if item not in kept)
    return kept


def _lists(offered: Sequence[Sequence[Text]], picks: Iterable[Sequence[Text]]) -> list[list[str]]:
    """The offered lists, with each player's first typed item added to the first, and so on."""
    lists = [[*map(str, items)] for items in offered]
    for items in picks:
        for place, item in enumerate(map(str, items)):
            if not any(item in one for one in lists[: len(offered)]):
                lists += [[] for _missing in range(len(lists), place + 1)]
                lists[place] = _without_repeats([*lists[place], item])
    return lists


def _outcome(move: Move, tier: Tier) -> dict[str, object] | None:
    """One result of a rolled move. A pack needs both, so a blank one gets the tier's own text."""
    if not move.rolled:
        return None
    outcome = (move.full if tier == "full" else move.partial) or Outcome(text="")
    if not outcome.choose:
        outcome = Outcome(text=outcome.text, effects=outcome.effects)
    blank = not (outcome.text or outcome.choose or outcome.effects)
    return non_default_fields(Outcome(text=RULES[tier].text) if blank else outcome)


def _clamped(amount: int) -> int:
    return max(-REACH, min(amount, REACH))


def _moves(moves: Iterable[Move]) -> list[dict[str, object]]:
    different = _without_repeats(
        move.but(id="", stat=move.stat if move.rolled else None) for move in moves
    )
    return [
        {
            **non_default_fields(move),
            "name": name,
            "respect_bonus": (move.rolled and _clamped(move.respect_bonus)) or None,
            "full": _outcome(move, "full"),
            "partial": _outcome(move, "partial"),
        }
        for move, name in zip(different, unique_names(move.name for move in different), strict=True)
    ]


def _finished_with(step: MakingStep, pcs: Iterable[Character]) -> list[Character]:
    """The characters who have finished that step, and so no longer hold its example answers."""
    return [pc for pc in pcs if pc.made or STEPS.index(pc.stage) > STEPS.index(step)]


def _playbook_mapping(book: Playbook, pcs: list[Character], typed: list[Move]) -> dict[str, object]:
    """A playbook as a pack's mapping, with what its players typed added to its lists."""
    moves = _moves([*book.moves, *typed])
    # A playbook with a translated name needs its id, to replace the one from the book.
    id = "" if book.id == slug(str(book.name)) else book.id
    if book.sub:
        return {"id": id, **non_default_fields(book), "moves": moves}
    if book.by_hand:
        book = Playbook(id=book.id, name=book.name, fortune=pcs[0].max_fortune)
    usual = from_the_book()
    chakras = (*book.chakras, *(one for pc in _finished_with("chakras", pcs) for one in pc.chakras))
    typed_stats = [
        pc.stats for pc in _finished_with("stats", pcs) if pc.playbook.by_hand or not book.stats
    ]
    arrays = (
        {stat: _clamped(amount) for stat, amount in array.items()}
        for array in (*book.stats, *typed_stats)
    )
    return {
        "id": id,
        "name": book.name,
        "introduction": book.introduction,
        "names": book.names or _without_repeats(str(pc.name) for pc in pcs),
        "looks": _lists(book.looks, (pc.look for pc in pcs)),
        "chakras": _without_repeats(str(one).strip() for one in chakras),
        "gear": _lists(book.gear, (pc.gear for pc in _finished_with("gear", pcs))),
        "stats": _without_repeats(arrays),
        "fortune": book.fortune,
        "starting_moves": book.starting_moves if book.moves else None,
        "moves": moves,
        "backstory": () if book.backstory == usual.backstory else book.backstory,
        "improvements": () if book.improvements == usual.improvements else book.improvements,
    }


def export_items(state: State) -> list[dict[str, object]]:
    """The playbooks to export: from packs, filled in from the book, or holding a typed move."""
    on_offer = {slug(str(book.name)): book for book in playbooks(state) if not book.by_hand}
    books = {slug(book.name): book for book in from_packs(state)}
    pcs: dict[str, list[Character]] = {}
    typed: dict[str, list[Move]] = {}
    for pc in _finished_with("look", state.all(Character)):
        main = slug(str(pc.playbook.name))
        pcs.setdefault(main, []).append(pc)
        if pc.playbook.by_hand:
            books.setdefault(main, pc.playbook)
        for known in known_moves(state, pc.id):
            if known.move.id == known.id:
                source = str(known.source).strip()
                key = slug(source) if source else main
                book = pc.playbook if key == main else Playbook(id=key, name=source, sub=True)
                books.setdefault(key, on_offer.get(key, book))
                typed.setdefault(key, []).append(known.move)
    return [
        _playbook_mapping(book, pcs.get(key, []), typed.get(key, [])) for key, book in books.items()
    ]
