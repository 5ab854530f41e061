"""The YAML parser's events, from libyaml or, in a browser that lacks it, from pure Python."""

from collections.abc import Iterator

import yaml


class _TabTolerantLoader(yaml.SafeLoader):
    """A loader that, like libyaml, reads a tab as a space except in a block's indentation."""

    def peek(self, index: int = 0) -> str:
        letter = str(super().peek(index))
        if letter != "\t" or self.flow_level:
            return letter.replace("\t", " ")
        start = self.pointer + index
        return " " if self.buffer[self.buffer.rfind("\n", 0, start) + 1 : start].strip() else letter


def events_of(text: str) -> Iterator[yaml.Event]:
    events: Iterator[yaml.Event] = yaml.parse(
        text, getattr(yaml, "CSafeLoader", _TabTolerantLoader)
    )
    return events
