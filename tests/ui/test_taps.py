"""The commonest actions take as few taps as the manual says, with no typing and no unfolding."""

import pytest

from legendry import Table
from legendry.rules.elements.heroes.chi import GainChi
from legendry.rules.elements.moves.declaring import DeclareMove
from legendry.rules.elements.rolling import RollMove
from legendry.rules.elements.rolls import Plan
from legendry.rules.elements.world.tags import PlaceTag
from tests.support.hearing import heard_by
from tests.support.screen import seated

SUYIN = {"character": "pc-suyin"}
BLOW = RollMove(**SUYIN, plan=Plan(move="commit-open-violence", target="npc-captain"), dice=(6, 6))
MISS = RollMove(**SUYIN, plan=Plan(move="stand-fast"), dice=(1, 1))
FRIEND = DeclareMove(character="pc-borro", plan=Plan(move="meditate"))


@pytest.mark.parametrize(
    ("game", "seat", "before", "taps", "told"),
    [
        ("elements", "Suyin", [], ["Meditate", "Roll"], "Suyin: Meditate"),
        ("elements", "Suyin", [GainChi(**SUYIN), MISS], ["Give 1 Chi"], "pays Chi"),
        ("elements", "Suyin", [GainChi(**SUYIN), MISS], ["Accept 2 as the result"], "earns 1 Chi"),
        ("elements", "Suyin", [BLOW], ["Place the Tag"], "Ren got the Tag"),
        ("elements", "Suyin", [FRIEND], ["Lend Borro a hand", "Roll"], "Help for Borro"),
        (
            "elements",
            "Borro",
            [MISS.but(dice=(3, 3))],
            ["Lend Suyin a hand", "Roll"],
            "Help for Suyin",
        ),
        (
            "elements",
            "Suyin",
            [PlaceTag(bearer="pc-suyin", text="Wet")],
            ["Spend Fortune"],
            "escapes",
        ),
        (
            "elements",
            "MC",
            [MISS],
            ["Done, we said it aloud"],
            "Answered at the table: Suyin missed",
        ),
        ("leyenda", "host", [], ["Roll"], "Consensus d10"),
        ("leyenda", "Ysolde", [], ["Roll"], "Consensus d10"),
        ("leyenda", "host", [], ["Roll", "Tam", "Test", "Roll"], "Tam (Influence"),
        ("leyenda", "host", [], ["Nobody can lie", "Roll", "Legendary Success"], "Success"),
        ("leyenda", "Chorus", [], ["Send"], "Chorus"),
    ],
)
def test_taps(game, seat, before, taps, told):
    table = Table.quick_start(game, seed=1)
    for command in before:
        table.submit_all("host", [command], and_foregone=True)
    seated(table, seat).do(*taps)
    assert told in " ".join(heard_by(table))
