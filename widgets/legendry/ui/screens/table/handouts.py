"""Handouts as they are shown, and the controls that show them."""

from functools import cache, lru_cache
from typing import TYPE_CHECKING

from markupsafe import Markup

from legendry.rules.seats import seat_name
from legendry.rules.state import Seat
from legendry.rules.world.handouts import EVERYONE, Handout, ShowHandout
from legendry.ui.shared import parts
from legendry.ui.shared.blocks import Blocks, Heading, Html, Select, group, options
from legendry.ui.shared.portraits.enlarging import enlargeable
from legendry.ui.shared.sitting import Sitting
from legendry.ui.shared.table_screen import TableScreen
from legendry.words import _

if TYPE_CHECKING:
    from markdown_it import MarkdownIt


@cache
def _markdown() -> "MarkdownIt":
    """A Markdown parser with no HTML, links or images, so a handout loads nothing."""
    from markdown_it import MarkdownIt  # Not needed to start playing.

    simple = ["emphasis", "heading", "list", "blockquote", "hr", "newline", "escape"]
    return MarkdownIt("zero", {"breaks": True}).enable(simple)


@lru_cache(maxsize=32)
def _written(text: str) -> Markup:
    tokens = _markdown().parse(text)
    for token in tokens:
        if token.type.startswith("heading"):  # Below the handout's own title.
            token.tag = "h4"
    return Markup(_markdown().renderer.render(tokens, _markdown().options, {}))


def handout_body(sitting: Sitting, id: str, opens: bool = False) -> Blocks:
    """A handout's picture and words. With `opens`, a tap on the picture shows it full size."""
    handout = sitting.view.find(Handout, id)
    if handout is None:
        return None
    words = Html(_written(str(handout.text)), "written") if handout.text else None
    picture, name = sitting.picture(id), sitting.view.name(id)
    shown = enlargeable(picture, name, "paper") if opens else parts.face(picture, "paper")
    return shown, group("", Heading(name, level=3), words)


def who_has_seen(sitting: Sitting, handout: Handout) -> str:
    if EVERYONE in handout.shown_to:
        return _("Shown to everyone")
    seats = [
        seat_name(sitting.view, one) for one in sitting.view.all(Seat) if one.id in handout.shown_to
    ]
    return _("Shown to {names}", names=", ".join(seats)) if seats else _("Not shown yet")


def showing(screen: TableScreen, handout: Handout) -> Blocks:
    seats = [seat for seat in screen.view.all(Seat) if seat.roles and not seat.is_gm]
    hearers = Select(
        _("To"), "to", options((seat.id, seat_name(screen.view, seat)) for seat in seats)
    )
    do = screen.do(ShowHandout, handout=handout.id)
    return (
        screen.button(_("Show everyone"), ShowHandout(handout=handout.id), style="btn main"),
        screen.folded_form(_("Show one person"), _("Show it"), do, lambda: hearers)
        if seats
        else None,
    )
