"""Changing the events in a saved entry, before it is read as today's models."""

from collections.abc import Callable
from functools import reduce
from typing import Any

from pydantic import JsonValue
from pydantic_core import from_json, to_json

Change = Callable[[dict[str, Any]], dict[str, Any]]
"""Takes one event as it was saved, and returns it as the next format saves it."""


def renamed(kind: str) -> Change:
    return lambda event: {**event, "is": kind}


def given(**fields: JsonValue) -> Change:
    """Add fields that the next format requires."""
    return lambda event: {**fields, **event}


def in_turn(*rewrites: Callable[[str], str]) -> Callable[[str], str]:
    return lambda line: reduce(lambda so_far, rewrite: rewrite(so_far), rewrites, line)


def changing_events(**changes: Change) -> Callable[[str], str]:
    """A function that rewrites an entry's line. Each keyword is the saved name of an event."""

    def rewrite(line: str) -> str:
        try:
            entry = from_json(line, allow_inf_nan=False)
            events = entry.get("events", ())
            if not any(event["is"] in changes for event in events):
                return line
            entry["events"] = [changes.get(event["is"], dict)(event) for event in events]
        except (ValueError, KeyError, TypeError, AttributeError):
            return line  # The replay refuses it, and names the entry that is damaged.
        return to_json(entry).decode()

    return rewrite
