"""Writes a document to a file, without overwriting anything but an unedited earlier one."""

from collections.abc import Iterable
from hashlib import sha256
from pathlib import Path
from tempfile import TemporaryDirectory

from legendry.rules.refusal import need
from legendry.words import _


def _checksum_comment(digest: str) -> bytes:
    """The file's last line: a comment in both HTML and Markdown, which holds its checksum."""
    return f"\n<!-- legendry {digest} -->\n".encode()


def _is_unedited(file: Path) -> bool:
    digest = sha256()
    left = file.stat().st_size - len(_checksum_comment(digest.hexdigest()))
    with file.open("rb") as opened:
        while left > 0 and (piece := opened.read(min(left, 2**20))):
            digest.update(piece)
            left -= len(piece)
        return opened.read() == _checksum_comment(digest.hexdigest())


def write(file: Path, pieces: Iterable[str]) -> None:
    """Write to a temporary file and then move it into place, so that a failure harms nothing."""
    folder = file.absolute().parent
    need(folder.is_dir(), _("There is no folder {folder}.", folder=folder))
    need(
        not file.is_symlink() and (not file.exists() or (file.is_file() and _is_unedited(file))),
        _("{file} is not as Legendry wrote it, so it has been left as it is.", file=file),
    )
    digest = sha256()
    with TemporaryDirectory(dir=folder) as scratch:
        draft = Path(scratch) / "draft"
        with draft.open("wb") as out:
            for piece in pieces:
                digest.update(data := piece.encode(errors="replace"))
                out.write(data)
            out.write(_checksum_comment(digest.hexdigest()))
        draft.replace(file)
