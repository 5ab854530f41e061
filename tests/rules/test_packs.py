"""Reading packs as people write them, playing with them, and saving them again."""

import codecs
import json
import re
import subprocess
import sys

import pytest
import yaml
from jsonschema import Draft202012Validator

from legendry import Refusal, Table
from legendry.reference.building import SOURCE
from legendry.rules.elements.heroes import creation, playbooks
from legendry.rules.elements.heroes.characters import Character
from legendry.rules.elements.heroes.known_moves import WriteMove
from legendry.rules.game import load_game
from legendry.rules.leyenda.legend.legend import legend
from legendry.rules.leyenda.scenario import scenarios
from legendry.rules.leyenda.scenario.preparing import PickScenario, RemovePart, WritePart
from legendry.rules.packs.formats import format_of
from legendry.rules.packs.loading import AddPack
from legendry.rules.packs.problems import BadPack
from legendry.rules.packs.reading import json_schema, read_file, read_pack
from legendry.rules.packs.writing import entered_as_pack, plain
from legendry.rules.registry import GAMES
from legendry.rules.shelf import Unshelve, shelf
from legendry.table import Undo
from legendry.table.saves import export_save, import_save
from legendry.words import Shipped
from tests.support.hearing import heard_by
from tests.support.monkey import wander
from tests.support.screen import seated

every_game = pytest.mark.parametrize("game", GAMES)
MOVE = "playbooks:\n- name: A\n  moves:\n  - name: M\n"
SCENARIO = "scenarios:\n- name: S\n  community: C\n  premise: P\n  backgrounds:\n  - name: B\n"


def starter(game):
    return format_of(game).starter.read_text("utf-8")


def only(text):
    [[item]] = read_pack(text).values()
    return item


def problems(text):
    with pytest.raises(BadPack) as bad:
        read_pack(text)
    return [(problem.line, problem.reason) for problem in bad.value.problems]


def loaded(game, text, **options):
    table = Table.empty(game, seed=1, **options)
    table.submit("host", AddPack(text=text))
    return table


def test_our_own_playbooks_are_packs():
    read = tuple(
        item for path in playbooks.our_files().values() for item in read_file(path)["elements"]
    )
    assert plain(read, str) == plain(playbooks.our_pack().playbooks, str)


@every_game
def test_the_schema_accepts_what_we_ship_and_not_a_misspelt_key(game):
    Draft202012Validator.check_schema(json_schema())
    validator = Draft202012Validator(json_schema())
    validator.validate(yaml.safe_load(starter(game)))
    for path in playbooks.our_files().values() if game == "elements" else ():
        validator.validate(yaml.safe_load(path.read_bytes()))
    assert not validator.is_valid(yaml.safe_load(starter(game).replace("names:", "nmaes:")))


def test_the_manuals_examples_are_packs():
    examples = re.findall(
        r"```yaml\n(.*?)```", (SOURCE / "docs/manual/packs.md").read_text("utf-8"), re.S
    )
    assert [only(text).name for text in examples[:2]] == ["Lantern Bearer", "The Dry Year"]


@every_game
@pytest.mark.parametrize(
    "saved",
    [
        lambda text: codecs.BOM_UTF8 + text.replace("\n", "\r\n").encode(),
        lambda text: text.encode("utf-16"),
        lambda text: f"---\n{text}\n---\n".encode(),
        lambda text: re.sub(r"\w+(?=:\s)", lambda key: key[0].upper(), text).encode(),
        lambda text: text.replace("stat: keen", "stat: Keen").replace("d8", "D8").encode(),
        lambda text: text.replace("-1", "−1").replace("starting_", "Starting ").encode(),
        lambda text: json.dumps(yaml.safe_load(text), indent="\t").encode(),
        lambda text: json.dumps(yaml.safe_load(text), separators=(",", ":")).encode(),
    ],
)
def test_files_as_people_save_them_read_the_same(game, saved, tmp_path):
    (tmp_path / "pack").write_bytes(saved(starter(game)))
    assert read_file(tmp_path / "pack") == read_pack(starter(game))


