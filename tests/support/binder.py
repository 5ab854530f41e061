"""Binder's launch, rehearsed with no Docker."""

import os
import subprocess
import sys
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from tests.support.jupyter import Jupyter, jupyterlab

ROOT = Path(__file__).parents[2]


@dataclass
class Launch:
    """Like `Served`, it has a `link` for the host, and an `origin` for guests' links."""

    jupyter: Jupyter
    data_dir: Path
    address: str
    """Where browsers find it, which may be at a proxy."""

    @property
    def process(self):
        return self.jupyter.process

    @property
    def link(self):
        return f"{self.address}voila/render/notebooks/play.ipynb?token={self.jupyter.token}"

    @property
    def origin(self):
        return f"{self.address}legendry"


@contextmanager
def launch(home, port=0, python=sys.executable, root=ROOT, name="x", **variables):
    """Run `postBuild` in an empty home, and start JupyterLab under a user's prefix."""
    home.mkdir()
    path = f"{Path(python).parent}{os.pathsep}{os.environ['PATH']}"
    environment = {**os.environ, "HOME": str(home), "PATH": path}
    subprocess.run(["binder/postBuild"], cwd=root, env=environment, check=True)
    options = [f"--port={port}", f"--ServerApp.base_url=/user/{name}/"]
    variables["LEGENDRY_DATA_DIR"] = str(home / "data")
    with jupyterlab(root, home, *options, python=python, **variables) as jupyter:
        yield Launch(jupyter, home / "data", jupyter.address)
