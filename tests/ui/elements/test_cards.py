"""Cards when play overlaps: each answers its own Decision, and drops no typed words."""

from contextlib import suppress
from random import Random

import pytest
from lxml import html

from legendry import Refusal, Table
from legendry.lessons.claims import resolved
from legendry.rules.elements.heroes.characters import Character
from legendry.rules.elements.heroes.creation import CharacterDiscarded, StepBack
from legendry.rules.elements.rolls import Roll
from legendry.rules.elements.world.cast import Npc
from legendry.rules.elements.world.tags import Threat
from legendry.table import Entangled, Undo
from tests.rules.elements.evening import Evening
from tests.rules.elements.invariants import check
from tests.rules.elements.situations import MAKING
from tests.support.fuzzing import Fuzzer
from tests.support.screen import Control, seated

LOG = "[role=log]"


@pytest.fixture
def play():
    return Evening(Table.quick_start("elements", seed=1))


@pytest.fixture
def table(play):
    return play.table


def after(table, move, *dice, seat="Suyin"):
    return seated(table, seat).do(move).roll(*dice)


def in_order(text, *parts):
    places = [text.index(part) for part in parts]
    return places == sorted(places)


def every_card(table, seat):
    """Paints each of a seat's cards, and gives their text."""
    screen = seated(table, seat)
    keys = [one.key for one in table.game.decisions(table.view())]
    texts = [screen.text(".call")]
    for key in keys:
        screen.tap("take_up", {"call": key}, screen="dock")
        texts.append(screen.text(".call"))
    return texts


def test_two_misses_by_one_hero_each_wait_under_their_own_dice(table):
    after(table, "Stand Fast", 1, 1).do("Meditate").roll(1, 2).do("Accept 3 as the result")
    mc = seated(table, "MC")
    first, key = mc.text(".call"), mc.select(".call")[0].get("data-key")
    assert "1 + 1" in first
    assert "1 + 2" in mc.do("Done, we said it aloud").text(".call")
    assert mc.select(".call")[0].get("data-key") != key


def test_a_miss_can_be_helped_after_another_hero_has_rolled(table):
    suyin = after(table, "Stand Fast", 3, 3)
    after(table, "Stand Fast", 6, 6, seat="Tam")
    seated(table, "Borro").do("Lend Suyin a hand").roll(6, 6)
    assert "Suyin · Stand Fast 8" in suyin.do("Accept 8 as the result").text(LOG)


def test_a_help_whose_roll_has_gone_is_not_turned_to_the_next(play):
    suyin = after(play.table, "Stand Fast", 4, 4)
    borro = seated(play.table, "Borro").do("Help")
    play.do("Settle", owed=play.owed()[0].id)
    suyin.do("Meditate").roll(6, 6)
    assert "another player's character" in borro.press("Roll")


@pytest.mark.parametrize("declared", [True, False])
@pytest.mark.parametrize("late", ["Roll", "Noodle-seller Lu"])
def test_a_late_tap_on_a_move_is_refused_and_leaves_the_next_alone(table, declared, late):
    suyin = seated(table, "Suyin").do("Commit Open Violence", *["Wait for Help"] * declared)
    [stale] = suyin.named(late)
    suyin.roll(1, 1).do("Speak Honorably", *["Wait for Help"] * declared)
    before = table.state, suyin.text(".call")
    assert "already" in stale.press()
    assert (table.state, suyin.text(".call")) == before


@pytest.mark.parametrize("declared", [True, False])
def test_what_was_pressed_last_is_rolled(play, declared):
    suyin = seated(play.table, "Suyin").do("Commit Open Violence", *["Wait for Help"] * declared)
    suyin.do("Sheet", "Break").roll(6, 6)
    assert play.last.plan.move == "break-oath"


@pytest.mark.parametrize("declared", [True, False])
def test_fulfilling_an_oath_leaves_no_card_to_break_it(table, declared):
    suyin = seated(table, "Suyin").do("Sheet", "Break", *["Wait for Help"] * declared)
    assert not suyin.do("Sheet", "Fulfil", "Story").select(".call")


