"""What was stored with a released version opens, whole, in this one."""

import json
import sqlite3
from contextlib import closing, suppress
from random import Random

import pytest

from legendry import Refusal, Table
from legendry.rules.decisions import waiting_for
from legendry.rules.game import load_game
from legendry.rules.refusal import Unconfirmed
from legendry.rules.registry import GAMES
from legendry.table.access.keys import Keyring
from legendry.table.access.lobby import Lobby
from legendry.table.entries import labelled
from legendry.table.notes import may_read
from legendry.table.saves import export_save, import_save
from legendry.table.store import FORMAT
from legendry.ui.screens.ways_to_write import is_draft
from tests.support.deciding import open_at
from tests.support.released import (
    RELEASED_FORMATS,
    SAVES,
    WAITING_FOR,
    kinds_held,
    lines_of,
    released_table,
    seat_keys,
    state_of,
    unpacked,
)
from tests.support.screen import seated

every_game = pytest.mark.parametrize("game", GAMES)
every_format = pytest.mark.parametrize("format", RELEASED_FORMATS)


def as_far_as(now, then):
    """`now`, without the fields that have been added since `then`."""
    if isinstance(now, dict) and isinstance(then, dict):
        return {key: as_far_as(now[key], then[key]) for key in now if key in then}
    if isinstance(now, list) and isinstance(then, list) and len(now) == len(then):
        return [as_far_as(*pair) for pair in zip(now, then, strict=True)]
    return now


def assert_whole(table, save):
    then = {thing["id"]: thing for thing in state_of(save)}
    now = {thing.id: labelled(table.game.things, thing) for thing in table.state}
    for thing in then.values():
        thing.pop(
            "steps" if thing["is"] == "Test" else "", None
        )  # A wizard's step is the screen's.
        thing.pop("step" if thing["is"] == "Test" else "", None)
    # Comments that format 1 held as drafts are spoken, in one more entry.
    drafts = [*filter(None, then.get("the-chorus", {}).pop("drafts", {}).values())]
    if drafts:
        then["the-chorus"]["spoken"] += len(drafts)
        assert [event.spoken for event in table.history.entries[-1].events] == drafts
    # An upgrade adds the story's edition, and keeps the table's pictures in one more entry.
    upgraded = not save.startswith(f"format-{FORMAT}/")
    added = ("KeptPicture", "Script") if upgraded else ()
    now = {id: thing for id, thing in now.items() if thing["is"] not in added}
    assert set(now) == set(then)
    assert as_far_as(now, then) == then
    ending = json.loads(lines_of(save)[-1])
    assert table.history.newest == ending["entries"] + upgraded + bool(drafts)
    notes = {pad: text for pad, text in ending["notes"].items() if may_read(table.seats[0], pad)}
    assert {pad: table.note("host", pad).text for pad in notes} == notes


@pytest.mark.parametrize("save", SAVES)
def test_a_released_save_folds_to_the_same_state_and_every_seat_can_see_it(save, tmp_path):
    table = import_save(unpacked(f"{save}.jsonl", tmp_path / "save"), tmp_path)
    assert_whole(table, save)
    if is_draft(table):
        assert seated(table).select(".desk")
        return
    for seat in table.seats:
        screen = seated(table, seat.id)  # Before play begins, the host has the four steps.
        assert screen.select("[role=log]") or (seat.is_host and screen.select(".four-steps"))


@every_game
@every_format
def test_a_released_table_opens_as_it_was_left(game, format, tmp_path):
    table = Table.open(released_table(game, tmp_path, format).stem, data_dir=tmp_path)
    assert_whole(table, f"format-{format}/{game}-wandered")
    assert table.paused
    notes = table.note("host", "table").text
    assert table.write_note("host", "table", f"{notes} more", was=notes).text == f"{notes} more"


@pytest.mark.parametrize("save", WAITING_FOR)
def test_what_was_half_done_can_be_finished_and_nothing_else_has_opened(save, tmp_path):
    table = import_save(unpacked(f"format-2/{save}.jsonl", tmp_path / "save"), tmp_path)
    were_open = open_at(table.game, table.state)
    # Format 2 gave a Player the card for a Test that was ready to roll, but no badge for it.
    badged = (one for one in were_open.values() if one.kind != "test")
    assert waiting_for(badged) <= set(WAITING_FOR[save]) <= waiting_for(were_open.values())
    random = Random(0)
    for _answer in range(60):
        now = open_at(table.game, table.state)
        left = [now[key] for key in were_open if key in now and not now[key].optional]
        if not left:
            break
        command = random.choice(random.choice(left).options).command
        with suppress(Refusal):
            doubted = isinstance(table.why_not("host", command), Unconfirmed)
            table.submit("host", command.but(anyway=True) if doubted else command)
    assert left == []


@every_game
def test_the_samples_hold_every_kind_of_event(game):
    """`python -m tests.support.sampling` adds what is missing."""
    assert set(load_game(game).events) - kinds_held(game) == set()


@every_format
def test_released_seat_links_open_their_seats(format, tmp_path):
    unpacked(f"format-{format}/keys.sqlite", tmp_path / "keys.sqlite")
    keyring = Keyring(Lobby(tmp_path))
    for table, keys in seat_keys(format).items():
        assert {keyring.access_of(key, table).seat: key for key in keys.values()} == keys


@pytest.mark.parametrize(
    "save", ["format-1/elements-seeded-1", "format-1/leyenda-seeded-2", "format-2/leyenda-seeded-1"]
)
def test_an_upgraded_table_can_be_saved_and_imported_again(save, tmp_path):
    table = import_save(unpacked(f"{save}.jsonl", tmp_path / "save"), tmp_path)
    export_save(table, tmp_path / "again")
    assert_whole(import_save(tmp_path / "again", tmp_path / "elsewhere"), save)


def test_a_file_that_stops_at_a_drafted_comment_has_it_spoken_when_upgraded(tmp_path):
    path = released_table("leyenda", tmp_path)
    _header, *entries, _ending = lines_of("format-1/leyenda-seeded-2")
    with closing(sqlite3.connect(path)) as db, db:
        db.execute("DELETE FROM entries")
        rows = [(number, str(number), line) for number, line in enumerate(entries, start=1)]
        db.executemany("INSERT INTO entries VALUES (?, ?, ?)", rows)
    Table.open(path.stem, data_dir=tmp_path).close()
    table = Table.open(path.stem, data_dir=tmp_path)
    table.need_sound()
    [spoken] = table.entries(1)
    assert (spoken.number, spoken.events[0].spoken) == (len(entries) + 2, "words")
