"""Saving an adventure as a pack, and loading it at another table."""

import json

import pytest
import yaml
from click.testing import CliRunner
from jsonschema import Draft202012Validator

from legendry import Refusal, Table, art
from legendry.cli.main import main
from legendry.look.pictures import picture_of
from legendry.reference.packs import gathered
from legendry.rules.elements.world.cast import AddNpc, MoveScene, Npc, Place
from legendry.rules.elements.world.plots import Plot
from legendry.rules.elements.world.tags import Tag
from legendry.rules.leyenda.legend.legend import legend
from legendry.rules.packs.formats import ADVENTURE_STARTER
from legendry.rules.packs.loading import AddPack
from legendry.rules.packs.problems import BadPack
from legendry.rules.packs.reading import json_schema, read_whole
from legendry.rules.registry import GAMES, cover_of
from legendry.rules.talk import Correct, Say
from legendry.rules.world.appearance import SetAppearance
from legendry.rules.world.cast import CastMember, File
from legendry.rules.world.clocks import Clock, PreparedClock, StartClock, TickClock
from legendry.rules.world.handouts import Handout, WriteHandout
from legendry.table import Undo
from tests.support.screen import seated

every_game = pytest.mark.parametrize("game", GAMES)
STARTER = ADVENTURE_STARTER.read_text("utf-8")
PACKS, SAVE = "Packs: bring in your own book", "Save the adventure"
ONE = "adventures:\n- name: A\n"


def at_the_packs(table, behind=True):
    screen = seated(table)
    return screen.do(*[str(cover_of(table.game.id).gm)] * behind, "Table settings", PACKS)


def saved(table):
    return at_the_packs(table).do(SAVE).downloaded()


def prepared(table):
    """Each person, place and handout, by name: its words and the parts that it is drawn from."""

    def parts(thing):
        return thing.pictured != "handout" and art.parts_of(
            picture_of(table.game, view, thing.id).name
        )

    view = table.view()
    things = (thing for thing in table.state if isinstance(thing, CastMember | Handout))
    return {
        str(one.name): [
            parts(one),
            *(str(getattr(one, key, "")) for key in ("about", "notes", "text")),
        ]
        for one in things
    }


@every_game
def test_an_adventure_arrives_whole_and_hidden_in_one_action(game):
    table, other = Table.quick_start(game), Table.empty(game)
    someone = next(thing for thing in table.state if getattr(thing, "speaks", False))
    table.submit("host", SetAppearance(thing=someone.id, chosen={"seed": "1f", "hair": "crown"}))
    table.submit("host", WriteHandout(name="Map: north #2", text="**no**\n\n- {chi}"))
    table.submit("host", StartClock(name="Dawn", steps=3))
    table.submit("host", TickClock(clock=table.state.all(Clock)[-1].id))
    before, watchers = other.state, [seated(other).do("Cast"), seated(other, "display")]
    assert at_the_packs(other).upload("Load a pack", saved(table)) == ""
    assert other.history.newest == 2
    assert prepared(table).items() <= prepared(other).items()
    assert ("Dawn", 3) in [(one.name, one.steps) for one in other.state.all(PreparedClock)]
    for screen in watchers:
        shown = screen.text() + json.dumps(screen.sent, ensure_ascii=False)
        assert not [name for name in (*prepared(table), "Dawn") if f">{name}<" in shown]
    assert {*prepared(table)}.isdisjoint(
        str(getattr(one, "name", "")) for one in other.view("display")
    )
    other.submit("host", Undo())
    assert other.state == before


def test_places_tags_and_plots_arrive_and_people_are_where_they_were():
    other = Table.empty("elements")
    other.submit("host", AddPack(text=saved(Table.quick_start("elements")).decode()))
    [plot] = other.state.all(Plot)
    assert (str(plot.name), plot.steps, len(str(plot.notes).splitlines())) == (
        "The Governor sells the rain",
        4,
        4,
    )
    barge = next(place for place in other.state.all(Place) if "barge" in str(place.name))
    other.submit("host", MoveScene(place=barge.id))
    assert {str(npc.name) for npc in other.state.all(Npc) if npc.here} == {
        "Engineer Dao",
        "Madam Quan",
    }
    assert [str(tag.text) for tag in other.view("display").all(Tag)] == ["Dangerously overloaded"]


@every_game
def test_nothing_that_was_said_or_noted_enters_the_pack(game):
    table = Table.quick_start(game)
    player = next(seat.id for seat in table.seats if seat.characters)
    table.submit(player, Say(text="MARKER", whisper_to="gm"))
    table.submit(player, Correct(line=table.submit(player, Say(text="MARKER")).number))
    for seat, pad in ((player, "private"), ("host", "secret"), ("host", "table")):
        table.write_note(seat, pad, "MARKER")
    assert b"MARKER" not in saved(table)


