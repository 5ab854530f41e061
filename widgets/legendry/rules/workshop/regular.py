"""Puts what was written, in a file or on a page, into the manuscript's regular shape."""

from collections import deque
from collections.abc import Iterable, Iterator
from itertools import repeat
from typing import Any

from pydantic import ValidationError
from pydantic_core import PydanticCustomError

from legendry.rules.packs.field_types import read_name, read_prose, unknown_key_message
from legendry.rules.packs.nodes import Items, Keys, Node, Scalar, last_line_of
from legendry.rules.packs.problems import Problem
from legendry.rules.packs.story.wording import texts_by_language
from legendry.rules.packs.story.written import Written
from legendry.rules.packs.unfinished import IN_PLACE_OF, UNFINISHED
from legendry.rules.workshop.manuscript import COMMENT, HANDLE, PART, Record
from legendry.rules.workshop.shapes import Shape, read_value
from legendry.words import _, is_blank

REPLIED = "replied"
"""The key that marks a mention of an ask as the condition that it has been answered."""


def as_node(value: Any) -> Node:
    """Plain data, as if it had been parsed. Its mappings are on no line, and may have handles."""
    if isinstance(value, dict):
        keys = Keys()
        keys.line = 0
        for key, item in value.items():
            keys[str(key)], keys.written[str(key)] = as_node(item), Scalar(key)
        return keys
    if isinstance(value, list | tuple):
        return Items(map(as_node, value))
    words = Scalar("" if value is None else value)
    words.blank = value is None
    return words


def _meaning(shape: Shape, node: Node | None, key: str) -> Any:
    """A value in a form to compare, whichever way it was written."""
    return None if node is None else Regulariser(repeat("")).regular(shape, node, key)


def _after_an_edit(shape: Shape, key: str, edited: Node | None, saved: Any, drafted: Node) -> Node:
    """A value that was changed in the file, with those of the draft's items that it never had."""
    if shape.sort == "list":
        now, own = ([] if one is None else _listed(one) for one in (edited, drafted))
        seen = [*(saved or ()), *(_meaning(shape, edited, key) or ())]
        unseen = [one for one in own if (it := _meaning(shape, one, key)) and it[0] not in seen]
        return Items([*now, *unseen])
    if shape.sort == "keyed" and isinstance(edited, Keys) and isinstance(drafted, Keys):
        both = _copy(edited)
        for one, written in drafted.written.items():
            if one not in both and written not in (saved or {}):
                both[one], both.written[one] = drafted[one], written
        return both
    return drafted if edited is None else edited


def _listed(node: Node) -> list[Node]:
    return node if isinstance(node, Items) else [node]


def _copy(node: Keys) -> Keys:
    copy = Keys()
    copy.update(node)
    copy.line, copy.braced, copy.written = node.line, node.braced, dict(node.written)
    return copy


def _as_drafted(shape: Shape, node: Keys, unfinished: Keys) -> Keys:
    """A mapping with its unfinished keys put back, wherever nobody has since written others."""
    keys, copies = _copy(node), unfinished.get(IN_PLACE_OF)
    del keys[UNFINISHED]
    for key, drafted in unfinished.items():
        if key == IN_PLACE_OF:
            continue
        aliases = (one for one in node if shape.model.key_aliases.get(one) == key)
        written = key if key in node else next(aliases, key)
        keys[written] = drafted
        keys.written.setdefault(written, unfinished.written[key])
        if inner := shape.inner.get(key):
            saved = _meaning(inner, copies.get(key) if isinstance(copies, Keys) else None, key)
            now = _meaning(inner, node.get(written), key)
            if now != saved or (saved is None and written in node):
                keys[written] = _after_an_edit(inner, key, node.get(written), saved, drafted)
    return keys


