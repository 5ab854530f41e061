"""Find the manual's pages, which are all the Markdown files in its folder."""

from math import inf
from pathlib import Path
from typing import Literal, get_args

from mkdocs.utils.meta import get_data

from legendry.rules.refusal import Refusal, need
from legendry.words import _

Readers = Literal["players", "developers"]
"""Whom a page is for, as `for:` in its front matter says. Hosts count as players."""


def _setting(page: Path, name: str, default: object) -> object:
    return get_data(page.read_text("utf-8-sig"))[1].get(name, default)


def _order(page: Path) -> float:
    order = _setting(page, "order", inf)
    if not isinstance(order, int | float):
        raise Refusal(_("In {page}, “order” must be a number.", page=page.name))
    return order


def _is_for(page: Path, readers: Readers) -> bool:
    given = _setting(page, "for", "players")
    need(
        given in get_args(Readers),
        _("In {page}, “for” must be “players” or “developers”.", page=page.name),
    )
    return given == readers


def manual_pages(docs: Path, readers: Readers) -> list[str]:
    """Some readers' pages, by the `order:` in their front matter. Any without one come last."""
    pages = sorted((docs / "manual").rglob("*.md"), key=lambda page: (_order(page), page))
    return [page.relative_to(docs).as_posix() for page in pages if _is_for(page, readers)]
