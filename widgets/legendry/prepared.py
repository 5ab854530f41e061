"""Slow work on our own files, which the site's build does ahead of time for a browser's Python."""

import marshal
from collections.abc import Callable
from pathlib import Path
from typing import Any, Generic, ParamSpec, TypeVar

PACKAGE = Path(__file__).parent
PREPARED = PACKAGE / "made-ahead"
"""Only in the copy that the site serves, whose files never change."""
TEMPLATES = PREPARED / "templates"

P = ParamSpec("P")
T = TypeVar("T")


class Prepared(Generic[P, T]):
    """A function of names and of our files' paths, whose result is plain data."""

    def __init__(self, make: Callable[P, T]) -> None:
        self._make = make

    def _file(self, *args: object) -> Path:
        parts = (one.relative_to(PACKAGE) if isinstance(one, Path) else str(one) for one in args)
        return PREPARED.joinpath(*parts, self._make.__name__)

    def __call__(self, *args: P.args, **kwargs: P.kwargs) -> T:
        if PREPARED.is_dir():
            kept: T = marshal.loads(self._file(*args).read_bytes())
            return kept
        return self._make(*args, **kwargs)

    def keep_in(self, copy: Path, *args: P.args, **kwargs: P.kwargs) -> None:
        """Put the result where that copy of the package will find it."""
        file, result = copy / self._file(*args).relative_to(PACKAGE), self._make(*args, **kwargs)
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_bytes(marshal.dumps(result, 2))  # type: ignore[arg-type]


@Prepared
def read_yaml(path: Path) -> Any:
    import yaml  # It is slow to load, and a browser needs it only for a pack.

    return yaml.load(path.read_bytes(), getattr(yaml, "CSafeLoader", yaml.SafeLoader))
