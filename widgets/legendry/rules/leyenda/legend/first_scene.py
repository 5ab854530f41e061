"""Going from setting up a legend straight to its first Scene."""

from collections.abc import Iterator

from legendry.rules.commands import GmCommand, Turn
from legendry.rules.events import Event
from legendry.rules.leyenda.heroes.characters import party
from legendry.rules.leyenda.legend.acts import BeginAct, BeginIntroduction
from legendry.rules.leyenda.legend.legend import legend
from legendry.rules.leyenda.legend.scenes import OpenScene, unused_prompts
from legendry.rules.leyenda.legend.staging import StagedHere
from legendry.rules.refusal import need
from legendry.words import _


class BeginPlay(GmCommand):
    """Begin Act 1, and open the Scenario's first Scene with every hero in it.

    A missing Bond can be made later.
    """

    def decide(self, turn: Turn) -> Iterator[Event]:
        need(not legend(turn.state).act, _("The story has begun already."))
        if legend(turn.state).phase == "scenario":
            yield from BeginIntroduction().decide(turn)
        yield from BeginAct().decide(turn)
        staged = StagedHere.at(turn.state)
        chosen = staged.id_of("scene", staged.bookmark.onward) if staged else ""
        first = chosen or next((prompt.id for prompt in unused_prompts(turn.state)), None)
        cast = tuple(hero.id for hero in party(turn.state))
        yield from OpenScene(prompt=first, cast=cast).decide(turn)
