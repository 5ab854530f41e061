"""One server for each data folder, so that its port, and with it every link, stays the same."""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from filelock import FileLock, Timeout

from legendry.rules.refusal import Refusal
from legendry.table.access.keys import HOSTS_ACCESS, Keyring
from legendry.table.access.lobby import Lobby
from legendry.ui.shared.visit import with_key
from legendry.words import _

STARTING_SECONDS = 60


def printable(link: str, given_key: str) -> str:
    """The link to print. A given key is hidden: its owner knows it, and output may be logged."""
    return f"{link.partition('#')[0]}#key=…" if given_key else link


def note_address(folder: Path, address: str) -> None:
    (folder / "address").write_text(address, "utf-8")


@contextmanager
def running_link(folder: Path) -> Iterator[str]:
    """Yield the host's link if another process serves this folder, or else lock it for ours."""
    keyring, lock, noted = (
        Keyring(Lobby(folder)),
        FileLock(folder / "play.lock"),
        folder / "address",
    )
    for _try in range(10 * STARTING_SECONDS):
        try:
            lock.acquire(timeout=0.1)
        except Timeout:
            time.sleep(
                0.1
            )  # A server that has only just started is about to clear the old address.
            if noted.exists() and (address := noted.read_text("utf-8")):
                yield with_key(address, keyring.key(HOSTS_ACCESS))
                return
        else:
            try:
                note_address(folder, "")
                yield ""
            finally:
                note_address(folder, "")
                lock.release()
            return
    raise Refusal(_("Another Legendry is using {folder}, and does not answer.", folder=folder))
