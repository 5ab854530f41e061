"""This game's part in the four steps by which a group starts to play."""

from legendry.rules.leyenda.heroes.characters import party
from legendry.rules.leyenda.legend.acts import BeginIntroduction
from legendry.rules.leyenda.legend.first_scene import BeginPlay
from legendry.rules.leyenda.legend.legend import legend
from legendry.rules.leyenda.scenario.preparing import PickScenario
from legendry.rules.state import View
from legendry.rules.table_settings import Story
from legendry.ui.leyenda.scenario import scenario_editor
from legendry.ui.shared.blocks import Blocks
from legendry.ui.shared.setup_steps import Starting
from legendry.ui.shared.table_screen import TableScreen
from legendry.words import _


def _adjusting(screen: TableScreen) -> Blocks:
    def boxes() -> Blocks:
        return screen.editor(screen.view.one(Story)), scenario_editor(screen)

    change = screen.fold(_("Change the community, the Premise or the Backgrounds"), "adjust", boxes)
    return change if legend(screen.view).scenario else None, screen.house_rules()


def _left_out(view: View) -> str:
    heroes = party(view)
    unbonded = heroes[1:] and not all(hero.bond_with for hero in heroes)
    return _("A missing Bond can be made later, on the sheet.") if unbonded else ""


STARTING = Starting(
    has_begun=lambda view: bool(legend(view).act),
    before_heroes=BeginIntroduction,
    begin=BeginPlay,
    adjusting=_adjusting,
    left_out=_left_out,
    pick_item=lambda id: PickScenario(scenario=id),
)
