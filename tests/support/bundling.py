"""Bundles of the browser's source that only tests need. They take `npm install`."""

import shutil
import subprocess
from functools import cache
from pathlib import Path

ROOT = Path(__file__).parents[2]
BROWSER = ROOT / "widgets/legendry/ui/browser"


@cache
def bundled(module, name="exported"):
    """A script that runs a module and gives its exports that name.

    It is not minified, so that a test can change its text.
    """
    esbuild = shutil.which("esbuild", path=ROOT / "node_modules/.bin")
    assert esbuild, "Run `npm install` first."
    words = [esbuild, module, "--bundle", f"--global-name={name}"]
    return subprocess.run(words, check=True, stdout=subprocess.PIPE, encoding="utf-8").stdout
