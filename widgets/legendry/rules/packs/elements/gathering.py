"""The playbooks that a table has loaded or typed in, gathered for saving as a pack."""

from collections.abc import Iterable, Sequence
from itertools import zip_longest
from typing import TypeVar

from legendry.rules.elements.heroes.characters import Character
from legendry.rules.elements.heroes.known_moves import known_moves
from legendry.rules.elements.heroes.playbooks import Playbook, from_packs, from_the_book, playbooks
from legendry.rules.elements.moves.shape import Move, Outcome
from legendry.rules.packs.writing import stated, told_apart
from legendry.rules.shelf import slug
from legendry.rules.state import State
from legendry.words import Text

T = TypeVar("T")


def _once(items: Iterable[T]) -> list[T]:
    kept: list[T] = []
    kept += (item for item in items if item not in kept)
    return kept


def _lists(picks: Iterable[Sequence[Text]]) -> list[list[str]]:
    """Everyone's first item makes the first list, and so on."""
    columns = zip_longest(*picks, fillvalue="")
    return [_once(str(item) for item in column if item) for column in columns]


def _outcome(outcome: Outcome | None) -> dict[str, object] | None:
    """`choose` is always there, so that a tier with nothing else is still written."""
    return {**stated(outcome), "choose": outcome.choose} if outcome else None


def _moves(moves: Iterable[Move]) -> list[dict[str, object]]:
    different = _once(move.but(id="", stat=move.stat if move.rolled else None) for move in moves)
    return [
        {
            **stated(move),
            "name": name,
            "full": _outcome(move.full),
            "partial": _outcome(move.partial),
        }
        for move, name in zip(different, told_apart(move.name for move in different), strict=True)
    ]


def _written(book: Playbook, pcs: list[Character], typed: list[Move]) -> dict[str, object]:
    """Where the playbook has no list, what its players typed makes one."""
    moves = _moves([*book.moves, *typed])
    # Under a translated name, it takes the place of the book's only by its id.
    id = "" if book.id == slug(str(book.name)) else book.id
    if book.sub:
        return {"id": id, **stated(book), "moves": moves}
    if book.by_hand:
        book = Playbook(id=book.id, name=book.name, fortune=pcs[0].max_fortune)
    usual = from_the_book()
    return {
        "id": id,
        "name": book.name,
        "introduction": book.introduction,
        "names": book.names or _once(str(pc.name) for pc in pcs),
        "looks": book.looks or _lists(pc.look for pc in pcs),
        "chakras": book.chakras or _once(str(one).strip() for pc in pcs for one in pc.chakras),
        "gear": book.gear or _lists(pc.gear for pc in pcs),
        "stats": book.stats or _once(pc.stats for pc in pcs),
        "fortune": book.fortune,
        "starting_moves": book.starting_moves if book.moves else None,
        "moves": moves,
        "backstory": () if book.backstory == usual.backstory else book.backstory,
        "improvements": () if book.improvements == usual.improvements else book.improvements,
    }


def gathered(state: State) -> list[dict[str, object]]:
    """Those from packs, those filled in from the book, and any that a typed move belongs to."""
    on_offer = {slug(str(book.name)): book for book in playbooks(state) if not book.by_hand}
    books = {slug(book.name): book for book in from_packs(state)}
    pcs: dict[str, list[Character]] = {}
    typed: dict[str, list[Move]] = {}
    for pc in (pc for pc in state.all(Character) if pc.made):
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
    return [_written(book, pcs.get(key, []), typed.get(key, [])) for key, book in books.items()]
