import sqlite3
from contextlib import closing

import pytest

from legendry import Refusal, Table
from legendry.rules.elements.heroes.chi import GainChi
from legendry.rules.elements.rolling import RollMove
from legendry.rules.elements.rolls import Plan
from legendry.rules.overrides import Override
from legendry.table import Undo
from legendry.table.folder import saved_tables
from legendry.table.story.telling import headline

SUYIN = "pc-suyin"


@pytest.fixture
def table(tmp_path):
    return Table.quick_start("elements", seed=1, data_dir=tmp_path)


def reopen(table):
    return Table.open(table.id, data_dir=table.path.parents[1])


def chi(table):
    return table.state.thing(SUYIN).chi


def sql(table, statement):
    with closing(sqlite3.connect(table.path)) as db, db:
        db.execute(statement)


def test_a_command_is_applied_once_even_from_another_process(table):
    command = GainChi(character=SUYIN)
    entries = [table.submit("host", command), table.submit("host", command)]
    entries.append(reopen(table).submit("host", command))
    assert (chi(reopen(table)), entries) == (1, [entries[0]] * 3)


def test_a_command_is_judged_against_the_newest_state(table):
    stale = reopen(table)
    table.submit("host", GainChi(character=SUYIN))
    stale.submit("host", GainChi(character=SUYIN))
    assert chi(stale) == 2


def test_a_seed_gives_the_same_dice():
    def dice(seed):
        table = Table.quick_start("elements", seed=seed)
        rolls = [RollMove(character=SUYIN, plan=Plan(move="stand-fast")) for _ in range(5)]
        return [e.dice for r in rolls for e in table.submit("host", r).events if hasattr(e, "dice")]

    assert dice(1) == dice(1) != dice(2)


def test_undo_goes_back_through_a_seats_own_actions(table):
    mine = [table.submit("Suyin", GainChi(character=SUYIN, amount=n)) for n in (1, 2)]
    table.submit("host", GainChi(character=SUYIN, amount=10))
    with pytest.raises(Refusal, match="not yours"):
        table.submit("Borro", Undo(entry=mine[0].number))
    for left in (11, 10):
        table.submit("Suyin", Undo())
        assert chi(table) == left
    with pytest.raises(Refusal, match="nothing to undo"):
        table.submit("Suyin", Undo())


def test_undo_reaches_back_two_hundred_entries():
    table = Table.quick_start("elements")
    entries = [table.submit("host", GainChi(character=SUYIN)) for _ in range(300)]
    with pytest.raises(Refusal, match="200 entries"):
        table.submit("host", Undo(entry=entries[-201].number))
    table.submit("host", Undo(entry=entries[-200].number))
    assert chi(table) == 299
    assert [entry.number for entry in table.entries(1000)] == list(range(1, 303))


def test_undone_dice_stay_in_the_log(table):
    table.submit("host", RollMove(character=SUYIN, plan=Plan(move="meditate"), dice=(2, 5)))
    undo = table.submit("host", Undo())
    assert "2 + 5" in headline(table.history.entry(2), table.view())
    assert table.history.undone[2] == undo.number


@pytest.mark.parametrize(
    ("seat", "field", "key", "value", "outcome"),
    [
        ("host", "chi", None, "4", "Suyin: Chi set to 4"),
        ("host", "stats", "hot", -4, "Suyin: Hot set to -4"),
        ("Suyin", "gear", None, "rope\n\n lamp", "Suyin: Gear set to rope and lamp"),
        ("host", "chi", None, -1, "That number cannot be less than 0."),
        ("host", "chi", None, "many", "That needs a whole number."),
        ("host", "name", None, " ", "Something that this needs was left empty."),
        ("host", "name", None, "x" * 20_001, "That is too long: text stops at 20,000 characters."),
        ("host", "stats", "luck", 1, "That cannot be set by hand."),
        ("host", "presence", None, "dead", "That cannot be set by hand."),
        ("Suyin", "chi", None, 9, "Only someone else at the table can do that."),
    ],
    ids=lambda value: str(value)[:20],
)
def test_overrides(table, seat, field, key, value, outcome):
    try:
        entry = table.submit(seat, Override(thing=SUYIN, field=field, key=key, value=value))
        said = entry.events[0].tell(table.view())
    except Refusal as refusal:
        said = str(refusal)
    assert said == outcome


def test_a_write_that_the_disk_refuses_changes_nothing(table):
    pages = table._store._db.execute("PRAGMA page_count").fetchone()[0]
    table._store._db.execute(f"PRAGMA max_page_count = {pages}")
    long = RollMove(character=SUYIN, plan=Plan(move="meditate", doing="x" * 20_000))
    before = table.state
    with pytest.raises(Refusal, match="could not be saved"):
        table.submit("host", long)
    assert table.state == before == reopen(table).state
    table._store._db.execute("PRAGMA max_page_count = 99999")
    assert table.submit("host", long)


def test_notes_are_kept_exactly(table):
    text = "\n<b>“Ñandú”</b> {{ 7*7 }} \\ '\n" * 150
    first = table.write_note("Suyin", "table", text, was="")
    with pytest.raises(Refusal, match="not yours"):
        table.note("Suyin", "secret")
    assert reopen(table).note("Borro", "table") == first
    assert first.text == text


@pytest.mark.parametrize(
    ("damage", "reason"),
    [
        (lambda table: sql(table, "PRAGMA user_version = 99"), "newer Legendry"),
        (lambda table: sql(table, "UPDATE log SET body = '{'"), "cannot be read"),
        (lambda table: table.path.write_text("not a database"), "cannot be read"),
        (lambda table: table.path.write_text(""), "cannot be read"),
        (lambda table: table.path.unlink(), "no saved table"),
    ],
)
def test_a_file_that_cannot_be_opened_says_why(table, damage, reason):
    damage(table)
    with pytest.raises(Refusal, match=reason):
        reopen(table)


def test_an_id_cannot_name_a_file_elsewhere(table):
    with pytest.raises(Refusal, match="no saved table"):
        Table.open(f"../tables/{table.id}", data_dir=table.path.parents[1])


def test_saved_tables_are_listed_by_their_present_names(table):
    table.submit("host", Override(thing="story", field="title", value="Tuesdays"))
    (table.path.parent / "broken.sqlite").write_text("junk")
    listed = {
        saved.id: saved.title or saved.problem for saved in saved_tables(table.path.parents[1])
    }
    assert listed[table.id] == "Tuesdays"
    assert "cannot be read" in listed["broken"]


def test_a_table_that_the_disk_refuses_leaves_no_file(tmp_path, monkeypatch):
    def full(*args):
        raise sqlite3.OperationalError("database or disk is full")

    monkeypatch.setattr("legendry.table.store.Store.append", full)
    with pytest.raises(Refusal, match="could not be saved"):
        Table.quick_start("elements", data_dir=tmp_path)
    assert saved_tables(tmp_path) == []
