"""Optional parts of Jupyter that are slow to load, large, and of no use to a player."""

import sys

UNNEEDED = (
    "debugpy",
    "isoduration",  # These two let jsonschema check formats that no schema here asks for.
    "rfc3987_syntax",
    "lxml",  # Another parser for Beautiful Soup, which nbconvert loads and no page here uses.
)


def leave_out_the_unneeded() -> None:
    """Whatever would import one of them then goes on as if it were not installed."""
    for name in UNNEEDED:
        sys.modules.setdefault(name, None)  # type: ignore[arg-type]
