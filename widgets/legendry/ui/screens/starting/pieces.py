"""What every step is made of."""

from legendry import art
from legendry.look.pictures import Picture
from legendry.rules.adventure.adventure import Pictured
from legendry.ui.shared.blocks import Blocks, Group, Heading, Para, group
from legendry.words import Shipped

LEADS = {"data-focus": "first", "tabindex": "-1"}
"""The attributes of a part that takes the focus, and is scrolled to, when it first has them."""


def question(asks: str, hint: str, beside: Blocks = None, leads: bool = True) -> Group:
    """A step's heading."""
    blocks = Heading(asks), Para(hint, "quote"), beside
    return group("step-question", blocks, key=asks, data=LEADS if leads else None)


def drawing_of(kind: art.Kind, one: Pictured) -> Picture:
    """The kit's picture for a story or a hero that is not at a table yet."""
    name = one.name.source if isinstance(one.name, Shipped) else one.name
    code = art.pick(kind, one.id, name, "", one.art)
    return Picture(code, art.colour_of(code) if kind == "face" else "")
