"""Loading a pack at a table, and saving one from it.

The reader is imported only when a pack is touched, so that play starts without it.
"""

import re
from collections.abc import Iterator, Sequence
from pathlib import Path

from legendry import art
from legendry.look.pictures import code_of
from legendry.rules.packs.loading import AddPack
from legendry.rules.refusal import Refusal, need
from legendry.rules.shelf import LARGEST_PACK, Unshelve, shelf, too_large
from legendry.table.folder import data_folder
from legendry.table.saves import file_name, is_save
from legendry.ui.shared import parts
from legendry.ui.shared.blocks import Blocks, Button, Para, Upload, group, row, small
from legendry.ui.shared.navigation import Writing
from legendry.ui.shared.table_screen import TableTool
from legendry.ui.shared.taps import Notice, Query, act, act_elsewhere, act_on_input, action
from legendry.ui.shared.transfers import Download
from legendry.words import _, ngettext

SUFFIXES = (".yaml", ".yml", ".json")
MOST_PROBLEMS = 50
_HAS_AN_ADVENTURE = re.compile(r"\badventures?\W{0,3}:", re.IGNORECASE)
_HAS_A_PACKS_KEY = re.compile(r"\b(adventure|playbook|scenario)s?\W{0,3}:", re.IGNORECASE)


def pack_in(file: Path) -> str:
    """A file's text if it was meant as a pack, even one with mistakes, and otherwise nothing."""
    if is_save(file) or file.stat().st_size > LARGEST_PACK:
        return ""
    from legendry.rules.packs.problems import BadPack
    from legendry.rules.packs.text import text_of

    try:
        text = text_of(file)
    except BadPack:
        return ""
    is_a_reworked_save = re.search(r'"legendry"\s*:\s*"save"', text[:200])
    return text if _HAS_A_PACKS_KEY.search(text) and not is_a_reworked_save else ""


def mistakes_in(problems: Sequence[object]) -> Blocks:
    rest = len(problems) - MOST_PROBLEMS
    more = ngettext("There is {count} more.", "There are {count} more.", rest)
    return (
        Para("", label=_("Mend these in the file, and load it again")),
        parts.bullets(map(str, problems[:MOST_PROBLEMS])),
        small(more) if rest > 0 else None,
    )


def nothing_loaded(problems: Sequence[object]) -> Notice:
    reason = ngettext(
        "Nothing was loaded: the pack has {count} mistake.",
        "Nothing was loaded: the pack has {count} mistakes.",
        len(problems),
    )
    return Notice(reason, refused=True)


