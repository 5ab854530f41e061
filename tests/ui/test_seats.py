"""A seat is one person's: their notes and whispers reach nobody else, and Undo leaves them in."""

import pytest

from legendry import Refusal, Table
from legendry.rules.elements.heroes.chi import GainChi
from legendry.rules.elements.world.cast import AddNpc
from legendry.rules.seat_changes import GiveCharacter, RemoveSeat, Welcome
from legendry.rules.seats import AddSeat
from legendry.rules.state import DISPLAY, HOST
from legendry.rules.talk import Say
from legendry.table import Undo, folder
from legendry.table.access.door import Door
from legendry.table.access.keys import Access, Keyring
from legendry.table.access.lobby import Lobby
from legendry.table.saves import export_save, import_save
from legendry.ui.screens.dashboard import DashboardScreen
from legendry.ui.shared.visit import Venue, Visit
from tests.support.hearing import heard_by
from tests.support.screen import Screen, seated


class Evening:
    """A saved table with its door open, and the host on Invite."""

    def __init__(self, game, data_dir):
        self.table, self.lobby = Table.quick_start(game, data_dir=data_dir), Lobby(data_dir)
        self.venue = Venue(data_dir, self.lobby, keyed=True)
        self.host = seated(self.table, venue=Venue(data_dir, self.lobby))
        self.host.do("Invite", "Open the door")

    def come(self, key):
        query = {"table": self.table.id, "key": key}
        return Screen(Visit(self.venue, query), DashboardScreen)

    def by_link(self, name):
        seat = self.table.view(name).seat.id
        return self.come(Keyring(self.lobby).key(Access(self.table.id, seat)))

    def by_the_door(self, choice, answer=None):
        visitor = self.come(Door(self.lobby, self.table).key).do(choice)
        if answer:
            self.host.do(answer)
        visitor.page.refresh()
        return self.come(visitor.page.facts["leave"]["key"])


def all_shown_to(screen):
    for tab in ("Story", "Notes", "Take something back", "Read the chronicle", "Cast"):
        screen.do(tab)
    screen.do("Search the campaign", query="private")
    return str(screen.do("Story").sent)


@pytest.fixture
def evening(tmp_path):
    return Evening("elements", tmp_path)


def confide(evening, person, name):
    person.do("Notes").do("Private notes", text="private HUNCH").do("Story")
    person.do("Whisper").say("private ASKED")
    to = evening.table.view(name).seat.id
    evening.table.submit("host", Say(text="private TOLD", whisper_to=to))


@pytest.mark.parametrize(("game", "name"), [("elements", "Suyin"), ("leyenda", "Ysolde")])
@pytest.mark.parametrize("way", ["door", "link"])
def test_someone_new_gets_the_character_and_none_of_the_former_players_words(
    tmp_path, game, name, way
):
    evening = Evening(game, tmp_path)
    former = evening.by_the_door(name)
    confide(evening, former, name)
    if way == "door":
        new = evening.by_the_door(name, "Someone new")
    else:
        card = f"[data-key={evening.table.view(name).seat.id}] button"
        for label in ("Change who plays", "Someone new takes over"):
            [button] = (
                x for x in evening.host.named(label) if x.element in evening.host.select(card)
            )
            assert button.press() == ""
        assert "changed hands" in button.press()
        new = evening.by_link(name)
    new.say("Here I am")
    evening.table.refresh()
    assert heard_by(evening.table, "display")[-1] == f"{name}: “Here I am”"
    for words in ("HUNCH", "ASKED", "TOLD"):
        assert words not in all_shown_to(new)
        assert words in all_shown_to(former)
    assert f"{name}'s former player" in former.text("header")


def test_a_former_player_cannot_undo_what_their_character_did(evening):
    former = evening.by_the_door("Suyin").do("Stand Fast").roll(1, 1)
    evening.by_the_door("Suyin", "Someone new")
    assert former.press("Undo") == "You have nothing to undo."


def test_the_same_person_on_a_new_device_has_everything_on_both(evening):
    phone = evening.by_the_door("Suyin")
    confide(evening, phone, "Suyin")
    laptop = evening.by_the_door("Suyin", "The same person, on a new device")
    for device in (phone, laptop):
        assert all(words in all_shown_to(device) for words in ("HUNCH", "ASKED", "TOLD"))


def test_whoever_runs_the_game_next_has_the_secrets_but_no_earlier_whisper(evening):
    table, former = evening.table, evening.by_link("MC")
    table.write_note("MC", "private", "private HUNCH")
    table.write_note("MC", "secret", "the PLAN")
    table.submit("Tam", Say(text="private ASKED", whisper_to="gm"))
    table.submit("host", Welcome(in_place_of="seat-mc"))
    table.submit("Tam", Say(text="private LATER", whisper_to="gm"))
    former.page.refresh()
    former.sent.clear()
    shown = all_shown_to(evening.by_link("MC"))
    assert [one in shown for one in ("PLAN", "LATER", "HUNCH", "ASKED")] == [
        True,
        True,
        False,
        False,
    ]
    shown = all_shown_to(former)
    assert [one in shown for one in ("PLAN", "LATER", "HUNCH")] == [False, False, True]


def test_a_second_person_joins_the_chorus_beside_the_first(tmp_path):
    evening = Evening("leyenda", tmp_path)
    first = evening.by_the_door("Chorus")
    second = evening.by_the_door("Chorus", "Someone new")
    first.say("We hope")
    assert "We hope" in second.say("We fear").text()
    assert "We fear" in first.text()


