"""Reading an adventure's scenes, checking its map, and writing it back."""

import json
import re

import pytest
import yaml
from jsonschema import Draft202012Validator

from legendry import Table
from legendry.reference.building import SOURCE
from legendry.rules.adventure.map import exits
from legendry.rules.adventure.scenes import SEVERAL_HEROES, beats_in
from legendry.rules.adventure.script import Script
from legendry.rules.adventure.shelf import BUILT, story_files
from legendry.rules.elements.world.cast import AddNpc, Npc
from legendry.rules.overrides import Override
from legendry.rules.packs.formats import ADVENTURE_STARTER
from legendry.rules.packs.loading import AddPack
from legendry.rules.packs.problems import BadPack
from legendry.rules.packs.reading import json_schema, read_whole
from legendry.rules.packs.story.building import built_files
from legendry.rules.packs.story.writing import as_written
from legendry.rules.packs.writing import adventure_as_pack
from legendry.rules.registry import GAMES
from legendry.rules.world.cast import CastMember, File
from legendry.words import Translated, speaking
from tests.support.shelf import one_story_by_default, smallest_by_default

one_file_by_default = pytest.mark.parametrize(
    "file",
    smallest_by_default(story_files(), lambda file: file.stat().st_size),
    ids=lambda file: file.stem,
)
every_game = pytest.mark.parametrize("game", GAMES)
STARTER = ADVENTURE_STARTER.read_text("utf-8")
MANUAL = (SOURCE / "docs/manual/adventures.md").read_text("utf-8")
TOLL_BRIDGE, WITH_A_PICTURE = re.findall(r"```yaml\n(.*?)```", MANUAL, re.S)
START = "adventures:\n- name: A\n"
SCENE = f"{START}  scenes:\n  - name: S\n    read: Rain.\n"
"""Five lines, after which more of the scene's keys can be written."""
EVERY_FORM = """
playbooks:
- {name: Ferryman, moves: {name: Pole Hard, text: Push., stat: hot, full: Over., partial: Wet.}}
adventures:
- name: {es: El vado, en: The ford, pt-BR: O vau, fr: El vado}
  principles: [Pay what you owe, {id: quiet, name: Keep quiet}]
  npcs: {name: {en: The miller, es: El molinero}, look: Floury, tags: [Tired, {id: t, text: Old}]}
  places: Mill
  plots: {name: Flood, when_full: {en: The water comes.}}
  handouts: {title: Bill}
  heroes: {name: Ana, playbook: Kite Courier, array: 2, moves: [Ride the Wind], option: 1}
  scenes:
  - name: Mill
    place: mill
    secret:
    here: el MOLINERO
    asks: ["Who rows?", {id: your_boat, read: "Your boat?", examples: "Old, red"}]
    read:
    - {en: "{hero} rows {your_boat}, {other}.", es: "{hero} rema."}
    - {to: Home, remember: Paid up, when: [paid up, Keep quiet, Knock, several heroes, Ana]}
    - {read: Again., unless: [Mill, "place:Mill", Flood, Bill, your boat, The miller]}
    observe: {Danger: The wheel.}
    approaches:
    - {try: Knock, move: Pole Hard, success: Yes., failure: No.}
    - {try: Shout, move: Hablar con honor, class: Avoid or Reduce, full: Yes., miss: No.}
  endings: {name: Home}
"""


def adventure(text):
    [one] = read_whole(text).adventures
    return one


def exported(table):
    return adventure_as_pack(table.game, table.view(), lambda thing: {})


def test_the_built_stories_are_what_their_packs_say():
    built = {file: file.read_text("utf-8") for file in BUILT.rglob("*.json")}
    assert built == built_files(), "Run `legendry index`."


@every_game
@pytest.mark.parametrize("text", [TOLL_BRIDGE, STARTER], ids=["manual", "starter"])
@pytest.mark.parametrize("as_story", [False, True])
def test_the_examples_load_in_both_games(game, text, as_story):
    table = Table.empty(game)
    table.submit("host", AddPack(text=text, as_story=as_story))
    assert table.state.all(Script)[0].adventure == adventure(text)
    assert table.title == "The Toll Bridge" or not as_story


def test_names_become_ids():
    bridge = adventure(TOLL_BRIDGE)
    [asking] = bridge.scenes[0].approaches
    assert (asking.move, asking.full[0].remember) == ("speak-honorably", ("bram-trusts-you",))
    assert (asking.miss[0].clock, asking.miss[0].to) == ("the-river-rises", "under-the-bridge")
    assert [(one.read, one.to) for one in bridge.clocks[0].when_full] == [("", "swept-away")]


