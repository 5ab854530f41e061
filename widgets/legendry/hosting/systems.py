"""All that hosting does differently on Linux, macOS and Windows."""

import sys
from contextlib import suppress

SYSTEM = sys.platform
OPEN_FILES = 10_240


def kernel_transport() -> dict[str, str]:
    """How to reach a kernel: by a socket file, or on Windows by encrypted TCP on loopback."""
    if SYSTEM == "win32":
        return {"transport": "tcp", "transport_encryption": "auto"}
    return {"transport": "ipc"}


def folder_for_sockets() -> str | None:
    """A short path. A socket's may have about 100 characters, and macOS's default takes half."""
    return None if SYSTEM == "win32" else "/tmp"


def allow_many_sockets() -> None:
    """Raise the limit on open files, which macOS starts at 256. Windows has no such limit."""
    if SYSTEM != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = OPEN_FILES if hard == resource.RLIM_INFINITY else min(hard, OPEN_FILES)
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted), hard))
