"""Rewords the YAML parser's errors to say what to fix."""

import re

import yaml

from legendry.rules.packs.problems import Problem, quoted
from legendry.rules.packs.text import line_at
from legendry.words import _

DEEPEST = 20

CUT = re.compile(r"[ \t]+(#(?:[^\s#]| *\d).*)")
"""A comment that looks like the rest of a value: “Potion #2”, “Room # 9”."""
REMARK = re.compile(r" (# +\S.*)")
"""A comment that may be the rest of a sentence: “Add the # of Oaths”.

A comment that follows two spaces does not match.
"""
_NOT_YAML = re.compile(r"^[ \t]*(```|//)", re.MULTILINE)


def cut_off(rest: str) -> str:
    return _(
        "“{rest}” would be dropped as a comment. Put the text in quotes, or the comment on a "
        "line of its own.",
        rest=quoted(rest),
    )


def too_deep() -> str:
    return _("This is nested more than {most} levels deep.", most=DEEPEST)


def explained(error: yaml.MarkedYAMLError, text: str) -> Problem:
    assert error.problem_mark
    line, said = error.problem_mark.line + 1, f"{error.context} {error.problem}"
    begun = (error.context_mark or error.problem_mark).line + 1
    if "depth" in said:  # The parser looks ahead, and may meet its own limit before ours.
        return Problem(line, too_deep())
    if "tab char" in said or text.startswith("\t", error.problem_mark.index):
        return Problem(line, _("This line is indented with a tab. Use spaces."))
    if stray := _NOT_YAML.search(text):
        reason = _("“{mark}” is no part of YAML or JSON. Remove this line.", mark=stray[1])
        return Problem(line_at(text, stray.start()), reason)
    if "mapping values" in said:
        reason = _("A colon here starts a key. Put the text in quotes, or mend the indentation.")
        return Problem(line, reason)
    if "escape" in said or "hexdecimal" in said:
        return Problem(line, _("Between double quotes, write a backslash twice."))
    if "quoted scalar" in said:
        return Problem(begun, _("A quote opens here and is never closed."))
    if "flow" in said:
        cut = CUT.search("".join(text.splitlines()[begun - 1 : begun]))
        reason = _(
            "A bracket opens here, and a comma or its end is missing by line {line}.", line=line
        )
        return Problem(begun, cut_off(cut[1]) if cut else reason)
    if "simple key" in said:
        return Problem(
            begun,
            _(
                "A key needs a colon and a space after it, and an item a dash and a space before "
                "it."
            ),
        )
    if "while parsing a block" in said:
        return Problem(
            line,
            _(
                "This does not line up with the lines above, or goes on after a closing quote or "
                "bracket."
            ),
        )
    return Problem(
        line, _("Text that starts with a sign such as @, %, *, & or > must be in quotes.")
    )
