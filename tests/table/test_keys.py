import stat

import pytest

from legendry import Refusal, Table
from legendry.rules.elements.heroes.chi import GainChi
from legendry.rules.overrides import Override
from legendry.table.keys import COOKIE_SECRET, HOSTS_PLACE, Keyring, Place, TurnedAway
from legendry.table.saves import export_lines

SEAT = Place("table-a", "seat-1")


def test_a_key_opens_its_own_place_and_no_other(tmp_path):
    keyring = Keyring(tmp_path)
    key, hosts = keyring.key(SEAT), keyring.key(HOSTS_PLACE)
    assert len(key) >= 32
    assert Keyring(tmp_path).place_of(key, "table-a") == SEAT
    assert [keyring.place_of(hosts, table) for table in ("table-a", None)] == [HOSTS_PLACE] * 2
    wrong = [(key, "table-b"), (key, None), (key, ""), (key[:-1], "table-a"), ("", "table-a")]
    wrong += [("ñ\ud800", "table-a"), (keyring.key(COOKIE_SECRET), COOKIE_SECRET.table)]
    assert [keyring.place_of(*attempt) for attempt in wrong] == [None] * len(wrong)
    assert stat.S_IMODE((tmp_path / "keys.sqlite").stat().st_mode) == 0o600


def test_a_revoked_key_stops_commands_and_news_at_once(tmp_path):
    keyring, hosts = Keyring(tmp_path), Table.quick_start("elements", data_dir=tmp_path)
    place = Place(hosts.id, "seat-pc-suyin")
    key = keyring.key(place)
    seats = Table.open(hosts.id, data_dir=tmp_path)
    seats.admitted = lambda: keyring.place_of(key, hosts.id) is not None
    keyring.revoke(place)
    hosts.submit("host", GainChi(character="pc-suyin"))
    for attempt in (
        seats.refresh,
        seats.pause,
        lambda: seats.submit(place.seat, GainChi(character="pc-suyin")),
        lambda: seats.write_note(place.seat, "table", "hello"),
    ):
        with pytest.raises(TurnedAway):
            attempt()
    assert seats.history.newest == 1
    assert keyring.key(place) != key
    assert keyring.key(place) not in "".join(export_lines(hosts))


def test_a_pause_stops_play_and_leaves_no_trace_of_who_asked(tmp_path):
    table = Table.quick_start("elements", data_dir=tmp_path)
    before = "".join(export_lines(table))
    Table.open(table.id, data_dir=tmp_path).pause()
    with pytest.raises(Refusal, match="paused"):
        table.submit("host", GainChi(character="pc-suyin"))
    assert "".join(export_lines(table)) == before
    assert set(table._store.about()) == {"game", "title", "paused"}
    table.submit("host", Override(thing="story", field="limits", value="No drowning"))
    table.pause(False)
    assert table.submit("host", GainChi(character="pc-suyin"))
