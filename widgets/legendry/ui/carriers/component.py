"""The anywidget carrier: any screen as a true ipywidget."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

import traitlets
from traitlets.utils.sentinel import Sentinel

from legendry.table.folder import Folder
from legendry.ui.carriers.assets import script, styles
from legendry.ui.carriers.backup_source import BackupSource
from legendry.ui.carriers.kernel import this_visit, under_voila
from legendry.ui.carriers.observers import Observer, guarded
from legendry.ui.carriers.polling import PolledRooms, rooms_of_this_loop
from legendry.ui.carriers.preview import preview
from legendry.ui.carriers.typed_widget import AnyWidget
from legendry.ui.shared.messages import Message
from legendry.ui.shared.page import Page, Root
from legendry.ui.shared.screen import Context
from legendry.words import speaking


class Component(AnyWidget):
    """The base of every Legendry widget. It keeps in step with its table until it is closed."""

    html = traitlets.Unicode(read_only=True)
    """The HTML that the widget shows now. It is read-only."""
    language = traitlets.Unicode()
    """The code of the language that the widget is shown in. Setting it redraws the widget."""
    first = traitlets.Dict().tag(sync=True)
    """The first painting, which a view in the browser shows until the kernel has answered it."""
    _rooms: PolledRooms | None = None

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
        self._answering = False
        self.page = Page(visit, make, self._send_to_browser)
        first, self._backup_page = {**self.page.whole()}, None
        if visit.whole_page and visit.venue.rests_after is not None:
            source = partial(BackupSource, beside=self.page.root)
            self._backup_page = Page(visit, source, self._send_to_browser)
            first["keeper"] = self._backup_page.root.facts()
        super().__init__(first=first, **traits)
        self.on_msg(self._receive)
        self.observe(lambda change: self.page.speak(self.language), "language")
        self.painted()
        self._rooms = rooms_of_this_loop()
        self._rooms.note_activity()
        self._rooms.add(self)

    def __repr__(self) -> str:
        with speaking(self.language):
            return f"{type(self).__name__}({self.page.root.summary()})"

    def observe(
        self,
        handler: Observer,
        names: Sentinel | str | Collection[Sentinel | str] = traitlets.All,
        type: Sentinel | str = "change",
    ) -> None:
        """Call `handler` with the change whenever one of the named traits changes.

        An error that the handler raises is logged, under the notebook cell that added it, and
        goes no further: the tap is still answered, and the other observers are still called.
        """
        super().observe(guarded(handler), names, type)

    def close(self) -> None:
        """Remove the widget from the page, and stop following its table."""
        if self._rooms is not None:
            self._rooms.remove(self)
        super().close()

    def painted(self) -> None:
        """Bring the traits up to date with the page. A subclass extends this for its own."""
        self.set_trait("html", self.page.html)

    def refresh(self) -> None:
        """Show what has changed at the table. During a tap, the tap's answer does that."""
        if not self._answering:
            self.page.refresh()

    def _send_to_browser(self, message: Message, data: bytes | None) -> None:
        if self._rooms is not None:
            self._rooms.note_activity()
        self.send(message, [] if data is None else [data])
        self.painted()

    def _receive(self, _widget: object, content: object, buffers: Sequence[bytes]) -> None:
        for_backup = isinstance(content, dict) and content.get("screen") == BackupSource.name
        page = self._backup_page if for_backup and self._backup_page else self.page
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
