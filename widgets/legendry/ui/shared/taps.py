"""A tap from the browser, the methods that it may call, and what they answer."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Annotated, TypeVar

from pydantic import BaseModel, Field, JsonValue, validate_call

from legendry.ui.shared.blocks import Button, Do
from legendry.ui.shared.transfers import Download


class Tap(BaseModel):
    """What the browser sends. It sends the same id again until it is answered."""

    id: Annotated[str, Field(pattern=r"^[A-Za-z0-9_-]{1,60}$")]
    action: str
    screen: str = ""
    args: dict[str, JsonValue] = {}
    closes: str = ""
    """The fold that it was made in, which closes once it is done."""
    then: str = ""
    """An action with no arguments that follows it, such as turning to another tab."""
    asks: bool = False
    """Not a person's tap but the page's own question, answered with bytes and no painting."""


@dataclass(frozen=True)
class Notice:
    """A message for whoever tapped, perhaps with a button."""

    text: str
    refused: bool = False
    button: Button | None = None


@dataclass(frozen=True)
class Bytes:
    data: bytes
    type: str = ""


@dataclass(frozen=True)
class Merged:
    """Typing has been merged with other people's, and its characters now have these numbers."""

    numbers: str


Reply = Notice | Download | Bytes | Merged | None
Action = TypeVar("Action", bound=Callable[..., Reply])


def action(method: Action) -> Action:
    """Let the browser call a method by name. Its arguments are checked against their types."""
    checked: Action = validate_call(config={"defer_build": True})(method)
    checked.is_action = True  # type: ignore[attr-defined]
    return checked


def act(method: Callable[..., Reply], rule: str = "", /, **args: object) -> Do:
    return Do.of(method.__name__, args, rule)
