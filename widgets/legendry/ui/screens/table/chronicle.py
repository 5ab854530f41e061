"""The chronicle on the page, and the files that can be taken from it."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property, partial
from typing import Literal

from markupsafe import Markup

from legendry.chronicle import Pages, as_html, as_markdown, character_sheets
from legendry.chronicle.blocks import Block, Figures
from legendry.chronicle.pages import Page
from legendry.chronicle.postcard import best_lines, postcard, quotable
from legendry.chronicle.rendering import environment
from legendry.chronicle.retelling import Choices
from legendry.rules.refusal import need
from legendry.rules.revisions import Revise, revision_of
from legendry.table.saves import file_name
from legendry.ui.shared import blocks, parts
from legendry.ui.shared.blocks import (
    Blocks,
    Button,
    Check,
    Field,
    Html,
    flat,
    group,
    label,
    options,
    row,
    small,
)
from legendry.ui.shared.drawing import drawn
from legendry.ui.shared.game_screens import screens_of
from legendry.ui.shared.table_screen import TableScreen
from legendry.ui.shared.taps import Query, act, act_on_input, action
from legendry.ui.shared.transfers import Download
from legendry.words import _, shortened

Choice = Literal["secrets", "whispers", "own_words", "revising"]


class ChronicleScreen(TableScreen):
    """Shows the latest page, or a finished story's first, until its reader turns to another."""

    name = "retelling"
    _page: int | None = None
    _turned = False
    _chosen = Choices()

    @cached_property
    def _pages(self) -> Pages:
        return Pages(self.sitting.table, self.sitting.id, self.context.report)

    @property
    def _choices(self) -> Choices:
        """What the reader chose to see, less whatever their seat is no longer allowed."""
        chosen = replace(self._chosen, revising=self._chosen.revising and self.seat.is_gm)
        return chosen if self.seat.sees_secrets else replace(chosen, secrets=False, whispers=False)

    def body(self) -> Blocks:
        visit = self.context.visit
        number = self._page if self._turned else self._pages.opens_at
        page = self._pages.page(number, self._choices, visit.language, visit.zone)
        told = group("chronicle", map(self._told, page.blocks), tag="article")
        onward = (
            Button(_("Read on"), act(self.turn_to, page=page.number + 1), "btn main")
            if page.number < page.of
            else None
        )
        return group("card stack keepsakes", self._downloads()), group(
            "card stack leaf", self._pager(page), told, row(onward), key=str(page.number)
        )

    def _told(self, block: Block | Figures) -> Blocks:
        def picture(id: str) -> Markup:
            kind = self.view.thing(id).pictured if self.view.has(id) else ""
            return drawn(flat(parts.face(self.sitting.picture(id), f"picture {kind}")))

        macros = environment(self.sitting.game.id).get_template("story.html").module
        html = Html(
            vars(macros)["told"](block, picture, 2),
            "left-out" if getattr(block, "left_out", False) else "",
        )
        return html, self._revising(block) if isinstance(block, Block) and block.line else None

    def _revising(self, block: Block) -> Blocks:
        revision = revision_of(self.view, block.line)

        def fields() -> Blocks:
            return (
                Field(_("New wording"), "wording", revision.wording, block.text, "long"),
                Field(_("A line to add after it"), "added", revision.added, kind="long"),
                Check(_("Leave it out"), "left_out", revision.left_out),
            )

        toggle = Button(_("Revise"), style="more", icon="quill", about=shortened(block.text))
        do = self.do(Revise, line=block.line)
        return self.fold(
            toggle, block.line, lambda: self.form(_("Keep the change"), do, fields()), closes=True
        )

    def _pager(self, page: Page) -> Blocks:
        def turn(sign: str, name: str, to: int | None, offered: bool) -> Blocks:
            return Button(sign, act(self.turn_to, page=to), "round", name=name) if offered else None

        if page.of < 2:
            return None
        return group(
            "row pager",
            turn("«", _("First page"), 1, page.number > 1),
            turn("‹", _("Earlier page"), page.number - 1, page.number > 1),  # noqa: RUF001
            small(_("Page {number} of {pages}", number=page.number, pages=page.of)),
            turn("›", _("Later page"), page.number + 1, page.number < page.of),  # noqa: RUF001
            turn("»", _("Latest page"), None, page.number < page.of),
            label=_("Pages of the chronicle"),
        )

    def _downloads(self) -> Iterator[Blocks]:
        def choice(name: Choice, text: str) -> Check:
            return Check(
                text,
                "on",
                getattr(self._choices, name),
                act_on_input(partial(self.choose, choice=name)),
            )

        yield label(_("Keep the whole story"))
        yield row(
            Button(_("Print"), act(self.download_chronicle, form="print"), "btn main"),
            Button(_("As a web page"), act(self.download_chronicle, form="html")),
            Button(_("As Markdown"), act(self.download_chronicle, form="md")),
        )
        yield choice("own_words", _("Only what we typed"))
        yield choice("revising", _("Reword, hide or add lines")) if self.seat.is_gm else None
        if self.seat.sees_secrets:
            yield choice("secrets", _("Include secrets")), choice("whispers", _("Include whispers"))
        yield self.fold(_("One picture to share"), "postcard", self._postcard)
        yield label(_("Sheets to print"))
        sheets = Button(_("Character sheets"), act(self.download_sheets, blank=False))
        blank = Button(_("Blank sheet"), act(self.download_sheets, blank=True))
        yield row(sheets if self.sitting.game.characters(self.view) else None, blank)

    def _postcard(self) -> Blocks:
        lines = quotable(self.sitting.table)
        items = options((line.key, shortened(line.sentence)) for line in lines)
        chosen = blocks.Choices(
            _("Up to three lines to go on it"),
            "lines[]",
            items,
            tuple(one.key for one in best_lines(self.sitting.table)),
            "tall",
            many=True,
        )
        return self.form(
            _("Save the picture"), act(self.download_postcard), chosen if lines else None
        )

    def _file(self, what: str, extension: str) -> str:
        return file_name(self.sitting.table, f"-{what}.{extension}")

    @action
    def turn_to(self, page: int | None = None) -> None:
        self._page, self._turned = page, True

    @action
    def choose(self, choice: Choice, on: bool) -> None:
        need(
            choice == "own_words" or self.seat.is_gm,
            _("Only whoever runs the game can read its secrets."),
        )
        self._chosen = replace(self._chosen, **{choice: on})

    @action
    def download_chronicle(self, form: Literal["html", "md", "print"]) -> Download:
        retell, type = (as_markdown, "text/markdown") if form == "md" else (as_html, "text/html")
        chosen, visit = self._choices, self.context.visit
        text = retell(
            self.sitting.table,
            self.sitting.id,
            secrets=chosen.secrets,
            whispers=chosen.whispers,
            own_words=chosen.own_words,
            language=visit.language,
            zone=visit.zone,
        )
        what = _("chronicle-with-secrets") if chosen.secrets or chosen.whispers else _("chronicle")
        return Download(
            self._file(what, "md" if form == "md" else "html"), text, type, prints=form == "print"
        )

    @action
    def download_sheets(self, blank: bool) -> Download:
        text = character_sheets(
            self.sitting.table, blank=blank, language=self.context.visit.language
        )
        return Download(
            self._file(_("blank-sheet") if blank else _("sheets"), "html"), text, "text/html"
        )

    @action
    def download_postcard(self, lines: list[Query] | None = None) -> Download:
        """Send the picture to share as an SVG, which the browser turns into a PNG."""
        table = self.sitting.table
        setting = screens_of(table.game.id).setting(table.view("display"))
        drawing = postcard(table, setting.shows, setting.title, lines or [])
        return Download(self._file(_("evening"), "png"), [drawing], "image/svg+xml")
