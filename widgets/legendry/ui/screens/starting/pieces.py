"""What every step is made of."""

from legendry import art
from legendry.look.pictures import Picture
from legendry.rules.adventure.adventure import Pictured
from legendry.ui.shared.blocks import Blocks, Group, Heading, Para, group
from legendry.words import Shipped


def question(asks: str, hint: str, beside: Blocks = None) -> Group:
    """A step's heading, which takes the focus when the step comes into sight."""
    data = {"data-focus": "first", "tabindex": "-1"}
    return group("step-question", Heading(asks), Para(hint, "quote"), beside, key=asks, data=data)


def drawing_of(kind: art.Kind, one: Pictured) -> Picture:
    """The kit's picture for a story or a hero that is not at a table yet."""
    name = one.name.source if isinstance(one.name, Shipped) else one.name
    code = art.pick(kind, one.id, name, "", one.art)
    return Picture(code, art.colour_of(code) if kind == "face" else "")
