import json
import re

import pytest

from legendry import Dashboard, Refusal, Table
from legendry.rules.chair.chair import chair_of
from legendry.rules.chair.handing_over import TakeChair
from legendry.rules.registry import GAMES
from legendry.rules.talk import Say
from legendry.table import Undo, folder
from legendry.table.saves import LARGEST_SAVE, duplicate, export_lines, export_save, import_save
from tests.support.monkey import wander
from tests.support.screen import Screen, seated


def played(game, data_dir=None, steps=320):
    table = Table.quick_start(game, seed=4, data_dir=data_dir)
    for _step in wander(seated(table), 4, steps):
        if chair_of(table.state):  # The secret notes are for whoever runs the game.
            table.pause(False)
            table.submit("host", TakeChair())
    table.pause(False)
    table.submit("host", Say(text="Until next time."))
    table.write_note("host", "table", "Ñandú\u2028“notes”\r\n")
    table.write_note("host", "secret", "secret")
    return table


@pytest.fixture(scope="module")
def save():
    return "".join(export_lines(played("elements"))).encode()


def load(data, tmp_path):
    (tmp_path / "save").write_bytes(data)
    return import_save(tmp_path / "save", tmp_path / "new")


@pytest.mark.parametrize("game", GAMES)
def test_everything_comes_back_on_an_empty_server(game, tmp_path):
    table = played(game)
    export_save(table, tmp_path / "save")
    back = import_save(tmp_path / "save", tmp_path / "new")
    assert (back.id, back.state) == (table.id, table.state)
    assert list(export_lines(back)) == list(export_lines(table))
    for each in (table, back):
        each.submit("host", Undo())
    assert back.state == table.state


@pytest.mark.parametrize(
    "resave",
    [
        lambda data: b"\xef\xbb\xbf" + data,
        lambda data: data.replace(b"\n", b"\r\n"),
        lambda data: data.rstrip(),
        lambda data: b"\n" + data.replace(b"\n", b"\n\n"),
    ],
)
def test_a_save_that_an_editor_has_touched_reads_the_same(save, resave, tmp_path):
    assert "".join(export_lines(load(resave(save), tmp_path))).encode() == save


def edited(data, line, **changes):
    lines = data.splitlines()
    lines[line] = json.dumps({**json.loads(lines[line]), **changes}).encode()
    return b"\n".join(lines)


def without(data, line):
    lines = data.splitlines()
    del lines[line]
    return b"\n".join(lines)


OVERSPENT = [{"is": "ChiSpent", "character": "pc-tam", "amount": 99}]
TOO_MUCH = [{"is": "ChiGained", "character": "pc-tam", "amount": 10**30, "source": "miss"}]
NO_FIELD = [{"is": "Overridden", "thing": "story", "field": "x", "key": "y", "value": 1}]


@pytest.mark.parametrize(
    ("spoil", "reason"),
    [
        (lambda data: data[: len(data) // 2], "cut off"),
        (lambda data: without(data, -1), "cut off"),
        (lambda data: without(data, -2), "cut off"),
        (lambda data: without(data, 5), "damaged at entry 5"),
        (lambda data: b"\x89PNG\r\n\x1a\n" + bytes(range(256)), "not a Legendry save"),
        (lambda data: b"", "not a Legendry save"),
        (lambda data: data.decode().encode("utf-16"), "UTF-8"),
        (lambda data: edited(data, 0, format=99), "newer Legendry"),
        (lambda data: edited(data, 0, game="chess"), "no game called"),
        (lambda data: edited(data, 1, events=[]), "damaged"),
        (lambda data: edited(data, 3, events=[{"is": "os.system"}]), "damaged at entry 3"),
        (lambda data: edited(data, -2, events=OVERSPENT, takes_back=[]), "damaged at entry"),
        (lambda data: edited(data, -2, events=NO_FIELD, takes_back=[]), "damaged at entry"),
        (lambda data: edited(data, -2, events=TOO_MUCH, takes_back=[]), "damaged at entry"),
        (lambda data: re.sub(rb'"dice":\[\d,\d\]', b'"dice":[99,-5]', data), "damaged at entry"),
        (lambda data: edited(data, 3, seat="nobody"), "damaged at entry 3"),
        (lambda data: edited(data, 3, command="\ud800"), "damaged at entry 3"),
        (lambda data: data.replace(b"\n", b"\n[" + b"[]," * 20_000_000, 1), "line too long"),
        (lambda data: edited(data, 3, takes_back=[1]), "damaged at entry 3"),
        (lambda data: edited(edited(data, 2, command="a"), 3, command="a"), "damaged at entry 3"),
        (lambda data: data.replace(b"\n", b"\n" + b"[" * 99_999 + b"\n", 1), "damaged at entry 1"),
    ],
)
def test_a_bad_file_gives_a_reason_and_leaves_no_trace(save, spoil, reason, tmp_path):
    with pytest.raises(Refusal, match=reason):
        load(spoil(save), tmp_path)
    assert list((tmp_path / "new").rglob("*.*")) == list((tmp_path / "new").glob("*/*")) == []
    assert load(save, tmp_path).history.newest > 50


@pytest.mark.parametrize(
    ("was", "forged"),
    [
        (rb'"sides":\[.*?\],"difficulty"', b'"sides":[],"difficulty"'),
        (rb'"ability":"\w+"', b'"ability":"x"'),
    ],
)
def test_a_test_that_could_not_be_shown_is_refused(was, forged, tmp_path):
    save = "".join(export_lines(Table.quick_start("leyenda"))).encode()
    with pytest.raises(Refusal, match="damaged at entry 1"):
        load(re.sub(was, forged, save), tmp_path)


def test_an_id_in_a_save_cannot_name_a_file_elsewhere(save, tmp_path):
    table = load(edited(save, 0, id="../../escaped"), tmp_path)
    assert list(tmp_path.rglob("*.sqlite")) == [tmp_path / "new/tables" / f"{table.id}.sqlite"]


def test_a_file_past_the_limit_is_refused_unread(tmp_path):
    with (tmp_path / "huge").open("wb") as file:
        file.truncate(LARGEST_SAVE + 1)
    with pytest.raises(Refusal, match="over 1 GB"):
        import_save(tmp_path / "huge", tmp_path)


def test_importing_a_table_that_is_there_overwrites_nothing(tmp_path):
    table = played("elements", tmp_path, steps=10)
    before = table.path.read_bytes()
    copy = duplicate(table, tmp_path)
    assert (copy.id != table.id, copy.title) == (True, f"{table.title} (copy)")
    assert table.path.read_bytes() == before


def test_there_is_a_way_back_from_delete(tmp_path):
    table = Table.quick_start("elements", data_dir=tmp_path)
    screen = Screen.of(Dashboard(data_dir=tmp_path))
    screen.do("Manage", "Rename", title="Tuesdays")
    screen.do("Manage", "Duplicate", "Manage", "Delete")
    assert [saved.id for saved in folder.saved_tables(tmp_path)] == [table.id]
    screen.do("Deleted tables", "Bring it back")
    assert {saved.title for saved in folder.saved_tables(tmp_path)} == {
        "Tuesdays",
        "Tuesdays (copy)",
    }
    screen.do("Manage", "Delete", "Destroy it", "Destroy it for good")
    assert len(list(tmp_path.rglob("*.sqlite"))) == 1


def test_only_the_host_can_export():
    with pytest.raises(Refusal, match="Only the host"):
        export_lines(Table.quick_start("elements"), "seat-mc")
