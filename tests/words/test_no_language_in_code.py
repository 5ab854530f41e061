"""Source code names no language, so that adding one takes files and no code.

Comments, docstrings and sentences for people may speak of a language.
"""

import ast
import re
from collections import Counter

import pytest
from babel import Locale

from legendry.prepared import PACKAGE
from legendry.words import SOURCE_LANGUAGE, languages

CODES = "|".join(languages())
NAMES = "|".join(Locale.parse(code).get_language_name("en") for code in languages())
IN_A_NAME = re.compile(rf"^({CODES})$|(?i:{NAMES})|_({CODES})$")
WHOLE_STRING = re.compile(rf"/?({CODES})([-_][A-Z]{{2}}|\.\w+|/.*)?|(?i:{NAMES})")
QUOTED = re.compile(rf"""(["'`])(?:{WHOLE_STRING.pattern})\1""")
NAME_FIELDS = ("id", "attr", "arg", "name")
ALLOWED = {
    ("words/catalogue.py", SOURCE_LANGUAGE): 1,  # The definition of `SOURCE_LANGUAGE`.
    ("words/text.py", "english"): 1,  # A key of the saved format.
}


def named_in_python(source):
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Constant):
            if isinstance(node.value, str) and WHOLE_STRING.fullmatch(node.value):
                yield node.value
        else:
            names = (getattr(node, field, None) for field in NAME_FIELDS)
            yield from (name for name in names if isinstance(name, str) and IN_A_NAME.search(name))


def named_in_text(source):
    return (found[0][1:-1] for found in QUOTED.finditer(source))


READERS = {
    ".py": named_in_python,
    **dict.fromkeys((".js", ".mjs", ".css", ".html", ".jinja"), named_in_text),
}


def test_no_source_file_names_a_language():
    found = Counter(
        (path.relative_to(PACKAGE).as_posix(), name)
        for path in PACKAGE.rglob("*.*")
        if path.suffix in READERS
        for name in READERS[path.suffix](path.read_text("utf-8"))
    )
    assert dict(found) == ALLOWED


@pytest.mark.parametrize(
    ("suffix", "source", "named"),
    [
        (".py", 'if language != "en": pass', ["en"]),
        (".py", 'folder / "es.yaml"', ["es.yaml"]),
        (".py", "cue.es", ["es"]),
        (".py", "def _spanish_plural(): pass", ["_spanish_plural"]),
        (".py", "Message(english=text)", ["english"]),
        (".py", '_("This page is only in English.")  # Not in Spanish.', []),
        (".html", '<html lang="en">', ["en"]),
        (".js", "tag === 'es-AR'", ["es-AR"]),
        (".js", 'state === "open"', []),
    ],
)
def test_what_counts_as_naming_a_language(suffix, source, named):
    assert list(READERS[suffix](source)) == named
