"""A scene with `ends_act` ends an evening, whoever runs the game."""

from legendry import Table
from legendry.rules.elements.campaign.campaign import campaign
from legendry.rules.packs.reading import read_whole
from tests.support.alone import play_to_the_end

PACK = """
adventures:
  - name: The Long Road
    game: elements
    heroes: [{name: Ana, playbook: Kite Courier}]
    scenes:
      - {name: The inn, read: The fire is low., ends_act: yes, leads_to: [The pass]}
      - {name: The pass, read: Snow has shut the road., leads_to: [Home]}
    endings: [{name: Home, read: The door is open.}]
"""
ROAD = read_whole(PACK).adventures[0]


def test_the_seeded_player_plays_both_evenings():
    table = play_to_the_end(Table.play_alone("elements", story=ROAD))
    assert campaign(table.state).session == 2
