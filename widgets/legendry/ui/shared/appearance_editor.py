"""Changing how something looks: shuffling its drawing, choosing a part, or adding a picture."""

from collections.abc import Iterator
from functools import partial
from secrets import token_hex

from legendry import art
from legendry.look.pictures import code_of, kind_of, part_name
from legendry.rules.refusal import need
from legendry.rules.world.appearance import SetAppearance, appearance_of
from legendry.rules.world.picture_files import LARGEST_PICTURE, not_a_picture
from legendry.ui.shared.blocks import Blocks, Button, Field, Select, Upload, group, options, row
from legendry.ui.shared.portraits.cropping import Cropper
from legendry.ui.shared.portraits.others import other_pictures
from legendry.ui.shared.portraits.pronouns import pronouns_fold
from legendry.ui.shared.table_screen import TableScreen, TableTool
from legendry.ui.shared.taps import Notice, Query, act, act_on_input, action
from legendry.words import _

LARGEST_ORIGINAL = 25_000_000


class AppearanceEditor(TableTool):
    """The controls that change a person's, a place's or a handout's picture.

    A person's pronouns are offered in the same row. The screen must hold `cropper` as a tool too.
    """

    def __init__(self, screen: TableScreen) -> None:
        super().__init__(screen)
        self.cropper = Cropper(screen)

    def controls(self, id: str) -> Blocks:
        if not self.screen.may(SetAppearance, thing=id):
            return None
        too_large = _("A picture can be at most 25 MB and 50 megapixels.")
        add = Upload(
            _("Add a picture"),
            act_on_input(partial(self.add_picture, thing=id)),
            LARGEST_ORIGINAL,
            too_large,
            not_a_picture(),
        )
        return group(
            "folds",
            add,
            self.screen.fold(_("Change the look"), f"look {id}", lambda: self._look(id)),
            pronouns_fold(self.screen, self.view.thing(id)),
        )

    def _look(self, id: str) -> Iterator[Blocks]:
        thing, appearance = self.view.thing(id), appearance_of(self.view, id)
        if appearance and appearance.picture:
            yield self.cropper.controls(id)
            yield row(
                self.screen.button(_("Remove the picture"), SetAppearance(thing=id, picture=""))
            )
        elif thing.pictured != "handout":
            kind, code = kind_of(thing), code_of(self.sitting.game, self.view, thing)
            now = art.parts_of(code)
            yield other_pictures(self.screen, thing, code)
            yield row(Button(_("Shuffle"), act(self.shuffle, thing=id), marks="repeats"))
            yield group(
                "fields",
                (
                    Select(
                        part_name(part),
                        "option",
                        options((one, part_name(f"{part}.{one}")) for one in offered),
                        now[part],
                        act_on_input(partial(self.choose_part, thing=id, part=part)),
                    )
                    for part, offered in art.options(kind).items()
                ),
            )
        described = appearance.described if appearance else ""
        yield Field(
            _("Describe it for those who cannot see it"),
            "described",
            described,
            saves=self.screen.do(SetAppearance, thing=id),
        )

    @action
    def shuffle(self, thing: Query) -> Notice | None:
        """Change all but what the picture is of."""
        pictured = self.view.thing(thing)
        now = art.parts_of(code_of(self.sitting.game, self.view, pictured))
        main_part = next(iter(art.options(kind_of(pictured))))
        chosen = {main_part: now[main_part], "seed": token_hex(4)}
        return self.screen.submit(SetAppearance(thing=thing, chosen=chosen))

    @action
    def choose_part(self, thing: Query, part: Query, option: Query) -> Notice | None:
        was = appearance_of(self.view, thing)
        now = art.parts_of(code_of(self.sitting.game, self.view, self.view.thing(thing)))
        return self.screen.submit(
            SetAppearance(thing=thing, chosen={**(was.chosen if was else {}), **now, part: option})
        )

    @action
    def add_picture(self, thing: Query, upload: Query) -> Notice | None:
        reason = self.sitting.why_not(SetAppearance(thing=thing))
        need(not reason, reason)
        with self.screen.context.transfers.uploaded(upload).open("rb") as file:
            name = self.sitting.table.add_picture(file.read(LARGEST_PICTURE + 1))
        return self.screen.submit(SetAppearance(thing=thing, picture=name))