class PackTools(TableTool):
    """The controls that load, list and save packs."""

    _problems: Sequence[object] = ()
    _attempts = 0
    _problems_are_secret = False
    """Whether the problems quote an adventure, which the players may be about to play."""

    @property
    def _folder(self) -> Path:
        """The packs folder, which is beside the folder that holds the table's file."""
        path = self.sitting.table.path
        return data_folder(path and path.parents[1]) / "packs"

    def _files(self) -> dict[str, Path]:
        """The pack files by name. They are on the host's machine, so only the host gets any."""
        paths = sorted(self._folder.glob("[!.]*")) if self.seat.is_host else []
        return {p.name: p for p in paths if p.suffix.lower() in SUFFIXES and p.is_file()}

    def controls(self) -> Blocks:
        return (
            self.screen.fold(_("Packs: bring in your own book"), "packs", self._packs)
            if self.seat.is_gm
            else None
        )

    def _mistakes(self) -> Blocks:
        """The last pack's mistakes. Each new list takes the focus, which brings it into sight."""
        if not self._problems:
            return None
        if self._problems_are_secret and not self.sitting.runs_the_game:
            text = _(
                "The mistakes may give away a secret, so only whoever runs the game sees them."
            )
            words: Blocks = Para(text)
        else:
            words = mistakes_in(self._problems)
        key = f"mistakes {self._attempts}"
        return group("prompt stack", words, key=key, data={"data-focus": "first", "tabindex": "-1"})

    def _packs(self) -> Iterator[Blocks]:
        yield small(
            _(
                "A pack is a file that holds what you have entered from your book, or made up."
                " Enter it once, and share the file with your group."
            )
        )
        save = Button(
            _("Save as a pack"),
            act(self.save_pack),
            about=_("Downloads what has been entered at this table."),
        )
        yield row(
            Upload(_("Load a pack"), act_on_input(self.upload_pack), LARGEST_PACK, too_large()),
            save,
        )
        yield self._mistakes(), self._adventure()
        if self._has_a_workshop:
            write = act_elsewhere(Writing.write_an_adventure)
            yield Button(_("Go to the workshop"), write, "offer", _("This table waits for you."))
        for packed in shelf(self.view):
            name = str(packed.item.name)
            stop = self.screen.icon(
                "close", _("Stop offering “{name}”", name=name), Unshelve(shelved=packed.id)
            )
            yield group("split entry", Para(packed.item.gist(), label=name), stop, key=packed.id)
        if self.seat.is_host and not self.screen.context.visit.venue.in_the_browser:
            yield small(_("Packs in this folder can be loaded at any of your tables:"))
            yield group("", Para(str(self._folder)), tag="code", data={"translate": "no"})
            yield row(
                Button(_("Load {file}", file=file), act(self.load_pack, file=file))
                for file in self._files()
            )

    def _adventure(self) -> Blocks:
        if not self.sitting.runs_the_game:
            gm = self.sitting.game.cover.gm
            return small(_("To save the adventure with its secrets, press {gm} first.", gm=gm))
        note = _("Its people and all that you have prepared, secrets too. Not for the players.")
        button = Button(_("Save the adventure"), act(self.save_adventure), "offer", note)
        return button, self._to_a_draft()

    @property
    def _has_a_workshop(self) -> bool:
        """Drafts are kept with the host's tables, so a guest saves the adventure instead."""
        return self.seat.is_host and not (self.sitting.alone or self.sitting.practice)

    def _to_a_draft(self) -> Blocks:
        note = _("Opens a copy in the workshop. This table stays as it is.")
        do = act_elsewhere(Writing.make_a_draft)
        return Button(_("Make this a draft"), do, "offer", note) if self._has_a_workshop else None

    def _load(self, path: Path) -> Notice:
        from legendry.rules.packs.problems import BadPack
        from legendry.rules.packs.text import text_of

        self._problems, self._problems_are_secret = (), False
        self._attempts += 1
        try:
            text = text_of(path)
            self._problems_are_secret = bool(_HAS_AN_ADVENTURE.search(text))
            self.screen.submit(AddPack(text=text))
        except OSError:
            raise Refusal(_("That file cannot be opened.")) from None
        except BadPack as bad:
            self._problems = bad.problems
            return nothing_loaded(bad.problems)
        return Notice(self._loaded(text))

    def _loaded(self, text: str) -> str:
        from legendry.rules.packs.formats import format_of
        from legendry.rules.packs.reading import read_whole
        from legendry.rules.packs.story.summary import needs_places

        game, adventures = self.sitting.game, read_whole(text).adventures
        if not adventures:
            return _("The pack is loaded, and this table has its own copy.")
        if format_of(game.id).has_places or not any(map(needs_places, adventures)):
            return _("The adventure is loaded. It stays hidden until you reveal it.")
        return _(
            "The adventure is loaded, and hidden. Its places, Tags and Plots are left out, since"
            " {game} has none.",
            game=game.cover.name,
        )

    @action
    def upload_pack(self, upload: Query) -> Notice:
        need(self.seat.is_gm, _("Only someone else at the table can do that."))
        return self._load(self.screen.context.transfers.uploaded(upload))

    @action
    def load_pack(self, file: str) -> Notice:
        files = self._files()
        need(file in files, _("That file is no longer in the packs folder."))
        return self._load(files[file])

    @action
    def save_pack(self) -> Download:
        from legendry.rules.packs.writing import entered_as_pack

        need(self.seat.is_gm, _("Only someone else at the table can do that."))
        text = entered_as_pack(self.sitting.game, self.sitting.table.view(self.sitting.id))
        return Download(file_name(self.sitting.table, ".yaml"), [text], "application/yaml")

    @action
    def save_adventure(self) -> Download:
        from legendry.rules.packs.writing import adventure_as_pack

        need(self.sitting.runs_the_game, _("Only someone else at the table can do that."))
        game, view = self.sitting.game, self.view
        text = adventure_as_pack(
            game,
            view,
            lambda one: art.parts_of(code_of(game, view, one)),
            self.sitting.table.picture,
        )
        name = file_name(self.sitting.table, ".adventure.yaml")
        return Download(name, [text], "application/yaml")
