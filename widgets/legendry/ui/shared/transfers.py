"""Files to and from the browser, in pieces: one large message would drop the socket."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TypedDict

from legendry.rules.refusal import Refusal, need
from legendry.words import _

PIECE = 500_000


@dataclass(frozen=True)
class Download:
    """What an action returns to have the browser save a file."""

    name: str
    text: Iterable[str]
    type: str = "application/octet-stream"
    prints: bool = False
    """Whether the browser prints it and does not save it."""


class Offered(TypedDict):
    """What the browser is told of a download, which it then fetches in pieces by `token`."""

    token: str
    name: str
    type: str
    prints: bool


def pieces(text: Iterable[str]) -> Iterator[bytes]:
    held = bytearray()
    for part in text:
        held += part.encode()
        while len(held) >= PIECE:
            yield bytes(held[:PIECE])
            del held[:PIECE]
    if held:
        yield bytes(held)


class Transfers:
    """A page's one download and one upload under way. Starting another drops the last."""

    def __init__(self) -> None:
        self._download: tuple[str, Iterator[bytes]] = ("", iter(()))
        self._upload = ""
        self._scratch: TemporaryDirectory[str] | None = None

    def offer(self, token: str, download: Download) -> Offered:
        self._download = (token, pieces(download.text))
        return {
            "token": token,
            "name": download.name,
            "type": download.type,
            "prints": download.prints,
        }

    def next_piece(self, token: str) -> bytes:
        """The next piece of the download, which is empty once the file is complete."""
        need(token == self._download[0], _("That download was interrupted. Please try again."))
        return next(self._download[1], b"")

    def add_piece(self, token: str, offset: int, piece: bytes, largest: int) -> None:
        need(offset + len(piece) <= largest, _("That file is too large."))
        try:
            if offset == 0:
                self._upload, self._scratch = token, TemporaryDirectory(prefix="legendry-")
            with self.uploaded(token).open("ab") as file:
                need(file.tell() == offset, _("That upload was interrupted. Please try again."))
                file.write(piece)
        except OSError as error:
            self.discard_upload()  # What had arrived would only fill the disk further.
            reason = _("That file could not be taken in. Is the disk full or read-only?")
            raise Refusal(reason) from error

    def discard_upload(self) -> None:
        self._scratch = None

    def uploaded(self, token: str) -> Path:
        need(
            self._scratch and token == self._upload,
            _("That upload was interrupted. Please try again."),
        )
        assert self._scratch
        return Path(self._scratch.name) / "upload"
