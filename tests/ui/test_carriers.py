"""What the widgets' carrier and the browser tabs' carrier do, whatever their screens."""

import asyncio
import gc
import json
from concurrent.futures import ThreadPoolExecutor
from weakref import ref

import pytest
import traitlets
from jupyter_client.manager import start_new_kernel

from legendry import Dashboard, Log, Refusal, Roller, Sheet, Table
from legendry.rules.talk import Say
from legendry.table import Undo
from legendry.ui.carriers.tabs import Tabs
from tests.support.screen import Screen


@pytest.fixture
def table():
    return Table.quick_start("elements", seed=1)


def fail(change):
    raise ValueError("A mistake of the user's")


def test_an_observer_that_raises_harms_nothing_else(table, caplog):
    roller, log, results = Roller(table, "Borro"), Log(table), []
    roller.observe(fail)
    log.observe(fail, "html")
    roller.observe(lambda change: results.append(change.new), "result")
    sibling, entries = Log(table), table.history.newest
    Screen.of(roller).do("Stand Fast").roll(1, 2)
    assert results[0].total == 4
    assert "Stand Fast" in sibling.html
    assert table.history.newest > entries
    assert table.submit("host", Undo()).is_undo
    assert results[-1] is None
    assert "An observer of Roller.result raised an error" in caplog.text
    assert "A mistake of the user's" in caplog.text


def test_a_subclasss_observer_is_guarded_too(table, caplog):
    class Loud(Sheet):
        @traitlets.observe("language")
        def complain(self, change):
            raise ValueError(f"{type(self).__name__} dislikes {change.new}")

    sheet = Loud(table, "Borro")
    sheet.language = "es"
    assert 'lang="es"' in sheet.html
    assert "Loud dislikes es" in caplog.text


def test_a_validators_refusal_reaches_whoever_set_the_trait(table):
    sheet = Sheet(table, "Borro")
    sheet.observe(fail, "character")
    with pytest.raises(Refusal, match="Nobody at this table"):
        sheet.character = "Nobody"
    sheet.character = "Tam"
    assert repr(sheet).startswith("Sheet(Tam")


def test_an_observer_is_added_once_and_can_be_removed(table):
    log, seen = Log(table), []
    for _twice in range(2):
        log.observe(seen.append, "language")
    log.language = "es"
    log.unobserve(seen.append, "language")
    log.language = "en"
    assert [change.new for change in seen] == ["es"]


@pytest.mark.slow
def test_an_observers_error_appears_under_the_cell_that_added_it():
    manager, client = start_new_kernel()
    errors = {}

    def note(message):
        if message["content"].get("name") == "stderr":
            errors[message["parent_header"]["msg_id"]] = message["content"]["text"]

    def run(code):
        reply = client.execute_interactive(code, output_hook=note, timeout=120)
        assert reply["content"]["status"] == "ok"
        return reply["parent_header"]["msg_id"]

    try:
        run("from legendry import Log, Table; log = Log(Table.quick_start('elements'))")
        cell = run("log.observe(lambda change: 1 / 0, 'language')")
        client.execute("log.language = 'es'")
        while not errors:
            note(client.get_iopub_msg(timeout=60))
    finally:
        client.stop_channels()
        manager.shutdown_kernel(now=True)
    assert "ZeroDivisionError" in errors[cell]


def test_a_closed_widget_is_collected_and_the_next_one_is_still_polled(tmp_path):
    table = Table.quick_start("elements", data_dir=tmp_path)

    async def play():
        first = Dashboard(table)
        first.close()
        await asyncio.sleep(0.05)  # The timer finds no widget, and stops.
        second, shown, gone = Dashboard(table), asyncio.Event(), ref(first)
        del first
        gc.collect()
        second.observe(lambda change: shown.set(), "html")
        Table.open(table.id, data_dir=tmp_path).submit("host", Say(text="The bell rings"))
        await asyncio.wait_for(shown.wait(), 20)
        second.close()
        return gone(), "The bell rings" in second.html

    with ThreadPoolExecutor() as thread:  # Playwright may have left a loop running on this one.
        assert thread.submit(asyncio.run, play()).result() == (None, True)


@pytest.mark.parametrize(
    ("action", "args"),
    [
        ("give_piece", {}),
        ("give_piece", {"token": "unknown"}),
        ("take_piece", {"token": "file", "offset": "0"}),
        ("take_piece", {"token": "file", "offset": -1}),
        ("give_picture", {"name": ["a"]}),
    ],
)
def test_a_malformed_request_to_the_page_is_refused(table, action, args):
    assert not Screen.of(Dashboard(table)).tap(action, args, asks=True)["done"]


def test_a_browsers_tabs_see_each_others_play_and_the_tapper_hears_first(tmp_path):
    table, frames = Table.quick_start("elements", data_dir=tmp_path), []
    tabs = Tabs(str(tmp_path), lambda tab, frame, at_once: frames.append((tab, frame)))
    arrival = json.dumps({"query": {"table": table.id}, "language": "en", "binder": ""})
    for tab in ("one", "two", "closed"):
        tabs.seat(tab, arrival)
    tabs.leave("closed")
    tap = {"id": "1", "screen": "speaking", "action": "say_it", "args": {"text": "The bell rings"}}
    tabs.hear("two", json.dumps(tap))
    assert [tab for tab, frame in frames if "The bell rings" in frame] == ["two", "one"]
