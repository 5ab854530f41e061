"""Editing a draft, playing it, and making one from a table."""

import json
from contextlib import closing

import pytest
from click.testing import CliRunner

from legendry import Table
from legendry.cli.main import main
from legendry.rules.adventure.script import Script, bookmark_of
from legendry.rules.adventure.shelf import our_story
from legendry.rules.packs.formats import format_of
from legendry.rules.packs.loading import AddPack
from legendry.rules.packs.reading import read_whole
from legendry.rules.packs.writing import adventure_as_pack
from legendry.rules.refusal import Refusal
from legendry.rules.registry import GAMES
from legendry.rules.talk import Say
from legendry.rules.workshop.checks import checks
from legendry.rules.workshop.edits import Insert, Move, Remove, Write
from legendry.rules.workshop.manuscript import manuscript_of, value_at
from legendry.rules.workshop.outline import outline
from legendry.rules.workshop.removal import affected_by_removing
from legendry.rules.world.appearance import SetAppearance
from legendry.table import Undo
from legendry.table.drafts import (
    as_pack,
    draft_of_pack,
    draft_of_story,
    draft_of_table,
    new_draft,
    playable,
    try_from,
)
from legendry.table.folder import saved_tables
from legendry.table.saves import duplicate
from tests.rules.test_adventure_packs import SCENE, TOLL_BRIDGE
from tests.support.alone import play_to_the_end
from tests.support.drafting import pack_of, png
from tests.table.test_draft_packs import SEVERAL

every_game = pytest.mark.parametrize("game", GAMES)
ADVENTURE = ("adventures", "k1")
FIRST = (*ADVENTURE, "scenes", "k2")
NAME = (*ADVENTURE, "name")


def do(table, *commands):
    return [table.submit("host", command) for command in commands][-1]


def add(table, key, value):
    return do(table, Insert(at=(*ADVENTURE, key), value=value)).events[0].spot


def named(table, key, name):
    parts = value_at(pack_of(table), (*ADVENTURE, key))
    return next((*ADVENTURE, key, one["_"]) for one in parts if one["name"] == name)


def advice(table, page=()):
    return {one.words: one for one in checks(manuscript_of(table.state), ADVENTURE, page)}


@every_game
def test_a_name_and_a_paragraph_are_enough_to_play(game):
    table = new_draft(game)
    assert [one.stops_play for one in advice(table).values()] == [True]
    with pytest.raises(Refusal, match="Write a few lines"):
        playable(table, ADVENTURE)
    do(table, Write(at=NAME, value="The Well"), Insert(at=(*FIRST, "read"), value="It is dry."))
    play_to_the_end(try_from(table, ADVENTURE))
    group = Table.empty(game)
    do(group, AddPack(text=as_pack(table), as_story=True, with_heroes=True))
    do(group, group.game.commands["BeginPlay"]())
    assert group.title == "The Well"
    assert group.state.one(Script).adventure.scenes[0].opening == "It is dry."
    assert group.game.follow_guide.guidance(group.state)


@every_game
def test_holes_in_the_map_are_bridged_for_play_and_mended_by_a_tap(game):
    table = new_draft(game)
    do(table, Write(at=FIRST, value={"name": "Gate", "read": "Shut.", "leads_to": "Home"}))
    add(table, "scenes", {})
    cistern = add(table, "scenes", {"name": "The cistern", "read": "Dark."})
    add(table, "endings", {"name": "Home"})
    add(table, "people", "Madam Quan")
    ways = [[way.to for way in one.leads_to] for one in playable(table, ADVENTURE).scenes]
    assert ways == [["home", "the-cistern"], ["home"]]
    leads = outline(manuscript_of(table.state), ADVENTURE).leads
    assert sorted(one.how for one in leads) == ["bridge", "bridge", "way"]
    trial = try_from(table, ADVENTURE, cistern)
    assert bookmark_of(trial.state, trial.state.one(Script)).scene == "the-cistern"
    play_to_the_end(trial)
    for words, label in [
        ("Nothing leads to “The cistern”.", "Lead there from this scene"),
        ("Nobody ever meets Madam Quan.", "Put them in this scene"),
    ]:
        [mend] = advice(table, FIRST)[words].mends
        do(table, *mend.commands)
        assert mend.label == label and words not in advice(table)


