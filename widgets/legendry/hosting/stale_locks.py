"""A kernel that has been stopped may hold a table's lock for good."""

import asyncio
from contextlib import suppress
from pathlib import Path

import psutil

LOOK_SECONDS = 2


def _end_them(folder: Path) -> None:
    """Among this server's own. Its page reloads for a new one, and SQLite undoes its half-write."""
    for child in psutil.Process().children(recursive=True):
        with suppress(psutil.Error):
            stopped = child.status() == psutil.STATUS_STOPPED
            if stopped and any(
                Path(file.path).is_relative_to(folder.resolve()) for file in child.open_files()
            ):
                child.kill()


async def end_stopped_kernels(folder: Path) -> None:
    while True:
        await asyncio.sleep(LOOK_SECONDS)
        await asyncio.to_thread(_end_them, folder)