def test_a_knock_is_answered_once(evening):
    evening.by_the_door("Suyin")
    evening.come(Door(evening.lobby, evening.table).key).do("Suyin")
    [button] = evening.host.named("Someone new")
    assert [bool(button.press()) for _tap in range(2)] == [False, True]
    assert len(evening.table.seats) == len(Table.quick_start("elements").seats) + 1


@pytest.mark.parametrize("choice", ["Make my own character", "Suyin"])
def test_the_hosts_undo_passes_over_a_friends_joining(evening, choice):
    table = evening.table
    evening.by_the_door("Suyin")
    chi = table.state.thing("pc-tam").chi
    table.submit("host", GainChi(character="pc-tam"))
    friend = evening.by_the_door(choice, "Someone new" if choice == "Suyin" else None)
    table.refresh()
    joining = table.history.newest
    evening.host.do("Undo")
    assert table.state.thing("pc-tam").chi == chi
    friend.say("Still here")
    with pytest.raises(Refusal, match="not yours"):
        table.submit("host", Undo(entry=joining))


def test_a_seat_that_someone_has_taken_outlives_the_action_that_added_it(evening, tmp_path):
    table = evening.table
    added = table.submit("host", AddSeat())
    friend = evening.by_the_door("Player 5")
    table.submit("host", Say(text="A whisper", whisper_to=added.events[0].seat.id))
    undo = table.submit("host", Undo(entry=added.number))
    assert "A whisper" in friend.say("Still here").text()
    table.submit("host", Undo(entry=undo.number))
    export_save(table, tmp_path / "save")
    assert import_save(tmp_path / "save", tmp_path).state.all(type(DISPLAY)) == table.seats[1:-1]


def test_a_seat_that_nobody_took_goes_with_its_undo(evening):
    before = evening.table.seats
    evening.table.submit("host", AddSeat())
    evening.table.submit("host", Undo())
    assert evening.table.seats == before


def test_one_person_can_hold_two_characters_and_an_empty_seat_can_be_removed(evening):
    table = evening.table
    with pytest.raises(Refusal, match="characters to someone else"):
        table.submit("host", RemoveSeat(seat="seat-pc-tam"))
    with pytest.raises(Refusal, match="needs that seat"):
        table.submit("host", RemoveSeat(seat="seat-mc"))
    table.submit("host", GiveCharacter(character="pc-tam", seat="seat-pc-suyin"))
    for hero in ("pc-tam", "pc-suyin"):
        assert table.submit("seat-pc-suyin", Say(text="Me", speaker=hero))
    table.submit("host", RemoveSeat(seat="seat-pc-tam"))
    for seat, say in (
        ("seat-pc-tam", Say(text="Me")),
        ("MC", Say(text="You", whisper_to="seat-pc-tam")),
    ):
        with pytest.raises(Refusal):
            table.submit(seat, say)


def test_an_undo_does_not_fall_on_an_earlier_action_once_the_mc_has_taken_its_own_back(evening):
    table, tam = evening.table, evening.by_link("Tam").say("First").say("Second")
    undo = tam.named("Undo")[0]
    table.refresh()
    table.submit("MC", Undo(entry=table.history.newest))
    assert "already been taken back" in undo.press()
    assert "First" in tam.text("[role=log]")


def test_hosting_brings_neither_the_running_of_the_game_nor_its_secrets(evening):
    state, only_hosts = evening.table.state, HOST.but(stands_in=False, behind_the_screen=False)
    assert list(state.seen_by(only_hosts)) == list(state.seen_by(DISPLAY)) != list(state)
    assert Welcome().may_send(only_hosts, state)
    assert not AddNpc(name="Spy").may_send(only_hosts, state)
    assert not Welcome().may_send(state.thing("seat-mc"), state)


def test_only_the_hearer_learns_of_a_hidden_npc_who_whispers(evening):
    table = evening.table
    spy = table.submit("MC", AddNpc(name="Vesna", about="A LIMP", hidden=True)).events[0].npc.id
    table.submit("MC", Say(text="Come alone", speaker=spy, whisper_to="seat-pc-tam"))
    assert table.state.thing(spy).hidden
    assert "Vesna" in evening.by_link("Tam").text("[role=log]")
    assert "LIMP" not in all_shown_to(evening.by_link("Tam"))
    assert "Vesna" not in all_shown_to(evening.by_link("Borro"))


@pytest.mark.parametrize("reloads", [False, True])
def test_a_whisper_stays_one_when_the_table_is_deleted_and_brought_back(evening, tmp_path, reloads):
    table, tam = evening.table, evening.by_link("Tam").do("Whisper")
    folder.delete(table.id, tmp_path)
    assert "deleted this table" in tam.text()
    if reloads:
        memory, tam = tam.page.facts["memory"], evening.come(tam.page.context.visit.query["key"])
        tam.receive({"hello": {"memory": memory}})
    folder.undelete(table.id, tmp_path)
    assert tam.select("[aria-pressed=true].whispers")
    assert "Psst" in tam.say("Psst").text()
    assert "Psst" not in evening.by_link("Borro").text()


def test_a_whisper_that_reaches_a_page_which_has_forgotten_it_is_still_a_whisper(evening):
    [send] = evening.by_link("Tam").do("Whisper").named("Send")
    send.screen = evening.by_link("Tam")
    assert send.press({"text": "Psst"}) == ""
    assert "Psst" in evening.by_link("MC").text()
    assert "Psst" not in evening.by_link("Borro").text()
