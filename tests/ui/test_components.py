import asyncio
import gc
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

import legendry
from legendry import Cast, Dashboard, Log, Notes, Refusal, Roller, Sheet, Stage, Table
from legendry.rules.talk import Say
from legendry.table import data_folder
from legendry.table.access.keys import HOSTS_ACCESS, Keyring
from legendry.table.access.lobby import Lobby
from legendry.ui.carriers.kernel import GUESTS_VARIABLE, SERVED_VARIABLE
from legendry.ui.shared import drawing
from tests.support.screen import Screen


@pytest.fixture
def table():
    return Table.quick_start("elements", seed=1)


def test_importing_the_package_loads_nothing_heavy():
    code = (
        "import sys; before = set(sys.modules); import legendry;"
        "print([name for name in set(sys.modules) - before"
        " if name.partition('.')[0] not in sys.stdlib_module_names])"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "['legendry']\n"


@pytest.mark.parametrize(("component", "game"), [("Roller", "leyenda"), ("TestWizard", "elements")])
def test_the_wrong_game_raises_a_plain_error(component, game):
    with pytest.raises(Refusal, match=f"{component} is for .* and this table plays"):
        getattr(legendry, component)(Table.quick_start(game))


def test_components_on_one_table_stay_in_step(table):
    sheet, roller, log = Sheet(table, "Borro"), Roller(table, "borro"), Log(table)
    results = []
    roller.observe(lambda change: results.append(change.new.total), "result")
    Screen.of(roller).do("Stand Fast").roll(1, 2)
    assert results[0] == 4
    assert repr(sheet) == "Sheet(Borro, Kiln Keeper, Chi 1, Fortune 2)"
    assert "Stand Fast 4 · a miss" in Screen.of(log).text()


def test_the_dashboard_links_the_character(table):
    screen = Screen.of(Dashboard(table))
    screen.do("Tam")
    assert "Tam's moves" in screen.text()


def test_a_tap_sent_twice_acts_once_even_on_a_new_page(table):
    tap = {
        "id": "same",
        "screen": "dock",
        "action": "roll",
        "args": {"character": "pc-tam", "plan": {"move": "meditate"}},
    }
    first, second = (Screen.of(Roller(table)) for _ in range(2))
    for screen in (first, first, second):
        screen.receive(tap)
        assert screen.sent[-1]["answer"]["done"]
    assert table.state.thing("campaign").rolls == 1


@pytest.mark.parametrize("action", ["close", "body", "submit", "__init__", "nonsense"])
def test_the_browser_reaches_only_what_is_marked_as_an_action(table, action):
    assert not Screen.of(Roller(table)).tap(action, screen="dock")["done"]


@pytest.mark.parametrize("message", [None, 3, "repaint", [], {}, {"hello": 1}, {"id": "1"}])
def test_what_is_no_message_is_passed_over(table, message):
    screen = Screen.of(Log(table))
    screen.receive(message)
    assert screen.sent == []


def test_the_cast_and_the_stage_work_alone(table):
    cast, stage = Screen.of(Cast(table)), Screen.of(Stage(table))
    table.submit("host", Say(text="The bell rings"))
    assert "She would hand over the jar" in cast.do("Captain Ren").text()
    assert "The bell rings" in stage.text()


def test_a_kernel_sees_what_another_process_has_done(tmp_path):
    table = Table.quick_start("elements", data_dir=tmp_path)

    async def play():
        ours, theirs = Roller(table), Roller(Table.open(table.id, data_dir=tmp_path))
        landed = asyncio.Event()
        theirs.observe(lambda change: landed.set(), "result")
        Screen.of(ours).do("Stand Fast", "Roll")
        await asyncio.wait_for(landed.wait(), 20)
        return theirs.result == ours.result

    with ThreadPoolExecutor() as thread:  # Playwright may have left a loop running on this one.
        assert thread.submit(asyncio.run, play()).result()


@pytest.mark.parametrize(
    ("was", "theirs", "mine", "merged"),
    [
        ("a\nb", "a\nb\ntheirs", "a\nb\nmine", "a\nb\ntheirs\nmine"),
        ("a\nb\nc", "A\nb\nc", "a\nb\nC", "A\nb\nC"),
        ("a\nb", "a\nb, theirs", "a\nb, mine", "a\nb, theirs, mine"),
        ("a\nmi", "a\ntheirs\nmi", "a\nmine", "a\ntheirs\nmine"),
        ("Clues:\nDebts:", "Clues: jar\nDebts:", "Clues:\nDebts: Ren", "Clues: jar\nDebts: Ren"),
        ("a\nb\nc", "a\nc", "a\nb\nc\nmine", "a\nc\nmine"),
    ],
)
def test_two_people_writing_notes_at_once_both_keep_their_lines(table, was, theirs, mine, merged):
    table.write_note("Borro", "table", was)
    [box] = Screen.of(Notes(table)).named("Table notes")
    table.write_note("Tam", "table", theirs)
    assert box.press({"text": mine}) == ""
    assert table.note("host", "table").text == merged


@pytest.mark.parametrize(("key", "shown"), [(None, True), ("wrong", False), ("", False)])
def test_a_served_kernel_shows_nothing_without_the_key(monkeypatch, key, shown):
    table = Table.quick_start("elements", data_dir=data_folder())
    monkeypatch.setenv(SERVED_VARIABLE, "1")
    monkeypatch.setenv(GUESTS_VARIABLE, "/")
    key = Keyring(Lobby(data_folder())).key(HOSTS_ACCESS) if key is None else key
    monkeypatch.setenv("QUERY_STRING", f"key={key}&table={table.id}")
    assert ("Stolen Monsoon" in Screen.of(Dashboard()).text()) == shown


@pytest.mark.slow
def test_five_hundred_rolls_leave_memory_flat(table):
    screen = Screen.of(Dashboard(table))
    args = {"character": "pc-suyin", "plan": {"move": "stand-fast"}, "dice": [6, 6]}

    def objects_after(rolls):
        for _ in range(rolls):
            assert screen.tap("roll", args, screen="dock")["done"]
        screen.sent.clear()
        drawing._drawn.clear()  # It has a limit of its own.
        gc.collect()
        return len(gc.get_objects())

    start, filled = (
        objects_after(0),
        objects_after(255),
    )  # The log then holds all that undo reaches.
    assert objects_after(255) - filled < (filled - start) / 10
