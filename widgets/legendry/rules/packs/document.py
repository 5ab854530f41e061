"""Parses YAML or JSON into nodes that know their line.

The nodes are built from the parser's events. That way no value is taken for a number, a date or a
boolean before its key says what it is, and a limit stops the parsing before the rest is read.
"""

import re
from collections.abc import Iterator

import yaml

from legendry.rules.packs.nodes import Items, Keys, Node, Scalar
from legendry.rules.packs.problems import BadPack, Problem, quoted
from legendry.rules.packs.syntax import CUT, DEEPEST, REMARK, explained, too_deep
from legendry.rules.packs.text import PICTURES, cleaned
from legendry.rules.packs.yaml_events import events_of
from legendry.rules.shelf import LARGEST_PICTURES, LARGEST_TEXT, too_large
from legendry.words import _


class _Builder:
    def __init__(self, text: str, problems: list[Problem]) -> None:
        self.text = text
        self.problems = problems
        self.events: Iterator[yaml.Event] = events_of(text)
        self.anchors: dict[str, tuple[Node, int, int]] = {}
        """For each anchor: its node, its size and how many levels it has."""
        self.unused_anchors: dict[str, int] = {}
        self.size = 0
        self.deepest = 0
        self.in_pictures = False
        self.pictures_size = 0
        """How much of the text the pictures have taken so far. They add nothing to `size`."""

    def document(self) -> Node:
        starts = (event for event in self.events if isinstance(event, yaml.NodeEvent))
        nodes = (self.node(event, 0) for event in starts)
        written = (node for node in nodes if node != "")
        first, second = next(written, Keys()), next(written, None)
        if second is not None:
            self.report(
                second.line,
                _("A second document starts here. Remove the “---” above it, and make one list."),
            )
        self.check_length(1, len(self.text))
        for anchor, line in self.unused_anchors.items():
            self.report_unquoted(line, f"&{anchor}")
        return first

    def report(self, line: int, reason: str) -> None:
        self.problems.append(Problem(line, reason))

    def report_unquoted(self, line: int, word: str) -> None:
        """Report text that YAML read as an anchor or a tag, because it starts with & or !."""
        reason = _(
            "YAML takes “{word}” for an instruction. Put the text in quotes.", word=quoted(word)
        )
        self.report(line, reason)

    def check_limits(self, line: int, size: int, depth: int) -> None:
        """Add to the pack's size and depth, and raise `BadPack` if either passes its limit."""
        self.size += size
        self.deepest = max(self.deepest, depth)
        if depth > DEEPEST:
            raise BadPack.at(line, too_deep())
        if self.size > LARGEST_TEXT:
            raise BadPack.at(
                line, _("With its aliases written out, this pack is larger than 1 MB.")
            )

    def check_length(self, line: int, read: int) -> None:
        """Raise `BadPack` if the first `read` characters pass the limit on text or on pictures."""
        if self.pictures_size > LARGEST_PICTURES or read - self.pictures_size > LARGEST_TEXT:
            raise BadPack.at(line, too_large())

    def picture(self, event: yaml.ScalarEvent) -> Scalar:
        assert event.start_mark
        assert event.end_mark
        picture = Scalar(event.value)
        picture.line = event.start_mark.line + 1
        self.pictures_size += event.end_mark.index - event.start_mark.index
        self.check_length(picture.line, event.end_mark.index)
        return picture

    def children(self) -> Iterator[yaml.NodeEvent]:
        while isinstance(event := next(self.events), yaml.NodeEvent):
            yield event

    def node(self, event: yaml.NodeEvent, depth: int) -> Node:
        assert event.start_mark
        line = event.start_mark.line + 1
        self.check_length(line, event.start_mark.index)
        if isinstance(event, yaml.AliasEvent):
            return self.alias(str(event.anchor), line, depth)
        if (tag := getattr(event, "tag", None)) not in (None, "tag:yaml.org,2002:str"):
            self.report_unquoted(line, str(tag).replace("tag:yaml.org,2002:", "!!"))
        size, deepest, self.deepest = self.size, self.deepest, depth
        node: Node
        if isinstance(event, yaml.ScalarEvent):
            self.check_limits(line, len(event.value) + 1, depth)
            node = self.words(event)
        else:
            self.check_limits(line, 1, depth + 1)
            if isinstance(event, yaml.MappingStartEvent):
                node = self.keys(event, depth + 1)
            else:
                node = Items(self.node(item, depth + 1) for item in self.children())
        node.line = line
        if event.anchor:
            self.anchors[event.anchor] = (node, self.size - size, self.deepest - depth)
            if isinstance(node, Scalar):
                self.unused_anchors[event.anchor] = line
        self.deepest = max(self.deepest, deepest)
        return node

    def alias(self, anchor: str, line: int, depth: int) -> Node:
        if anchor not in self.anchors:
            reason = _(
                "Nothing complete above is marked “&{name}”. If this is text, put it in quotes.",
                name=quoted(anchor),
            )
            raise BadPack.at(line, reason)
        node, size, levels = self.anchors[anchor]
        self.unused_anchors.pop(anchor, None)
        self.check_limits(line, size, depth + levels)
        return node

    def words(self, event: yaml.ScalarEvent) -> Scalar:
        assert event.end_mark
        words = Scalar(event.value)
        if not event.style:
            words.blank = words in ("", "~", "null")
            if cut := CUT.match(self.text, event.end_mark.index):
                words.cut = cut[1].strip()
            elif (remark := REMARK.match(self.text, event.end_mark.index)) and not words.blank:
                rest, ends = remark[1].strip(), tuple(".!?")
                words.remark = rest if rest.endswith(ends) or not words.endswith(ends) else ""
        return words

    def keys(self, start: yaml.MappingStartEvent, depth: int) -> Keys:
        keys, merged = Keys(), list[Keys]()
        keys.braced = bool(start.flow_style)
        for event in self.children():
            written = self.node(event, depth)
            if depth == 1:
                self.in_pictures = isinstance(written, Scalar) and written.casefold() == PICTURES
            start_of_value = next(self.children())
            if self.in_pictures and depth == 2 and isinstance(start_of_value, yaml.ScalarEvent):
                value: Node = self.picture(start_of_value)
            else:
                value = self.node(start_of_value, depth)
            sources = value if isinstance(value, Items) else [value]
            if not isinstance(written, Scalar):
                self.report(written.line, _("Text that starts with a bracket must be in quotes."))
            elif written == "<<" and all(isinstance(source, Keys) for source in sources):
                merged += [source for source in sources if isinstance(source, Keys)]
            elif (key := re.sub(r"[\s-]+", "_", written.strip().casefold())) in keys:
                reason = _(
                    "“{key}” is given twice: here and on line {line}. Is a dash missing before a "
                    "new item?",
                    key=quoted(written),
                    line=keys.written[key].line,
                )
                self.report(written.line, reason)
            else:
                keys[key], keys.written[key] = value, written
        for source in merged:
            for key in [key for key in source if key not in keys]:
                keys[key], keys.written[key] = source[key], source.written[key]
        return keys


def parse(text: str, problems: list[Problem]) -> Node:
    """Parse a pack. Mistakes go in `problems`, and one that stops the parsing raises `BadPack`."""
    text = cleaned(text)
    try:
        return _Builder(text, problems).document()
    except yaml.MarkedYAMLError as error:
        raise BadPack([*problems, explained(error, text)]) from None
