"""The guests' handlers, over real sockets and with no browser."""

import json
import re
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import psutil
import pytest
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from legendry import Table
from legendry.hosting.guests.guest import BURST_SECONDS, LEAST_COST_SECONDS
from legendry.hosting.guests.handlers import HOSTS_KEY, TURNED_AWAY
from legendry.hosting.guests.house import MOST_FOR_A_SEAT
from legendry.rules.elements.world.cast import AddNpc, AddPlace
from legendry.rules.elements.world.plots import HatchPlot
from legendry.rules.elements.world.tags import PlaceTag
from legendry.rules.overrides import Override
from legendry.rules.seat_changes import RemoveSeat
from legendry.rules.seats import AddSeat
from legendry.rules.talk import Say
from legendry.table import Undo, folder
from legendry.table.access.door import MOST_SEATS, Door
from legendry.table.access.keys import BACKUP_READER, EVERY_TABLE, Access, Keyring
from legendry.table.access.lobby import Lobby
from legendry.table.saves import export_save, import_save
from tests.support.browsing import link_to
from tests.support.guests import Remote, closing_code, socket_to
from tests.support.jupyter import until
from tests.support.released import released_table, seat_keys, unpacked
from tests.support.serving import Served, get


@pytest.fixture
def table(served):
    with closing(Table.quick_start("elements", data_dir=served.data_dir)) as table:
        yield table


@pytest.fixture
def door(served, table):
    return Door(Lobby(served.data_dir), table)


@pytest.fixture
def come(served, table):
    """Arrive by a seat's name, or with a key."""
    guests = []

    def arrive(seat="", key="", at=table):
        link = f"{served.origin}/?table={at.id}#key={key}" if key else link_to(served, at, seat)
        guests.append(Remote(link))
        return guests[-1]

    yield arrive
    for guest in guests:
        guest.close()


def key_given_to(visitor):
    while not visitor.facts.get("leave"):
        visitor.hear()
    return visitor.facts["leave"]["key"]


def test_a_guests_page_has_no_kernel_no_voila_and_no_inline_script(served, table):
    answer = get(link_to(served, table, "Tam"))
    page, policy = answer.read().decode(), answer.headers["Content-Security-Policy"]
    assert "script-src 'self';" in policy
    [script] = re.findall(r"<script(.*?)</script>", page, re.DOTALL)
    [address] = re.fullmatch(r' type="module" async src="(.*)">', script).groups()
    assert not re.search("voila|jupyterapp", get(f"{served.origin}/{address}").read().decode())
    assert "Set-Cookie" not in answer.headers


def test_a_key_opens_its_own_seat_and_nothing_else(served, table):
    link = link_to(served, table, "Suyin")
    other = Table.quick_start("elements", data_dir=served.data_dir)
    keepers = Keyring(Lobby(served.data_dir)).key(Access(EVERY_TABLE, BACKUP_READER))
    wrong = [link.replace(table.id, other.id), link.replace(f"table={table.id}", ""), link[:-1]]
    wrong.append(f"{served.origin}/?table={table.id}#key={keepers}")
    assert [closing_code(one) for one in wrong] == [TURNED_AWAY] * 4
    assert [get(one.replace("#", "&")).status for one in wrong] == [403] * 4, "as an older link"
    assert closing_code(served.link.replace("#", f"?table={table.id}#")) == HOSTS_KEY
    assert closing_code(link, "keeper") == TURNED_AWAY


@pytest.mark.parametrize("first", ['{"hello": {}}', '{"key": 1}', "[", b"\xff"])
def test_a_socket_that_does_not_begin_with_its_key_is_sent_nothing(served, table, first):
    link = link_to(served, table, "Suyin")
    address = link.replace("http", "ws", 1).replace("?", "socket?").replace("#", "&")
    with connect(address, proxy=None) as socket, pytest.raises(ConnectionClosed, match="4403"):
        socket.send(first)
        socket.recv(30)


