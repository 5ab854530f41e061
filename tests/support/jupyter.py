"""A JupyterLab of a test's own."""

import json
import os
import socket
import subprocess
import sys
import time
from contextlib import contextmanager, suppress
from pathlib import Path


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        return taken.getsockname()[1]


def answers(port):
    with suppress(OSError), socket.create_connection(("127.0.0.1", port)):
        return True


def until(condition, seconds=60):
    deadline = time.monotonic() + seconds
    while not (outcome := condition()):
        assert time.monotonic() < deadline, "waited in vain"
        time.sleep(0.1)
    return outcome


@contextmanager
def jupyterlab(root, home, *options, python=sys.executable, **variables):
    """Yields the server's address, ending in a slash, and its token."""
    runtime = home / "runtime"
    command = [python, "-m", "jupyterlab", "--no-browser", "--allow-root", "--ip=127.0.0.1"]
    command += ["--LabApp.news_url=", "--LabApp.extension_manager=readonly"]
    command += ["--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate", *options]
    path = f"{Path(python).parent}{os.pathsep}{os.environ['PATH']}"
    environment = {
        **os.environ,
        "HOME": str(home),
        "JUPYTER_RUNTIME_DIR": str(runtime),
        "PATH": path,
    }
    server = subprocess.Popen(
        command, cwd=root, env={**environment, **variables}, stderr=subprocess.DEVNULL
    )
    try:
        [found] = until(lambda: list(runtime.glob("jpserver-*-open.html")))
        about = json.loads(found.with_name(found.name.replace("-open.html", ".json")).read_text())
        yield about["url"], about["token"]
    finally:
        server.terminate()
        server.wait(30)
        for left in runtime.glob("jpserver-*"):
            left.unlink()
