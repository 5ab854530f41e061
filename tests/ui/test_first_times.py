"""A rule is explained in a line, the first time that a seat meets it."""

import pytest

from legendry import Table
from legendry.lessons.claims import resolved
from legendry.rules.game import load_game
from legendry.rules.registry import GAMES
from legendry.table.saves import export_save, import_save
from legendry.table.store import Busy, Store
from legendry.ui.screens.table.play import PlayScreen
from legendry.ui.shared.drawing import drawn
from legendry.ui.shared.screen import Context
from legendry.ui.shared.sitting import Sitting
from legendry.ui.shared.visit import Visit
from tests.rules.elements import situations as elements
from tests.rules.elements.situations import BLOW, CHI, RESPECTED, ROLL, SUYIN
from tests.rules.elements.situations import rolled as move
from tests.rules.leyenda import situations as leyenda
from tests.rules.leyenda.situations import EPILOGUE, LEGENDARY, OPPOSED, PENDING, TRAIT, YSOLDE
from tests.rules.leyenda.situations import rolled as thrown
from tests.support.screen import seated, text_of

MISS = move("stand-fast", 1, 1)
TAG = ("PlaceTag", {"bearer": "pc-suyin", "text": "Wet"})
TEST = {"test": "$Test.id"}
TAM = {"character": "pc-tam"}
TOGETHER = ("JoinTest", {**TAM, "other_character": "pc-ysolde", "ability": "violence"})
INSIGHTS = ("AdjustInsights", {**YSOLDE, "intent_class": "influence", "change": 2})
MEETINGS = {
    "elements": {
        "playbooks": elements.MAKING,
        "making-moves": elements.NEXT_SESSION,
        "chi": [CHI],
        "miss": [MISS],
        "partial": [move("stand-fast", 4, 4)],
        "full": [move("stand-fast", 6, 6)],
        **{
            id: [move(id, 1, 1)]
            for id in (
                *("observe-carefully", "move-with-intention", "speak-honorably", "meditate"),
                *("act-dishonorably", "commit-open-violence", "stand-fast"),
            )
        },
        "story-clocks": [("StartClock", {"name": "The tide turns"})],
        "no-game-master": [("LetLegendryRun", {})],
        "help": [BLOW, move("help", 6, 6, **TAM, helps="$Roll.id")],
        "chakras": [("ClaimChakra", {**SUYIN, "chakra": "reckless"})],
        "tag-upgrade": [CHI, BLOW, ("GiveChi", {**ROLL, "tag": "tag-crowd"})],
        "mc-chi": [CHI, BLOW, ("GiveChi", {**ROLL, "tag": "tag-crowd"}), ("SpendPool", {})],
        "improvement": [CHI, ("Improve", {**SUYIN, "improvement": "fortune"})],
        "tags": [("PlaceTag", {"bearer": "npc-lu", "text": "Wet"})],
        "fortune": [TAG],
        "severity": [TAG, ("MeetThreat", {"threat": "$Threat.id", "spend": False})],
        "oaths": [("SwearOath", {"by": "pc-tam", "to": "npc-lu", "text": "Soon"})],
        "fulfil-oath": [("FulfilOath", {"oath": "oath-suyin"})],
        "break-oath": [move("break-oath", 6, 6, oath="oath-suyin")],
        "respect": [RESPECTED],
        "respect-upgrade": [RESPECTED, BLOW, ("SpendRespect", ROLL)],
    },
    "leyenda": {
        "premise": leyenda.INTRODUCTION,
        "abilities": [*leyenda.INTRODUCTION, *leyenda.MAKING],
        "bond": [("FormBond", {**YSOLDE, "other_character": "pc-tam", "own": "Cousins"})],
        "act": [leyenda.INTERLUDE, ("RuleOnPremise", {"answered": False}), ("BeginAct", {})],
        "when-to-test": [("LeaveOnCliffhanger", {}), ("OpenScene", {"prompt": "$ScenePrompt.id"})],
        "consequences": [
            *(TRAIT, thrown(1, 8), LEGENDARY),
            ("NameConsequence", {**TEST, "owed": "$Test.owed.0.id", "text": "A torn coat"}),
        ],
        "chorus-game-goals": [("Speak", {"text": "We are cold."})],
        "principles": [("RegardPrinciple", {"principle": "principle-1-1", "regard": "bent"})],
        "archetypes": [*EPILOGUE, *leyenda.REMEMBERED],
        "patterns": [*EPILOGUE, *leyenda.REMEMBERED, ("NamePattern", {"pattern": "epic"})],
        "drive": [leyenda.INTERLUDE, ("RuleOnPremise", {"answered": False}), ("BeginAct", {})],
        **{
            id: [("JudgeTest", {**YSOLDE, "intent_class": id}), thrown(9)]
            for id in ("eliminate", "avoid", "influence")
        },
        "success": [thrown(9)],
        "insights": [thrown(1)],
        "try-again": [thrown(1)],
        "charm": [INSIGHTS, thrown(4), ("KeepDie", {**TEST, **YSOLDE, "charm": True})],
        "legendary-die": [TRAIT, thrown(1, 1)],
        "partial-success": [TRAIT, thrown(1, 8), LEGENDARY],
        "legendary-success": [TRAIT, thrown(1, 12), LEGENDARY],
        "legendary-failure": [
            TRAIT,
            ("JudgeTest", {**YSOLDE, "difficulty": 12}),
            thrown(1, 1),
            LEGENDARY,
        ],
        "strikes": [("GiveStrike", {**YSOLDE, "ability": "ritual"})],
        "pending-strikes": [PENDING],
        "cooperation": [TOGETHER, thrown(2, 2)],
        "opposed-tests": [OPPOSED, thrown(3, 2)],
        "tie": [OPPOSED, thrown(2, 2)],
        "interlude": EPILOGUE[:1],
        "epilogue": EPILOGUE,
        "no-game-master": [("LetLegendryRun", {})],
    },
}
MET_IN_SETTING_UP = {"playbooks", "premise", "abilities"}


