"""A page as it stands, to be read while the browser's code is on its way."""

import re

from markupsafe import Markup, escape

from legendry.ui.shared.page import Page
from legendry.words import _, speaking

_FRAME = Markup(
    '<div data-preview><fieldset disabled inert aria-hidden="true">{html}</fieldset>'
    '<div class="legendry"><p class="getting-ready">{ready}</p>'
    '<p class="getting-ready" data-too-old hidden>{too_old}</p></div></div>'
)


def preview(page: Page) -> Markup:
    """The page's HTML, disabled. File fields are removed, since nothing would receive a file."""
    html = re.sub(r'<input type="file"[^>]*>', "", page.html)
    if art := page.facts.get("art"):
        html = re.sub(
            r' data-picture="(\w+\.[\w.-]+)"', lambda one: f' src="{escape(art)}{one[1]}"', html
        )
    with speaking(page.context.visit.language):
        too_old = _(
            "This browser is too old for the host's page, which needs one from 2024 or later. A"
            " guest's link works on older ones."
        )
        return _FRAME.format(html=Markup(html), ready=_("Getting ready…"), too_old=too_old)
