"""All that hosting does differently on Linux, macOS and Windows."""

import sys
from contextlib import suppress

SYSTEM = sys.platform
OPEN_FILES = 10_240


def kernel_transport() -> dict[str, str]:
    """Windows has no sockets in files. There they are on loopback, so they are encrypted."""
    if SYSTEM == "win32":
        return {"transport": "tcp", "transport_encryption": "auto"}
    return {"transport": "ipc"}


def folder_for_sockets() -> str | None:
    """A socket's path is limited to about 100 characters, and macOS's usual folder takes half."""
    return None if SYSTEM == "win32" else "/tmp"


def allow_many_sockets() -> None:
    """macOS starts a program with room for only 256 open files. Windows has no such limit."""
    if SYSTEM != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = OPEN_FILES if hard == resource.RLIM_INFINITY else min(hard, OPEN_FILES)
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted), hard))
