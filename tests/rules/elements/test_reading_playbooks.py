"""Our playbooks are read one at a time, and their passages say how each move is used."""

from legendry import Table
from legendry.rules.elements.heroes import playbooks
from legendry.rules.elements.heroes.characters import Character
from legendry.rules.elements.moves.shape import told_aloud
from tests.support.screen import seated


def test_each_file_is_named_for_its_playbook():
    for id, path in playbooks.our_files().items():
        book = playbooks.our_playbook(id)
        assert (book.id, book.sub) == (id, path.parent.name == playbooks.SUB_FOLDER)


def test_the_ready_made_table_reads_only_its_heroes_playbooks_and_the_sub_playbooks():
    playbooks.our_pack.cache_clear()
    playbooks.our_playbook.cache_clear()
    table = Table.quick_start("elements")
    seated(table, "Suyin").do("Sheet")
    used = {hero.playbook.id for hero in table.state.all(Character)}
    read = playbooks.our_playbook.cache_info().currsize
    subs = [book for book in playbooks.our_pack().playbooks if book.sub]
    assert read == len(used) + len(subs) < len(playbooks.our_files())


def test_a_passage_says_whether_a_move_is_told_aloud():
    for book in playbooks.our_pack().playbooks:
        for move in book.moves:
            lists = dict(playbooks.move_passage(move, book.name).lists)
            assert lists.get("How it is used") == (None if move.rolled else (told_aloud(),))
            assert lists.get("Counter") == ((move.counter,) if move.counter else None)
