"""The YAML parser's events, from libyaml or, in a browser that lacks it, from pure Python."""

from collections.abc import Iterator

import yaml


class _TolerantLoader(yaml.SafeLoader):
    """A loader that reads two things as libyaml does.

    A tab is a space, except in a block's indentation. Between brackets, a question mark at the end
    of a word is part of that word.
    """

    def peek(self, index: int = 0) -> str:
        letter = str(super().peek(index))
        if letter == "?" and self.flow_level:
            return "?" if self.buffer[self.pointer + index - 1] in " \t\n,[{" else "_"
        if letter != "\t" or self.flow_level:
            return letter.replace("\t", " ")
        start = self.pointer + index
        return " " if self.buffer[self.buffer.rfind("\n", 0, start) + 1 : start].strip() else letter


def events_of(text: str) -> Iterator[yaml.Event]:
    events: Iterator[yaml.Event] = yaml.parse(text, getattr(yaml, "CSafeLoader", _TolerantLoader))
    return events