@pytest.mark.parametrize("seat", ["Suyin", "display"])
def test_no_secret_and_no_other_seats_power_reaches_a_seat(come, table, seat):
    guest = come(seat)
    table.write_note("host", "secret", "MARKER")
    spy = table.submit("host", AddNpc(name="MARKER", about="MARKER", hidden=True)).events[0].npc.id
    for command in [
        AddPlace(name="MARKER", hidden=True),
        PlaceTag(bearer=spy, text="MARKER"),
        HatchPlot(name="MARKER", notes="MARKER"),
        Override(thing="npc-captain", field="notes", value="MARKER"),
        Say(text="For all to hear"),
    ]:
        table.submit("host", command)
    guest.sees("For all to hear")

    newest = table.history.newest
    for screen, action, args in [
        ("table", "Override", {"thing": "pc-borro", "field": "chi", "value": 4}),
        ("table", "GainChi", {"character": "pc-borro"}),
        ("table", "Reveal", {"thing": spy}),
        ("table", "Undo", {"entry": newest}),
        ("table", "AddSeat", {}),
        ("notes", "save_note", {"pad": "secret", "text": "x", "was": "MARKER"}),
        ("table", "download_save", {}),
        ("invite", "revoke", {"seat": "display"}),
        ("invite", "open_door", {"on": True}),
        ("copying", "lines_from", {"table": table.id, "first": 1}),
        ("first", "carry_on", {"table": table.id}),
    ]:
        assert not guest.tap(action, args, screen=screen)["done"], action
    for tab in ("gm", "invite", "settings", "cast", "notes", "history", "chronicle"):
        guest.tap("show_tab", {"tab": tab}, screen="table")
    table.refresh()
    assert table.history.newest == newest
    assert not re.search("MARKER|Engineer Dao|sells the rain|Seat link", str(guest.sent))


def test_a_tap_that_is_sent_again_on_a_new_socket_happens_once(come, table):
    first = come("Suyin").do("Stand Fast")
    roll = first.named("Roll")[0]
    screen = roll.element.xpath("ancestor::*[@data-screen][1]/@data-screen")[0]
    tap = {"id": "same", "screen": screen, "action": roll.action, "args": roll.args()}
    first.receive(tap)
    again = Remote(first.link, first.facts["memory"])
    with closing(again):
        again.receive(tap)
    table.refresh()
    assert table.state.thing("campaign").rolls == 1
    assert again.sent[-1]["answer"]["done"]


def test_what_is_no_message_is_passed_over_and_a_huge_one_ends_only_that_socket(come):
    guest, other = come("Suyin"), come("Tam")
    for frame in ("", "[", "[" * 100_000, "null", '{"hello": 1}', '{"id": "a"}', b"\xff\n", b""):
        guest.socket.send(frame)
    guest.say("Still here")
    with pytest.raises(ConnectionClosed):
        guest.say("x" * 600_000)
    other.sees("Still here")


def test_a_flood_is_slowed_however_many_sockets_it_uses_and_others_play_on(come):
    flooders, other = [come("Suyin") for _ in range(4)], come("Tam")
    each = int(BURST_SECONDS / LEAST_COST_SECONDS) * 5
    for flooder in flooders:
        for number in range(each):
            flooder.socket.send(json.dumps({"id": str(number), "action": "none"}))
    for number in range(5):
        other.say(f"Line {number}")
    for flooder in flooders:
        flooder.refresh()
    answered = sum("answer" in message for flooder in flooders for message in flooder.sent)
    assert 0 < answered < each


def test_a_guest_who_has_stopped_reading_holds_nobody_up(served, come, table):
    with socket_to(link_to(served, table, "Suyin"), max_queue=1, compression=None) as deaf:
        for _ in range(600):  # More than the system will hold for them.
            deaf.send('{"hello": {}}')
        speaker, hearer = come("Tam"), come("Borro")
        table.submit("host", Say(text="From the host"))
        speaker.sees("From the host").say("From a guest")
        hearer.sees("From a guest")


def test_a_seats_oldest_page_makes_way_for_one_too_many(come):
    oldest, *rest = [come("Suyin") for _ in range(MOST_FOR_A_SEAT + 1)]
    with pytest.raises(ConnectionClosed, match="4429"):
        oldest.sees("never said")
    rest[0].say("Still here")


def test_a_revoked_seat_is_gone_at_once(served, come, table, door):
    guest, lobby = come("Suyin"), Lobby(served.data_dir)
    until(lambda: lobby.present().get(table.id) == ["seat-pc-suyin"])
    door.revoke("seat-pc-suyin")
    assert "Monsoon" not in guest.sees("This link does not open a table").text()
    until(lambda: table.id not in lobby.present())
    assert closing_code(guest.link) == TURNED_AWAY


def test_players_are_told_of_a_deleted_table_and_come_back_with_it(served, come, table):
    guest = come("Suyin")
    table.close()
    folder.delete(table.id, served.data_dir)
    guest.sees("The host has deleted this table")
    folder.undelete(table.id, served.data_dir)
    guest.sees("Stand Fast").say("Back again")


