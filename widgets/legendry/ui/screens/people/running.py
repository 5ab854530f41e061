"""Who runs the game: asking for the chair, taking it, and giving it back to Legendry."""

from collections.abc import Iterator

from legendry.rules.chair.chair import chair_of
from legendry.rules.chair.handing_over import AskAboutChair, DropChairRequest, TakeChair
from legendry.rules.chair.playing import LetLegendryRun
from legendry.rules.seats import arrangement_of
from legendry.rules.state import Seat
from legendry.ui.shared.blocks import Blocks, Button, Heading, Para, group, row, small
from legendry.ui.shared.game_screens import screens_of
from legendry.ui.shared.navigation import Navigation
from legendry.ui.shared.table_screen import TableScreen
from legendry.ui.shared.taps import act, action, followed_by
from legendry.words import _


class WhoRuns(TableScreen):
    name = "who-runs"

    @property
    def is_offered(self) -> bool:
        """Whether this seat has a say: play has begun, and the table has an adventure."""
        if chair_of(self.view):
            return self.seat.is_host or self.may(AskAboutChair)
        game = self.sitting.game
        runs = self.seat.is_gm and screens_of(game.id).starting.has_begun(self.view)
        return runs and game.running.staging.at(self.sitting.history.state) is not None

    @property
    def _asker(self) -> Seat | None:
        seat = self.view.find(Seat, arrangement_of(self.view).asking)
        return seat if seat and not seat.removed else None

    def body(self) -> Blocks:
        if not self.is_offered:
            return group("card stack", Para(_("Only someone else at the table can do that.")))
        choices = self._taking() if chair_of(self.view) else self._giving_back()
        return group("card stack", Heading(_("Who runs the game?")), choices)

    def _taking(self) -> Iterator[Blocks]:
        gm = self.sitting.game.cover.gm
        yield Para(_("Legendry runs the game, so nobody at the table sees its secrets."))
        warning = _(
            "The {gm} sees every secret, and how the story can end. You cannot unsee them. Everyone"
            " is told, and earlier whispers stay private.",
            gm=gm,
        )
        yield Para(warning, "prompt", icon="lock")
        if self.seat.is_host:
            take = self.button(_("Become the {gm}", gm=gm), TakeChair(), style="btn main")
            yield row(followed_by(Navigation.to_the_story, take))
        else:
            yield self._asking(_("Ask the host to let me be the {gm}", gm=gm))

    def _giving_back(self) -> Iterator[Blocks]:
        yield Para(
            _("Legendry can take over from here. It keeps the secrets, so everyone plays a hero.")
        )
        yield small(_("Everyone is told. Undo does not reach back past the change."))
        if self.seat.is_host:
            give = Button(_("Let Legendry run the game"), act(self.give_to_legendry), "btn main")
            yield row(followed_by(Navigation.to_the_story, give))
        else:
            yield self._asking(_("Ask the host to let Legendry run the game"))

    def _asking(self, label: str) -> Blocks:
        if self._asker != self.seat:
            return row(self.offer(label, "", AskAboutChair(), style="btn main"))
        withdraw = self.button(_("Never mind"), DropChairRequest())
        waiting = Para(_("Waiting for the host to answer."))
        return group("prompt stack", waiting, row(withdraw), role="status")

    def request(self) -> Blocks:
        """The request that waits for the host, with their answers, for every tab."""
        asker, gm = self._asker, self.sitting.game.cover.gm
        if not (asker and self.seat.is_host):
            return None
        person = self.sitting.called(asker.id)
        if chair_of(self.view):
            text = _(
                "From {person}: “May I be the {gm}, and see the secrets?”", person=person, gm=gm
            )
            agree = self.button(
                _("Let them run the game"), TakeChair(seat=asker.id), style="btn main"
            )
        else:
            text = _("From {person}: “May Legendry run the game from here?”", person=person)
            agree = Button(_("Let Legendry run the game"), act(self.give_to_legendry), "btn main")
        return group(
            "strip knock",
            Para(text),
            agree,
            self.button(_("Refuse"), DropChairRequest()),
            key=f"chair {asker.id}",
            role="alert",
            data={"data-screen": self.name},
        )

    @action
    def give_to_legendry(self) -> None:
        sitting = self.sitting
        staying = tuple(sorted({*sitting.table.taken, *sitting.present}))
        alone = len(sitting.game.characters(self.view)) == 1
        self.submit(LetLegendryRun(alone=alone, staying=staying))
