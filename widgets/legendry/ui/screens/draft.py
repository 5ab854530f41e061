"""A draft's whole page: the workshop or a trial run, and what keeps the draft safe."""

from collections.abc import Iterable

from legendry.table.saves import export_lines, file_name
from legendry.ui.screens.doors import Doors
from legendry.ui.screens.table.backup_panel import BackupPanel
from legendry.ui.screens.table.in_the_browser import InTheBrowser
from legendry.ui.screens.workshop.sending import Sending
from legendry.ui.screens.workshop.trying import Trial
from legendry.ui.screens.workshop.workshop import WorkshopScreen
from legendry.ui.shared.blocks import Blocks, Button, group
from legendry.ui.shared.messages import Facts
from legendry.ui.shared.screen import Context, Screen
from legendry.ui.shared.sitting import Sitting
from legendry.ui.shared.taps import act, action
from legendry.ui.shared.transfers import Download
from legendry.words import _


class DraftScreen(Screen):
    name = "draft"

    def __init__(self, context: Context, sitting: Sitting, doors: Doors) -> None:
        super().__init__(context)
        venue, self._table = context.visit.venue, sitting.table
        self.workshop = WorkshopScreen(context, sitting)
        self.trial = Trial(self.workshop)
        self.tools = self.trial, Sending(self.workshop, doors)
        is_backed_up = venue.rests_after is not None and context.visit.whole_page
        self._backup = BackupPanel(context, sitting) if is_backed_up else None
        self._in_browser = InTheBrowser(context, sitting) if venue.in_the_browser else None

    @property
    def _shown(self) -> Screen:
        return self.trial.play or self.workshop

    @property
    def sitting(self) -> Sitting:
        """The seat whose pictures are on the page."""
        return (self.trial.play or self.workshop).sitting

    def parts(self) -> Iterable[Screen]:
        return filter(None, (self.workshop, self.trial.play, self._backup))

    def in_sight(self) -> Iterable[Screen]:
        return (self._shown,)

    def out_of_sight(self) -> Iterable[str]:
        return [self.workshop.name] if self.trial.play else []

    def catch_up(self) -> None:
        self.workshop.catch_up()
        if self.trial.play:
            self.trial.play.catch_up()

    def facts(self) -> Facts:
        return {
            **self._shown.facts(),
            "copy": self._backup.facts() if self._backup else None,
            "kept": self._in_browser.facts() if self._in_browser else None,
        }

    def body(self) -> Blocks:
        reminders = (one.reminder() for one in (self._backup, self._in_browser) if one)
        strips = group("strips", reminders, self._ways_to_download(), self.trial.strip())
        return strips, self._shown.block()

    def _ways_to_download(self) -> Blocks:
        """On Binder the warnings ask for “Download save”, which the workshop has no menu for."""
        download = Button(_("Download save"), act(self.download_save))
        states = ("overdue", "uncopied", "gone") if self._backup else ()
        return (group("strip", download, key=one, data={"data-when": one}) for one in states)

    @action
    def download_save(self) -> Download:
        return Download(file_name(self._table), export_lines(self._table))
