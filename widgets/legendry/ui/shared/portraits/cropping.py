"""Moving the crop of an added portrait, by dragging it or with buttons."""

from typing import Literal

from legendry.rules.world.appearance import ON_THE_HEAD, SetAppearance, appearance_of
from legendry.rules.world.picture_files import sides_of
from legendry.ui.shared import parts
from legendry.ui.shared.blocks import Blocks, Button, group, row, small
from legendry.ui.shared.table_screen import TableTool
from legendry.ui.shared.taps import Notice, Query, act, action
from legendry.words import _

Way = Literal["up", "down", "left", "right"]
STEP = 10
"""How far one press moves the crop, as a percentage of all that it can move."""
_MOVES: dict[Way, tuple[int, int]] = {
    "up": (0, -STEP),
    "down": (0, STEP),
    "left": (-STEP, 0),
    "right": (STEP, 0),
}


class Cropper(TableTool):
    """The controls that choose which part of a portrait shows. `input/cropping.js` drags it."""

    _measured = ("", (0, 0))
    """The name of the last picture that was measured, and its sides."""

    def controls(self, id: str) -> Blocks:
        picture = self.sitting.picture(id)
        if not (picture and picture.crop):
            return None
        width, height = self._sides(picture.name)
        if width == height:
            return None
        ways: dict[Way, str] = (
            {"up": _("Show higher up"), "down": _("Show lower down")}
            if height > width
            else {"left": _("Show more of the left"), "right": _("Show more of the right")}
        )
        do = self.screen.do(SetAppearance, thing=id)
        frame = group(
            "frame", parts.face(picture), data={"data-crops": do.action, "data-args": do.args}
        )
        buttons = (
            Button(words, act(self.move_crop, thing=id, way=way), marks="repeats")
            for way, words in ways.items()
        )
        hint = small(_("Drag the picture to choose the part that shows."))
        return group("cropping", frame, group("stack", hint, row(buttons)))

    def _sides(self, name: str) -> tuple[int, int]:
        if self._measured[0] != name:
            data = self.sitting.table.picture(name)
            self._measured = name, sides_of(data) if data else (0, 0)
        return self._measured[1]

    @action
    def move_crop(self, thing: Query, way: Way) -> Notice | None:
        look = appearance_of(self.view, thing)
        was = look.crop if look else ON_THE_HEAD
        across, down = (min(100, max(0, at + by)) for at, by in zip(was, _MOVES[way], strict=True))
        return self.screen.submit(SetAppearance(thing=thing, crop=(across, down)))
