import subprocess
import sys

import pytest

from tests.support.binder import ROOT


@pytest.fixture(scope="session")
def checkout(tmp_path_factory):
    """What is committed, and nothing else."""
    folder = tmp_path_factory.mktemp("checkout") / "legendry"
    subprocess.run(["git", "clone", "--quiet", ROOT, folder], check=True)
    return folder


@pytest.fixture
def install(tmp_path, checkout):
    """Make a clean environment with these requirements, and return its `bin` folder."""

    def make(*requirements, name="clean"):
        uv = [sys.executable, "-m", "uv", "--quiet"]
        bin = tmp_path / name / "bin"
        subprocess.run([*uv, "venv", "--python", sys.executable, bin.parent], check=True)
        install = [*uv, "pip", "install", "--compile-bytecode", "--python", bin / "python"]
        subprocess.run([*install, *requirements], cwd=checkout, check=True)
        return bin

    return make
