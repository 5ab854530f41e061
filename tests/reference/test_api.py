"""The API reference covers the package, and a user's own program is checked against its types."""

import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

import legendry
from legendry import Refusal
from legendry.reference.api import fill_in_api
from legendry.rules.game import load_game
from legendry.rules.registry import GAMES
from legendry.ui.carriers.component import Component
from legendry.ui.carriers.screen_traits import ScreenTrait
from tests.support.api_examples import PAGE, SECTIONS, examples_in

WIDGETS = [name for name in dir(legendry) if issubclass(getattr(legendry, name), Component)]
EXAMPLES = {
    f"{re.match(r'[A-Za-z]+', title)[0]}_{number}": example
    for title in SECTIONS
    for number, example in enumerate(examples_in(title))
}

RIGHT = f"""
from typing import assert_type

from legendry import {", ".join(dir(legendry))}
from legendry.rules.elements.rolls import Roll
from legendry.rules.leyenda.tests.test import Test
from legendry.rules.talk import Say
from legendry.table.entries import Entry

table = Table.quick_start("elements", seed=1)
roller = Roller(table, character="Tam", seat="Tam", language="es", layout={{"width": "50%"}})
assert_type(roller, Roller)
assert_type(roller.result, Roll | None)
assert_type(roller.character, str | None)
assert_type(roller.seat, str)
assert_type(TestWizard(table).result, Test | None)
assert_type(ChorusPrompts(table, question="Who?").question, str)
assert_type(Dashboard(tab="cast").table, Table | None)
assert_type(table.submit("host", Say(text="Hello")), Entry | None)
roller.seat = "host"
roller.observe(print, "result")
roller.add_class("mine").close()
"""
MISTAKES = {
    "from legendry import Roler": "attr-defined",
    "roller.reslut": "attr-defined",
    "roller.charcter = 'Tam'": "attr-defined",
    "roller.seat = 3": "assignment",
    "roller.result.total": "union-attr",
    "Roller(table, charcter='Tam')": "call-arg",
    "Log(table, character='Tam')": "call-arg",
    "Coach(table)": "arg-type",
    "Dashboard(tab='stroy')": "arg-type",
    "table.sumbit": "attr-defined",
    "table.submit('host', 'Say')": "arg-type",
}


def filled(tmp_path, text):
    (page := tmp_path / "manual/page.md").parent.mkdir()
    page.write_text(text, "utf-8")
    fill_in_api(tmp_path)
    return page.read_text("utf-8")


@pytest.mark.parametrize("name", EXAMPLES)
def test_each_example_runs_by_itself(name, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    exec(EXAMPLES[name], {})


def test_every_public_name_has_a_section():
    assert set(dir(legendry)) <= SECTIONS.keys()


@pytest.mark.parametrize("name", WIDGETS)
def test_a_widget_has_a_picture_an_example_and_all_its_arguments_and_traits(name, tmp_path):
    text, widget = filled(tmp_path, SECTIONS[name]), getattr(legendry, name)
    [picture] = re.findall(r"!\[.+\]\((.+)\)", text)
    assert (PAGE.parent / picture).stat().st_size < 80_000
    assert f"{name}(" in examples_in(name)[0]

    arguments = widget.__init__.__annotations__.keys() - {"options", "return"}
    assert set(re.findall(r"^- `([a-z_]+)` — ", text, re.M)) == arguments
    traits = {key: one for key, one in widget.class_traits().items() if type(one) is ScreenTrait}
    listed = re.findall(r"^- `(\w+): [^`]+`( \(read-only\))? — \w", text, re.M)
    assert {key: bool(mark) for key, mark in listed} == {
        key: trait.read_only for key, trait in traits.items()
    }
    assert "seat" in arguments
    assert {key for key, trait in traits.items() if not trait.read_only} <= arguments


@pytest.mark.parametrize("game", GAMES)
def test_every_command_is_listed_under_a_module_that_has_it(game, tmp_path):
    found, names = set(), {}
    for module, command in re.findall(
        r"^\*\*From\*\* `(.+)`|^- `(\w+)\(", filled(tmp_path, f"::: commands {game}"), re.M
    ):
        names = vars(sys.modules[module]) if module else names
        found |= {names[command]} if command else set()
    assert found == set(load_game(game).commands.values())


def test_a_name_that_has_gone_stops_the_build(tmp_path):
    with pytest.raises(Refusal, match=r"Table\.fly"):
        filled(tmp_path, "::: member legendry.Table.fly")


def test_the_stub_declares_just_what_the_package_exports():
    stub = {}
    exec(Path(legendry.__file__).with_suffix(".pyi").read_text("utf-8"), stub)
    assert {name: stub[name] for name in stub["__all__"]} == {
        name: getattr(legendry, name) for name in dir(legendry)
    }


def test_mypy_passes_a_users_program_and_finds_each_mistake(tmp_path, pytestconfig):
    """The package is found as an installed one is, which works only if it has `py.typed`."""
    (tmp_path / "right.py").write_text(RIGHT)
    (tmp_path / "wrong.py").write_text(RIGHT + "\n".join(MISTAKES))
    (tmp_path / "mypy.ini").write_text("[mypy]\n[mypy-ipywidgets.*]\nignore_missing_imports = True")
    for name, example in EXAMPLES.items():
        (tmp_path / f"example_{name}.py").write_text(example)
    cache = pytestconfig.rootpath / ".mypy_cache/user"
    checked = subprocess.run(
        [sys.executable, "-m", "mypy", f"--cache-dir={cache}", "."],
        cwd=tmp_path,
        env={**os.environ, "PYTHONPATH": str(Path(legendry.__file__).parents[1])},
        capture_output=True,
        text=True,
    )
    errors = re.findall(r"^(\S+):(\d+): error: .*\[([\w-]+)\]$", checked.stdout, re.M)
    lines = enumerate(MISTAKES.values(), start=RIGHT.count("\n") + 1)
    assert errors == [("wrong.py", str(line), code) for line, code in lines], checked.stdout
