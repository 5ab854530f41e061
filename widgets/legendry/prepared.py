"""Results that the site's build computes in advance, so that Python in a browser starts sooner."""

import marshal
from collections.abc import Callable
from pathlib import Path
from typing import Any, Generic, ParamSpec, TypeVar

PACKAGE = Path(__file__).parent
PREPARED = PACKAGE / "made-ahead"
"""The folder of saved results. It exists only in the site's copy, whose files never change."""
TEMPLATES = PREPARED / "templates"
"""The folder of compiled Jinja templates."""

P = ParamSpec("P")
T = TypeVar("T")


class Prepared(Generic[P, T]):
    """Wraps a slow function, whose result is read from `PREPARED` if that folder exists.

    The function's arguments must be names or paths inside the package, and its result must be plain
    data that `marshal` can store.
    """

    def __init__(self, make: Callable[P, T]) -> None:
        self._make = make

    def _file(self, *args: object) -> Path:
        parts = (one.relative_to(PACKAGE) if isinstance(one, Path) else str(one) for one in args)
        return PREPARED.joinpath(*parts, self._make.__name__)

    def __call__(self, *args: P.args, **kwargs: P.kwargs) -> T:
        if PREPARED.is_dir():
            saved: T = marshal.loads(self._file(*args).read_bytes())
            return saved
        return self._make(*args, **kwargs)

    def save_in(self, copy: Path, *args: P.args, **kwargs: P.kwargs) -> None:
        """Call the function, and save its result where that copy of the package will find it."""
        file, result = copy / self._file(*args).relative_to(PACKAGE), self._make(*args, **kwargs)
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_bytes(marshal.dumps(result, 2))  # type: ignore[arg-type]


@Prepared
def read_yaml(path: Path) -> Any:
    import yaml  # It is slow to load, and a browser needs it only for a pack.

    return yaml.load(path.read_bytes(), getattr(yaml, "CSafeLoader", yaml.SafeLoader))
