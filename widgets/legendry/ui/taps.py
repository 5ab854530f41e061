"""A tap from the browser, the methods that it may call, and what they answer."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TypeVar

from pydantic import BaseModel, JsonValue, validate_call

from legendry.ui.transfers import Download


class Tap(BaseModel):
    """What the browser sends. It sends the same id again until it is answered."""

    id: str
    action: str
    args: dict[str, JsonValue] = {}
    late: bool = False
    """Left unanswered by the page before this one, whose unsaved choices are gone."""
    asks: bool = False
    """Not a person's tap but the page's own question, answered with bytes and no painting."""


@dataclass(frozen=True)
class Notice:
    """A message for whoever tapped, perhaps with a button."""

    text: str
    refused: bool = False
    label: str = ""
    action: str = ""
    args: dict[str, object] | None = None


Outcome = Notice | Download | bytes | None
Action = TypeVar("Action", bound=Callable[..., Outcome])


def action(method: Action) -> Action:
    """Let the browser call a method by name. Its arguments are checked against their types."""
    checked: Action = validate_call(method)
    checked.is_action = True  # type: ignore[attr-defined]
    return checked
