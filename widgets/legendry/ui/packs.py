"""Loading a pack at a table, and saving one from it.

The reader is imported only when a pack is touched, so that play starts without it.
"""

from collections.abc import Sequence
from pathlib import Path

from legendry.rules.packs.loading import AddPack
from legendry.rules.refusal import Refusal, need
from legendry.rules.shelf import LARGEST_PACK, shelf, too_large
from legendry.table.folder import data_folder
from legendry.table.saves import file_name
from legendry.ui.panel import Panel
from legendry.ui.taps import Notice, action
from legendry.ui.transfers import Download
from legendry.words import _, ngettext

SUFFIXES = (".yaml", ".yml", ".json")


class PackControls(Panel):
    """For a component whose template includes `packs.html`."""

    _problems: Sequence[object] = ()

    @property
    def _folder(self) -> Path:
        """Beside the folder that the table's own file is in."""
        return data_folder(self.table.path and self.table.path.parents[1]) / "packs"

    def _files(self) -> dict[str, Path]:
        """They are on the host's machine, so no other seat is shown them."""
        paths = sorted(self._folder.glob("[!.]*")) if self.view.seat.is_host else []
        return {p.name: p for p in paths if p.suffix.lower() in SUFFIXES and p.is_file()}

    def context(self) -> dict[str, object]:
        packs = {
            "shelf": shelf(self.view),
            "files": list(self._files()),
            "folder": self._folder,
            "problems": self._problems,
            "largest": LARGEST_PACK,
            "too_large": too_large(),
        }
        return {**super().context(), "packs": packs}

    def _load(self, path: Path) -> Notice:
        from legendry.rules.packs.problems import BadPack
        from legendry.rules.packs.text import text_of

        self._problems = ()
        try:
            self.submit(AddPack(text=text_of(path)))
        except OSError:
            raise Refusal(_("That file cannot be opened.")) from None
        except BadPack as bad:
            self._problems = bad.problems
            reason = ngettext(
                "Nothing was loaded: the pack has {count} mistake.",
                "Nothing was loaded: the pack has {count} mistakes.",
                len(bad.problems),
            )
            return Notice(reason, refused=True)
        return Notice(_("The pack is loaded, and this table has its own copy."))

    @action
    def upload_pack(self, upload: str) -> Notice:
        need(self.view.seat.is_gm, _("That is for another seat to do."))
        return self._load(self.transfers.uploaded(upload))

    @action
    def load_pack(self, file: str) -> Notice:
        files = self._files()
        need(file in files, _("That file is no longer in the packs folder."))
        return self._load(files[file])

    @action
    def save_pack(self) -> Download:
        from legendry.rules.packs.writing import entered_as_pack

        need(self.view.seat.is_gm, _("That is for another seat to do."))
        name = file_name(self.table, ".yaml")
        return Download(name, [entered_as_pack(self.table.game, self.view)], "application/yaml")
