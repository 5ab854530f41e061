"""The committed bundles are what the source builds."""

import shutil
import subprocess

from tests.support.bundling import ROOT


def check(root):
    words = ["node", root / "tools/build.js", "--check"]
    return subprocess.run(words, capture_output=True, text=True, check=False)


def test_no_built_file_is_stale():
    checked = check(ROOT)
    assert checked.returncode == 0, checked.stderr


def test_a_changed_source_and_a_stray_bundle_are_each_named(tmp_path):
    package = tmp_path / "widgets/legendry"
    for folder in ("ui/browser", "ui/styles", "look", "chronicle"):
        shutil.copytree(ROOT / "widgets/legendry" / folder, package / folder)
    shutil.copytree(ROOT / "tools", tmp_path / "tools")
    shutil.copy(ROOT / "package.json", tmp_path)
    shutil.copy(ROOT / "tsconfig.json", tmp_path)
    (tmp_path / "node_modules").symlink_to(ROOT / "node_modules")
    for path, text in [
        ("ui/browser/carriers/guest.js", "alert(1);"),
        ("look/styles/base.css", "p { color: red; }"),
        ("ui/browser/built/stray.js", ""),
    ]:
        with (package / path).open("a") as file:
            file.write(text)

    checked = check(tmp_path)
    stale = {line.split()[0] for line in checked.stderr.splitlines()}
    assert checked.returncode == 1
    assert stale == {
        "ui/browser/built/guest.js",
        "look/built/shared.css",
        "ui/browser/built/stray.js",
    }
