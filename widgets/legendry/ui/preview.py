"""A whole screen as plain HTML, for the page to show while its scripts load."""

import re

from ipywidgets import widget_serialization

_SLOT = re.compile(r'<div data-slot="(\w+)">')


def preview_html(model: str) -> str:
    """It has no file fields, since a file given to one of them would go nowhere."""
    return re.sub(r'<input type="file"[^>]*>', "", whole_html(model))


def whole_html(model: str) -> str:
    """A component's HTML with that of each nested one in its slot."""
    html: str = widget_serialization["from_json"](f"IPY_MODEL_{model}", None).html
    return _SLOT.sub(lambda slot: f"{slot[0]}{whole_html(slot[1])}", html)
