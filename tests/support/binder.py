"""Binder's launch, rehearsed with no Docker."""

import os
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

from tests.support.jupyter import jupyterlab

ROOT = Path(__file__).parents[2]


@contextmanager
def launch(home, port=0, python=sys.executable, root=ROOT, **variables):
    """Run `postBuild` in an empty home, start JupyterLab under a prefix, and yield the link."""
    home.mkdir()
    path = f"{Path(python).parent}{os.pathsep}{os.environ['PATH']}"
    environment = {**os.environ, "HOME": str(home), "PATH": path}
    subprocess.run(["binder/postBuild"], cwd=root, env=environment, check=True)
    options = [f"--port={port}", "--ServerApp.base_url=/user/x/"]
    variables["LEGENDRY_DATA_DIR"] = str(home / "tables")
    with jupyterlab(root, home, *options, python=python, **variables) as (address, token):
        yield f"{address}voila/render/notebooks/play.ipynb?token={token}"