@pytest.mark.parametrize("name", ["no", "007", "1.10", "1492-02-30", "12:30", "Null", "C# 9", "龍"])
def test_a_name_is_the_text_that_was_written(name):
    assert only(f"playbooks:\n- name: {name}  # a comment").name == name


def test_json_keeps_emoji_and_null():
    book = only(json.dumps({"$schema": "x", "playbooks": [{"name": "🔥 \\ud83d", "gear": None}]}))
    assert (book.name, book.gear) == ("🔥 \\ud83d", ())


def test_merge_keys_share_what_is_not_given():
    [[_, second]] = read_pack(
        "playbooks:\n- &a {name: A, fortune: 5}\n- {<<: *a, name: B}"
    ).values()
    assert (second.name, second.fortune) == ("B", 5)


@pytest.mark.parametrize(
    ("text", "line", "reason"),
    [
        ("", 1, "at least one item"),
        ("name: A", 1, "playbooks, scenarios"),
        ("playbooks: []", 1, "at least one item"),
        ("playbook:\n- name: A", 1, "Did you mean “playbooks”?"),
        ("playbooks:\n- nmae: A", 2, "Did you mean “name”?"),
        ("playbooks:\n- fortune: 1", 2, "“name” is missing"),
        ("playbooks:\n- name: ñé 🔥 #2", 2, "“#2” would be dropped"),
        ("playbooks:\n- name: #1 fan", 2, "“#1 fan” would be dropped"),
        ("playbooks:\n- name: &Sons Ltd", 2, "“&Sons”"),
        ("playbooks:\n- name: !Kung hunter", 2, "“!Kung”"),
        ("playbooks:\n- name: *bold*", 2, "in quotes"),
        ("```yaml\nplaybooks:\n- name: A\n```", 1, "Remove this line"),
        ("playbooks:\n- name: A\n  gear: [[Potion #2]]", 3, "would be dropped"),
        (MOVE + "    text: Add the # of Oaths you hold.", 5, "“# of Oaths you hold.” would be"),
        (MOVE + "    text: Roll. # of Oaths is added.", 5, "would be dropped"),
        (MOVE + "    options:\n    - Ask: who leads?", 6, "A colon"),
        ("playbooks:\n- name: A\n  backstory:\n  - Who raised you?", 4, "give it a “kind”"),
        ("playbooks:\n- name: \u2800", 2, "Something must be written"),
        ("playbooks: [\n", 2, "bracket"),
        ("playbooks:\n- name: A: B", 2, "colon"),
        ('playbooks:\n- name: "A\n  sub: no', 2, "never closed"),
        ("playbooks:\n- name: A\n\tsub: no", 3, "tab"),
        ("playbooks:\n- name: A\n\u00a0\u00a0sub: no", 3, "no-break"),
        ("playbooks:\n- name: A\n  Name: B", 3, "twice"),
        ("playbooks:\n- name: A\n- name: a", 3, "already used on line 2"),
        ("playbooks:\n- name: A\n- {name: B, id: a}", 2, "already the id"),
        ("playbooks:\n- name: A\n---\nplaybooks: []", 4, "second document"),
        ("playbooks:\n- {name: Tall, dark}", 2, "comma"),
        ("playbooks:\n- name: A\n  names: Ash, Bryn", 3, "[one, two]"),
        ("playbooks:\n- name: A\n  names:\n  - Motto: be brave", 4, "in quotes"),
        ("playbooks:\n- name: A\n  looks:\n  - tall, short", 4, "pick one from"),
        ("playbooks:\n- name: A\n  gear: [[]]", 3, "nothing in it"),
        ("playbooks:\n- name: A\n  chakras: [shy, shy]", 3, "twice"),
        ("playbooks:\n- name: A\n  fortune: 2.5", 3, "whole number"),
        ("playbooks:\n- name: A\n  sub: maybe", 3, "neither yes nor no"),
        ("playbooks:\n- name: A\n  sub: yes\n  fortune: 1", 4, "unused"),
        ("playbooks:\n- name: A\n  starting_moves: 1", 3, "more moves"),
        ("playbooks:\n- name: A\n  stats: {hot: 1, solid: 0, keen: 0, fluid: 0}", 3, "“natural”"),
        (MOVE + "    stat: kene\n    full: x", 5, "Did you mean “keen”?"),
        (MOVE + "    stat: keen", 5, "needs “full”"),
        (MOVE + "    full: {choose: 1}\n    partial: x", 5, "more options"),
        (MOVE + "    full:\n      effects: help", 6, "“help” is not known"),
        (MOVE + "    full:\n      effects: {kind: chi, to: MC}", 6, "cannot go to"),
        (SCENARIO + "  npcs: Orrin\n  prompts: {name: X, npcs: Orin}", 8, "Did you mean “Orrin”?"),
        (SCENARIO + "    dice: {consensus: d7, practice: 4, ritual: 6, violence: 8}", 7, "“d7”"),
        (SCENARIO.replace("\n  - name: B", " []"), 5, "at least one Background"),
        ("#" * (2**20 + 1), 1, "1 MB"),
        ("[" * 100_000, 1, "20 levels"),
        ("a: &a " + "[" * 15 + "]" * 15 + "\nb: [[[[[[*a]]]]]]", 2, "20 levels"),
        ("a: &a [*a]", 1, "“&a”"),
        (f"a: &a {'x' * 2000}\nb: &b [{'*a,' * 30}]\nc: [{'*b,' * 30}]", 3, "aliases"),
    ],
    ids=lambda value: str(value)[-25:],
)
def test_a_mistake_has_its_line_and_cause(text, line, reason):
    [(found_on, said)] = problems(text)
    assert found_on == line
    assert reason in said


