"""The commonest actions take as few taps as the manual says, with no typing and no unfolding."""

import pytest

from legendry import Dashboard, Table
from legendry.rules.elements.heroes.chi import GainChi
from legendry.rules.elements.moves.declaring import DeclareMove
from legendry.rules.elements.rolling import RollMove
from legendry.rules.elements.rolls import Plan
from legendry.rules.elements.world.tags import PlaceTag
from tests.support.screen import Screen

SUYIN = {"character": "pc-suyin"}
BLOW = RollMove(**SUYIN, plan=Plan(move="commit-open-violence", target="npc-captain"), dice=(6, 6))
MISS = RollMove(**SUYIN, plan=Plan(move="stand-fast"), dice=(1, 1))
FRIEND = DeclareMove(character="pc-borro", plan=Plan(move="meditate"))


@pytest.mark.parametrize(
    ("game", "seat", "before", "taps", "logged"),
    [
        ("elements", "Suyin", [], ["Meditate", "Roll"], "Suyin: Meditate"),
        ("elements", "Suyin", [MISS], ["Keep this result"], "earns 1 Chi"),
        ("elements", "Suyin", [GainChi(**SUYIN), MISS], ["Give 1 Chi"], "gives Chi"),
        ("elements", "Suyin", [BLOW], ["Keep this result", "Place the Tag"], "Ren is Tagged"),
        ("elements", "Suyin", [FRIEND], ["Lend a hand", "Roll"], "Help for Borro"),
        (
            "elements",
            "Suyin",
            [PlaceTag(bearer="pc-suyin", text="Wet")],
            ["Spend Fortune"],
            "escapes",
        ),
        ("elements", "host", [MISS], ["Undo"], "Taken back"),
        ("leyenda", "host", [], ["Roll"], "Consensus d10"),
        ("leyenda", "host", [], ["Trait helps:", "Roll", "Legendary Die"], "Success"),
        ("leyenda", "Chorus", [], ["Speak"], "Chorus"),
    ],
)
def test_taps(game, seat, before, taps, logged):
    table = Table.quick_start(game, seed=1)
    for command in before:
        table.submit("host", command)
    screen = Screen(Dashboard(table, seat=seat))
    for name in taps:
        control = next(one for one in screen.controls() if one.name.startswith(name))
        assert not control.element.xpath("ancestor::details[not(@open)]")
        assert control.press() == ""
    assert logged in screen.text("[role=log]")