def test_a_story_is_tried_with_its_own_playbooks():
    text = format_of("elements").starter.read_text("utf-8")
    book = read_whole(text).items["elements"][0]
    text += f"\n{SCENE}  heroes: {{name: Ana, playbook: {book.id}}}"
    trial = try_from(draft_of_pack(text, "elements"), ADVENTURE)
    assert [hero.playbook.id for hero in trial.game.characters(trial.state)] == [book.id]


def test_renaming_breaks_nothing_and_removing_says_what_it_affects():
    table = draft_of_pack(TOLL_BRIDGE, "elements")
    scene = named(table, "scenes", "Under the bridge")
    do(table, Write(at=(*scene, "name"), value="Below"))
    assert playable(table, ADVENTURE).scenes[0].approaches[0].miss[0].to == "below"
    before = pack_of(table)
    assert (
        affected_by_removing(manuscript_of(table.state), scene)
        == "It is also taken out of: The toll house."
    )
    do(table, Remove(at=scene))
    assert f'"{scene[-1]}"' not in json.dumps(pack_of(table))
    for late in (
        Write(at=(*scene, "aim"), value="Late"),
        Insert(at=(*scene, "read"), value="Late"),
        Move(at=scene),
    ):
        with pytest.raises(Refusal):
            do(table, late)
    do(table, Undo())
    assert pack_of(table) == before


def test_typing_is_one_undo_even_after_reopening_and_the_log_holds_each_word_once(tmp_path):
    table, words = new_draft("elements", tmp_path), "The river is rising again. " * 40
    do(table, Write(at=NAME, value="The Well"))
    passage = do(table, Insert(at=(*FIRST, "read"), value=words[:5])).events[0].spot
    do(
        table,
        *(Write(at=(*passage, "read"), value=words[:end]) for end in range(27, len(words) + 1, 27)),
    )
    assert value_at(pack_of(table), (*passage, "read")) == words
    assert "".join(table.stored(0, 99)).count("rising") == 40
    table.close()
    with closing(Table.open(table.id, data_dir=tmp_path)) as again:
        undone = do(again, Undo())
        assert (again.title, value_at(pack_of(again), (*FIRST, "read"))) == ("The Well", None)
        do(again, Undo(entry=undone.number))
        assert pack_of(again) == pack_of(table)


def test_editing_one_language_keeps_the_other():
    table = new_draft("leyenda")
    do(table, Write(at=NAME, value={"en": "The ford", "es": "El vado"}))
    do(table, Write(at=NAME, value="El río", language="es"))
    assert value_at(pack_of(table), NAME) == {"en": "The ford", "es": "El río"}
    do(table, Write(at=NAME, value=" ", language="en"))
    assert value_at(pack_of(table), NAME) == {"es": "El río"}


@pytest.mark.parametrize(
    ("command", "reason"),
    [
        (Write(at=NAME, value="x" * 20_001), "20,000"),
        (Write(at=(*ADVENTURE, "scenes"), value=[{}] * 501), "500 scenes"),
        (Write(at=(*FIRST, "stalls"), value=["x" * 20_000] * 53), "as long as a pack can be"),
        (Write(at=(*FIRST, "art"), value={"hat": "tall"}), "not known here"),
        (Write(at=(*FIRST, "nonsense"), value="x"), ""),
        (Write(at=(*FIRST, "place"), value={"part": "gone"}), ""),
        (Write(at=(*FIRST, "picture"), value={"part": "k2"}), ""),
        (Write(at=(*FIRST, "remember"), value="x"), ""),
        (Insert(at=(*FIRST, "read"), value={"remember": {"part": "k2"}}), ""),
        (Write(at=NAME, value="a\ud800"), "character"),
        (Insert(at=(*FIRST, "read"), value={"read": {"es": "a\ud800"}}), "character"),
        (Write(at=NAME, value=["a", "b"]), "not a list"),
        (Write(at=("adventures",), value=[]), ""),
        (Remove(at=ADVENTURE), "at least one adventure"),
    ],
    ids=lambda value: "",
)
def test_an_edit_that_no_pack_could_hold_is_refused(command, reason):
    table = new_draft("elements")
    with pytest.raises(Refusal, match=reason or "."):
        do(table, command)
    assert table.history.newest == 1