def test_every_mistake_is_told_at_once():
    text = MOVE + "    stat: hto\n    full: x\n  - name: m\n  fortun: 1\n- name: B\n  fortune: x"
    assert [line for line, _reason in problems(text)] == [5, 7, 8, 10]


def test_a_file_that_is_not_utf8_is_named_with_its_line(tmp_path):
    (tmp_path / "p").write_bytes("playbooks:\n- name: Niño".encode("cp1252"))
    with pytest.raises(BadPack, match="p:2: This is not UTF-8"):
        read_file(tmp_path / "p")


def make(screen, playbook):
    screen.do(playbook, "Next", "Next", "Next", "Next", "Finish")


def test_a_pack_drives_creation_rolls_and_the_drawer():
    table = loaded("elements", starter("elements"))
    screen = seated(table)
    make(screen, "Ferry Pilot")
    screen.do("Everyone is here:", "Next round", "Next round")
    [start] = [control for control in screen.controls() if control.action == "NextRound"]
    start.press()
    screen.do("Read the Water")
    assert screen.named("Read the Water, 83%"), "2d6+2 is a 7+ in 30 of 36"
    screen.do("Roll", **{"dice[]": [4, 4]})
    assert "4 + 4 + 2 Keen = 10" in screen.text()
    screen.do("Rules")
    screen.do("Search the rules", question="long breth")
    assert "stay under water" in screen.text(".best")


def test_a_pack_playbook_takes_the_place_of_its_namesake_until_it_is_removed():
    table = loaded("elements", "playbooks: [{name: MONK, id: mine, fortune: 7}]")

    def monks():
        return [
            b.fortune for b in playbooks.playbooks(table.state) if str(b.name).title() == "Monk"
        ]

    assert monks() == [7]
    table.submit("host", creation.BeginCharacter(playbook="mine"))
    table.submit("host", AddPack(text="playbooks: [{name: Monk, fortune: 9}]"))
    assert monks() == [9]
    table.submit("host", Unshelve(shelved=shelf(table.state)[0].id))
    assert monks() == [2]
    table.submit("host", Undo())
    assert monks() == [9]
    assert table.state.one(Character).playbook.fortune == 7


