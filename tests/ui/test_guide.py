"""The guide on the running screen, in either game."""

import cProfile
import json
import pstats

import pytest

from legendry import Refusal, Table
from legendry.rules.guide import Guide
from legendry.rules.packs.loading import AddPack
from legendry.rules.registry import GAMES, cover_of
from legendry.table.saves import export_save, import_save
from legendry.ui.screens.table.guide import GuideScreen
from legendry.ui.screens.table.play import PlayScreen
from legendry.ui.shared.screen import Context, every
from legendry.ui.shared.sitting import Sitting
from legendry.ui.shared.visit import Visit
from legendry.words import Shipped
from legendry.words.extraction import shipped_in
from tests.support import pseudo
from tests.support.guiding import TELL, controls, tell_all, turn_to
from tests.support.released import SAVES, unpacked
from tests.support.screen import seated

every_game = pytest.mark.parametrize("game", GAMES)
PUT_AWAY, BRING_BACK = "Put the guide away", "Show the guide"


def running(table, **visit):
    return seated(table, next(seat.id for seat in table.seats[1:] if seat.is_gm), **visit)


def player_at(table, **visit):
    return seated(table, next(seat.id for seat in table.seats if seat.characters), **visit)


def guide_of(table):
    return [one for one in table.game.content() if isinstance(one, Guide)]


@every_game
def test_no_word_of_the_guide_is_sent_to_anyone_else_until_it_is_told(game):
    table = Table.quick_start(game)
    gm, host = running(table), seated(table)
    others = [host, player_at(table), seated(table, "display")]
    aim, first = gm.text(".guide .aim span"), gm.text(".guide .quote")
    gm.do(TELL)
    second = gm.text(".guide .quote")
    assert second != first
    for screen in others:
        assert first in screen.text()
        assert not screen.select(".guide")
        sent = json.dumps(screen.sent, ensure_ascii=False)
        assert aim[:30] not in sent
        assert second[:20] not in sent
    host.do(str(cover_of(game).gm))
    assert host.text(".guide .quote") == second
    host.do("Ask", "Story")
    assert not host.select(".guide")
    assert "guide" not in host.page.facts["memory"]


@every_game
def test_a_player_can_neither_follow_the_guide_nor_put_it_away(game):
    table = Table.quick_start(game)
    [tell], player = running(table).named(TELL), player_at(table)
    assert not player.tap(tell.action, tell.args(), screen="guide")["done"]
    assert not player.tap("dismiss", screen="guide")["done"]
    assert table.history.newest == 1


@every_game
def test_each_seat_reads_what_is_told_in_its_own_language(game):
    table = Table.quick_start(game)
    gm = running(table)
    words = gm.text(".guide .quote")
    gm.do(TELL)
    assert isinstance(table.entries(1)[0].events[0].text, Shipped)
    with pseudo.spoken():
        assert pseudo.pseudo(words) in player_at(table).text("[role=log]")


@every_game
def test_a_cue_is_told_once_and_comes_back_with_undo(game):
    table = Table.quick_start(game)
    gm = running(table)
    words, [tell] = gm.text(".guide .quote"), gm.named(TELL)
    assert tell.press() == ""
    assert "moved on" in tell.press()
    assert running(table).text(".guide .quote") != words
    gm.do("Undo")
    assert gm.text(".guide .quote") == words
    assert words not in gm.text("[role=log]")


@every_game
def test_it_stays_away_next_week_and_in_a_save_until_it_is_brought_back(game, tmp_path):
    table = Table.quick_start(game, data_dir=tmp_path)
    gm = running(table)
    assert not gm.named(BRING_BACK)
    assert not gm.do(PUT_AWAY).select(".guide")
    assert table.history.newest == 1
    export_save(table, tmp_path / "save")
    copy = import_save(tmp_path / "save", tmp_path / "elsewhere")
    for again in (Table.open(table.id, data_dir=tmp_path), copy):
        gm = running(again)
        assert not gm.select(".guide")
        assert not player_at(again).named(BRING_BACK)
        assert gm.do("Cast", BRING_BACK).named(TELL)
        assert running(again).named(TELL)


@every_game
def test_a_lesson_has_no_guide(game):
    def screen(practice):
        sitting = Sitting(Table.quick_start(game))
        guide = PlayScreen(Context(Visit()), sitting, practice=practice).story.guide
        guide.before_drawing()
        return guide

    assert screen(practice=False).block().blocks
    assert not screen(practice=True).block().blocks


@every_game
def test_all_its_words_name_only_rules_that_there_are(game):
    table = Table.quick_start(game)
    for text in shipped_in(guide_of(table)):
        said = table.game.rules.say(text) if text.context.endswith((".advice", ".aim")) else text
        assert "{" not in str(said).replace("{it}", "")


@every_game
def test_its_work_does_not_grow_with_the_cast(game):
    def calls(people):
        table = Table.quick_start(game)
        names = [f"Guard {number}" for number in range(people)]
        pack = {"adventures": {"name": "Crowd", "people": names}}
        table.submit("host", AddPack(text=json.dumps(pack)))
        gm, profile = running(table), cProfile.Profile()
        [guide] = [one for one in every(gm.page.root) if isinstance(one, GuideScreen)]
        for section in ("Read aloud", "Ask", "If they get stuck", "Where next"):
            assert turn_to(gm, section)
            profile.runcall(guide.block)
        return pstats.Stats(profile).total_calls

    assert calls(2000) <= 1.05 * calls(1)


@pytest.mark.parametrize("save", [one for one in SAVES if one.startswith("format-1")])
def test_a_table_from_the_first_release_can_follow_whatever_it_is_offered(save, tmp_path):
    table = import_save(unpacked(f"{save}.jsonl", tmp_path / "save"), tmp_path)
    gm = running(table)
    assert gm.select("[role=log]")
    if gm.named("Later"):
        gm.do("Later")
    tell_all(gm)
    turn_to(gm, "Where next")
    for way in controls(gm, ".ways button")[:1]:
        assert way.press() == ""


@every_game
def test_a_cue_that_is_not_on_offer_is_refused(game):
    table = Table.quick_start(game)
    with pytest.raises(Refusal, match="moved on"):
        table.submit("host", table.game.follow_guide(cue="ending-bell"))
