"""YAML or JSON as words, lists and mappings that know their line.

It is built from the parser's events rather than loaded. That way no value is taken for a number,
a date or a truth before its key says what it is, and a limit is met before the rest is read.
"""

import json
import re
from collections.abc import Iterator
from pathlib import Path

import yaml

from legendry.rules.packs.problems import BadPack, Problem, quoted
from legendry.rules.shelf import LARGEST_PACK, too_large
from legendry.words import _

DEEPEST = 20

_ODD_INDENT = re.compile(r"^[ -]*(?:\w+:)?[\u00a0\u2000-\u200b\u202f\u3000]")
_NOT_YAML = re.compile(r"^[ \t]*(```|//)", re.MULTILINE)
_CUT = re.compile(r"[ \t]+(#(?:[^\s#]| *\d).*)")
"""A comment that looks like the rest of a value: “Potion #2”, “Room # 9”."""
_JSON_ESCAPE = re.compile(r"\\\\|\\u(?i:d[89ab][0-9a-f]{2})\\u(?i:d[c-f][0-9a-f]{2})")
_UNPRINTABLE = re.compile(
    r"[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x84\x86-\x9f\ud800-\udfff\ufffe\uffff]"
)


class Words(str):
    line = 1
    blank = False
    """Nothing was written, or `null`."""
    cut = ""
    """What a `#` took off its end."""


class Items(list["Node"]):
    line = 1


class Keys(dict[str, "Node"]):
    """Its keys are in lower case, with `_` between words."""

    line = 1
    braced = False

    def __init__(self) -> None:
        self.written: dict[str, Words] = {}


Node = Words | Items | Keys


def _refusal(line: int, reason: str) -> BadPack:
    return BadPack([Problem(line, reason)])


def cut_off(rest: str) -> str:
    return _(
        "“{rest}” would be dropped as a comment. Put the text in quotes, or the comment on a "
        "line of its own.",
        rest=quoted(rest),
    )


def _too_deep() -> str:
    return _("This is nested more than {most} levels deep.", most=DEEPEST)


def _line_at(text: str, index: int) -> int:
    return text.count("\n", 0, index) + 1


def text_of(path: Path) -> str:
    with path.open("rb") as file:
        data = file.read(LARGEST_PACK + 1)
    if len(data) > LARGEST_PACK:
        raise _refusal(1, too_large())
    try:
        return data.decode(json.detect_encoding(data))
    except UnicodeDecodeError as error:
        raise _refusal(
            data.count(b"\n", 0, error.start) + 1,
            _("This is not UTF-8 text. Save the file as plain text, with the encoding UTF-8."),
        ) from None


def _syntax(error: yaml.MarkedYAMLError, text: str) -> Problem:
    assert error.problem_mark
    line, said = error.problem_mark.line + 1, f"{error.context} {error.problem}"
    begun = (error.context_mark or error.problem_mark).line + 1
    if "depth" in said:  # The parser looks ahead, and may meet its own limit before ours.
        return Problem(line, _too_deep())
    if "tab char" in said or text.startswith("\t", error.problem_mark.index):
        return Problem(line, _("This line is indented with a tab. Use spaces."))
    if stray := _NOT_YAML.search(text):
        reason = _("“{mark}” is no part of YAML or JSON. Remove this line.", mark=stray[1])
        return Problem(_line_at(text, stray.start()), reason)
    if "mapping values" in said:
        reason = _("A colon here starts a key. Put the text in quotes, or mend the indentation.")
        return Problem(line, reason)
    if "escape" in said or "hexdecimal" in said:
        return Problem(line, _("Between double quotes, write a backslash twice."))
    if "quoted scalar" in said:
        return Problem(begun, _("A quote opens here and is never closed."))
    if "flow" in said:
        cut = _CUT.search("".join(text.splitlines()[begun - 1 : begun]))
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


