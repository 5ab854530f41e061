import nbformat
import pytest
from playwright.sync_api import expect

from tests.support.browsing import tap
from tests.support.jupyter import jupyterlab

CELLS = [
    "from legendry import *\ntable = Table.quick_start('elements', seed=1)",
    "Roller(table)",
    "Sheet(table)",
    "from ipywidgets import VBox\nVBox([Log(table), Notes(table)])",
    "TestWizard(Table.quick_start('leyenda', seed=1))",
]
STYLE = """() => ["#jp-main-dock-panel", ".lm-MenuBar-item", ".jp-Cell", "body"].map((selector) => {
  const element = document.querySelector(selector);
  const { font, color, background, colorScheme } = getComputedStyle(element);
  return [font, color, colorScheme, selector === "body" && background];
})"""


@pytest.mark.slow
def test_each_component_works_alone_in_a_cell(new_page, tmp_path):
    cells = [nbformat.v4.new_code_cell(source) for source in CELLS]
    kernel = {"kernelspec": {"name": "python3", "display_name": "Python 3", "language": "python"}}
    nbformat.write(nbformat.v4.new_notebook(cells=cells, metadata=kernel), tmp_path / "own.ipynb")
    page = new_page({"width": 1280, "height": 4000})
    with jupyterlab(tmp_path, tmp_path / "home") as jupyter:
        page.goto(f"{jupyter.address}lab/tree/own.ipynb?token={jupyter.token}")
        expect(page.get_by_text("| Idle")).to_be_visible()
        before = page.evaluate(STYLE)
        page.get_by_role("menuitem", name="Run", exact=True).click()
        page.locator(".lm-Menu").get_by_text("Run All Cells", exact=True).click()
        roller, sheet, box, wizard = (page.locator(".jp-Cell").nth(place) for place in range(1, 5))

        tap(roller, "Stand Fast", "Options", "Type real dice")
        for die in ("Die 1", "Die 2"):
            roller.get_by_label(die).fill("1")
        tap(roller, "Roll")
        expect(sheet.get_by_label("Chi: 1 of 5")).to_be_visible()
        expect(box.get_by_role("status")).to_contain_text("a miss")
        tap(wizard, "Roll")
        expect(wizard.get_by_role("status").get_by_role("img").first).to_be_visible()

        box.get_by_label("Table notes").press_sequentially("ddabxm")
        sheet.get_by_role("button", name="Borro").first.press_sequentially("ddab")
        expect(box.get_by_label("Table notes")).to_have_value("ddabxm")
        expect(page.locator(".jp-CodeCell")).to_have_count(len(CELLS))
        assert page.evaluate(STYLE) == before
        page.goto("about:blank")