def test_a_draft_takes_no_more_pictures_than_it_could_send():
    table = new_draft("elements")
    with pytest.raises(Refusal, match="no room for more pictures"):
        for shade in range(20):
            add(
                table,
                "handouts",
                {"name": str(shade), "picture": table.add_picture(png(shade, 490_000))},
            )
    assert len(read_whole(as_pack(table)).pictures) == 12


def test_a_draft_is_listed_copied_and_not_retold(tmp_path):
    table = draft_of_pack(SEVERAL, "elements", tmp_path)
    do(table, Write(at=NAME, value="The Well"))
    copy = duplicate(table, tmp_path)
    listed = {(one.title, one.is_draft) for one in saved_tables(tmp_path)}
    assert listed == {("The Well", True), ("The Well (copy)", True)}
    assert read_whole(as_pack(copy)).pictures == read_whole(SEVERAL).pictures

    def run(*words):
        return CliRunner().invoke(main, [*words, "--data-dir", str(tmp_path)]).output

    assert "The Well (draft)" in run("tables")
    assert "That is a draft" in run("chronicle", table.id)


def test_a_story_on_the_shelf_can_be_copied():
    assert playable(draft_of_story("goat-mayor"), ADVENTURE) == our_story("goat-mayor")


def test_an_improvised_table_becomes_a_draft_without_its_whispers_or_notes():
    table = Table.empty("elements")
    send = table.game.commands

    def made(command, **fields):
        return dict(do(table, send[command](**fields)).events[0])

    friend = made("AddSeat")["seat"].id
    dock, mill = (
        made("AddPlace", name=name, about=f"The {name}.")["place"].id for name in ("Dock", "Mill")
    )
    bram = made("AddNpc", name="Bram")["npc"].id
    do(table, SetAppearance(thing=bram, picture=table.add_picture(png(7))))
    do(table, send["StartClock"](name="Flood", steps=4))
    for place, words in ((mill, "The wheel has stopped."), (dock, "No boats.")):
        do(
            table,
            send["MoveScene"](place=place),
            Say(text="Hush-hush", whisper_to=friend),
        )
        do(
            table,
            Say(text=words),
            Say(text="Hello", speaker=bram, anyway=True),
            Say(text="Later on."),
        )
    table.write_note("host", "secret", "Hush-hush")
    draft = draft_of_table(table)
    story = playable(draft, ADVENTURE)
    assert [(one.name, [beat.read for beat in one.read], one.here) for one in story.scenes] == [
        ("Mill", ["The Mill.", "The wheel has stopped."], ("bram",)),
        ("Dock", ["The Dock.", "No boats."], ("bram",)),
    ]
    assert (story.clocks[0].name, draft.picture(story.people[0].picture)) == ("Flood", png(7))
    assert "Hush-hush" not in as_pack(draft)
    saved = read_whole(adventure_as_pack(table.game, table.view(), lambda thing: {}, table.picture))
    assert saved.pictures[saved.adventures[0].people[0].picture] == png(7)


def test_an_improvised_legend_becomes_a_draft_with_its_scenes():
    table = Table.quick_start("leyenda")
    send = table.game.commands
    do(table, send["CloseScene"](anyway=True), send["OpenScene"](name="The ice house"))
    do(table, Say(text="Somebody has been here."))
    scene = playable(draft_of_table(table), ADVENTURE).scenes[-1]
    assert scene.name == "The ice house"
    assert [one.read for one in scene.read] == ["Somebody has been here."]


@pytest.mark.slow
@every_game
def test_a_story_that_was_played_becomes_a_draft_of_its_own_scenes(game):
    table = play_to_the_end(Table.play_alone(game, seed=1))
    scenes = table.state.one(Script).adventure.scenes
    assert playable(draft_of_table(table), ADVENTURE).scenes == scenes
