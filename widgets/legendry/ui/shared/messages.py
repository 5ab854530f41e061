"""What a page and its browser send each other, apart from a tap, which is in `taps.py`.

The names of these fields are the wire format, which the browser's code reads and writes.
"""

from collections.abc import Callable, Mapping
from typing import Annotated, Any, NotRequired, TypedDict

from pydantic import BaseModel, Field, JsonValue, StrictInt

from legendry.ui.shared.changes import Step
from legendry.ui.shared.transfers import Offered

Memory = dict[str, JsonValue]
"""The attributes of one screen that the browser keeps across a reload."""
Memories = dict[str, Memory]
"""Each screen's memory, by the screen's name."""
Facts = dict[str, Any]
"""What screens tell the browser's own code, such as the tab's title. Each adds its own keys."""


class Hello(BaseModel):
    """What a browser says when it connects, and again when it reconnects."""

    zone: Annotated[str, Field(max_length=60)] = ""
    origin: Annotated[str, Field(pattern=r"^(https?://[A-Za-z0-9_.:\[\]-]{1,260})?$")] = ""
    memory: Memories | None = None


class GivePiece(BaseModel, defer_build=True):
    """Asks for the next piece of a download."""

    token: str


class TakePiece(BaseModel, defer_build=True):
    """Delivers one piece of an upload. Its bytes travel beside the message."""

    token: str
    offset: StrictInt


class GivePicture(BaseModel, defer_build=True):
    """Asks for a picture, where the page has no address from which to fetch one."""

    name: str


PageRequest = GivePiece | TakePiece | GivePicture
"""The arguments of a tap that the page answers itself, whatever screens it has."""
PAGE_REQUESTS: Mapping[str, type[PageRequest]] = {
    "give_piece": GivePiece,
    "take_piece": TakePiece,
    "give_picture": GivePicture,
}
"""Each of the page's own requests, by the action that names it."""


class Answer(TypedDict):
    """How one tap went."""

    id: str
    done: bool
    """False if the tap was refused."""
    notice: NotRequired[str]
    """The HTML of a message for whoever tapped."""
    download: NotRequired[Offered]
    type: NotRequired[str]
    """The media type of the bytes that travel beside the message."""
    numbers: NotRequired[str]
    """The numbering of a note's characters, after typing has been merged into it."""


class Message(TypedDict, total=False):
    """What a page sends to its browser. Each message has only the keys that it needs."""

    version: int
    """The number of the painting that `html` or `change` leads to."""
    html: str
    """The whole page."""
    change: list[Step]
    """The steps from the previous painting to this one."""
    facts: Facts
    """All the facts if the message has `html`, and otherwise those that have changed."""
    news: list[str]
    """Sentences for a screen reader."""
    answer: Answer
    greeted: bool
    """Marks the reply to a `Hello`."""
    reseated: bool
    """Marks a widget's change of seat, after which the old seat's drafts and notices must go."""
    progress: float | None
    """How far some long work has got, from 0 to 1. None takes the bar away."""


Send = Callable[[Message, bytes | None], None]
"""A carrier's way to send a message, and any bytes that go with it."""
