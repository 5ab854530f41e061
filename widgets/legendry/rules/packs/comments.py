"""Finds a pack's comments, which its parser passes over."""

import re
from collections.abc import Iterator

import yaml

from legendry.rules.packs.yaml_events import events_of

_COMMENT = re.compile(r"# ?(.*)")


def _between_values(text: str) -> Iterator[tuple[int, int]]:
    start = 0
    for event in events_of(text):
        if isinstance(event, yaml.ScalarEvent) and event.start_mark and event.end_mark:
            begins, ends = event.start_mark.index, event.end_mark.index
            if event.style in ("|", ">"):  # A comment may follow the sign that opens a long text.
                begins += len(text[begins:ends].partition("\n")[0])
            yield start, begins
            start = ends
    yield start, len(text)


def comments_in(text: str) -> list[tuple[int, str]]:
    """Each comment's line and words. The text must be `cleaned`, and must parse."""
    found, line, counted = [], 1, 0
    for start, end in _between_values(text) if "#" in text else ():
        for comment in _COMMENT.finditer(text, start, end):
            line, counted = line + text.count("\n", counted, comment.start()), comment.start()
            found.append((line, comment[1].rstrip()))
    return found
