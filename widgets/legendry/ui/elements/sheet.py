"""A hero's sheet."""

from collections.abc import Iterator

from legendry.rules.chair.chair import chair_of
from legendry.rules.elements.book import RULES
from legendry.rules.elements.heroes.chakras import ClaimChakra
from legendry.rules.elements.heroes.characters import Character, ConsentToDeath, SetPresence
from legendry.rules.elements.heroes.counters import (
    RemoveCounter,
    counter_named,
    counters_of,
)
from legendry.rules.elements.heroes.known_moves import known_moves
from legendry.rules.elements.rolls import bonuses_of
from legendry.rules.elements.ties.oaths import oaths_of
from legendry.rules.elements.world.tags import tags_on
from legendry.ui.elements import pieces, tracks
from legendry.ui.elements.improving import improving
from legendry.ui.elements.own_moves import moves_and_gear
from legendry.ui.elements.ties import ties
from legendry.ui.shared import parts
from legendry.ui.shared.blocks import Blocks, Check, Field, Para, group, row, small
from legendry.ui.shared.sheet import SheetScreen
from legendry.words import _, signed


class ElementsSheet(SheetScreen):
    def subtitle(self, id: str) -> str:
        hero = self.view.get(Character, id)
        return " · ".join(map(str, (hero.playbook.name, *hero.chakras)))

    def cards(self, id: str) -> Iterator[Blocks]:
        hero = self.view.get(Character, id)
        yield group(
            "card stack",
            self._standing(hero),
            self._tracks(hero),
            tracks.tags(self, hero),
            key="tracks",
        )
        yield group("card stack", ties(self, id), key="ties")
        edit = (
            self.fold(_("Edit"), "edit", lambda: self._corrections(hero))
            if self.seat.plays(id)
            else None
        )
        yield group("card stack", moves_and_gear(self, hero), edit, key="moves")

    def _standing(self, hero: Character) -> Iterator[Blocks]:
        if hero.presence == "absent":
            yield row(
                Para(_("Away"), "chip mixed"),
                self.button(_("Back in play"), SetPresence(character=hero.id, presence="present")),
            )
        yield pieces.stats(hero)
        if not (any(hero.stats.values()) or chair_of(self.view)):
            yield Para(
                _("This sheet is unfinished: every stat is 0. The MC can set them under Edit."),
                "prompt",
            )
        reach = RULES.number("stat-range", "reach")
        if max(map(abs, hero.stats.values())) > reach:
            yield small(
                _(
                    "A stat is outside the usual {low} to {high}.",
                    low=signed(-reach),
                    high=signed(reach),
                )
            )
        yield row(
            Para(_("{amount} to the next roll", amount=signed(one.amount)), "chip good")
            for one in bonuses_of(self.view, hero.id)
        )

    def _tracks(self, hero: Character) -> Iterator[Blocks]:
        cost = RULES.number("improvement", "cost")
        yield tracks.chi_and_fortune(self, hero)
        beside_moves = [
            counter_named(self.view, hero.id, known.move.counter)
            for known in known_moves(self.view, hero.id)
        ]
        for counter in counters_of(self.view, hero.id):
            yield None if counter in beside_moves else tracks.counter(self, counter)

        def claim() -> Blocks:
            which = parts.one_of(
                _("Which Chakra caused it"), "chakra", hero.chakras, hero.chakras[:1]
            )
            return which, Field(_("What happened"), "trouble", hint=_("It got us both arrested"))

        if self.seat.plays(hero.id):
            do = self.do(ClaimChakra, "chakras chi", character=hero.id)
            trouble = (
                self.folded_form(_("A Chakra caused trouble"), _("Claim Chi"), do, claim)
                if hero.playing and hero.chakras
                else None
            )
            short = small(_("{count} more Chi to improve", count=cost - hero.chi))
            yield group("folds", trouble, improving(self, hero) if hero.chi >= cost else short)
        yield pieces.asked_for(self.view, hero.id)

    def _corrections(self, hero: Character) -> Iterator[Blocks]:
        id = hero.id
        yield self.editor(hero)
        if self.seat.is_gm:
            yield (
                self.editor(thing) for thing in (*tags_on(self.view, id), *oaths_of(self.view, id))
            )
        for counter in counters_of(self.view, hero.id):
            yield (
                self.editor(counter),
                row(
                    self.button(
                        _("Stop counting {counter}", counter=counter.name),
                        RemoveCounter(counter=counter.id),
                    )
                ),
            )
        away = (
            self.button(_("Away this session"), SetPresence(character=id, presence="absent"))
            if hero.playing
            else None
        )
        yield row(away, self.button(_("Retire"), SetPresence(character=id, presence="retired")))
        if hero.playing and self.may(ConsentToDeath, character=id):
            consent = Check(
                _(
                    "I play {name}, and I agree that {pronouns:she dies|he dies|they die} here",
                    pronouns=hero.pronouns,
                    name=hero.name,
                ),
                "consent",
            )
            yield self.folded_form(
                RULES.name("death"),
                _("End {pronouns:her|his|their} story", pronouns=hero.pronouns),
                self.do(ConsentToDeath, "death", character=id),
                lambda: consent,
            )