def test_namesakes_are_told_apart_and_the_removed_stay_behind():
    table = Table.empty("elements")
    assert "Nothing has been entered" in at_the_packs(table).press(SAVE)
    for name in ("Guard", "Guard", "Gone"):
        table.submit("host", AddNpc(name=name))
    table.submit("host", File(thing=table.state.all(Npc)[-1].id, filed="removed"))
    [adventure] = read_whole(saved(table).decode()).adventures
    assert ([one.name for one in adventure.people], adventure.places) == (
        ["Guard", "Guard (2)"],
        (),
    )


@every_game
def test_loading_twice_adds_only_what_has_changed(game):
    table = Table.quick_start(game)
    table.submit("host", AddPack(text=STARTER))
    once = table.state
    table.submit("host", AddPack(text=STARTER))
    assert table.state == once
    table.submit("host", AddPack(text=STARTER.replace("sandbags", "buckets")))
    [new] = [
        thing for thing in table.state if isinstance(thing, CastMember) and not once.has(thing.id)
    ]
    assert "buckets" in new.notes


@every_game
def test_only_the_running_screen_saves_it_or_is_shown_its_mistakes(game):
    table = Table.quick_start(game)
    shared = at_the_packs(table, behind=False)
    assert not shared.named(SAVE)
    assert not shared.tap("save_adventure", screen="settings")["done"]
    assert "1 mistake" in shared.upload(
        "Load a pack", f"{ONE}  people:\n  - name: B\n    secret: The #1 thief".encode()
    )
    assert "thief" not in json.dumps(shared.sent)
    assert "#1 thief" in shared.do(str(cover_of(game).gm), "Table settings").text()


def test_a_clock_waits_behind_the_screen_until_it_is_started():
    table = Table.empty("elements")
    table.submit("host", AddPack(text=STARTER))
    stage, mc = seated(table, "display"), seated(table, "MC")
    mc.do("Clocks", "The cellar fills (not started)")
    assert "cellar fills" not in stage.text()
    mc.do("Start it")
    assert [(one.name, one.steps) for one in table.view("display").all(Clock)] == [
        ("The cellar fills", 4)
    ]
    assert not table.state.all(PreparedClock)


def test_leyenda_says_what_it_leaves_out_and_needs_a_scenario():
    with pytest.raises(Refusal, match="Pick a Scenario first"):
        Table.empty("leyenda").submit("host", AddPack(text=f"{ONE}  people: B"))
    table = Table.quick_start("leyenda")
    with pytest.raises(Refusal, match="nothing for Leyenda"):
        table.submit("host", AddPack(text=f"{ONE}  places: A well"))
    screen = at_the_packs(table)
    screen.upload("Load a pack", STARTER.encode())
    assert "places, Tags and Plots are left out" in screen.answer["notice"]
    assert legend(table.state).phase == "act"
    assert "Toll-keeper Bram" in prepared(table)


@pytest.mark.parametrize(
    ("text", "line", "reason"),
    [
        ("adventure:\n- name: A\n  people: B", 1, "Did you mean “adventures”?"),
        (ONE, 2, "at least one scene, person"),
        (ONE + "  poeple: B\n  places: C", 3, "Did you mean “people”?"),
        (ONE + "  people: Ash, Bryn", 3, "[one, two]"),
        (ONE + "  people:\n  - Lu: sells noodles", 4, "in quotes"),
        (ONE + "  people: [{name: Guard}, {name: guard}]", 3, "already used"),
        (ONE + "  people: {name: B, place: Inn}", 3, "no places"),
        (
            ONE + "  places: The inn\n  people: {name: B, place: The in}",
            4,
            "Did you mean “The inn”?",
        ),
        (ONE + "  people:\n  - name: B\n    art: {hair: bnu}", 5, "“bnu” is not known"),
        (ONE + "  clocks: {name: C, steps: 0}", 3, "from 1 to 20"),
    ],
)
def test_a_mistake_has_its_line_and_cause(text, line, reason):
    with pytest.raises(BadPack) as bad:
        read_whole(text)
    [problem] = bad.value.problems
    assert (problem.line, reason in problem.reason) == (line, True), problem


def test_other_usual_words_for_its_keys_are_understood():
    text = ONE + "  NPCs: {Name: B, Look: tall, Notes: a spy, Art: {Hair Colour: Grey}}"
    [person] = read_whole(text).adventures[0].people
    assert (person.about, person.secret, person.art) == (
        "tall",
        "a spy",
        {"hair-colour": "grey"},
    )


def test_the_command_line_starts_and_checks_one_and_a_site_takes_none_of_it(tmp_path):
    file = tmp_path / "mine.yaml"
    assert CliRunner().invoke(main, ["new", "adventure", str(file)]).exit_code == 0
    checked = CliRunner().invoke(main, ["check", str(file)])
    holds = "2 scenes, 2 endings, 2 people, 1 place, 1 Plot, 1 clock and 1 handout"
    assert f"The Toll Bridge: {holds}" in checked.stdout
    assert gathered([file]) == {}
    for text in (file.read_bytes(), saved(Table.quick_start("elements"))):
        Draft202012Validator(json_schema()).validate(yaml.safe_load(text))
