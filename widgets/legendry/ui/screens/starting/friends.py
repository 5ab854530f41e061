"""The second step: bringing in friends on their own phones, or sharing one screen."""

from legendry.ui.screens.starting.pieces import question
from legendry.ui.screens.table.invite import Invite
from legendry.ui.shared.blocks import Blocks, Group, Heading, Para, group, row, small
from legendry.ui.shared.table_screen import TableScreen
from legendry.words import _

NAME = "friends-step"


def _one_screen(note: str = "") -> Group:
    text = _("Gather round this screen, and take turns at it. There is nothing to set up.")
    return group("card stack", Heading(_("Share this screen"), level=3), Para(text), small(note))


class FriendsStep(Invite):
    """The Join link, and who has come by it. Each seat's own link is under a fold."""

    name = NAME

    def body(self) -> Blocks:
        people = [one for one in self.sitting.people() if one.here and not one.seat.is_host]
        chips = (Para(one.called, "chip good", icon="check") for one in people)
        phones = group(
            "card stack",
            Heading(_("On their own phones"), level=3),
            self._who_can_connect(),
            self._joining(),
            row(Para("", label=_("Here:")), chips) if people else None,
        )
        later = _("Friends can still join later: press More, and then Invite.")
        return (
            question(
                _("Who is playing?"), _("Friends can use their phones, or share this screen.")
            ),
            group("ways-in", phones, _one_screen(later)),
            self.fold(_("Or give each their own link"), "links", self._seat_links),
        )


class NoFriendsStep(TableScreen):
    """The step where there is no server for anyone to join."""

    name = NAME

    def body(self) -> Blocks:
        why = (
            _("This table lives in your browser, so nobody can join it from another device.")
            if self.context.visit.venue.in_the_browser
            else _("This table lives in this notebook, so nobody can join it from another device.")
        )
        how = _("To play on several phones, start Legendry with “legendry play”, or on Binder.")
        return (
            question(_("Who is playing?"), _("Here, everyone shares one screen.")),
            group(
                "ways-in",
                _one_screen(),
                group("card stack", Heading(_("No phones here"), level=3), Para(why), small(how)),
            ),
        )
