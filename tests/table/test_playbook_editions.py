"""A hero in a released save keeps the playbook that they were made from, in every language."""

import pytest

from legendry.rules.elements.heroes.characters import Character
from legendry.rules.elements.heroes.known_moves import KnownMove, moves_to_learn
from legendry.rules.elements.heroes.playbooks import our_pack
from legendry.table.saves import import_save
from legendry.words.catalogue import LOCALES, read_catalogue
from legendry.words.extraction import shipped_in
from tests.support.released import unpacked

FIRST_EDITION = {
    "kite-courier": ["ride-the-wind", "seen-from-above", "couriers-seal"],
    "kiln-keeper": ["call-the-fire", "fired-hard", "banked-coals"],
    "go-between": ["pour-the-tea", "i-know-your-mother", "favours-owed"],
}
SUB_PLAYBOOK_MOVES = {move.id for book in our_pack().playbooks if book.sub for move in book.moves}


@pytest.fixture(scope="module", params=[1, 2], ids=lambda number: f"format-{number}")
def state(request, tmp_path_factory):
    folder = tmp_path_factory.mktemp("editions")
    save = unpacked(f"format-{request.param}/elements-wandered.jsonl", folder / "save")
    return import_save(save, folder).state


def heroes(state):
    found = [hero for hero in state.all(Character) if hero.playbook.id in FIRST_EDITION]
    assert {hero.playbook.id for hero in found} == FIRST_EDITION.keys()
    return found


def test_a_hero_keeps_the_moves_and_numbers_of_their_edition(state):
    for hero in heroes(state):
        book = hero.playbook
        assert [move.id for move in book.moves] == FIRST_EDITION[book.id]
        assert (book.starting_moves, len(book.improvements)) == (1, 6)


def test_improving_offers_their_own_edition_and_todays_sub_playbooks(state):
    for hero in heroes(state):
        mine = (one for one in state.all(KnownMove) if one.character == hero.id)
        known = {one.move.id for one in mine if not one.forgotten}
        offered = {*FIRST_EDITION[hero.playbook.id], *SUB_PLAYBOOK_MOVES} - known
        assert offered <= moves_to_learn(state, hero).keys()
        todays = next(book for book in our_pack().playbooks if book.id == hero.playbook.id)
        added = {move.id for move in todays.moves} - offered - known
        assert added
        assert added.isdisjoint(moves_to_learn(state, hero))


def test_all_the_words_of_their_edition_are_still_translated(state):
    spanish = read_catalogue(LOCALES / "es")
    texts = set(shipped_in([heroes(state), state.all(KnownMove)]))
    assert len(texts) > 100
    found = {text: spanish.get(text.source, text.context or None) for text in texts}
    assert [text for text, message in found.items() if not (message and message.string)] == []