def test_every_form_is_understood():
    ford = adventure(EVERY_FORM)
    [scene] = ford.scenes
    assert ford.name == Translated(
        source="El vado", versions=(("en", "The ford"), ("pt_BR", "O vau"))
    )
    assert ford.plots[0].when_full[0].read == Translated(source="The water comes.", versions=())
    assert (scene.here, [*scene.observe]) == (("the-miller",), ["danger"])
    assert scene.read[0].read.source == "{hero} rows {your-boat}, {other}."
    knock, shout = scene.approaches
    assert scene.read[1].when == (
        *("fact:paid-up", "broken:quiet", f"told:{knock.id}", SEVERAL_HEROES, "hero:ana"),
    )
    assert scene.read[2].unless == (
        *("scene:mill", "place:mill", "plot:flood", "handout:bill"),
        *("told:your-boat", "person:the-miller"),
    )
    assert (knock.move, shout.move) == ("ferryman/pole-hard", "speak-honorably")
    assert (shout.intent_class, ford.heroes[0].array, ford.heroes[0].option) == ("avoid", 1, 0)
    ids = [one.id for one in (*beats_in(ford), *scene.approaches, *ford.people[0].tags)]
    assert len(ids) == len({*ids})


def test_a_made_up_id_survives_changes_elsewhere():
    before, after = (
        adventure(f"{START}  scenes: [{first}{{name: S, read: Rain.}}]").scenes[-1].read
        for first in ("", "{name: New, read: Sun.}, ")
    )
    assert before == after


def test_scenes_that_lead_nowhere_follow_one_another():
    text = f"{SCENE}  - {{name: T, read: Sun.}}\n  endings: [{{name: X}}, {{name: Y}}]"
    assert [exits(scene) for scene in adventure(text).scenes] == [["t"], ["x", "y"]]


END = "  endings: {name: End}\n"
SECOND = "  - name: T\n    read: Sun.\n"


@pytest.mark.parametrize(
    ("text", "lines", "reason"),
    [
        (f"{SCENE}    here: Brma\n  people: Bram", [6], "Did you mean “Bram”?"),
        (f"{SCENE}    stalls: {{remember: He knows}}\n    when: He know", [7], "“He knows”?"),
        (f"{SCENE}    when: It is Tuesday", [6], "no passage has it"),
        (
            f"{SCENE}    leads_to: End\n{SECOND}    leads_to: End\n{END}",
            [7],
            "Nothing leads to “T”",
        ),
        (f"{SCENE}    leads_to: S\n    ends_act: yes\n{END}", [8], "Nothing leads to “End”"),
        (f"{SCENE}    leads_to: [T, End]\n{SECOND}{END}", [7], "“T” is a dead end"),
        (f"{SCENE}    leads_to: [T, End]\n{SECOND}    leads_to: T\n{END}", [7], "a loop"),
        (
            f"{START}  clocks:\n  - {{name: C, when_full: {{clock: C}}}}",
            [4],
            "in a ring",
        ),
        (
            f"{START}  clocks: {{name: C, when_full: {{plot: P}}}}\n"
            "  plots: {name: P, when_full: {clock: C}}",
            [4],
            "in a ring",
        ),
        (f"{SCENE}    approaches:\n    - {{try: Go, success: Yes.}}", [7], "needs a “failure”"),
        (f"{SCENE}    approaches:\n    - {{try: Go, miss: No.}}", [7], "needs a “success”"),
        (f"{SCENE}    approaches:\n    - try: Go", [7], "Say what comes of this"),
        (f"{SCENE}    approaches:\n    - then: Gone.", [7], "“try” is missing"),
        (
            f"{SCENE}    approaches:\n    - try: Go\n      miss: No.\n      success:\n"
            "        strike: perhaps",
            [10],
            "neither yes nor no",
        ),
        (
            f"{SCENE}    approaches: {{try: Go, move: Stand Fats, full: A, miss: B}}",
            [6],
            "Did you mean “Stand Fast”?",
        ),
        (f"{SCENE}    observe: {{dagner: Fire.}}", [6], "Did you mean “danger”?"),
        (f"{SCENE}    stalls: {{en: Run, now, es: Corre}}", [6], "a comma needs quotes"),
        (f"{SCENE}    stalls:\n    - No: he says", [7], "in quotes"),
        (f"{SCENE}    aim:\n      en: Win\n      spanish: Ganar", [8], "code of a language"),
        (f"{SCENE}    stalls: {{id: x, read: A}}\n    asks: {{id: x, read: B}}", [6], "line 7"),
        (f"{SCENE}  endings: {{name: s}}", [6], "already called"),
        (f"{START}  scenes: {{name: S}}", [3], "something to “read”"),
        (f"{SCENE}  heroes: {{name: H, playbook: Kite Courier, array: 3}}", [6], "number 3"),
        (
            f"{SCENE}  heroes: {{name: H, playbook: Go-Between, dice: {{ritual: d6}}}}",
            [6],
            "each Ability",
        ),
        (
            f"{SCENE}  heroes: {{name: H, playbook: Go-Between, moves: One Arrow}}",
            [6],
            "not a move",
        ),
        (f"{START}  scenes:\n" + "  - x\n" * 501, [3], "500 scenes"),
        (f"{SCENE}    stalls: [{'x,' * 50_000}]", [2], "too many parts"),
    ],
    ids=lambda value: str(value)[-24:],
)
def test_a_mistake_has_its_line_and_cause(text, lines, reason):
    with pytest.raises(BadPack) as bad:
        read_whole(text)
    found = bad.value.problems
    assert (
        [one.line for one in found if reason in one.reason] == lines == [one.line for one in found]
    ), found


