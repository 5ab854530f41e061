import stat

import pytest

from legendry import Refusal, Table
from legendry.rules.elements.heroes.chi import GainChi
from legendry.rules.overrides import Override
from legendry.rules.talk import Say
from legendry.table.access.keys import COOKIE_SECRET, HOSTS_ACCESS, Access, Keyring
from legendry.table.access.lobby import Lobby
from legendry.table.saves import export_lines
from legendry.ui.screens.dashboard import DashboardScreen
from legendry.ui.shared.visit import Venue, Visit
from tests.support.screen import Screen

SEAT = Access("table-a", "seat-1")


def test_a_key_opens_its_own_place_and_no_other(tmp_path):
    keyring = Keyring(Lobby(tmp_path))
    key, hosts = keyring.key(SEAT), keyring.key(HOSTS_ACCESS)
    assert len(key) >= 32
    assert Keyring(Lobby(tmp_path)).access_of(key, "table-a") == SEAT
    assert [keyring.access_of(hosts, table) for table in ("table-a", None)] == [HOSTS_ACCESS] * 2
    wrong = [(key, "table-b"), (key, None), (key, ""), (key[:-1], "table-a"), ("", "table-a")]
    wrong += [("ñ\ud800", "table-a"), (keyring.key(COOKIE_SECRET), COOKIE_SECRET.table)]
    assert [keyring.access_of(*attempt) for attempt in wrong] == [None] * len(wrong)
    assert stat.S_IMODE((tmp_path / "keys.sqlite").stat().st_mode) == 0o600


def test_a_revoked_key_stops_commands_and_news_at_once(tmp_path):
    lobby, table = Lobby(tmp_path), Table.quick_start("elements", data_dir=tmp_path)
    keyring, access = Keyring(lobby), Access(table.id, "seat-pc-suyin")
    key = keyring.key(access)
    visit = Visit(Venue(tmp_path, lobby, keyed=True), {"table": table.id, "key": key})
    guest = Screen(visit, DashboardScreen)
    keyring.revoke(access)
    table.submit("host", Say(text="After the revoking"))
    for action, args in (
        ("GainChi", {"character": "pc-suyin"}),
        ("pause", {"on": True}),
        ("save_note", {"pad": "table", "text": "hello", "was": ""}),
    ):
        assert not guest.tap(action, args, screen="notes")["done"]
    table.refresh()
    assert (table.history.newest, table.paused, table.notes) == (2, False, {})
    assert "does not open a table" in guest.text()
    assert "After the revoking" not in str(guest.sent)
    assert keyring.key(access) != key
    assert keyring.key(access) not in "".join(export_lines(table))


def test_a_pause_stops_play_and_leaves_no_trace_of_who_asked(tmp_path):
    table = Table.quick_start("elements", data_dir=tmp_path)
    before = "".join(export_lines(table))
    Table.open(table.id, data_dir=tmp_path).pause()
    with pytest.raises(Refusal, match="paused"):
        table.submit("host", GainChi(character="pc-suyin"))
    assert "".join(export_lines(table)) == before
    assert set(table._store.about()) == {"game", "kept", "title", "paused"}
    table.submit("host", Override(thing="story", field="limits", value="No drowning"))
    table.pause(False)
    assert table.submit("host", GainChi(character="pc-suyin"))
