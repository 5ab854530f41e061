"""Run under Pyodide: put bytecode in the place of each source file, as it starts much sooner."""

import py_compile
from pathlib import Path

for source in sorted(Path("/app").rglob("*.py")):
    py_compile.compile(
        str(source),
        str(source.with_suffix(".pyc")),
        doraise=True,
        optimize=0 if source.is_relative_to("/app/legendry") else 2,
        invalidation_mode=py_compile.PycInvalidationMode.UNCHECKED_HASH,
    )
    source.unlink()
