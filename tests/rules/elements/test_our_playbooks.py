"""The playbooks that we ship: what each holds, and that every move can be played to its end."""

import re

import pytest

from legendry import Table, art
from legendry.rules.elements.book import RULES, STATS
from legendry.rules.elements.heroes.characters import Character
from legendry.rules.elements.heroes.comparing import outdone_by
from legendry.rules.elements.heroes.counters import Counter
from legendry.rules.elements.heroes.known_moves import known_moves, moves_to_roll
from legendry.rules.elements.heroes.playbooks import our_pack
from legendry.rules.elements.heroes.showcase import showcase
from legendry.rules.elements.rolls import Roll
from legendry.rules.elements.ties.respect import respects
from legendry.rules.lookup.fitting import best_fit
from legendry.words import speaking
from tests.rules.elements.evening import Evening
from tests.support.deciding import open_at, unanswerable

BOOKS = {book.id: book for book in our_pack().playbooks}
MAIN = [book for book in BOOKS.values() if not book.sub]
SUBS = [book for book in BOOKS.values() if book.sub]
MOVES = {move.id: move for book in BOOKS.values() for move in book.moves}
HOME = {move.id: book for book in BOOKS.values() for move in book.moves}
LONGEST_OPTION = 36
"""The most characters that fit on two lines of a phone's half-width button."""

every_playbook = pytest.mark.parametrize("book", MAIN, ids=lambda book: book.id)


def hero_with(*moves):
    """The ready-made table, with one more hero who knows these moves."""
    play, home = Evening(Table.quick_start("elements", seed=1)), HOME[moves[0]]
    book = MAIN[0] if home.sub else home
    play.do("BeginCharacter", playbook=book.id)
    id = play.state.all(Character)[-1].id
    spare = [move.id for move in reversed(book.moves) if move.id not in moves]
    play.do("ChooseMoves", character=id, moves=[*moves, *spare][: book.starting_moves])
    return play, id


def test_there_are_nine_playbooks_and_three_sub_playbooks_under_names_of_our_own():
    assert (len(MAIN), len(SUBS)) == (9, 3)
    assert all(len(book.moves) in (3, 4) for book in SUBS)
    in_the_book = {one.id for rule in ("playbooks", "sub-playbooks") for one in RULES[rule].choices}
    assert not in_the_book & BOOKS.keys()
    assert len(MOVES) == sum(len(book.moves) for book in BOOKS.values())
    assert [id for id in MOVES if id in RULES] == []


@every_playbook
def test_a_playbook_has_all_that_making_a_hero_asks_for(book):
    assert re.search(r"\bI\b", str(book.introduction))
    assert len(book.moves) >= 6
    assert sum(not move.rolled for move in book.moves) <= 2
    assert all(len(items) >= 2 for items in (book.names, *book.looks, *book.gear, book.backstory))
    assert len(book.chakras) > RULES.number("chakras", "count")
    assert [(set(array), sum(array.values())) for array in book.stats] == [(set(STATS), 2)] * 2
    assert {one.kind for one in book.improvements} == {"stat", "fortune", "move", "other"}


def test_no_playbook_outdoes_another():
    outdone = outdone_by(MAIN)
    assert {id: [book.id for book in others] for id, others in outdone.items() if others} == {}


def test_every_option_fits_a_phones_button():
    texts = [RULES.say(option.text) for move in MOVES.values() for option in move.options]
    assert [text for text in texts if len(text) > LONGEST_OPTION] == []


@every_playbook
def test_the_ready_made_hero_is_one_that_the_playbook_can_make(book):
    hero = showcase()[book.id].hero

    def one_from_each(chosen, lists):
        pairs = zip(chosen, lists, strict=True)
        return all(str(one) in map(str, items) for one, items in pairs)

    assert (hero.playbook, str(hero.name)) == (book.id, str(book.names[0]))
    assert hero.pronouns
    assert one_from_each(hero.look, book.looks)
    assert one_from_each(hero.gear, book.gear)
    assert one_from_each(hero.chakras, [book.chakras] * RULES.number("chakras", "count"))
    assert hero.moves == tuple(move.id for move in book.moves[: book.starting_moves])


