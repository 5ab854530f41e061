"""Writes plain data as YAML that a person can read, and that a pack's parser reads back."""

import re
from base64 import encodebytes
from collections.abc import Mapping
from textwrap import indent
from uuid import uuid4

import yaml

from legendry.rules.packs.text import PICTURES
from legendry.rules.shelf import LARGEST_TEXT

_TEXT = "tag:yaml.org,2002:str"
_MARK = f"comment{uuid4().hex}"
"""Stands for a comment while the rest is written, since the writer has no comments of its own."""
_MARKED = re.compile(rf"^( *)(?:- |{_MARK}\w+: ){_MARK}([0-9a-f]*)$", re.MULTILINE)


class OnOneLine(list[object]):
    """A list that is written between brackets."""


class Comment(str):
    """An item of a list that is written as a comment above the next."""


def with_comments(keys: Mapping[str, object], comments: Mapping[str, str]) -> dict[str, object]:
    """A mapping that is written with comments above some of its keys, though not its first."""
    commented: dict[str, object] = {}
    for key, value in keys.items():
        if key in comments:
            commented[_MARK + key] = Comment(comments[key])
        commented[key] = value
    return commented


class _Dumper(yaml.SafeDumper):
    def ignore_aliases(self, data: object) -> bool:
        return True

    def increase_indent(self, flow: bool = False, indentless: bool = False) -> None:
        super().increase_indent(flow, False)

    def text(self, data: str) -> yaml.ScalarNode:
        """Double quotes keep special spaces from starting a line."""
        is_plain = data.replace("\n", "").isprintable()
        return self.represent_scalar(
            _TEXT, data, '"' if not is_plain else "|" if "\n" in data else None
        )

    def comment(self, data: Comment) -> yaml.ScalarNode:
        return self.represent_scalar(_TEXT, _MARK + data.encode().hex())

    def on_one_line(self, data: OnOneLine) -> yaml.SequenceNode:
        return self.represent_sequence("tag:yaml.org,2002:seq", data, flow_style=True)


_Dumper.add_representer(str, _Dumper.text)
_Dumper.add_representer(Comment, _Dumper.comment)
_Dumper.add_representer(OnOneLine, _Dumper.on_one_line)


def as_comment(words: str, margin: str = "") -> str:
    lines = ("".join(filter(str.isprintable, line)) for line in words.splitlines())
    return "\n".join(f"{margin}# {line}".rstrip() for line in lines)


def yaml_of(data: object) -> str:
    text = yaml.dump(data, Dumper=_Dumper, allow_unicode=True, sort_keys=False, width=LARGEST_TEXT)
    text = text.removesuffix("\n...\n") + "\n" if text.endswith("\n...\n") else text
    return _MARKED.sub(lambda found: as_comment(bytes.fromhex(found[2]).decode(), found[1]), text)


def pictures_as_yaml(pictures: Mapping[str, bytes]) -> str:
    """The end of a pack. The writer is too slow for megabytes, so it is given only the names."""
    written = (
        yaml_of({name: 0}).removesuffix("0\n") + "|\n" + indent(encodebytes(data).decode(), "  ")
        for name, data in pictures.items()
    )
    return f"{PICTURES}:\n{indent(''.join(written), '  ')}" if pictures else ""
