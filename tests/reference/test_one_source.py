"""Change one entry in a copy of the project, and see both play and the page follow."""

import os
import shutil
import subprocess
import sys

import pytest

from legendry.reference.building import PACKAGE, SOURCE
from tests.reference.building import read, text_of

PLAY_THEN_BUILD = """
from legendry import Roller, Table
from legendry.cli.main import main
from tests.reference.building import only
from tests.support.screen import Screen

table = Table.quick_start("elements")
table.dice = lambda sides: 4
screen = Screen.of(roller := Roller(table, "Borro"))
print(screen.named("Stand Fast")[0].name)
screen.do("Stand Fast", "Roll")
print(roller.result.total)
with only("en"):
    main(["site", "build", "--out", "out"])
"""


@pytest.mark.slow
def test_changing_a_moves_stat_changes_the_button_the_roll_and_the_page(tmp_path, pytestconfig):
    package = shutil.copytree(PACKAGE, tmp_path / "widgets/legendry")
    shutil.copytree(SOURCE, tmp_path / "site")
    moves = package / "rules/elements/entries/2-moves.yaml"
    moves.write_text(moves.read_text("utf-8").replace("stat: solid", "stat: hot"), "utf-8")

    path = os.pathsep.join(map(str, [package.parent, pytestconfig.rootpath]))
    printed = subprocess.check_output(
        [sys.executable, "-c", PLAY_THEN_BUILD],
        cwd=tmp_path,
        env={**os.environ, "PYTHONPATH": path},
        text=True,
    )

    button, total = printed.splitlines()[:2]
    assert button == "Stand Fast, 83%"  # Borro's Hot is +2, and his Solid +1.
    assert total == "10"
    page = read(tmp_path / "out", "elements/moves/stand-fast")
    assert "Roll with Hot." in text_of(page)
    assert "4 + 3 + 2 Hot = 9" in text_of(page)
    assert text_of(page.cssselect(".chart th")[0]) == "Hot"
    assert "Solid" not in text_of(page)