@pytest.mark.parametrize(
    "text",
    [
        f"{SCENE}    leads_to: T\n{SECOND}",
        f"{SCENE}    leads_to: S\n    stalls: {{clock: C}}\n{END}"
        "  clocks: {name: C, when_full: End}",
        f"{SCENE}    leads_to: S\n{END}  anywhere: {{stalls: {{to: End}}}}",
    ],
    ids=["the last scene ends it", "a clock ends it", "any scene can end it"],
)
def test_other_ways_to_finish_are_no_mistake(text):
    assert adventure(text).scenes


def test_hundreds_of_scenes_are_read():
    scenes = [
        {"name": f"Room {n}", "read": "Dust.", "leads_to": f"Room {n + 1}"} for n in range(500)
    ]
    pack = {"adventures": {"name": "A", "scenes": scenes, "endings": {"name": "Room 500"}}}
    assert exits(adventure(json.dumps(pack)).scenes[-1]) == ["room-500"]


@one_file_by_default
def test_the_schema_accepts_our_stories(file):
    Draft202012Validator(json_schema()).validate(yaml.safe_load(file.read_text("utf-8")))


def test_the_schema_accepts_what_the_reader_does_and_not_a_misspelt_key():
    validator = Draft202012Validator(json_schema())
    for text in (STARTER, TOLL_BRIDGE, WITH_A_PICTURE, EVERY_FORM):
        validator.validate(yaml.safe_load(text))
    for key in ("stalls:", "remember:", "try:"):
        assert not validator.is_valid(yaml.safe_load(TOLL_BRIDGE.replace(key, f"x{key}")))


@one_story_by_default()
def test_a_story_is_written_back_with_nothing_lost(story):
    assert adventure(json.dumps({"adventures": [as_written(story, {})]})) == story


def test_every_form_is_written_back():
    pack = yaml.safe_load(EVERY_FORM.replace("es: El vado, ", "").replace(", fr: El vado", ""))
    ford = adventure(json.dumps(pack))
    assert adventure(json.dumps({**pack, "adventures": as_written(ford, {})})) == ford


@every_game
def test_a_table_saves_its_scenes_in_all_their_languages(game):
    table = Table.quick_start(game)
    story = table.state.all(Script)[0].adventure
    with speaking("es"):
        saved = adventure(exported(table))
    for key in ("scenes", "endings", "heroes", "clocks", "handouts", "plots"):
        assert getattr(saved, key) == getattr(story, key)
    assert [one.about for one in saved.people] == [one.about for one in story.people]


def test_a_saved_adventure_has_the_tables_changes_and_still_loads():
    table = Table.empty("elements")
    table.submit("host", AddPack(text=STARTER))
    bram, heron = table.state.all(Npc)
    table.submit("host", Override(thing=bram.id, field="name", value="Old Tom"))
    table.submit("host", File(thing=heron.id, filed="removed"))
    table.submit("host", AddNpc(name="A very patient heron"))
    saved = adventure(exported(table))
    tom, *herons = saved.people
    assert (tom.name, tom.wants) == ("Old Tom", "To keep the bridge standing")
    assert (saved.scenes[0].here, tom.place) == ((tom.id,), saved.places[0].id)
    assert [one.name for one in herons] == ["A very patient heron", "A very patient heron (2)"]


@one_file_by_default
def test_our_stories_open_from_their_files_with_their_heroes(file):
    story = adventure(text := file.read_text("utf-8"))
    table = Table.empty(story.game)
    table.submit("host", AddPack(text=text, as_story=True, with_heroes=True))
    seated = [table.seat_names[seat.id] for seat in table.seats if seat.characters]
    assert (table.title, seated) == (str(story.name), [str(one.name) for one in story.heroes])


def test_a_legend_saved_in_one_language_loads_once_in_another():
    table, other = Table.quick_start("leyenda"), Table.empty("leyenda")
    with speaking("es"):
        text = exported(table)
    other.submit("host", AddPack(text=text))
    assert len(other.state.all(CastMember)) == len(table.state.all(CastMember))
