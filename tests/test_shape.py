"""The package stays plain to walk through."""

import inspect
import re
from collections import Counter
from graphlib import TopologicalSorter
from importlib import import_module
from pathlib import Path

import grimp
import pytest

import legendry
from legendry import Table
from legendry.rules.commands import Command
from legendry.rules.elements.heroes.chi import ChiGained, GainChi
from legendry.rules.events import Event, WordsEvent
from legendry.rules.game import load_game
from legendry.rules.registry import GAMES
from legendry.rules.state import HostSeat, Thing
from legendry.rules.world.pasted_lists import AddListed
from legendry.ui.shared.screen import Screen

PACKAGE = Path(legendry.__file__).parent


@pytest.fixture(scope="module")
def graph():
    return grimp.build_graph("legendry", cache_dir=None)


def test_no_modules_import_each_other_in_a_circle(graph):
    imports = {name: graph.find_modules_directly_imported_by(name) for name in graph.modules}
    assert len(list(TopologicalSorter(imports).static_order())) == len(imports)


def test_every_command_event_and_thing_is_in_a_games_list(graph):
    defined = {
        kind
        for name in graph.find_descendants("legendry.rules")
        for kind_name, kind in vars(import_module(name)).items()
        if inspect.isclass(kind) and issubclass(kind, Command | Event | Thing)
        if not (inspect.isabstract(kind) or kind_name.startswith("_"))
    }
    games = [load_game(game) for game in GAMES]
    lists = (kinds for game in games for kinds in (game.commands, game.events, game.things))
    never_saved = {WordsEvent, AddListed, HostSeat}
    assert defined - {kind for kinds in lists for kind in kinds.values()} == never_saved


def test_an_event_that_could_not_be_read_back_is_never_written(monkeypatch):
    class Unlisted(ChiGained):
        pass

    table = Table.quick_start("elements")
    gain = {"character": "pc-tam", "amount": 1, "source": "move"}
    for event, error in [(Unlisted(**gain), "kinds.py"), (ChiGained(**gain).but(source="?"), None)]:
        monkeypatch.setattr(GainChi, "decide", lambda command, turn, event=event: [event])
        with pytest.raises(Exception, match=error):
            table.submit("host", GainChi(character="pc-tam"))
        assert table.stored(1, 9) == []


def test_only_the_registry_names_a_game_outside_its_own_folders():
    names = re.compile(rf"Legend of the Elements|Leyenda|[\"'./]({'|'.join(GAMES)})[\"'./]")
    shared = (
        path
        for path in PACKAGE.rglob("*.*")
        if path.suffix in (".py", ".html", ".js", ".css", ".jinja")
        if not set(GAMES) & set(path.relative_to(PACKAGE).parts)
    )
    assert [path.name for path in shared if names.search(path.read_text("utf-8"))] == [
        "registry.py"
    ]


def test_no_folder_holds_more_than_25_modules():
    sources = (path for path in PACKAGE.rglob("*") if path.suffix in (".py", ".js"))
    counts = Counter(path.parent for path in sources)
    assert {folder: count for folder, count in counts.items() if count > 25} == {}


def test_a_control_is_given_its_action_and_never_the_actions_name():
    names_one = re.compile(r"(?<!class )\b(Do|tap_named)\(")
    found = {
        path.name for path in PACKAGE.rglob("*.py") if names_one.search(path.read_text("utf-8"))
    }
    assert found == {"blocks.py", "taps.py", "table_screen.py"}


def test_no_screen_is_mixed_from_others(graph):
    mixed = {
        kind
        for name in graph.find_descendants("legendry.ui")
        for kind in vars(import_module(name)).values()
        if isinstance(kind, type) and sum(issubclass(base, Screen) for base in kind.__bases__) > 1
    }
    assert mixed == set()
