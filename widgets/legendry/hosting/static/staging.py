"""Gather every file that the browser's Python reads into one folder, compiled."""

import json
import re
import shutil
import tarfile
from contextlib import suppress
from hashlib import sha256
from pathlib import Path, PurePosixPath
from tempfile import TemporaryDirectory
from zipfile import ZipFile

from legendry.hosting.static.fetching import PINS, cache_folder, fetched, pins, program, run
from legendry.prepared import PACKAGE, TEMPLATES, read_yaml
from legendry.rules.adventure.shelf import story_files
from legendry.table.checkpoints import rules_checksum
from legendry.words import _, languages
from legendry.words.catalogue import compiled_catalogue, native_name

HERE = Path(__file__).parent
ENVIRONMENT = {
    "PYTHONPATH": "/app",
    "PYTHONTZPATH": "/app/tzdata/zoneinfo",
    "PYDANTIC_DISABLE_PLUGINS": "1",
}
LAYERS = ("art", "words", "rules", "table", "look", "lessons", "chronicle", "ui")
_UNUSED = re.compile(
    r".*(-linux-gnu\.so|\.pyi|\.pyx|\.pxd|\.h|\.c|/py\.typed|/)$|.*\.dist-info/|pydantic/v1/"
    r"|(_pyrepl|unittest|xmlrpc|wsgiref|multiprocessing|site-packages)/|(pdb|pydoc|doctest)\.py"
    r"|tzdata/zoneinfo/.*\.(zi|tab|py)$"
)


def _under_node(runtime: Path, app: Path, script: str, **variables: str) -> dict[str, str]:
    """Run a script under Pyodide. Returns the stage in which it first opened each file."""
    words = [runtime, app, HERE / "scripts" / script, json.dumps(ENVIRONMENT | variables)]
    failure = _("Legendry did not run under Pyodide, which needs Node.js 20 or later.")
    run([program("node"), str(HERE / "under_node.mjs"), *map(str, words)], failure)
    opened: dict[str, str] = json.loads(app.with_name("opened.json").read_bytes())
    return opened


def _compile(runtime: Path, app: Path) -> None:
    """Compile with no record of columns. Only tracebacks use it, and it adds a tenth."""
    _under_node(runtime, app, "compiling.py", PYTHONNODEBUGRANGES="1")


def _is_needed(name: str) -> bool:
    if name.startswith("babel/locale-data/") and name.endswith(".dat"):
        return PurePosixPath(name).stem in ("root", *languages(), *(t[:2] for t in languages()))
    return not _UNUSED.match(name)


def _unpack(archive: Path, app: Path) -> None:
    with ZipFile(archive) as files:
        files.extractall(app, [name for name in files.namelist() if _is_needed(name)])


def _stage_libraries(folder: Path) -> None:
    runtime, app = folder / "runtime", folder / "app"
    runtime.mkdir()
    with tarfile.open(fetched(pins().pyodide)) as package:
        for member in package:
            if file := package.extractfile(member):
                (runtime / PurePosixPath(member.name).name).write_bytes(file.read())
    _unpack(runtime / "python_stdlib.zip", app)
    for pin in pins().wheels:
        _unpack(fetched(pin), app)
    _compile(runtime, app)


def libraries() -> Path:
    """A folder of Pyodide's `runtime`, and of the compiled libraries in `app`."""
    recipe = (PINS, Path(__file__), HERE / "scripts/compiling.py")
    key = sha256(b"".join(map(Path.read_bytes, recipe)) + repr(languages()).encode())
    folder = cache_folder() / f"compiled-{key.hexdigest()[:16]}"
    if not folder.is_dir():
        with TemporaryDirectory(dir=cache_folder()) as scratch:
            (made := Path(scratch, "made")).mkdir()
            _stage_libraries(made)
            with suppress(OSError):  # Another build got there first.
                made.rename(folder)
    return folder


def _stage_legendry(copy: Path) -> None:
    unused = shutil.ignore_patterns("__pycache__", ".*", "browser", "styles")
    for layer in LAYERS:
        shutil.copytree(PACKAGE / layer, copy / layer, ignore=unused)
    (copy / "hosting").mkdir()
    for name in ("__init__.py", "prepared.py", "hosting/__init__.py", "hosting/warm_up.py"):
        shutil.copy(PACKAGE / name, copy / name)
    stories = {copy / file.relative_to(PACKAGE) for file in story_files()}  # Copied as text.
    for file in sorted(set(copy.rglob("*.yaml")) - stories):
        read_yaml.save_in(copy, PACKAGE / file.relative_to(copy))
    for language in languages():
        native_name.save_in(copy, language)
    for language in languages()[1:]:
        compiled_catalogue.save_in(copy, language)
    rules_checksum.save_in(copy)
    (copy / TEMPLATES.relative_to(PACKAGE)).mkdir()


def stage_app(app: Path) -> dict[str, str]:
    """Fill the folder. Returns the stage of a trial visit in which each file was first opened."""
    runtime = libraries() / "runtime"
    shutil.copytree(libraries() / "app", app)
    _stage_legendry(app / "legendry")
    _compile(runtime, app)
    return _under_node(runtime, app, "tracing.py")
