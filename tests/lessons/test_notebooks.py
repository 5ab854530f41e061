"""A learner taps what each cell shows, and runs cells again. nbval only runs each once."""

import ast

import nbformat
import pytest

from legendry.rules.registry import GAMES
from legendry.ui.carriers.widgets import Panel
from tests.support.monkey import wander
from tests.support.screen import Screen


def shown_by(cell, names):
    *steps, last = (tree := ast.parse(cell)).body
    if not isinstance(last, ast.Expr):
        return exec(cell, names)
    tree.body = steps
    exec(compile(tree, "cell", "exec"), names)
    return eval(ast.unparse(last), names)


@pytest.mark.parametrize("game", GAMES)
def test_no_cell_fails_after_a_tap_or_a_second_time(game, pytestconfig):
    notebook = nbformat.read(pytestconfig.rootpath / f"notebooks/learn-{game}.ipynb", 4)
    cells = [cell.source for cell in notebook.cells if cell.cell_type == "code"]
    names, taps = {}, 0
    for seed, source in enumerate([*(cell for cell in cells for _twice in range(2)), *cells[::-1]]):
        shown = shown_by(source, names)
        if isinstance(shown, Panel) and (screen := Screen.of(shown)).controls():
            taps += len([*wander(screen, seed, 6)])
    assert taps > 50
