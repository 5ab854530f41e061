"""The examples in the API reference, and an app made of one, served by plain Voilà."""

import os
import re
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path
from textwrap import dedent

import nbformat
from jupyter_core.paths import jupyter_path

from legendry.reference.building import SOURCE
from tests.support.jupyter import answers, free_port, until

PAGE = SOURCE / "docs/manual/api.md"
BLOCK = re.compile(r"^( *)```python\b.*?\n(.*?)^\1```", re.MULTILINE | re.DOTALL)
SECTIONS = dict(
    re.findall(
        r"^## ([^\n]*?)(?: \{[^\n]*)?\n(.*?)(?=^## |\Z)", PAGE.read_text("utf-8"), re.M | re.S
    )
)


def examples_in(section):
    return [dedent(block[2]) for block in BLOCK.finditer(SECTIONS[section])]


def _copy_template_without_icons(share):
    """Voilà's own page takes its icon font from another host, which no test may ask."""
    name = "voila/templates/lab/index.html.j2"
    original = next(path for path in map(Path, jupyter_path(name)) if path.exists())
    (share / name).parent.mkdir(parents=True)
    (share / name).write_text(re.sub(r'<link [^>]*href="https://[^>]*>', "", original.read_text()))


@contextmanager
def voila(folder, notebooks):
    """Serve notebooks of one cell each, given by name. Yields a function from name to address."""
    kernel = {"kernelspec": {"name": "python3", "display_name": "Python 3", "language": "python"}}
    for name, source in notebooks.items():
        notebook = nbformat.v4.new_notebook(
            cells=[nbformat.v4.new_code_cell(source)], metadata=kernel
        )
        nbformat.write(notebook, folder / f"{name}.ipynb")
    port = free_port()
    command = [sys.executable, "-m", "voila", "--no-browser", "--Voila.ip=127.0.0.1"]
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    environment = {**os.environ, "PATH": path, "LEGENDRY_DATA_DIR": str(folder / "data")}
    _copy_template_without_icons(folder / "share")
    environment["JUPYTER_PATH"] = str(folder / "share")
    with (folder / "voila.log").open("w") as log:
        server = subprocess.Popen(
            [*command, f"--port={port}"], cwd=folder, env=environment, stdout=log, stderr=log
        )
    try:
        until(lambda: answers(port))
        yield lambda name: f"http://127.0.0.1:{port}/voila/render/{name}.ipynb"
    finally:
        server.terminate()
        server.wait(30)