@pytest.mark.parametrize("name_last", [True, False])
def test_a_typed_name_or_a_face_counts_whichever_was_touched_last(play, name_last):
    suyin = seated(play.table, "Suyin").do("Commit Open Violence", "Options")
    suyin.do("Against someone new", new_npc="A thug").do("Noodle-seller Lu")
    if name_last:
        suyin.do("Against someone new", new_npc="A thug")
    suyin.roll(6, 6, new_npc="A thug")
    assert play.state.name(play.last.plan.target) == ("A thug" if name_last else "Noodle-seller Lu")
    assert ("A thug" in [npc.name for npc in play.state.all(Npc)]) == name_last


def test_amend_stays_once_the_mc_has_answered(table):
    suyin = after(table, "Stand Fast", 3, 3)
    seated(table, "MC").do("Send this answer", words="The cart clips you.")
    suyin.do("Suyin · Stand Fast", "Fix a mistake").do(
        "Fix it, and keep the dice", **{"plan.stat": "fluid"}
    )
    assert in_order(suyin.text(LOG), "8 · at a cost", "The cart clips you.")


def test_an_amended_roll_can_still_be_helped(play):
    suyin = after(play.table, "Stand Fast", 3, 3).do("Suyin · Stand Fast", "Fix a mistake")
    suyin.do("Fix it, and keep the dice", **{"plan.stat": "fluid"})
    seated(play.table, "Borro").do("Lend Suyin a hand").roll(6, 6)
    assert suyin.named("Accept 10 as the result")


def test_a_choice_and_its_answer_are_lines_of_the_story(table):
    after(table, "Commit Open Violence", 4, 4).do("You end up somewhere bad")
    seated(table, "MC").do("Send this answer", words="Under the cart.")
    after(table, "Act Dishonorably", 3, 3, seat="Borro")
    seated(table, "MC").do("Their nerve breaks")
    assert in_order(
        seated(table, "Tam").text(LOG),
        "Suyin chooses: “You end up somewhere bad”",
        "Under the cart.",
        "The MC chooses: “Their nerve breaks and they run”",
    )


def test_questions_are_put_to_the_mc_and_told_in_the_order_asked(table):
    suyin = after(table, "Observe Carefully", 6, 6).do("What comes next?", "Who gives the")
    mc = seated(table, "MC")
    mc.do("Send this answer", words="A riot.").do("Send this answer", words="The ox.")
    assert in_order(
        suyin.text(LOG),
        "Suyin asks: “What comes next?”",
        "Suyin asks: “Who gives the orders here?”",
        "What comes next? A riot.",
        "Who gives the orders here? The ox.",
    )


@pytest.mark.parametrize("way", ["suggestion", "tag"])
def test_narration_goes_with_a_tag_or_a_suggestion(table, way):
    suyin, mc = after(table, "Stand Fast", 1, 1), seated(table, "MC")
    if way == "tag":
        mc.do("Make it a Tag")
    action = "PlaceTag" if way == "tag" else "BringConsequence"
    control = next(one for one in mc.controls() if one.action == action)
    assert "words" in [field.get("name") for field in control.fields]
    assert control.press({"words": "The awning tears."}) == ""
    assert suyin.text(LOG).count("The awning tears.") == 1


def test_a_tag_that_is_being_written_can_only_be_sent_as_a_tag(table):
    after(table, "Stand Fast", 1, 1)
    mc = seated(table, "MC").do("Make it a Tag")
    sending = [one for one in mc.controls() if "owed" in one.args()]
    assert [one.name for one in sending] == ["Place the Tag"]


def test_words_go_with_facing_a_stand_fast(table):
    seated(table, "Suyin").do("Move With Intention", "Tam").roll(3, 3).do("They have to")
    tam = seated(table, "Tam").do("Face it with the dice", words="I dig in my heels.")
    assert "I dig in my heels." in tam.text(LOG)
    assert not tam.roll(6, 6).select(".call")


