"""The secrets that let people in, kept in the data folder and outside the table files."""

import os
import secrets
from pathlib import Path

SERVED_VARIABLE = "LEGENDRY_SERVED"
"""Marks the kernels of `legendry play`, which show nothing without a key."""


def kept_secret(folder: Path, name: str) -> str:
    """Made on first use, readable by its owner alone, and the same ever after."""
    path = folder / name
    if not path.exists() or not path.stat().st_size:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        with os.fdopen(os.open(path, os.O_WRONLY | os.O_CREAT, 0o600), "w") as file:
            file.write(secrets.token_urlsafe(32))
    return path.read_text()


def host_key(folder: Path) -> str:
    return kept_secret(folder, "host-key")


def is_host_key(folder: Path, key: str) -> bool:
    return secrets.compare_digest(key.encode(), host_key(folder).encode())