def test_a_player_is_told_of_a_removed_seat_and_comes_back_with_it(come, table):
    seat = table.submit("host", AddSeat()).events[0].seat.id
    guest = come(seat)
    table.submit("host", RemoveSeat(seat=seat))
    guest.sees("Your seat has been taken back")
    table.submit("host", Undo())
    guest.sees("Your seat has been taken back", there=False).say("Back again")


def test_a_tables_file_is_let_go_when_its_last_guest_leaves(served, come, table):
    def is_open():
        files = psutil.Process(served.process.pid).open_files()
        return str(table.path.resolve()) in [file.path for file in files]

    guest = come("Suyin").do("Stand Fast", "Roll", "Sheet", "Cast", "Rules")
    assert is_open()
    guest.close()
    until(lambda: not is_open(), 10)


@pytest.mark.slow
def test_a_locked_table_says_so_and_other_tables_play_on(served, come, table):
    stuck = come("Suyin")
    elsewhere = come("Tam", at=Table.quick_start("elements", data_dir=served.data_dir))
    with closing(sqlite3.connect(table.path)) as holder, ThreadPoolExecutor() as threads:
        holder.execute("BEGIN IMMEDIATE")
        refusal = threads.submit(stuck.press, "Send", {"text": "Held up"})
        elsewhere.say("Not held up")
        assert not refusal.done()
        assert "holding up this table" in refusal.result()
    stuck.say("Free again")


def test_the_door_starts_closed_and_looking_in_claims_nothing(come, table, door):
    assert door.key is None
    door.open()
    visitor = come(key=door.key)
    names = {control.name.split()[0] for control in visitor.controls()}
    assert names == {"Suyin", "Borro", "Auntie", "Tam", "Make"}
    for seat in ("seat-mc", "display", "host", "nobody"):
        assert not visitor.tap("claim", {"seat": seat}, screen="joining")["done"]
    assert not visitor.tap("Say", {"text": "Hello"}, screen="joining")["done"]
    table.refresh()
    assert (table.taken, table.history.newest) == (frozenset(), 1)

    was = door.key
    door.close()
    visitor.sees("This link does not open a table")
    door.open()
    assert door.key != was


def test_a_free_seat_goes_to_the_first_and_after_that_takes_the_hosts_tap(come, door):
    door.open()
    first, second = come(key=door.key), come(key=door.key)
    seated = come(key=key_given_to(first.do("Suyin"))).say("It is me")
    for answer in ("refuse", "same person"):
        second.do("Suyin")
        [knock] = [one for one in door.knocks() if one.state == "asking"]
        assert knock.number in second.text()
        assert not second.facts["leave"]
        door.answer(knock.token, answer)
        if answer == "refuse":
            second.sees("has not let you")
    again = come(key=key_given_to(second)).sees("It is me")
    seated.say("On two devices")

    was = door.key
    door.revoke("seat-pc-suyin")
    assert door.key not in (None, was)
    for device in (seated, again):
        device.sees("This link does not open a table")


def test_new_seats_are_capped_even_when_asked_for_all_at_once(come, table, door):
    door.open()
    visitors = [come(key=door.key) for _ in range(MOST_SEATS)]
    with ThreadPoolExecutor(len(visitors)) as threads:
        answers = [*threads.map(lambda one: one.tap("add_seat", screen="joining"), visitors)]
    table.refresh()
    assert len(door.on_offer()) == MOST_SEATS
    assert sum(answer["done"] for answer in answers) == MOST_SEATS - 4


def test_a_seat_that_was_played_is_not_free_after_a_restore(served, come, table, tmp_path):
    come("Suyin").say("It is me")
    export_save(table, tmp_path / "save")
    door = Door(Lobby(served.data_dir), import_save(tmp_path / "save", served.data_dir))
    door.open()
    states = [door.claim(seat, seat).state for seat in ("seat-pc-suyin", "seat-pc-tam")]
    assert states == ["asking", "let in"]


@pytest.mark.slow
def test_links_from_the_first_release_still_work_and_their_seats_are_not_free(tmp_path):
    data = tmp_path / "data"
    unpacked("format-1/keys.sqlite", data / "keys.sqlite")
    ids = [released_table(game, data).stem for game in ("elements", "leyenda")]
    server = Served(data, "--port", "0")
    try:
        for id in ids:
            door = Door(Lobby(data), Table.open(id, data_dir=data))
            assert {door.claim(seat.id, id).state for seat in door.on_offer()} == {"asking"}
            for key in seat_keys(1)[id].values():
                with closing(Remote(f"{server.origin}/?table={id}&key={key}")) as guest:
                    assert guest.facts["seated"]
    finally:
        assert "Traceback" not in server.stop()