@pytest.mark.parametrize("then", ["Roll", "Cancel it"])
def test_words_sent_with_a_declared_roll_outlast_whatever_becomes_of_it(table, then):
    suyin = seated(table, "Suyin").do("Meditate").do("Wait for Help", words="I sit down.")
    suyin.do(then, **({"words": "I shut my eyes."} if then == "Roll" else {}))
    assert suyin.text(LOG).count("I sit down.") == 1
    assert ("I shut my eyes." in suyin.text(LOG)) == (then == "Roll")


def test_a_roll_that_would_drop_a_whisper_is_refused_so_that_the_line_is_kept(table):
    suyin = seated(table, "Suyin").do("Meditate", "Whisper")
    assert "A whisper" in suyin.press("Roll", {"words": "Only for the MC"})
    assert (table.state.all(Roll), suyin.press("Roll")) == ([], "")


def test_the_mc_is_asked_whether_a_hero_qualifies(play):
    play.do("GainChi", character="Suyin", amount=5)
    suyin = seated(play.table, "Suyin").do("Sheet", "Improve", "Learn a move")
    suyin.do("Take this Improvement", move="ask-the-sky")
    assert "Waiting for the MC to agree to Ask the Sky" in suyin.text()
    seated(play.table, "MC").do("Let her learn it")
    assert suyin.do("Story").named("Ask the Sky")


def test_the_mc_can_answer_for_a_hero_who_has_left(play):
    play.do("PlaceTag", bearer="Tam", text="Wet")
    play.do("SetPresence", character="Tam", presence="retired")
    seated(play.table, "MC").do("Tam is about to be Tagged", "Take the Tag")
    assert play.tags("Tam") == [("Wet", "mild")]


def test_the_chronicle_says_what_fortune_did_to_a_blow(table):
    seated(table, "Suyin").do("Commit Open Violence", "Borro").roll(6, 6).do("Place the Tag")
    story = seated(table, "Borro").do("Spend Fortune", "Read the chronicle").text()
    assert "Commit Open Violence. Fortune keeps it from leaving a mark on Borro." in story
    assert "It works" not in story


@pytest.mark.parametrize("as_format_2_did", [True, False])
def test_every_page_is_painted_after_a_hero_is_discarded(play, monkeypatch, as_format_2_did):
    for name, fields in MAKING:
        finished = play.do(name, **resolved(play.state, fields))
    mei = play["Mei"].id
    for text in ("Cut", "Limping", "Down"):
        play.tag("Mei", text)
    play.do("PlaceTag", bearer="Mei", text="Wet")
    play.do("SwearOath", by="Tam", to="Mei", text="I will wait")
    play.do("SetRespect", giver="Mei", receiver="Suyin")
    play.roll("Suyin", "speak-honorably", 4, 4, target="Mei")
    play.do("DeclareMove", character="Borro", plan={"move": "act-dishonorably", "target": "Mei"})
    play.table.submit("host", Undo(entry=finished.number))
    for _step in range(4):
        play.do("StepBack", character=mei)
    if as_format_2_did:
        monkeypatch.setattr(StepBack, "decide", lambda *_: [CharacterDiscarded(character=mei)])
    play.do("StepBack", character=mei)
    assert not play.state.find(Character, mei)
    assert bool(play.state.all(Threat)) == as_format_2_did
    if not as_format_2_did:
        check(play.state)
    for seat in ("host", "MC", "Suyin", "Borro"):
        assert "Mei" not in "".join(every_card(play.table, seat))
        assert seated(play.table, seat).do("Sheet", "Cast").text()
    seated(play.table, "Borro").roll(6, 6)


def test_a_roll_against_someone_who_is_hidden_again_does_not_name_them(play):
    revealed = play.do("Reveal", thing="npc-jin")
    play.do("SetRespect", giver="npc-jin", receiver="Suyin")
    play.roll("Suyin", "commit-open-violence", 4, 4, target="npc-jin")
    play.table.submit("host", Undo(entry=revealed.number))
    suyin = seated(play.table, "Suyin")
    assert "Jin" not in suyin.text(".call")
    assert suyin.do("You end up somewhere bad").named("Place the Tag")


