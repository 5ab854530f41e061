"""A new hero may start with a sub-playbook's move, once the MC agrees."""

from legendry import Table
from legendry.rules.elements.heroes.creation import BeginCharacter
from legendry.rules.elements.heroes.known_moves import KnownMove, MoveRequest
from legendry.rules.elements.heroes.qualifying import JudgeRequest
from tests.support.screen import seated


def test_a_healer_can_be_made_before_play_begins():
    table = Table.empty("elements")
    table.submit("host", BeginCharacter(playbook="pearl-diver"))
    screen = seated(table, "Nalu").do(*["Next"] * 4)
    assert "This Will Sting (Bonesetter)" in screen.text()
    screen.press("Finish", {"moves[]": ["draw-the-tide", "this-will-sting"]})
    [request] = table.state.all(MoveRequest)
    table.submit("host", JudgeRequest(move_request=request.id, granted=True))
    moves = [known.move.id for known in table.state.all(KnownMove)]
    assert moves == ["draw-the-tide", "this-will-sting"]
