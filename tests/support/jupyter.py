"""A JupyterLab of a test's own."""

import json
import os
import socket
import subprocess
import sys
import time
from contextlib import contextmanager, suppress
from dataclasses import dataclass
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


@dataclass
class Jupyter:
    address: str
    """It ends in a slash."""
    token: str
    process: subprocess.Popen
    log: Path


@contextmanager
def jupyterlab(root, home, *options, python=sys.executable, **variables):
    runtime, log = home / "runtime", home / "jupyter.log"
    home.mkdir(exist_ok=True)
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
    with log.open("w") as errors:
        server = subprocess.Popen(
            command, cwd=root, env={**environment, **variables}, stderr=errors
        )
    try:
        [found] = until(lambda: list(runtime.glob("jpserver-*-open.html")))
        about = json.loads(found.with_name(found.name.replace("-open.html", ".json")).read_text())
        until(lambda: answers(about["port"]))
        yield Jupyter(about["url"], about["token"], server, log)
    finally:
        server.terminate()
        server.wait(30)
        for left in runtime.glob("jpserver-*"):
            left.unlink()