def test_the_ready_made_heroes_differ_in_colour_and_hair():
    faces = [art.parts_of(one.face) for one in showcase().values()]
    for one, face in zip(showcase().values(), faces, strict=True):
        assert one.portrait.items() <= face.items()
    assert len({face["colour"] for face in faces}) == len({face["hair"] for face in faces}) == 9


def settle(play, pick):
    """Answer everything that is open, and return the words that were shown on the way."""
    shown = []
    while decisions := [*open_at(play.table.game, play.state).values()]:
        assert len(shown) < 200
        assert unanswerable(play.table) == []
        options = decisions[0].options
        shown += [str(decisions[0].asks), *(str(option.label) for option in options)]
        play.table.submit("host", pick(options).command)
    return shown


def ways_to_end(move):
    """Each tier of success, with each option that it may start by choosing."""
    for tier, total in (("full", 10), ("partial", 7)):
        options = move.options if getattr(move, tier).choose else ()
        yield from ((tier, total, option.id) for option in options)
        if not options:
            yield tier, total, None


@pytest.mark.parametrize("id", [id for id, move in MOVES.items() if move.rolled])
def test_a_rolled_move_can_be_played_to_its_end_whatever_is_chosen(id):
    play, hero = hero_with(id)
    move, known = MOVES[id], known_moves(play.state, hero)[0]
    settle(play, lambda options: options[-1])
    asks = any(str(option.text).endswith("?") for option in move.options)
    assert asks or any(one.effects for one in (move.full, move.partial, *move.options))
    assert any(outcome.choose for outcome in (move.full, move.partial)) == bool(move.options)
    for tier, total, option in ways_to_end(move):
        if not respects(play.state, "pc-borro", hero):
            play.do("SetRespect", giver="pc-borro", receiver=hero, held=True)
        needed = total - play.state.get(Character, hero).stats[move.stat]
        target = "npc-captain" if move.aimed else None
        roll = play.roll(hero, known.id, needed // 2, needed - needed // 2, target=target)
        assert roll.tier == tier
        if play.last.phase == "open" and getattr(move, tier).chooser != "roller":
            play.on_last("Keep")
        if option:
            play.choose(option)
            assert play.last.chosen[0] == option
        shown = settle(play, lambda options: options[0])
        assert {one.phase for one in play.state.all(Roll)} == {"finished"}
        assert [text for text in shown if "{" in text] == []


@pytest.mark.parametrize("id", [id for id, move in MOVES.items() if move.counter])
def test_a_move_that_keeps_a_tally_brings_its_counter_and_says_how_to_use_it(id):
    play, hero = hero_with(id)
    counters = [one.name for one in play.state.all(Counter) if one.character == hero]
    assert MOVES[id].counter in counters
    assert re.search(r"add an? .*\. (Spend|Untie) one", str(MOVES[id].text))


TYPED = [
    ("turn-the-wind", "I send a gust at the guards", "Lanzo una ráfaga contra los guardias"),
    ("kiln-breath", "I throw fire at the rope", "Lanzo fuego a la cuerda"),
    ("draw-the-tide", "I freeze the water under the cart", "Congelo el agua bajo el carro"),
    ("move-the-mountain", "I raise a wall of stone", "Levanto un muro de piedra"),
    ("just-you-and-me", "I challenge the captain to a duel", "Reto a la capitana a un duelo"),
    ("one-arrow", "I shoot an arrow at the lantern", "Disparo una flecha al farol"),
    ("light-fingers", "I steal the key", "Robo la llave"),
    ("string-and-springs", "I build a trap by the door", "Construyo una trampa en la puerta"),
    ("do-you-know-who-i-am", "I order the guard to open up", "Ordeno al guardia que abra"),
    ("this-will-sting", "I bandage his wound", "Curo su herida"),
]


@pytest.mark.parametrize(("id", "english", "spanish"), TYPED, ids=[one[0] for one in TYPED])
def test_what_a_player_would_type_marks_the_move(id, english, spanish):
    play, hero = hero_with(id)
    moves = moves_to_roll(play.state, hero)
    for language, line in (("en", english), ("es", spanish)):
        with speaking(language):
            offered = {key: f"{one.name}. {RULES.say(one.text)}" for key, one in moves.items()}
            assert moves.get(best_fit("elements", line, offered)) == MOVES[id], line
