"""Imported once, by the process that kernels are forked from, so that none repeats this work.

It knows of no visitor and opens no saved table.
"""

import gc
import os

import ipywidgets
from ipykernel.kernelapp import IPKernelApp
from IPython.core import completer, magics  # noqa: F401  Loaded by each kernel as it starts.

from legendry.rules.commands import Command
from legendry.rules.events import Event
from legendry.rules.game import GAMES
from legendry.rules.state import HOST, Thing
from legendry.table import Table
from legendry.ui import dashboard  # noqa: F401
from legendry.ui.play_screen import PlayScreen
from legendry.ui.rendering import environment
from legendry.words import languages


def become_kernel(connection_file: str) -> None:
    app = IPKernelApp.instance(parent_handle=os.getppid(), capture_fd_output=False)
    app.initialize(["-f", connection_file, "--HistoryManager.enabled=False"])
    ipywidgets.register_comm_target()  # It does this on import, but there was no kernel then.
    app.start()


def _rehearse(game: str) -> None:
    table = Table.quick_start(game)
    for language in languages():
        PlayScreen(table, seat=HOST.id, language=language)
    table.close()
    for base in (Command, Event, Thing):
        for kind in table.game.kinds(base).values():
            kind.model_rebuild()


for name in (None, *GAMES):
    for template in environment(name).list_templates():
        environment(name).get_template(template)
    if name:
        _rehearse(name)
ipywidgets.Widget.close_all()
gc.collect()
gc.freeze()  # The collector would otherwise touch, and so copy, the memory that kernels share.