def test_a_draft_with_a_stat_that_there_is_not_is_put_away(table):
    suyin = seated(table, "Suyin").do("Meditate", "Options").do("Stat", **{"plan.stat": "luck"})
    assert not suyin.select(".call")


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(3))
def test_every_card_is_painted_whatever_is_taken_back(seed):
    table, random = Table.quick_start("elements", seed=seed), Random(seed)
    fuzzer = Fuzzer(table, random)
    for _round in range(12):
        for first in ("Reveal", "RollMove", "PlaceTag", "DeclareMove", "Keep", "RollMove"):
            list(fuzzer.play(2, [first]))
        for _undo in range(2):
            with suppress(Refusal):
                try:
                    table.submit("host", Undo(entry=random.randint(2, table.history.newest)))
                except Entangled as entangled:
                    table.submit("host", entangled.together)
        assert all(every_card(table, seat) for seat in ("host", "seat-mc"))


def test_a_pile_of_misses_is_closed_at_once_and_one_that_came_later_stays():
    table = Table.quick_start("elements")
    mc, tam = seated(table, "MC"), seated(table, "Tam")
    for _miss in range(4):
        assert not mc.named("Already answered these out loud?")
        if tam.do("Meditate").roll(1, 1).named("Accept 3 as the result"):
            tam.do("Accept 3 as the result")
    [close] = mc.do("Already answered these out loud?").named("Close these 4 cards")
    seated(table, "Borro").do("Meditate").roll(1, 1)
    assert close.press() == close.press() == ""
    assert [one.asks[:12] for one in table.game.decisions(table.view())] == ["Borro missed"]


def four_misses(table):
    tam = seated(table, "Tam")
    for move in ("Meditate", "Stand Fast", "Meditate", "Observe Carefully"):
        if tam.do(move).roll(1, 1).named("Accept"):
            tam.do("Accept")
    return tam


def test_a_pile_says_which_move_each_miss_was_and_is_opened_again_in_one_tap():
    table = Table.quick_start("elements")
    four_misses(table)
    before, mc = table.state, seated(table, "MC").do("Already answered these out loud?")
    assert "Tam missed. What happens now? (Tam: Stand Fast)" in mc.text(".call li")
    [again] = html.fromstring(mc.do("Close these").answer["notice"]).cssselect("[data-action=Undo]")
    assert table.state != before
    assert Control(mc, again).press() == ""
    assert table.state == before
    mc.do("Already answered these out loud?", "Close these", "Undo")
    assert table.state == before


def test_a_card_steps_aside_for_the_recap():
    table = Table.quick_start("elements")
    four_misses(table)
    mc = seated(table, "MC").do("Change scene", "End session 1")
    assert not mc.select(".call")
    assert mc.do("Tam missed").select(".call")


def test_undoing_a_miss_asks_before_it_takes_the_mcs_words_with_it():
    table = Table.quick_start("elements")
    tam = seated(table, "Tam").do("Meditate").roll(1, 1)
    seated(table, "MC").do("Send this answer", words="The gong cracks")
    assert "The gong cracks" in tam.press("Undo")
    assert "The gong cracks" in tam.text("[role=log]")


def test_undo_names_a_roll_against_someone_whom_it_brought_in():
    tam = seated(Table.quick_start("elements"), "Tam").do("Commit Open Violence", "Options")
    tam.do("Against someone new", new_npc="The ox").roll(1, 1, new_npc="The ox").do("Undo")
    assert "The ox" in tam.answer["notice"]


def test_help_for_a_friends_next_move_goes_to_the_roll_that_they_make_meanwhile():
    table = Table.quick_start("elements")
    [roll] = seated(table, "Borro").do("Help", "Tam's next move").named("Roll")
    seated(table, "Tam").do("Stand Fast").roll(3, 3 - table.state.thing("pc-tam").stats["solid"])
    assert roll.press({"dice[]": [6, 6]}) == ""
    assert [one.total for one in table.state.all(Roll) if one.character == "pc-tam"] == [8]
