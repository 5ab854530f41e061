"""Going from setting up a campaign straight to its first scene."""

from collections.abc import Iterator

from legendry.rules.commands import Turn
from legendry.rules.elements.campaign.campaign import campaign
from legendry.rules.elements.campaign.opening import is_unnamed
from legendry.rules.elements.campaign.sessions import SessionStarted
from legendry.rules.elements.heroes.backstory import BeginningCommand, Introduced, newcomers
from legendry.rules.elements.heroes.characters import party
from legendry.rules.elements.world.cast import Place, SceneMoved
from legendry.rules.events import Event
from legendry.rules.refusal import need
from legendry.words import _


class BeginPlay(BeginningCommand):
    """Start the first session, leaving out any introductions that have not been made."""

    def decide(self, turn: Turn) -> Iterator[Event]:
        need(not campaign(turn.state).session, _("The story has begun already."))
        need(party(turn.state), _("Make a character first."))
        yield SessionStarted(number=1)
        yield from (Introduced(character=pc.id) for pc in newcomers(turn.state))
        place = turn.state.get(Place, campaign(turn.state).place)
        if not is_unnamed(place):  # It is told again, since making the heroes has buried it.
            yield SceneMoved(place=place.id)
