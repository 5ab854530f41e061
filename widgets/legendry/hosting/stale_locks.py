"""Kills suspended kernels, which could otherwise hold a table's lock for good."""

import asyncio
from contextlib import suppress
from pathlib import Path

import psutil

CHECK_SECONDS = 2


def _kill_suspended(folder: Path) -> None:
    """Kill this server's suspended children that have a file open in the data folder.

    Such a kernel's page reloads to get a new one, and SQLite rolls back its unfinished write.
    """
    for child in psutil.Process().children(recursive=True):
        with suppress(psutil.Error):
            stopped = child.status() == psutil.STATUS_STOPPED
            if stopped and any(
                Path(file.path).is_relative_to(folder.resolve()) for file in child.open_files()
            ):
                child.kill()


async def end_suspended_kernels(folder: Path) -> None:
    while True:
        await asyncio.sleep(CHECK_SECONDS)
        await asyncio.to_thread(_kill_suspended, folder)
