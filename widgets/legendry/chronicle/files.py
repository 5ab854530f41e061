"""Writing a document where it replaces nothing but an untouched earlier one."""

from collections.abc import Iterable
from hashlib import sha256
from pathlib import Path
from tempfile import TemporaryDirectory

from legendry.rules.refusal import need
from legendry.words import _


def _seal(digest: str) -> bytes:
    """A comment in HTML and Markdown alike, which stops fitting once the file is edited."""
    return f"\n<!-- legendry {digest} -->\n".encode()


def _is_ours(file: Path) -> bool:
    digest = sha256()
    left = file.stat().st_size - len(_seal(digest.hexdigest()))
    with file.open("rb") as held:
        while left > 0 and (piece := held.read(min(left, 2**20))):
            digest.update(piece)
            left -= len(piece)
        return held.read() == _seal(digest.hexdigest())


def write(file: Path, pieces: Iterable[str]) -> None:
    """Written beside its place and then moved there, so that a failure spoils nothing."""
    folder = file.absolute().parent
    need(folder.is_dir(), _("There is no folder {folder}.", folder=folder))
    need(
        not file.is_symlink() and (not file.exists() or (file.is_file() and _is_ours(file))),
        _("{file} is not as Legendry wrote it, so it has been left as it is.", file=file),
    )
    digest = sha256()
    with TemporaryDirectory(dir=folder) as scratch:
        draft = Path(scratch) / "draft"
        with draft.open("wb") as out:
            for piece in pieces:
                digest.update(data := piece.encode(errors="replace"))
                out.write(data)
            out.write(_seal(digest.hexdigest()))
        draft.replace(file)
