"""A second story, with a guide of its own, needs only data."""

import shutil

import pytest

from legendry import Refusal, Table
from legendry.rules.elements.campaign import guide as elements_guide
from legendry.rules.elements.campaign import stories
from legendry.rules.elements.campaign.campaign import campaign
from legendry.rules.leyenda.legend import guide as leyenda_guide
from legendry.rules.leyenda.legend import opening
from legendry.rules.leyenda.legend.legend import legend
from legendry.rules.leyenda.legend.scenes import the_scene
from legendry.rules.leyenda.scenario import scenarios
from legendry.rules.world.clocks import Clock
from tests.support.hearing import heard_by

TOLL_BRIDGE = {
    "ready-made.yaml": "story: toll-bridge",
    "stories/toll-bridge.yaml": """
id: toll-bridge
title: The Toll Bridge
tone: Damp.
limits: Nobody drowns.
characters:
  - {id: pc-noa, name: Noa, playbook: kite-courier, look: [], chakras: [], gear: [], moves: []}
places:
  - {id: toll-house, name: The toll house}
  - {id: pier, name: Under the bridge, hidden: true}
npcs: [{id: bram, name: Bram, hidden: true}]
prepared_clocks: [{id: river, name: The river rises, steps: 4}]
""",
    "guides/toll-bridge.yaml": """
story: toll-bridge
pages:
  - id: toll-house
    aim: Find out where the tolls go.
    read: [{id: keeper, aloud: His boots are wet., brings: [bram], clock: river}]
    onward: [{id: down, button: Go down, goes_to: pier, when: [bram]}]
  - id: pier
    onward: [{id: holds, button: It holds, aloud: By morning the water is down., ending: true}]
""",
}
LIGHTHOUSE = {
    "scenarios.yaml": """
scenarios:
  - id: lighthouse
    name: The Last Lighthouse
    introduction: No ship has come by in forty years.
    community: Gannet Rock
    principles: [The light never goes out]
    premise: Is a duty worth keeping?
    backgrounds:
      - {id: trimmer, name: Trimmer, origins: [Born here], traits: [Sees through fog],
         drives: [Keep it lit], bonds: [You held the ladder]}
    npcs: [{id: orrin, name: Captain Orrin}]
    prompts:
      - {id: boat, name: A boat at the steps, npcs: [orrin]}
      - {id: lamp, name: The lamp room}
""",
    "ready-made.yaml": """
scenario: lighthouse
heroes:
  - {id: pc-isa, name: Isa, background: trimmer, bond_with: pc-isa,
     dice: {consensus: 10, practice: 6, ritual: 8, violence: 4}}
first_test:
  difficulty: 6
  sides: [{intent_class: influence, parts: [{character: pc-isa, ability: consensus}]}]
""",
    "guides/lighthouse.yaml": """
story: lighthouse
pages:
  - id: boat
    aim: The stranger wants the light put out.
    read: [{id: coat, aloud: Her coat is far too fine.}]
    onward: [{id: climb, button: Climb, opens: lamp}]
  - id: lamp
    aim: There is oil for one winter.
    onward: [{id: dusk, button: End the Act, step: interlude, when: [boat]}]
""",
}


@pytest.fixture
def ship(tmp_path, monkeypatch):
    """Writes files into a copy of a game's content, and has the rules read that copy."""
    loaders = (
        stories.our_stories,
        elements_guide.our_guides,
        scenarios.our_pack,
        opening.ready_made,
        leyenda_guide.our_guides,
    )

    def ship(files, *modules):
        content = shutil.copytree(modules[0].CONTENT, tmp_path / "content")
        for name, text in files.items():
            (content / name).write_text(text)
        for module in modules:
            monkeypatch.setattr(module, "CONTENT", content)
        for loader in loaders:
            loader.cache_clear()

    yield ship
    for loader in loaders:
        loader.cache_clear()


def guidance(table):
    return table.game.follow_guide.guidance(table.view())


def offered(table):
    return [cue.id for cues in guidance(table).cues.values() for cue in cues]


def follow(table, cue):
    table.submit("host", table.game.follow_guide(cue=cue, anyway=True))


def test_an_invented_story_of_elements_is_guided_to_its_ending(ship):
    ours = Table.quick_start("elements")
    ship(TOLL_BRIDGE, stories, elements_guide)
    table = Table.quick_start("elements")
    assert str(guidance(table).aim) == "Find out where the tolls go."
    assert offered(table) == ["keeper"]
    assert "market-cart" in offered(ours)
    with pytest.raises(Refusal, match="moved on"):
        follow(table, "market-cart")
    follow(table, "keeper")
    assert table.view("Noa").has("bram")
    assert table.state.find(Clock, "river")
    follow(table, "down")
    assert campaign(table.state).place == "pier"
    follow(table, "holds")
    assert "By morning the water is down." in heard_by(table, "Noa")
    assert not table.state.all(Clock)
    assert guidance(table) is None


def test_an_invented_scenario_has_its_own_guide_ahead_of_the_one_for_any(ship):
    ours = Table.quick_start("leyenda")
    ship(LIGHTHOUSE, scenarios, opening, leyenda_guide)
    table = Table.quick_start("leyenda")
    assert str(guidance(table).aim) == "The stranger wants the light put out."
    assert offered(table)[0] == "coat"
    assert "chorus-sees" in offered(table)
    assert "Garrick" in str(guidance(ours).aim)
    follow(table, "coat")
    assert "Her coat is far too fine." in heard_by(table, "Isa")
    assert "coat" not in offered(table)
    follow(table, "climb")
    assert str(the_scene(table.state).name) == "The lamp room"
    follow(table, "dusk")
    assert legend(table.state).phase == "interlude"
