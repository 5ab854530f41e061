"""Starting a kernel by forking the warm process, which the server itself never imports."""

import multiprocessing
from importlib import import_module
from multiprocessing.process import BaseProcess

WARM = "legendry.hosting.host.warm"


def warm_up() -> None:
    """Start the warm process, and return at once."""
    from multiprocessing import forkserver

    multiprocessing.set_forkserver_preload([WARM])
    forkserver.ensure_running()


def _run(connection_file: str) -> None:
    import_module(WARM).become_a_kernel(connection_file)


def fork_a_kernel(connection_file: str) -> BaseProcess:
    """It waits until the warm process is ready."""
    context = multiprocessing.get_context("forkserver")
    process = context.Process(target=_run, args=[connection_file], daemon=True)
    process.start()
    return process
