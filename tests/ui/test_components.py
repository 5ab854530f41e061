import gc
import subprocess
import sys

import pytest
from ipywidgets.widgets.widget import _instances as live_widgets

import legendry
from legendry import Dashboard, Log, Notes, Refusal, Roller, Sheet, Table
from legendry.rules.elements.heroes.chi import GainChi
from legendry.rules.elements.world.plots import HatchPlot
from legendry.table import data_folder
from legendry.table.keys import HOSTS_PLACE, SERVED_VARIABLE, Keyring
from tests.support.screen import Screen


@pytest.fixture
def table():
    return Table.quick_start("elements", seed=1)


def test_importing_the_package_loads_nothing_heavy():
    code = "import sys, legendry; print({'pydantic', 'ipywidgets'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "set()\n"


@pytest.mark.parametrize(("component", "game"), [("Roller", "leyenda"), ("TestWizard", "elements")])
def test_the_wrong_game_raises_a_plain_error(component, game):
    with pytest.raises(Refusal, match=f"{component} is for .* and this table plays"):
        getattr(legendry, component)(Table.quick_start(game))


def test_components_on_one_table_stay_in_step(table):
    sheet, roller, log = Sheet(table, "Borro"), Roller(table, "borro"), Log(table)
    results = []
    roller.observe(lambda change: results.append(change.new.total), "result")
    Screen(roller).do("Stand Fast", "Roll", **{"dice[]": [1, 2]})
    Screen(roller).do("Keep this result")
    assert results[0] == 4
    assert repr(sheet) == "Sheet(Borro, Kiln Keeper, Chi 1, Fortune 2)"
    assert "1 + 2 + 1 Solid = 4" in Screen(log).text()


def test_the_dashboard_links_the_character(table):
    screen = Screen(Dashboard(table))
    screen.do("Tam")
    assert "Tam's moves" in screen.text()


def test_a_tap_sent_twice_acts_once(table):
    roller = Roller(table)
    Screen(roller).do("Meditate")
    for _ in range(2):
        roller._handle_custom_msg({"id": "same", "action": "roll"}, [])
    assert (table.history.newest, roller.answer["done"]) == (2, True)


@pytest.mark.parametrize("action", ["close", "paint", "__init__", "nonsense"])
def test_the_browser_reaches_only_what_is_marked_as_an_action(table, action):
    roller = Roller(table)
    roller._handle_custom_msg({"id": "1", "action": action}, [])
    assert not roller.answer["done"]


@pytest.mark.parametrize(
    ("was", "theirs", "mine", "merged"),
    [
        ("a\nb", "a\nb\ntheirs", "a\nb\nmine", "a\nb\ntheirs\nmine"),
        ("a\nb\nc", "A\nb\nc", "a\nb\nC", "A\nb\nC"),
        ("a\nb", "a\nb, theirs", "a\nb, mine", "a\nb, theirs\nb, mine"),
        ("a\nmi", "a\ntheirs\nmi", "a\nmine", "a\ntheirs\nmine"),
        ("a", "a\ntheirs\nmine", "a\nmine", "a\ntheirs\nmine"),
        ("", "theirs", "mine", "theirs\nmine"),
        ("a\nb\nc", "a\nc", "a\nb\nc\nmine", "a\nc\nmine"),
    ],
)
def test_two_people_writing_notes_at_once_both_keep_their_lines(table, was, theirs, mine, merged):
    table.write_note("host", "table", was)
    [box] = Screen(Notes(table)).named("Table notes")
    table.write_note("Tam", "table", theirs)
    assert box.press({"text": mine}) == ""
    assert table.note("host", "table").text == merged


@pytest.mark.parametrize(("key", "shown"), [(None, True), ("wrong", False), ("", False)])
def test_a_served_kernel_shows_nothing_without_the_key(monkeypatch, key, shown):
    table = Table.quick_start("elements", data_dir=data_folder())
    monkeypatch.setenv(SERVED_VARIABLE, "1")
    key = Keyring(data_folder()).key(HOSTS_PLACE) if key is None else key
    monkeypatch.setenv("QUERY_STRING", f"key={key}&table={table.id}")
    assert ("Stolen Monsoon" in Screen(Dashboard()).text()) == shown


def test_five_hundred_rolls_leave_as_many_widgets_and_memory_flat(table):
    [roller] = [p for p in Dashboard(table).screen.panels if isinstance(p, Roller)]

    def objects_after(rolls):
        for _ in range(rolls):
            roller.pick_move("stand-fast")
            roller.roll()
        gc.collect()
        return len(gc.get_objects())

    widgets, start = len(live_widgets), objects_after(0)
    filled = objects_after(255)  # By now the log holds all that undo can reach.
    assert objects_after(255) - filled < (filled - start) / 10
    assert len(live_widgets) == widgets


def test_a_secret_action_changes_nothing_in_a_long_log(table):
    for _ in range(60):
        table.submit("host", GainChi(character="pc-tam"))
    log = Log(table, seat="Tam")
    before = log.html
    table.submit("host", HatchPlot(name="Secret"))
    assert log.html == before
    Screen(log).do("Show earlier")
    assert len(Screen(log).select(".line")) == 60
