"""Kernels are forked from one warm process: they start in a blink, and share most memory."""

import logging
import multiprocessing
import os
import signal
import sys
from importlib import import_module
from multiprocessing.process import BaseProcess
from threading import Thread

CAN_FORK = os.name == "posix"
WARM = "legendry.hosting.warm"


def warm_up() -> None:
    """Start the warm process, and return at once."""
    if CAN_FORK:
        from multiprocessing import forkserver

        multiprocessing.set_forkserver_preload(["ipykernel_launcher", WARM])
        forkserver.ensure_running()


def _end_with(server: BaseProcess) -> None:
    server.join()
    os._exit(1)


def _run_kernel(connection_file: str, environment: dict[str, str]) -> None:
    os.setsid()
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Until the kernel sets its own handler.
    os.environ.update(environment)
    Thread(target=_end_with, args=[multiprocessing.parent_process()], daemon=True).start()
    # Errors go to the host's terminal, and not down the socket to a player.
    logging.basicConfig(stream=sys.stderr, level=logging.ERROR)
    import_module(WARM).become_kernel(connection_file)


class ForkedKernel:
    """As much of `subprocess.Popen` as Jupyter asks of a kernel's process."""

    stdin = stdout = stderr = None

    def __init__(self, connection_file: str, environment: dict[str, str]) -> None:
        self._process = multiprocessing.get_context("forkserver").Process(
            target=_run_kernel, args=(connection_file, environment), daemon=True
        )
        self._process.start()
        self.pid = self._process.pid or 0
        self.kill, self.terminate = self._process.kill, self._process.terminate

    def poll(self) -> int | None:
        return self._process.exitcode

    wait = poll  # Jupyter waits only after `poll` has said that it ended.

    def send_signal(self, number: int) -> None:
        if self.poll() is None:
            os.kill(self.pid, number)
