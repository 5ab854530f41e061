"""Imported once, by the process that kernels are forked from, so that none repeats this work.

It knows of no visitor and opens no saved table.
"""

import gc
import os
from importlib import import_module

import ipywidgets
from ipykernel.kernelapp import IPKernelApp

from legendry.hosting.unneeded import leave_out_the_unneeded
from legendry.lessons import course_of
from legendry.rules.registry import GAMES
from legendry.rules.state import HOST
from legendry.table import Table
from legendry.ui.play_screen import PlayScreen
from legendry.ui.rendering import environment
from legendry.words import languages

LOADED_LATER = (
    "IPython.core.completerlib",
    "IPython.core.debugger",
    "IPython.core.oinspect",
    "IPython.extensions.storemagic",
    "ipykernel.debugger",
    "psutil",
    "legendry.ui.coach",
    "legendry.ui.dashboard",
)
"""What each kernel would otherwise import for itself."""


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
    course_of(game)
    for kinds in (table.game.commands, table.game.events, table.game.things):
        for kind in kinds.values():
            kind.model_rebuild()


leave_out_the_unneeded()
for module in LOADED_LATER:
    import_module(module)
for name in (None, *GAMES):
    for template in environment(name).list_templates():
        environment(name).get_template(template)
    if name:
        _rehearse(name)
ipywidgets.Widget.close_all()
gc.collect()
gc.freeze()  # The collector would otherwise touch, and so copy, the memory that kernels share.
