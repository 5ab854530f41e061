"""What Legendry is measured against."""

import subprocess
import sys
from contextlib import contextmanager

import nbformat

from legendry.hosting.voila_settings import SETTINGS, find_our_template
from tests.support.jupyter import answers, free_port, until

# Stock Voilà asks other hosts for fonts. Here those fail at once, which favours it.
NO_OTHER_HOST = "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"

FLOOR = """
from ipywidgets import Button
button = Button(description="Tap 0")
button.on_click(lambda b: setattr(b, "description", f"Tap {int(b.description[4:]) + 1}"))
button
"""

BASELINE = """
from ipywidgets import Button, HBox, IntText, Label, VBox
def row(name):
    button = Button(description="Tap 0")
    button.on_click(lambda b: setattr(b, "description", f"Tap {int(b.description[4:]) + 1}"))
    return HBox([Label(name), IntText(0), button])
VBox([VBox([row(f"Row {panel}.{line}") for line in range(12)]) for panel in range(6)])
"""

AT_A_TABLE = """
from legendry import Dashboard, Table
Dashboard(Table.quick_start("elements"))
"""

ON_PANEL = """
import panel as pn
def row(name):
    button = pn.widgets.Button(name="Tap 0")
    button.on_click(lambda event: setattr(button, "name", f"Tap {event.new}"))
    return pn.Row(pn.widgets.StaticText(value=name), pn.widgets.IntInput(value=0), button)
pn.Column(*(pn.Column(*(row(f"Row {p}.{n}") for n in range(12))) for p in range(6))).servable()
"""


@contextmanager
def _running(words, port):
    command = [sys.executable, "-m", *words, f"--port={port}"]
    process = subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    try:
        until(lambda: answers(port))
        yield process, f"http://127.0.0.1:{port}/"
    finally:
        process.terminate()
        process.wait(60)


def stock_voila(source, folder, *options):
    kernel = {"kernelspec": {"name": "python3", "display_name": "Python 3", "language": "python"}}
    notebook = nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(source)], metadata=kernel)
    path = folder / f"reference-{len(source)}.ipynb"
    nbformat.write(notebook, path)
    # Panel's extension is here only because Legendry installs Panel, and would slow it unfairly.
    without_panel = "--VoilaConfiguration.extension_denylist=@pyviz/jupyterlab_pyviz"
    words = ["voila", path, "--no-browser", "--Voila.ip=127.0.0.1", without_panel]
    return _running([*words, *options], free_port())


def voila_at_its_best(folder):
    """Our dashboard and our page, with all that Voilà's public settings can do for them."""
    find_our_template()
    settings = {**SETTINGS, "preheat_kernel": True, "default_pool_size": 1}
    options = [
        f"--VoilaConfiguration.{name}={item}"
        for name, value in settings.items()
        for item in (value if isinstance(value, list) else [value])
    ]
    compress = "--Voila.tornado_settings={'compress_response': True}"
    return stock_voila(AT_A_TABLE, folder, compress, *options)


def panel_serve(folder):
    (folder / "app.py").write_text(ON_PANEL)
    words = ["panel", "serve", folder / "app.py", "--address=127.0.0.1"]
    return _running([*words, "--allow-websocket-origin=*"], free_port())
