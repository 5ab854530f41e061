"""The Python in the manual and the README runs. The blocks of one page share their names."""

from textwrap import dedent

import pytest

from legendry.reference.building import SOURCE
from tests.support.api_examples import BLOCK

PAGES = [SOURCE.parent / "README.md", *sorted(SOURCE.glob("docs/manual/**/*.md"))]


def run(page):
    text, names = page.read_text("utf-8"), {"__name__": "__main__"}
    for block in BLOCK.finditer(text):
        padding = "\n" * text.count("\n", 0, block.start(2))  # So an error names the page's line.
        exec(compile(padding + dedent(block[2]), page, "exec"), names)


@pytest.mark.parametrize(
    "page", [page for page in PAGES if BLOCK.search(page.read_text("utf-8"))], ids=lambda p: p.name
)
def test_the_examples_run(page, tmp_path, monkeypatch):
    monkeypatch.setenv("LEGENDRY_DATA_DIR", str(tmp_path / "data"))
    monkeypatch.chdir(tmp_path)
    run(page)


def test_a_wrong_example_fails_even_inside_a_list(tmp_path):
    page = tmp_path / "page.md"
    page.write_text("```python\nnone = 0\n```\n\n1. Then:\n\n    ```python\n    1 / none\n    ```")
    with pytest.raises(ZeroDivisionError):
        run(page)
