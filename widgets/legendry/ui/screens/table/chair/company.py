"""Who is playing at a table that Legendry runs, and how their vote on the way on stands."""

from legendry.rules.chair.chair import Offers
from legendry.rules.seats import hosts_own_seat
from legendry.rules.state import HOST, Seat
from legendry.ui.shared.sitting import Sitting
from legendry.words import _, listed, ngettext


def heroes_in_hand(sitting: Sitting, playable: list[str]) -> list[str]:
    """Those heroes that this page plays now. The host leaves a friend's hero to the friend."""
    if not sitting.seat.is_host:
        return playable
    return [id for id in playable if not sitting.played_elsewhere(id)]


def voters(sitting: Sitting) -> set[str]:
    """The seats that have a page open and hold a hero. One shared screen is one of them.

    The lobby lists only guests, so a host who has a hero of their own always counts.
    """
    people = [one for one in sitting.people() if one.characters]
    here = {one.seat.id for one in people if one.here}
    taken = {id for one in people for id in one.characters}
    has_spare = any(one.id not in taken for one in sitting.game.characters(sitting.view))
    if HOST.id in {*sitting.present, sitting.id} and (has_spare or not here):
        here.add(HOST.id)
    if (own := hosts_own_seat(sitting.view)) and own not in here:
        here.add(HOST.id)
    return here


def chosen_by(sitting: Sitting, offers: Offers, way: str) -> list[str]:
    """The names of those who have voted for something. The host goes by their own hero."""
    own = hosts_own_seat(sitting.view)
    seats = (own if id == HOST.id else id for id, to in offers.votes.items() if to == way)
    return [sitting.called(id) if sitting.view.find(Seat, id) else _("The host") for id in seats]


def tally(sitting: Sitting, offers: Offers, way: str, present: int) -> str:
    """Who has voted for something, and how many more have to. It is empty if nobody has."""
    if not (chosen := chosen_by(sitting, offers, way)):
        return ""
    names, more = listed(chosen), present // 2 + 1 - len(chosen)
    if more < 1:
        return _("Chosen by {names}. That is enough: press to go on.", names=names)
    return ngettext(
        "Chosen by {names}. {count} more vote is needed.",
        "Chosen by {names}. {count} more votes are needed.",
        more,
        names=names,
    )
