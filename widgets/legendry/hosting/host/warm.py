"""The process that kernels are forked from on Linux. It knows of no visitor and no saved table.

Importing this does the work, once, so that a kernel starts in a blink and shares its memory.
"""

import logging
import multiprocessing
import os
import signal
import sys
from importlib import import_module
from multiprocessing.process import BaseProcess
from threading import Thread

import ipywidgets
from ipykernel.kernelapp import IPKernelApp

from legendry.hosting.rehearsal import rehearse_a_kernel

LOADED_LATER = ("IPython.core.completerlib", "IPython.core.debugger", "ipykernel.debugger")
"""What each kernel would otherwise import for itself."""


def _end_with(server: BaseProcess) -> None:
    server.join()
    os._exit(1)


def become_a_kernel(connection_file: str) -> None:
    os.setsid()
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Until the kernel sets its own handler.
    Thread(target=_end_with, args=[multiprocessing.parent_process()], daemon=True).start()
    logging.basicConfig(stream=sys.stderr, level=logging.ERROR)  # To the host's terminal.
    app = IPKernelApp.instance(parent_handle=os.getppid(), capture_fd_output=False)
    app.initialize(["-f", connection_file, "--HistoryManager.enabled=False"])
    ipywidgets.register_comm_target()  # It does this on import, but there was no kernel then.
    app.start()


os.environ["PYDEVD_DISABLE_FILE_VALIDATION"] = "1"  # Or the debugger, never used, prints advice.
for module in LOADED_LATER:
    import_module(module)
rehearse_a_kernel()
