"""The chronicle on the page, and the files that can be taken from it."""

from functools import cached_property
from typing import Literal

from legendry.chronicle import Pages, as_html, as_markdown, character_sheets
from legendry.rules.refusal import need
from legendry.table.saves import file_name
from legendry.ui.panel import Panel
from legendry.ui.taps import action
from legendry.ui.transfers import Download
from legendry.words import _


class Retelling(Panel):
    """Shows the latest page, or a finished story's first, until its reader turns to another."""

    template = "retelling.html"
    _page: int | None = None
    _turned = False
    _secrets = False

    @cached_property
    def _pages(self) -> Pages:
        return Pages(self.table, self.seat, self.report)

    def context(self) -> dict[str, object]:
        number = self._page if self._turned else self._pages.opens_at
        page = self._pages.page(number, self._secrets, self.language)
        return {**super().context(), "page": page, "secrets": self._secrets}

    def _file(self, what: str, extension: str) -> str:
        return file_name(self.table, f"-{what}.{extension}")

    @action
    def turn_to(self, page: int | None = None) -> None:
        self._page, self._turned = page, True

    @action
    def show_secrets(self, shown: bool) -> None:
        need(self.view.seat.is_gm, _("Only whoever runs the game can read its secrets."))
        self._secrets = shown

    @action
    def download_chronicle(self, form: Literal["html", "md"]) -> Download:
        retell, type = (as_html, "text/html") if form == "html" else (as_markdown, "text/markdown")
        text = retell(self.table, self.seat, secrets=self._secrets, language=self.language)
        what = _("chronicle-with-secrets") if self._secrets else _("chronicle")
        return Download(self._file(what, form), text, type)

    @action
    def download_sheets(self, blank: bool) -> Download:
        text = character_sheets(self.table, blank=blank, language=self.language)
        what = _("blank-sheet") if blank else _("sheets")
        return Download(self._file(what, "html"), text, "text/html")
