"""The YAML parser's events: by libyaml or, in a browser, which has none, by pure Python."""

from collections.abc import Iterator

import yaml


class _TakingTabs(yaml.SafeLoader):
    """Like libyaml, it takes a tab for a space anywhere but in the indentation of a block."""

    def peek(self, index: int = 0) -> str:
        letter = str(super().peek(index))
        if letter != "\t" or self.flow_level:
            return letter.replace("\t", " ")
        start = self.pointer + index
        return " " if self.buffer[self.buffer.rfind("\n", 0, start) + 1 : start].strip() else letter


def events_of(text: str) -> Iterator[yaml.Event]:
    events: Iterator[yaml.Event] = yaml.parse(text, getattr(yaml, "CSafeLoader", _TakingTabs))
    return events
