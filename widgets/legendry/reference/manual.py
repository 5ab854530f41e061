"""Find the manual's pages, which are all the Markdown files in its folder."""

from math import inf
from pathlib import Path

from mkdocs.utils.meta import get_data

from legendry.rules.refusal import need
from legendry.words import _


def _order(page: Path) -> float:
    order = get_data(page.read_text("utf-8-sig"))[1].get("order", inf)
    need(isinstance(order, int | float), _("In {page}, “order” must be a number.", page=page.name))
    return float(order)


def manual_pages(docs: Path) -> list[str]:
    """The pages, sorted by the `order:` in their front matter. Any without one come last."""
    pages = sorted((docs / "manual").rglob("*.md"), key=lambda page: (_order(page), page))
    return [page.relative_to(docs).as_posix() for page in pages]