def play(table, *orders):
    for name, fields in orders:
        command = table.game.commands[name].model_validate(resolved(table.state, fields))
        table.submit_all("host", [command], and_foregone=True)


def explained(screen):
    return [text_of(one) for one in screen.select("[role=log] .first-time span")]


@pytest.mark.parametrize(
    ("game", "rule"), [(game, rule) for game, rules in MEETINGS.items() for rule in rules]
)
def test_a_rule_is_explained_as_it_comes_into_the_story(game, rule):
    early = rule in MET_IN_SETTING_UP
    table = Table.empty(game) if early else Table.quick_start(game)
    screen = seated(table, "host" if early else "Tam")
    assert explained(screen) == []
    play(table, *MEETINGS[game][rule])
    line = table.game.rules.say(table.game.rules[rule].in_a_line)
    assert " ".join(explained(screen)).count(line) == 1
    assert 0 < len(line) <= 95, "two lines on a phone"


@pytest.mark.parametrize("game", GAMES)
def test_every_rule_that_has_a_line_is_met_above(game):
    assert {entry.id for entry in load_game(game).rules if entry.in_a_line} == set(MEETINGS[game])


def test_it_is_told_once_to_each_seat_however_they_come_back(tmp_path):
    table = Table.quick_start("elements", data_dir=tmp_path)
    screen = seated(table, "Tam")
    for _ in range(2):
        play(table, MISS)
        assert len(explained(screen)) == 1
    export_save(table, tmp_path / "save")
    copy = import_save(tmp_path / "save", tmp_path / "elsewhere")
    newcomers = iter(["Borro", "Suyin", "MC"])
    for again in (table, Table.open(table.id, data_dir=tmp_path), copy):
        screen, newcomer = seated(again, "Tam"), seated(again, next(newcomers))
        play(again, MISS)
        assert (len(explained(screen)), len(explained(newcomer))) == (0, 1)


def test_opening_a_page_explains_only_what_its_reader_has_missed():
    table = Table.quick_start("elements")
    play(table, RESPECTED)
    read = table.history.newest
    play(table, MISS)
    screen = seated(table, "Tam")
    assert explained(screen) == []
    screen.tap("mark_read", {"entry": read}, screen="feed")
    [line] = explained(screen)
    assert line.startswith("A miss")


def test_it_waits_while_another_tab_is_open():
    table = Table.quick_start("elements")
    screen = seated(table, "Tam").do("Sheet")
    play(table, MISS)
    assert "A miss:" not in screen.text()
    assert not table.known(table.view("Tam").seat.id)
    assert len(explained(screen.do("Story"))) == 1


def test_a_secret_explains_nothing_to_a_player():
    table = Table.quick_start("elements")
    player, mc = seated(table, "Tam"), seated(table, "MC")
    play(table, ("PlaceTag", {"bearer": "npc-engineer", "text": "Sleepless"}))
    assert (len(explained(player)), len(explained(mc))) == (0, 1)


def test_lessons_and_the_stage_explain_nothing():
    table = Table.quick_start("elements")
    stage = seated(table, "display")
    lesson = PlayScreen(Context(Visit()), Sitting(table), practice=True)
    play(table, MISS)
    lesson.catch_up()
    for html in (str(drawn([lesson.block()])), stage.text()):
        assert "a miss" in html
        assert "A miss:" not in html


def test_it_is_still_explained_when_that_cannot_be_saved(monkeypatch):
    def busy(store, **facts):
        raise Busy

    table = Table.quick_start("elements")
    screen = seated(table, "Tam")
    play(table, MISS)
    monkeypatch.setattr(Store, "describe", busy)
    assert len(explained(screen)) == 1