@every_game
def test_a_table_keeps_its_own_copy_of_a_pack_from_the_data_folder(game, tmp_path):
    table = Table.empty(game, data_dir=tmp_path)
    (tmp_path / "packs").mkdir()
    (file := tmp_path / "packs/Mine.YML").write_text(starter(game), "utf-8")
    seated(table).do(str(table.game.cover.gm), "Packs", "Load Mine.YML")
    file.unlink()
    export_save(table, tmp_path / "save")
    for again in (
        Table.open(table.id, data_dir=tmp_path),
        import_save(tmp_path / "save", tmp_path),
    ):
        assert tuple(one.item for one in shelf(again.state)) == read_pack(starter(game))[game]


def test_only_the_director_loads_or_sees_a_scenario_pack():
    table = loaded("leyenda", starter("leyenda"))
    assert not shelf(table.view("seat-chorus"))
    assert "Lighthouse" not in str(heard_by(table, "seat-chorus"))
    with pytest.raises(Refusal, match="someone else at the table"):
        table.submit("seat-chorus", AddPack(text=SCENARIO))
    with pytest.raises(Refusal, match="nothing for Leyenda"):
        table.submit("host", AddPack(text=MOVE))


def test_a_background_gives_the_dice_to_start_from():
    table = loaded("leyenda", starter("leyenda"))
    screen = seated(table)
    screen.do("Director", "The Last Lighthouse", "Begin the Introduction", "Lamp-trimmer")
    screen.do("Next", "Next", "Next", "Finish")
    [pc] = table.game.characters(table.state)
    assert pc.dice == {"consensus": 6, "practice": 10, "ritual": 8, "violence": 4}


ODD = "<i>{roller} {chi} {0}</i>"
EFFECTS = ["bonus", "chi", "tag", "detail", "oath", "lose-respect", "stand-fast", "trouble", "note"]
ODD_MOVES = [
    {
        "name": ODD,
        "text": ODD,
        "full": {"effects": [*EFFECTS, {"kind": "note", "text": ODD}]},
        "partial": ODD,
    },
    {
        "name": "Stand Fast",
        "full": {"effects": {"kind": "promise", "to": "target", "then": "chi"}},
        "partial": ODD,
    },
    {
        "name": "C",
        "full": {"choose": 1, "chooser": "mc"},
        "partial": ODD,
        "options": {"text": ODD, "against_pc": True},
    },
]
BARE = {
    "elements": {
        "playbooks": [
            {"name": "Bare", "backstory": [], "improvements": [], "fortune": 0},
            {"name": ODD, "chakras": ODD, "moves": ODD_MOVES, "starting_moves": 3},
            {"name": "Late", "moves": ODD_MOVES, "starting_moves": 0},
            {"name": "Kite Courier", "sub": True},
        ]
    },
    "leyenda": {
        "scenarios": {
            "name": "Bare",
            "community": ODD,
            "premise": ODD,
            "backgrounds": {"name": ODD},
        }
    },
}


@every_game
def test_the_barest_and_oddest_packs_play_and_stay_text(game):
    table = loaded(game, json.dumps(BARE[game]))
    screen = seated(table)
    if game == "elements":
        for name in ("Bare", ODD, "Late"):
            make(screen, name)
    else:
        screen.do(
            "Director", "Bare", "Begin the Introduction", ODD, "Next", "Next", "Next", "Finish"
        )
    assert ODD in screen.text()
    for _control, _refusal in wander(screen, 1, 120):
        assert not [element for element in screen.select("i") if element.text]
    assert read_pack(entered_as_pack(table.game, table.state))


