"""Replace an earlier build, and never anything else."""

import shutil
from pathlib import Path

from legendry.rules.refusal import Refusal
from legendry.words import _

MANIFEST = ".legendry-site"
"""The file that lists what a build wrote, so that a file added since is not taken for ours."""


def is_litter(path: Path) -> bool:
    """Whether it is one of the files that macOS and Windows leave in any folder they show."""
    return path.name in (".DS_Store", "Thumbs.db", "desktop.ini") or path.name.startswith("._")


def _inside(folder: Path) -> set[str]:
    return {path.relative_to(folder).as_posix() for path in folder.rglob("*")}


def need_ours(out: Path) -> None:
    manifest = out / MANIFEST
    ours = manifest.read_text("utf-8", "replace").splitlines() if manifest.is_file() else []
    known = set(ours)
    for path in out.rglob("*"):  # Stop at the first unknown file: this may be a huge folder.
        name = path.relative_to(out).as_posix()
        if (name not in known and not is_litter(path)) or path.is_symlink():
            raise Refusal(
                _(
                    "{folder} holds “{name}”, which is not from an earlier build. "
                    "Nothing was changed. Choose a new or empty folder.",
                    folder=out,
                    name=name,
                )
            )


def replace_build(out: Path, built: Path) -> None:
    need_ours(out)
    out.mkdir(parents=True, exist_ok=True)
    for name in sorted(_inside(out) - {MANIFEST}, reverse=True):
        path = out / name
        path.rmdir() if path.is_dir() else path.unlink()
    # Written first, so that a copy cut short is still known for ours.
    (out / MANIFEST).write_text("\n".join([MANIFEST, *sorted(_inside(built))]), "utf-8")
    shutil.copytree(built, out, dirs_exist_ok=True)
