"""The anywidget carrier: any screen as a true ipywidget."""

import asyncio
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import Any
from weakref import ref

import traitlets
from anywidget import AnyWidget

from legendry.table.folder import Folder
from legendry.ui.carriers.assets import script, styles
from legendry.ui.carriers.backup_source import Copying
from legendry.ui.carriers.kernel import this_visit, under_voila
from legendry.ui.carriers.preview import preview
from legendry.ui.shared.page import Message, Page, Root
from legendry.ui.shared.screen import Context
from legendry.words import speaking

LOOK_SECONDS = 0.02
QUIET_LOOK_SECONDS = 0.1
QUIET_AFTER_SECONDS = 120


class Component(AnyWidget):
    html = traitlets.Unicode(read_only=True)
    """What it shows now."""
    language = traitlets.Unicode()
    first = traitlets.Dict().tag(sync=True)
    """How it looked at first, for a view to show until the kernel has answered it."""

    def __init__(
        self,
        make: Callable[[Context], Root],
        *,
        data_dir: Folder = None,
        whole_page: bool = False,
        **traits: Any,
    ) -> None:
        visit = this_visit(data_dir)
        language = traits.setdefault("language", visit.language)
        visit = replace(visit, language=language, whole_page=whole_page and visit.whole_page)
        self._esm, self._css = script("widget.js"), styles()
        self._answering, self._stirred = False, time.monotonic()
        self.page = Page(visit, make, self._carry)
        first, self._copying = self.page.whole(), None
        if visit.whole_page and visit.venue.rests_after is not None:
            self._copying = Page(visit, partial(Copying, beside=self.page.root), self._carry)
            first["keeper"] = self._copying.root.facts()
        super().__init__(first=first, **traits)
        self.on_msg(self._receive)
        self.observe(lambda change: self.page.speak(self.language), "language")
        self.painted()
        with suppress(RuntimeError):  # Outside a kernel, nothing happens between two calls.
            _look_again(ref(self), asyncio.get_running_loop())

    def __repr__(self) -> str:
        with speaking(self.language):
            return f"{type(self).__name__}({self.page.root.summary()})"

    def painted(self) -> None:
        self.set_trait("html", self.page.html)

    def refresh(self) -> None:
        """Show what has changed. A tap's own answer does that for itself."""
        if not self._answering:
            self.page.look_around()

    def _carry(self, message: Message, data: bytes | None) -> None:
        self._stirred = time.monotonic()
        self.send(message, [] if data is None else [data])
        self.painted()

    def _receive(self, widget: object, content: object, buffers: Sequence[bytes]) -> None:
        copies = isinstance(content, dict) and content.get("screen") == Copying.name
        page = self._copying if copies and self._copying else self.page
        self._answering = True
        try:
            page.receive(content, b"".join(buffers or ()))
        finally:
            self._answering = False

    def _repr_mimebundle_(self, **options: Any) -> Any:
        """Under Voilà, add the screen as it stands, for the page to show while its scripts load."""
        bundle = super()._repr_mimebundle_(**options)
        if bundle and under_voila():
            bundle[0]["text/vnd.legendry.preview"] = (
                f"<style>{styles()}</style>{preview(self.page)}"
            )
        return bundle


def _look_again(weak: "ref[Component]", loop: asyncio.AbstractEventLoop) -> None:
    """Guests play in another process, so what they have done is looked for in the table's file."""
    if (component := weak()) and component.comm:
        quiet = time.monotonic() - component._stirred > QUIET_AFTER_SECONDS
        loop.call_later(QUIET_LOOK_SECONDS if quiet else LOOK_SECONDS, _look_again, weak, loop)
        component.refresh()