@pytest.mark.parametrize("move", ODD_MOVES, ids=lambda move: move["name"])
def test_every_effect_can_be_settled_with_nobody_to_aim_at(move):
    table = loaded(
        "elements", json.dumps({"playbooks": {"name": "Lone", "moves": {**move, "name": "Try"}}})
    )
    screen = seated(table)
    make(screen, "Lone")
    while rounds := [control for control in screen.controls() if control.action == "NextRound"]:
        rounds[0].press()
    screen.do("Try", "Roll", **{"dice[]": [6, 6]})
    while settles := [control for control in screen.controls() if control.action == "Settle"]:
        assert all(question.text for question in screen.select("[data-prompt] h2"))
        assert settles[0].press() == ""
    assert not screen.select(".call")


@every_game
def test_a_pack_survives_being_played_and_saved(game):
    table = loaded(game, starter(game))
    if game == "leyenda":
        table.submit("host", PickScenario(scenario="the-last-lighthouse"))
    before = [
        item.but(pitch="") if game == "leyenda" else item for item in read_pack(starter(game))[game]
    ]
    assert list(read_pack(entered_as_pack(table.game, table.state))[game]) == before


AWKWARD = ["no", "Potion #2", "a: b, c", "- x\n\u00a0y\ttab", "null", "*a", "{chi}", "007", "\x07"]


def test_a_playbook_typed_from_the_book_is_saved_with_its_moves():
    table = Table.empty("elements")
    with pytest.raises(Refusal, match="Nothing has been entered"):
        entered_as_pack(table.game, table.state)
    make(seated(table).do("I have the book"), "Monk")
    pc = table.state.one(Character).id
    for text in AWKWARD:
        table.submit("host", WriteMove(character=pc, name="Same", trigger=text, stat="hot"))
    rolled = {"stat": "keen", "options": AWKWARD[:-1], "full_picks": 2, "source": "Doctor"}
    table.submit("host", WriteMove(character=pc, name="Mend", **rolled))
    monk, doctor = read_pack(entered_as_pack(table.game, table.state))["elements"]
    assert (monk.id, monk.chakras, monk.gear) == (
        "monk",
        ("loyal", "impatient"),
        (("a walking staff",),),
    )
    assert [move.text for move in monk.moves] == AWKWARD
    assert monk.moves[1].name == "Same (2)"
    assert doctor.sub
    assert [option.text for option in doctor.moves[0].options] == AWKWARD[:-1]
    assert (doctor.moves[0].stat, doctor.moves[0].full.choose) == ("keen", 2)


def test_a_scenario_written_on_the_page_is_saved_and_played_elsewhere():
    table = Table.empty("leyenda")
    table.submit("host", PickScenario(scenario=scenarios.outline().id))
    for text in AWKWARD:
        table.submit("host", WritePart(kind="npc", name="The Eldest", about=text))
    other = loaded("leyenda", entered_as_pack(table.game, table.state))
    [packed] = shelf(other.state)
    assert [npc.about for npc in packed.item.npcs] == AWKWARD
    other.submit("host", PickScenario(scenario=packed.item.id))
    assert legend(other.state).secrets == str(legend(table.state).secrets)
    assert not isinstance(legend(other.state).premise, Shipped)

    table.submit("host", RemovePart(part=table.state.one(scenarios.Background).id))
    with pytest.raises(Refusal, match="cannot be saved as a pack yet"):
        entered_as_pack(load_game("leyenda"), table.state)


def test_play_starts_without_the_reader():
    script = (
        "import sys; from legendry import Dashboard, Table\n"
        f"for game in {GAMES}: Dashboard(Table.empty(game))\n"
        "assert 'legendry.rules.packs.reading' not in sys.modules"
    )
    subprocess.run([sys.executable, "-c", script], check=True)


def test_tiers_may_go_by_their_numbers_and_plain_comments_stay_comments():
    text = MOVE + "    text: You hide. # see page 12\n    10+: Gone  # for good\n    7-9: Seen"
    [move] = read_pack(text)["elements"][0].moves
    assert (move.text, move.full.text, move.partial.text) == ("You hide.", "Gone", "Seen")
