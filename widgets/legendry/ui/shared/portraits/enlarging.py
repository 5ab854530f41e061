"""A picture that opens full size. The browser does that by itself, in `display/viewer.js`."""

from legendry.look.pictures import Picture
from legendry.ui.shared.blocks import Button, Image
from legendry.words import _


def enlargeable(picture: Picture | None, name: str, style: str = "face") -> Button | None:
    """The picture of whatever is called `name`, as a button. `style` is as for `parts.face`."""
    if picture is None:
        return None
    return Button(
        "",
        style=f"enlarges of-{style}",
        inside=(Image(picture, style),),
        name=_("See the picture: {name}", name=name),
        about=picture.described,
        marks="page:enlarge",
    )