class _Builder:
    def __init__(self, text: str, problems: list[Problem]) -> None:
        self.text = text
        self.problems = problems
        self.events: Iterator[yaml.Event] = yaml.parse(text, yaml.CSafeLoader)
        self.anchors: dict[str, tuple[Node, int, int]] = {}
        """Each one's node, its size and how many levels it has."""
        self.unused: dict[str, int] = {}
        self.size = 0
        self.deepest = 0

    def document(self) -> Node:
        starts = (event for event in self.events if isinstance(event, yaml.NodeEvent))
        nodes = (self.node(event, 0) for event in starts)
        written = (node for node in nodes if node != "")
        first, second = next(written, Keys()), next(written, None)
        if second is not None:
            self.complain(
                second.line,
                _("A second document starts here. Remove the “---” above it, and make one list."),
            )
        for anchor, line in self.unused.items():
            self.sign_taken(line, f"&{anchor}")
        return first

    def complain(self, line: int, reason: str) -> None:
        self.problems.append(Problem(line, reason))

    def sign_taken(self, line: int, word: str) -> None:
        reason = _(
            "YAML takes “{word}” for an instruction. Put the text in quotes.", word=quoted(word)
        )
        self.complain(line, reason)

    def grow(self, line: int, size: int, depth: int) -> None:
        self.size += size
        self.deepest = max(self.deepest, depth)
        if depth > DEEPEST:
            raise _refusal(line, _too_deep())
        if self.size > LARGEST_PACK:
            raise _refusal(line, _("With its aliases written out, this pack is larger than 1 MB."))

    def inside(self) -> Iterator[yaml.NodeEvent]:
        while isinstance(event := next(self.events), yaml.NodeEvent):
            yield event

    def node(self, event: yaml.NodeEvent, depth: int) -> Node:
        assert event.start_mark
        line = event.start_mark.line + 1
        if isinstance(event, yaml.AliasEvent):
            return self.alias(str(event.anchor), line, depth)
        if (tag := getattr(event, "tag", None)) not in (None, "tag:yaml.org,2002:str"):
            self.sign_taken(line, str(tag).replace("tag:yaml.org,2002:", "!!"))
        size, deepest, self.deepest = self.size, self.deepest, depth
        node: Node
        if isinstance(event, yaml.ScalarEvent):
            self.grow(line, len(event.value) + 1, depth)
            node = self.words(event)
        else:
            self.grow(line, 1, depth + 1)
            if isinstance(event, yaml.MappingStartEvent):
                node = self.keys(event, depth + 1)
            else:
                node = Items(self.node(item, depth + 1) for item in self.inside())
        node.line = line
        if event.anchor:
            self.anchors[event.anchor] = (node, self.size - size, self.deepest - depth)
            if isinstance(node, Words):
                self.unused[event.anchor] = line
        self.deepest = max(self.deepest, deepest)
        return node

    def alias(self, anchor: str, line: int, depth: int) -> Node:
        if anchor not in self.anchors:
            reason = _(
                "Nothing complete above is marked “&{name}”. If this is text, put it in quotes.",
                name=quoted(anchor),
            )
            raise _refusal(line, reason)
        node, size, levels = self.anchors[anchor]
        self.unused.pop(anchor, None)
        self.grow(line, size, depth + levels)
        return node

    def words(self, event: yaml.ScalarEvent) -> Words:
        assert event.end_mark
        words = Words(event.value)
        if not event.style:
            words.blank = words in ("", "~", "null")
            if cut := _CUT.match(self.text, event.end_mark.index):
                words.cut = cut[1].strip()
        return words

    def keys(self, start: yaml.MappingStartEvent, depth: int) -> Keys:
        keys, merged = Keys(), list[Keys]()
        keys.braced = bool(start.flow_style)
        for event in self.inside():
            written = self.node(event, depth)
            value = self.node(next(self.inside()), depth)
            sources = value if isinstance(value, Items) else [value]
            if not isinstance(written, Words):
                self.complain(written.line, _("Text that starts with a bracket must be in quotes."))
            elif written == "<<" and all(isinstance(source, Keys) for source in sources):
                merged += [source for source in sources if isinstance(source, Keys)]
            elif (key := re.sub(r"[\s-]+", "_", written.strip().casefold())) in keys:
                reason = _(
                    "“{key}” is given twice: here and on line {line}. Is a dash missing before a "
                    "new item?",
                    key=quoted(written),
                    line=keys.written[key].line,
                )
                self.complain(written.line, reason)
            else:
                keys[key], keys.written[key] = value, written
        for source in merged:
            for key in [key for key in source if key not in keys]:
                keys[key], keys.written[key] = source[key], source.written[key]
        return keys


def _whole_letter(escape: re.Match[str]) -> str:
    """JSON writes an emoji as two halves, which YAML does not accept."""
    return escape[0] if escape[0] == "\\\\" else str(json.loads(f'"{escape[0]}"'))


def parse(text: str, problems: list[Problem]) -> Node:
    """Adds to `problems` what it can read past, and raises `BadPack` for what it cannot."""
    if len(text) > LARGEST_PACK:
        raise _refusal(1, too_large())
    text = re.sub(r"\r\n?", "\n", text.removeprefix("\ufeff"))
    if found := _UNPRINTABLE.search(text):
        reason = _("There is a control character here. A pack is a plain text file.")
        raise _refusal(_line_at(text, found.start()), reason)
    if odd := [n for n, line in enumerate(text.split("\n"), 1) if _ODD_INDENT.match(line)]:
        reason = _("This line is spaced with a no-break or other special space. Use plain spaces.")
        raise BadPack(Problem(line, reason) for line in odd)
    if text.lstrip().startswith("{"):
        text = _JSON_ESCAPE.sub(_whole_letter, text)
    try:
        return _Builder(text, problems).document()
    except yaml.MarkedYAMLError as error:
        raise BadPack([*problems, _syntax(error, text)]) from None
