"""Who is playing at a table that Legendry runs, and how their vote on the way on stands."""

from legendry.rules.chair.chair import Offers
from legendry.rules.state import HOST, Seat
from legendry.ui.shared.sitting import Sitting
from legendry.words import _, listed, ngettext


def heroes_in_hand(sitting: Sitting, playable: list[str]) -> list[str]:
    """Those heroes that this page plays now. The host leaves a friend's hero to the friend."""
    if not sitting.seat.is_host:
        return playable
    return [id for id in playable if not sitting.played_elsewhere(id)]


def voters(sitting: Sitting) -> set[str]:
    """The seats that have a page open and hold a hero. One shared screen is one of them."""
    people = [one for one in sitting.people() if one.characters]
    here = {one.seat.id for one in people if one.here}
    taken = {id for one in people for id in one.characters}
    has_spare = any(one.id not in taken for one in sitting.game.characters(sitting.view))
    if HOST.id in {*sitting.present, sitting.id} and (has_spare or not here):
        here.add(HOST.id)
    return here


def tally(sitting: Sitting, offers: Offers, way: str, present: int) -> str:
    """Who has asked for a way on, and how many more have to. It is empty if nobody has."""
    seats = [seat for seat, chosen in offers.votes.items() if chosen == way]
    if not seats:
        return ""
    names = listed(
        sitting.called(seat) if sitting.view.find(Seat, seat) else _("The host") for seat in seats
    )
    more = present // 2 + 1 - len(seats)
    if more < 1:
        return _("Chosen by {names}. That is enough: press to go on.", names=names)
    return ngettext(
        "Chosen by {names}. {count} more vote is needed.",
        "Chosen by {names}. {count} more votes are needed.",
        more,
        names=names,
    )