class Regulariser:
    """Whatever is only unfinished is kept. What has no place in the shape goes in `problems`."""

    def __init__(self, handles: Iterator[str], comments: Iterable[tuple[int, str]] = ()) -> None:
        self.problems: list[Problem] = []
        self.names_in_play: dict[str, Any] = {}
        """By handle, the name that a file's mentions use for a part whose own is unfinished."""
        self._handles = handles
        self.comments = deque(comments)
        """Those of the file's comments that are still to be placed, each with its line."""
        self._beside: dict[str, list[str]] = {}
        """The comments of the item that is being read, by key."""

    def regular(self, shape: Shape, node: Node, key: str = "") -> Any:
        """The value, or None if it is blank."""
        if isinstance(node, Scalar) and node.blank and not node.cut:
            return None
        try:
            match shape.sort:
                case "list":
                    made = (self.item(shape.item, one) for one in _listed(node))
                    return [one for one in made if one is not None] or None
                case "record":
                    return self._record(shape, node) or None
                case "keyed":
                    return self._keyed(shape, node) or None
                case "text":
                    return self._text(node, key)
                case "mention":
                    return self._mention(node)
                case "value":
                    return self._value(shape, node)
        except PydanticCustomError as error:
            self.problems.append(Problem(node.line, error.message()))
        except ValidationError as errors:
            self.problems += [Problem(node.line, one["msg"]) for one in errors.errors()]
        return None

    def item(self, shape: Shape, node: Node) -> Any:
        """An item of a list. One that is a mapping gets a handle, and is kept even when empty."""
        if shape.sort != "record":
            return self.regular(shape, node)
        own = node.get(HANDLE) if isinstance(node, Keys) and not node.line else None
        handle = str(own or next(self._handles))
        outer, self._beside = self._beside, {}
        self._take_comments("", node.line)
        if isinstance(node, Keys) and UNFINISHED in node and "name" in node.keys() & shape.inner:
            self.names_in_play[handle] = self.regular(shape.inner["name"], node["name"], "name")
        record = self.regular(shape, node) or {}
        comments = {key: "\n".join(lines) for key, lines in self._beside.items()}
        self._beside = outer
        return {HANDLE: handle, **({COMMENT: comments} if comments else {}), **record}

    def _take_comments(self, key: str, line: int) -> None:
        """Give one of the item's keys the comments as far as a line."""
        while self.comments and self.comments[0][0] <= line:
            self._beside.setdefault(key, []).append(self.comments.popleft()[1])

    def _text(self, node: Node, key: str) -> Any:
        read = read_name if key == "name" else read_prose
        if (texts := texts_by_language(node, read)) is not None:
            return {code: words for code, words in texts.items() if not is_blank(words)} or None
        return None if is_blank(words := read(node)) else words

    def _mention(self, node: Node) -> Any:
        if isinstance(node, Keys) and PART in node and not node.line:
            return {PART: str(node[PART]), **({REPLIED: True} if REPLIED in node else {})}
        return None if is_blank(words := read_name(node)) else words

    def _value(self, shape: Shape, node: Node) -> Any:
        if is_blank(words := read_name(node)):
            return None
        read, wrong = read_value(shape, words)
        if wrong or shape.bare is str:
            return words
        if shape.bare is bool:
            return read or None
        return int(words) if words.isascii() and words.isdigit() else words

    def _keyed(self, shape: Shape, node: Node) -> Record:
        if not isinstance(node, Keys):
            reason = _("Keys and values go here, each key with a colon after it.")
            self.problems.append(Problem(node.line, reason))
            return {}
        made = ((str(node.written[key]), self.regular(shape.item, node[key])) for key in node)
        return {key: value for key, value in made if value is not None}

    def _record(self, shape: Shape, node: Node) -> Record:
        model = shape.model
        key = model.shorthand_key if isinstance(node, Scalar) else ""
        if issubclass(model, Written) and model.is_only_text(node):
            key = model.text_key or model.shorthand_key
        if key or node == "":
            value = self.regular(shape.inner[key], node, key) if key else None
            return {} if value is None else {key: value}
        if not isinstance(node, Keys):
            self.problems.append(Problem(node.line, model.not_a_mapping_message()))
            return {}
        if isinstance(unfinished := node.get(UNFINISHED), Keys):
            node = _as_drafted(shape, node, unfinished)
        elif unfinished is not None:
            self.problems.append(Problem(node.line, model.not_a_mapping_message()))
        record = self._keys(shape, node)
        return {key: value for key, value in record.items() if value is not None}

    def _under(self, shape: Shape, node: Node, key: str, line: int) -> Any:
        """A key's value. The comments in it go with the key, unless an item within takes them."""
        self._take_comments(key, line)
        if self.comments and not (shape.sort == "list" and shape.item.sort == "record"):
            self._take_comments(key, last_line_of(node))
        return self.regular(shape, node, key)

    def _keys(self, shape: Shape, node: Keys) -> Record:
        record: Record = {}
        for written, item in node.items():
            meant = shape.model.key_aliases.get(written)
            key = meant if meant and meant not in {*node, *record} else written
            if key in shape.inner:
                record[key] = self._under(shape.inner[key], item, key, node.written[written].line)
            elif key == COMMENT and not node.line and isinstance(item, Keys):
                record[key] = {one: str(words) for one, words in item.items()}
            elif key != UNFINISHED and (node.line or key != HANDLE):
                reason = unknown_key_message(node, written, shape.inner)
                self.problems.append(Problem(node.written[written].line, reason))
        return record
