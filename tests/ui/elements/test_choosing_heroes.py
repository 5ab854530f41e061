"""Choosing a playbook, playing its ready-made hero, and using moves that are told aloud."""

import pytest

from legendry import Table
from legendry.rules.elements.heroes.characters import Character
from legendry.rules.elements.heroes.counters import Counter
from legendry.rules.elements.heroes.creation import BeginCharacter
from legendry.rules.elements.heroes.known_moves import known_moves
from legendry.rules.elements.heroes.playbooks import playbook
from legendry.rules.elements.heroes.ready_heroes import PlayReadyHero
from legendry.rules.elements.heroes.showcase import showcase
from legendry.rules.elements.heroes.using import UseMove
from legendry.rules.elements.moves.shape import told_aloud
from legendry.rules.packs.loading import AddPack
from legendry.rules.refusal import Refusal
from tests.support.screen import seated

PACK = """
playbooks:
  - name: Bell Ringer
    starting_moves: 3
    moves:
      - {name: Peal, text: Everyone in the valley hears you.}
      - {name: Echo, text: Spend an Echo to be heard again., counter: Echoes}
      - {name: Toll, text: You ring., stat: solid, full: Loud, partial: Cracked, counter: Echoes}
      - {name: Hush, text: All falls silent.}
"""


def newest(table):
    return table.state.all(Character)[-1]


def ringer():
    """The ready-made table, and the screen of someone who has just made a Bell Ringer there."""
    table = Table.quick_start("elements")
    table.submit("host", AddPack(text=PACK))
    table.submit("host", BeginCharacter(playbook="bell-ringer"))
    return table, seated(table, f"seat-{newest(table).id}").do(*["Next"] * 4)


def test_each_playbook_is_offered_with_a_face_and_the_books_names_are_a_tap_away():
    screen = seated(Table.empty("elements"))
    cards = screen.select("button.playbook")
    assert len({card.find("img").get("data-picture") for card in cards}) == len(showcase())
    for shown in showcase().values():
        assert f"{shown.kind} {shown.pitch}" in screen.text()
    assert not screen.named("Warrior")
    assert not screen.do("I have the book", "Warrior").named("Play as")


@pytest.mark.parametrize("shown", showcase().values(), ids=list(showcase()))
def test_a_ready_made_hero_is_finished_in_one_tap(shown):
    table, hero = Table.empty("elements"), shown.hero
    book = playbook(table.state, shown.id)
    screen = seated(table).do(str(book.name), f"Play as {hero.name}")
    made = newest(table)
    assert made.made
    for field in ("name", "pronouns", "look", "chakras", "gear"):
        assert getattr(made, field) == getattr(hero, field)
    assert made.stats == book.stats[hero.array]
    assert tuple(known.move.id for known in known_moves(table.state, made.id)) == hero.moves
    assert screen.select(f".chip img[data-picture='{shown.face}']")


def test_a_hero_who_is_taken_comes_under_another_name_and_face():
    table = Table.quick_start("elements")
    screen = seated(table).do("Cast", "Add to the Cast")
    for _again in range(5):
        screen.do("Cast", "Add a player's character", "Kite Courier")
        offered = screen.named("Play as")[0].name
        screen.do("Play as")
        assert offered.startswith(f"Play as {newest(table).name} ")
    heroes = table.state.all(Character)
    assert len({str(hero.name) for hero in heroes}) == len(heroes) == 9
    faces = [one.get("data-picture") for one in screen.do("Sheet").select(".sheet .switcher img")]
    assert len(set(faces)) == 9


def test_a_packs_playbook_does_not_borrow_the_hero_of_the_one_that_it_replaces():
    table = Table.empty("elements")
    table.submit("host", AddPack(text="playbooks: {name: Kite Courier}"))
    assert not seated(table).do("Kite Courier").named("Play as")
    with pytest.raises(Refusal, match="no ready-made hero"):
        table.submit("host", PlayReadyHero(character=newest(table).id))


def test_moves_on_offer_say_how_they_are_used():
    _table, screen = ringer()
    assert f"Peal Everyone in the valley hears you. {told_aloud()}" in screen.text()
    assert "Toll You ring. Roll with Solid." in screen.text()


def test_a_move_that_is_told_aloud_goes_into_the_story():
    table, screen = ringer()
    screen.do("Finish", "Sheet")
    assert f"hears you. {told_aloud()}" in screen.text(".sheet")
    assert not screen.named("Use Toll")
    screen.do("Use Peal")
    story = seated(table, "Suyin").text("[role=log]")
    assert "Bell Ringer uses Peal" in story
    assert "Everyone in the valley hears you." in story
    peal, _echo, toll = known_moves(table.state, newest(table).id)
    with pytest.raises(Refusal):
        table.submit("seat-pc-suyin", UseMove(known=peal.id))
    with pytest.raises(Refusal, match="is rolled"):
        table.submit("host", UseMove(known=toll.id))


def test_using_a_move_spends_the_counter_that_it_shares():
    table, screen = ringer()
    screen.do("Finish", "Sheet")

    def echoes():
        return [one.value for one in table.state.all(Counter) if one.name == "Echoes"]

    assert screen.press("Use Echo") == "Echoes: none to spend yet"
    screen.do("Echoes: one more", "Echoes: one more", "Use Echo")
    assert echoes() == [1]
    screen.do("Undo")
    assert echoes() == [2]


def test_a_shapers_shaping_move_is_ticked_to_begin_with():
    shapers = [shown for shown in showcase().values() if str(shown.kind).startswith("Shapes")]
    assert len(shapers) == 4
    for shown in shapers:
        table = Table.empty("elements")
        table.submit("host", BeginCharacter(playbook=shown.id))
        screen = seated(table).do(*["Next"] * 4)
        every = [move.id for move in newest(table).playbook.moves]
        assert f"Ticked now: {len(every)}." in screen.press("Finish", {"moves[]": every})
        screen.do("Finish")
        assert "in any way" in str(known_moves(table.state, newest(table).id)[0].move.text)


def test_a_player_can_write_their_own_look_chakras_and_gear():
    table = Table.empty("elements")
    screen = seated(table).do("Kiln Keeper", "Write your own")
    screen.do("Next", name="Rook", look="a deserter's coat")
    screen.do("Write your own").do("Next", chakras="ashamed\nwatchful")
    screen.do("Write your own").do("Next", gear="a torn banner").do("Next", "Finish")
    hero = table.state.one(Character)
    assert (hero.look, hero.chakras, hero.gear) == (
        ("a deserter's coat",),
        ("ashamed", "watchful"),
        ("a torn banner",),
    )
