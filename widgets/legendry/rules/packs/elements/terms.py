"""The keys of an adventure that belong to this game: what they may name, and their checks."""

from collections.abc import Iterator

from legendry.rules.adventure.adventure import Adventure, Hero
from legendry.rules.adventure.map import Flaw, traps
from legendry.rules.elements.book import RULES
from legendry.rules.elements.heroes.playbooks import Playbook, our_pack
from legendry.rules.elements.moves.shape import BasicMove, Move
from legendry.rules.packs.problems import quoted
from legendry.rules.packs.story.names import Term
from legendry.rules.shelf import Item, not_replaced_by
from legendry.words import _

OBSERVE = "observe-carefully"


def _playbooks(items: tuple[Item, ...]) -> list[Playbook]:
    own = [item for item in items if isinstance(item, Playbook)]
    return [*own, *not_replaced_by(own, our_pack().playbooks)]


def _moves(items: tuple[Item, ...]) -> list[Move]:
    return [*RULES.all(BasicMove), *(move for book in _playbooks(items) for move in book.moves)]


def move_terms(items: tuple[Item, ...]) -> Iterator[Term]:
    return ((move.id, [move.name, move.id.rpartition("/")[2]]) for move in _moves(items))


def playbook_terms(items: tuple[Item, ...]) -> Iterator[Term]:
    return ((book.id, [book.name]) for book in _playbooks(items) if not book.sub)


def observe_terms(items: tuple[Item, ...]) -> Iterator[Term]:
    move = next(move for move in RULES.all(BasicMove) if move.id == OBSERVE)
    return ((option.id, [option.id, option.text]) for option in move.options)


TERMS = {"move": move_terms, "playbook": playbook_terms, "observe": observe_terms}


def _hero_flaws(hero: Hero, books: dict[str, Playbook], moves: dict[str, Move]) -> Iterator[Flaw]:
    if not (book := books.get(hero.playbook)):
        yield Flaw(hero, "name", _("This hero needs a “playbook”."))
        return
    if hero.array >= len(book.stats):
        reason = _("The playbook has no stat array number {number}.", number=hero.array + 1)
        yield Flaw(hero, "array", reason)
    open_to_them = {
        move.id for one in books.values() if one.sub or one is book for move in one.moves
    }
    for id in hero.moves:
        if id not in open_to_them:
            reason = _(
                "“{name}” is not a move of this hero's playbook, or of a sub-playbook.",
                name=quoted(str(moves[id].name)),
            )
            yield Flaw(hero, "moves", reason)


def _traps_between_evenings(adventure: Adventure) -> Iterator[Flaw]:
    """This game has no Interlude to go on from, so a scene that ends an evening needs a way on."""
    if adventure.game == "elements" and any(scene.ends_act for scene in adventure.scenes):
        reported = [*traps(adventure)]
        yield from (one for one in traps(adventure, interludes=False) if one not in reported)


def adventure_flaws(adventure: Adventure, items: tuple[Item, ...]) -> Iterator[Flaw]:
    yield from _traps_between_evenings(adventure)
    heroes = [
        hero
        for hero in adventure.heroes
        if hero.playbook or hero.moves or adventure.game == "elements"
    ]
    with_moves = [one for scene in adventure.scenes for one in scene.approaches if one.move]
    if not (heroes or with_moves):
        return
    books = {book.id: book for book in _playbooks(items)}
    moves = {move.id: move for move in _moves(items)}
    for hero in heroes:
        yield from _hero_flaws(hero, books, moves)
    for approach in with_moves:
        if not (move := moves[approach.move]).rolled:
            reason = _("“{name}” is a move that is never rolled.", name=quoted(str(move.name)))
            yield Flaw(approach, "move", reason)
