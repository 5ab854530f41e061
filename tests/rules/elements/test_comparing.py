"""The comparison of playbooks, against figures worked out by hand."""

import json
from fractions import Fraction

from click.testing import CliRunner

from legendry.cli.main import main
from legendry.lab.questions import questions_of
from legendry.rules.elements.book import RULES
from legendry.rules.elements.heroes.comparing import builds, comparable, dominant, verdict, worth
from legendry.rules.elements.heroes.playbooks import CONTENT, our_pack
from legendry.rules.packs.reading import read_file, read_pack
from legendry.rules.shelf import not_replaced_by

PACK = """
playbooks:
  - name: Titan
    fortune: 9
    stats: {natural: 3, hot: 3, solid: 3, keen: 3, fluid: 3}
    moves:
      - name: Win
        stat: hot
        full: {effects: [bonus, bonus, bonus, chi, chi]}
        partial: {effects: [bonus, bonus, bonus, chi]}
  - name: Plodder
    stats: {natural: 0, hot: 0, solid: 0, keen: 0, fluid: 1}
    moves:
      - {name: Trudge, stat: fluid, full: {effects: bonus}, partial: {effects: trouble}}
      - {name: Hope, full: It works, partial: It nearly works}
      - {name: Sigh, text: You sigh.}
"""
TITAN, PLODDER = read_pack(PACK)["elements"]


def test_the_figures_of_a_playbook():
    [build] = builds(PLODDER)
    assert [(str(one.move.name), one.modifier) for one in build.own] == [("Trudge", 1), ("Hope", 0)]
    assert build.best.odds.works == Fraction(26, 36)
    assert build.best.odds.gives == 2 * Fraction(10, 36)
    assert build.own_mean.works == Fraction(26 + 21, 72)
    assert build.basic_mean.works == Fraction(26 + 6 * 21, 7 * 36)


def test_options_count_as_the_roller_would_pick_them():
    violence, threat, step = (
        RULES[id] for id in ("commit-open-violence", "act-dishonorably", "move-with-intention")
    )
    assert [worth(violence, violence.full), worth(violence, violence.partial)] == [2, 1]
    assert [worth(step, step.full), worth(step, step.partial)] == [3, 2]
    assert worth(threat, threat.partial) == 1


def test_none_of_ours_dominates_and_an_overgrown_one_is_caught():
    assert dominant(comparable()) is None
    assert dominant(comparable([TITAN])) == TITAN
    assert dominant([TITAN, TITAN.but(id="twin")]) is None
    assert "Plodder is outdone by Titan" in verdict([TITAN, TITAN.but(id="twin"), PLODDER])


def test_the_lab_and_the_command_line_compare_a_packs_playbooks(tmp_path):
    [question] = [one for one in questions_of("elements", [TITAN]) if one.id == "playbooks"]
    assert "Titan outdoes every other" in question.answer(moves=0, array=1).sentence
    (pack := tmp_path / "pack.yaml").write_text(PACK)
    command = ["odds", "elements", "--playbooks", "--pack", str(pack)]
    assert "Titan outdoes every other" in CliRunner().invoke(main, command).output
    plodder = json.loads(CliRunner().invoke(main, [*command, "--json"]).output)["plodder"]
    assert "titan" in plodder["outdone_by"]
    assert plodder["arrays"][0]["own"]["plodder/trudge"]["full"] == "5/18"
    pack.write_text("playbooks: {name: Titan, fortune: lots}")
    result = CliRunner().invoke(main, command)
    assert (result.exit_code, "lots" in result.output) == (1, True)


def test_the_starter_pack_replaces_none_of_our_playbooks():
    ours = our_pack().playbooks
    assert not_replaced_by(read_file(CONTENT / "starter.yaml")["elements"], ours) == [*ours]
