"""The screen for whatever the phase of the legend calls for outside a Scene."""

from collections.abc import Iterator

from legendry.rules.chair.chair import chair_of, offers_of
from legendry.rules.leyenda.book import RULES
from legendry.rules.leyenda.heroes.characters import Character, party
from legendry.rules.leyenda.heroes.creation import JOINING, BeginCharacter
from legendry.rules.leyenda.legend.acts import CallForBonds
from legendry.rules.leyenda.legend.first_scene import BeginPlay
from legendry.rules.leyenda.legend.legend import legend, phase_label
from legendry.rules.leyenda.legend.scenes import current_scene
from legendry.rules.seats import PLAYER
from legendry.ui.leyenda import no_director, pieces
from legendry.ui.leyenda.creation import creation
from legendry.ui.leyenda.epilogue import epilogue
from legendry.ui.leyenda.interlude import interlude
from legendry.ui.leyenda.scenario import preparing
from legendry.ui.leyenda.scenes import between_scenes
from legendry.ui.shared.blocks import Blocks, Button, Group, Heading, Para, flat, group, label
from legendry.ui.shared.navigation import Navigation
from legendry.ui.shared.setup_steps import (
    SetupScreen,
    card,
    host_runs_it,
    leading,
    onward_bar,
    portrait,
)
from legendry.ui.shared.taps import followed_by
from legendry.words import _


class BetweenScenes(SetupScreen):
    def summary(self) -> str:
        return phase_label(self.view)

    def body(self) -> Iterator[Blocks]:
        view, phase = self.view, legend(self.view).phase
        unmade = [view.get(Character, one.of) for one in pieces.open_decisions(self, "making")]
        if making := self.made_here(unmade):
            yield (creation(self, hero) for hero in making)
            return
        if (
            phase in JOINING[1:]
            and not (self.seat.is_gm or self.seat.characters)
            and self.may(BeginCharacter)
        ):
            yield card(
                "join",
                Heading(_("Make your character")),
                pieces.background_buttons(self),
                self.transfer.upload_button(),
            )
        match phase:
            case "scenario":
                yield preparing(self)
            case "introduction":
                cards = card("introduction", self._introduction()), card("cast", self._casting())
                yield cards[::-1] if PLAYER in self.seat.roles else cards
                yield onward_bar(self._after_casting())
            case "bonds":
                yield self._bonds()
            case "interlude" if chair_of(view) and not offers_of(view).answers:
                yield no_director.interlude(self)
            case _ if chair_of(view):
                yield no_director.ending(self)
            case "act":
                yield None if current_scene(view) else between_scenes(self)
            case "interlude":
                yield interlude(self)
            case _:
                yield epilogue(self)

    def _introduction(self) -> Iterator[Blocks]:
        now = legend(self.view)
        yield label(_("Director, read this out") if self.seat.is_gm else RULES.name("introduction"))
        yield Para(str(now.introduction), "quote typed", rule="introduction premise principles")
        yield (
            label(_("Principles of {community}", community=now.community)),
            pieces.principles(self.view),
        )
        yield label(_("What this legend asks")), Para(str(now.premise), "quote typed")

    def _casting(self) -> Iterator[Blocks]:
        heroes, is_gm = party(self.view), self.seat.is_gm
        picks = self.may(BeginCharacter) and (is_gm or not self.seat.characters)
        yield Heading(_("Make the characters"))
        yield self.so_far(self.view.all(Character)) if is_gm or not picks else None
        if picks:
            yield Para(
                _("Pick a Background for the next Player.")
                if heroes and is_gm
                else _("Each Player picks a Background."),
                "instruction",
            )
            yield pieces.background_buttons(self), self.transfer.upload_button()
        if not (is_gm or picks):
            yield pieces.waiting_on(self, *pieces.open_decisions(self, "onward"))

    def _after_casting(self) -> Button | Group | None:
        heroes = party(self.view)
        if heroes[1:]:
            return self.offer(
                _("Everyone is here: on to Bonds"),
                _("Each hero is tied to another."),
                CallForBonds(),
                "bond",
                "offer main",
            )
        begin = self.button(_("Begin with one hero"), BeginPlay(), "act") if heroes else None
        return self._then_to_the_guide(begin)

    def _then_to_the_guide(self, begin: Button | None) -> Button | Group | None:
        if begin and self.seat.is_host and host_runs_it(self.sitting):
            return followed_by(Navigation.go_behind_the_screen, begin)
        return begin

    def _bonds(self) -> Blocks:
        bonds = pieces.open_decisions(self, "bond")
        unbonded = [self.view.get(Character, one.of) for one in bonds]
        asked = self.made_here(unbonded)
        if asked:
            forms = flat(pieces.bond_form(self, asked[0]))
            step: Blocks = group(
                "stack",
                portrait(self, asked[0].id, ""),
                (leading(form) for form in forms if isinstance(form, Group)),
                key=asked[0].id,
            )
        elif unbonded or self.seat.is_gm:
            step = pieces.waiting_on(self, *bonds)
        else:
            step = pieces.waiting_on(self, *pieces.open_decisions(self, "onward"))
        made = (
            Para(pieces.bond_line(self.view, hero), "typed")
            for hero in party(self.view)
            if hero.bond_with
        )
        note = (
            _("A missing Bond can be made later, on the sheet.")
            if unbonded
            else _("Everyone is ready.")
        )
        offer = self.offer(
            _("Begin Act {number}", number=1),
            note,
            BeginPlay(),
            "act",
            "offer" if unbonded else "offer main",
        )
        begin = self._then_to_the_guide(offer)
        if asked:
            return card(f"bond {asked[0].id}", Heading(_("Bonds")), step, made, begin)
        return card("bonds", Heading(_("Bonds")), step, made), onward_bar(begin)
