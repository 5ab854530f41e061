"""The screen for what comes before and between sessions."""

from collections.abc import Iterator

from legendry.rules.adventure.script import Finale
from legendry.rules.chair.chair import chair_of
from legendry.rules.elements.book import RULES
from legendry.rules.elements.campaign.campaign import campaign
from legendry.rules.elements.campaign.first_scene import BeginPlay
from legendry.rules.elements.campaign.opening import is_unnamed
from legendry.rules.elements.campaign.sessions import StartSession
from legendry.rules.elements.heroes.backstory import NextRound, newcomers
from legendry.rules.elements.heroes.characters import Character, party, sheets
from legendry.rules.elements.heroes.creation import BeginCharacter
from legendry.rules.elements.heroes.improvements import Improve
from legendry.rules.elements.ties.oaths import Oath
from legendry.rules.elements.world.cast import Place
from legendry.rules.elements.world.tags import Tag
from legendry.rules.overrides import Override
from legendry.rules.table_settings import Story
from legendry.table.story.previously import draft_recap
from legendry.ui.elements import pieces
from legendry.ui.elements.creation import creation
from legendry.ui.elements.improving import improving
from legendry.ui.elements.introductions import introductions, next_round, waiting_to_begin
from legendry.ui.elements.playbook_choice import playbook_choice
from legendry.ui.shared import parts
from legendry.ui.shared.blocks import Blocks, Field, Heading, Para, group, label, small
from legendry.ui.shared.setup_steps import SetupScreen, card, leading, onward_bar
from legendry.words import _, later

IN_THE_RECAP = 6


class BetweenSessions(SetupScreen):
    def body(self) -> Iterator[Blocks]:
        view, now = self.view, campaign(self.view)
        making = self.made_here([one for one in view.all(Character) if not one.made])
        yield (creation(self, hero) for hero in making)
        if making:
            return
        if chair_of(view) and now.session and not now.in_session:
            yield None if view.all(Finale) else card("recap", self._between_evenings())
            return
        if not (now.session or now.round):
            yield self._setting_up()
            return
        has_one = any(hero.id in self.seat.characters for hero in sheets(view))
        if not (self.seat.is_gm or has_one) and self.may(BeginCharacter):
            yield card(
                "join",
                Heading(_("Make your character")),
                playbook_choice(self),
                self.transfer.upload_button(),
            )
        heroes = self.made_here(newcomers(view)) if now.session else newcomers(view)
        if heroes or not now.session:
            yield card(f"introductions {now.round}", introductions(self, heroes))
        if not now.session:
            yield self._first_place(), onward_bar(next_round(self))
        if now.session and not now.in_session:
            yield card("recap", self._recap())

    def _first_place(self) -> Blocks:
        """Asks the MC where the story begins, until that place has a name."""
        place = self.view.get(Place, campaign(self.view).place)
        if not (self.seat.is_gm and is_unnamed(place)):
            return None
        name = parts.text(_("The first place"), "value", later("A market by the river"))
        form = self.form(_("Begin there"), self.do(Override, thing=place.id, field="name"), name)
        return card("first place", Heading(_("Where does the story begin?")), form)

    def _setting_up(self) -> Iterator[Blocks]:
        view, heroes = self.view, party(self.view)
        ask = (
            _("Pick a playbook for the next player.")
            if heroes or chair_of(view)
            else _(
                "Each player picks a playbook. One person, the MC, has no character and plays the"
                " world."
            )
        )
        picks = self.may(BeginCharacter) and (
            self.may(BeginPlay) or not any(hero.id in self.seat.characters for hero in heroes)
        )
        so_far = self.so_far(view.all(Character))
        picking = Para(ask, "instruction"), playbook_choice(self), self.transfer.upload_button()
        yield self._first_place()
        yield card(
            "cast",
            Heading(_("Make the characters")),
            so_far if self.seat.is_gm or not picks else None,
            picking if picks else waiting_to_begin(view),
            self.packs.controls(),
        )
        if self.seat.is_gm:
            place = view.get(Place, campaign(view).place)
            yield card(
                "settings",
                Heading(_("Agree on the game")),
                self.editor(view.one(Story)),
                self.editor(campaign(view), "tone"),
                None
                if is_unnamed(place)
                else self.fold(_("The first place"), place.id, lambda: self.editor(place)),
                self.house_rules(),
            )
        if heroes and not newcomers(view):  # Ready-made heroes need no introductions.
            yield onward_bar(self.button(_("Begin the story"), BeginPlay(), style="btn main"))
            return
        begin = _("Everyone is here: begin the introductions")
        yield onward_bar(self.button(begin, NextRound(), "introductions", "btn main"))

    def _recap(self) -> Iterator[Blocks]:
        number = campaign(self.view).session
        yield Heading(_("Where session {number} left things", number=number))
        if self.seat.is_gm:
            previously = Field(
                _("Previously…"),
                "previously",
                draft_recap(self.sitting.table),
                _("We reached the pass, and found the gate shut."),
                kind="long",
                style="tall",
            )
            do = self.do(StartSession, "fortune-refill")
            start = _("Start session {number}", number=number + 1)
            refill = small(self.say(RULES["fortune-refill"].text))
            yield leading(self.form(start, do, previously, refill, self._loose_ends()))
        else:
            yield parts.waiting_for(_("the MC")), self._loose_ends()

    def _between_evenings(self) -> Iterator[Blocks]:
        """With no MC, each player sees to their own hero, and carries on from the dock."""
        yield Heading(_("Where session {number} left things", number=campaign(self.view).session))
        yield small(self.say(RULES["fortune-refill"].text))
        for hero in party(self.view):
            can_afford = hero.chi >= RULES.number("improvement", "cost")
            if can_afford and self.may(Improve, character=hero.id):
                yield label(self.view.name(hero.id)), group("folds", improving(self, hero))
        yield self._loose_ends()

    def _loose_ends(self) -> Iterator[Blocks]:
        view = self.view
        yield label(_("Open Oaths"))
        oaths = self.first_few(
            "oaths",
            view.all(Oath)[::-1],
            lambda one: Para(pieces.oath_line(view, one), "typed"),
            IN_THE_RECAP,
        )
        yield oaths or Para(_("Nobody owes anybody anything."), "soft")
        tagged = [*dict.fromkeys(tag.bearer for tag in view.all(Tag)[::-1])]
        if chair_of(view):  # The Tags of people and places are Legendry's to keep.
            tagged = [id for id in tagged if view.find(Character, id)]
        if tagged:
            yield label(_("Remove any Tags that have healed or passed"))
            yield self.first_few(
                "tags",
                tagged,
                lambda id: group(
                    "row", Para("", label=view.name(id)), pieces.tag_chips(self, id), key=id
                ),
                IN_THE_RECAP,
            )
