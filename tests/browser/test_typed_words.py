"""Nothing that another seat, the network or the phone does takes away what a person has typed."""

import re
from contextlib import closing
from random import Random

import pytest
from playwright.sync_api import expect

from legendry import Table
from legendry.rules.overrides import Override
from legendry.rules.talk import Say
from legendry.table import folder
from tests.rules.leyenda.river_town import RiverTown
from tests.support.browsing import (
    DESKTOP,
    PHONE,
    button,
    join,
    link_to,
    more,
    roll,
    say,
    settle,
    sit_at,
    tap,
    unfold,
)
from tests.support.fuzzing import laid
from tests.support.jupyter import until
from tests.support.relay import Relay
from tests.support.screen import seated

BOXES = "main :is(textarea, input[type=text]):visible:not([readonly], [inputmode])"
CLOSED_FOLDS = "main [data-marks~=fold][aria-expanded=false]:visible"
PUT_THE_CARET_AFTER = """(box, words) => {
  box.focus();
  box.selectionStart = box.selectionEnd = box.value.indexOf(words) + words.length;
}"""
FORGET_THE_SCREENS = """for (const [name, kept] of Object.entries(sessionStorage)) {
  if (kept.includes('"drafts"')) {
    sessionStorage[name] = JSON.stringify({ ...JSON.parse(kept), memory: {} });
  }
}"""


def others_move_play_on(table, random):
    """Whatever leaves the forms themselves there: talk, Respect, a new hero, rolls and a pause."""
    table.refresh()
    table.submit("host", Say(text=f"Meanwhile {random.random()}"))
    host = seated(table)
    for name in ("Lend", "Meditate", "Roll") if table.game.id == "elements" else ():
        host.named(name) and host.press(name)
    table.submit("host", table.game.commands["AddSeat"]())


def open_every_fold(page):
    for _fold in range(45):
        closed = (
            page.locator(CLOSED_FOLDS)
            .filter(has_not_text="Rule")
            .filter(has_not_text="Change scene")
        )
        if not closed.count():
            return
        closed.first.evaluate("(one) => one.click()")
        settle(page)


@pytest.mark.parametrize(
    ("game", "seat", "taps"),
    [
        pytest.param("elements", "Tam", ["Sheet"], marks=pytest.mark.slow),
        ("elements", "Tam", ["Commit Open Violence"]),
        ("leyenda", "Ysolde", []),
        pytest.param("leyenda", "Chorus", [], marks=pytest.mark.slow),
        pytest.param("elements", "MC", [], marks=pytest.mark.slow),
        pytest.param("elements", "MC", ["Cast", "Captain Ren"], marks=pytest.mark.slow),
        pytest.param("leyenda", "Director", [], marks=pytest.mark.slow),
        pytest.param("leyenda", "Director", ["Sheet"], marks=pytest.mark.slow),
        pytest.param("leyenda", "Director", ["Cast", "Garrick"], marks=pytest.mark.slow),
    ],
)
def test_every_form_keeps_its_words_through_others_play_a_pause_and_a_reload(
    new_page, served, game, seat, taps
):
    table, random = Table.quick_start(game, data_dir=served.data_dir), Random(1)
    page = join(new_page(DESKTOP), link_to(served, table, seat))
    tap(page, *taps)
    open_every_fold(page)
    boxes = page.locator(BOXES)
    typed = [f"Words {number} ñ" for number in range(boxes.count())]
    assert typed
    for box, words in zip(boxes.element_handles(), typed, strict=True):
        box.fill(words[:4])
        others_move_play_on(table, random)
        page.keyboard.type(words[4:])
        assert box.evaluate("(one) => [one === document.activeElement, one.value]") == [True, words]

    def all_there():
        settle(page)
        assert set(typed) <= set(boxes.evaluate_all("(all) => all.map((one) => one.value)"))

    table.pause()
    tap(page, "Carry on")
    all_there()
    page.reload()
    expect(button(page, "Pause")).to_be_enabled()
    all_there()


def test_words_whose_form_is_taken_away_wait_in_a_tray_where_typing_goes_on(new_page, served):
    town = RiverTown(data_dir=served.data_dir)
    town.do("EndAct", anyway=True)
    page = join(new_page(PHONE), link_to(served, town.table, "Cruz"))
    unfold(page, "Drive").get_by_role("textbox").fill("No child goes")
    town.do("RuleOnPremise", answered=False)
    town.do("BeginAct")
    expect(page.locator(".unsent textarea")).to_be_focused()
    page.keyboard.press("End")
    page.keyboard.type(" to the river")
    page.reload()
    expect(page.locator(".unsent textarea")).to_have_value("No child goes to the river")
    tap(page, "Throw them away")
    expect(page.locator(".unsent textarea")).to_have_count(0)


def test_the_choruss_question_holds_still_while_it_is_being_answered(new_page, served):
    table = Table.quick_start("leyenda", data_dir=served.data_dir)
    page = join(new_page(PHONE), link_to(served, table, "Chorus"))
    question = page.locator(".cue .quote").inner_text()
    page.get_by_role("textbox", name="Say something").fill("We hope")
    seated(table).roll(1)
    expect(page.get_by_role("status")).to_contain_text("Failure")
    tap(page, "Rules", "Story")
    page.reload()
    expect(button(page, "Pause")).to_be_enabled()
    expect(page.locator(".cue .quote")).to_have_text(question)
    page.get_by_role("textbox", name="Say something").press("Enter")
    expect(page.get_by_role("log")).to_contain_text(f"{question}We hope")
    expect(page.locator(".cue .quote")).not_to_have_text(question)


def test_an_intent_typed_before_a_pause_and_words_typed_before_roll_go_with_the_roll(
    new_page, served
):
    table = Table.quick_start("leyenda", data_dir=served.data_dir)
    with closing(Relay(link_to(served, table, "Ysolde"))) as relay:
        page = join(new_page(PHONE), relay.link)
        relay.round_trip = 0.3
        page.get_by_role("textbox", name="Say something").fill("Take my chair")
        page.get_by_label("What Ysolde wants to happen").fill("Calm him")
        table.pause()
        tap(page, "Carry on")
        expect(page.locator(".call")).to_contain_text(
            "The Director has not approved this Test yet."
        )
        seated(table, "Director").do("Approve it as it is")
        tap(page, "Roll")
        expect(page.get_by_role("status")).to_contain_text("Calm him")
        expect(page.get_by_role("log")).to_contain_text("Take my chair")
        expect(page.get_by_role("textbox", name="Say something")).to_have_value("")


def test_the_director_reads_an_intent_while_it_is_still_being_typed(new_page, served):
    table = Table.quick_start("leyenda", data_dir=served.data_dir)
    director, tam = (join(new_page(), link_to(served, table, one)) for one in ("Director", "Tam"))
    tap(tam, "Test")
    tam.get_by_label("What Tam wants to happen").press_sequentially("Punch him")
    expect(director.locator(".call")).to_contain_text("Tam: Punch him")
    expect(tam.locator(".call")).not_to_contain_text("%")


def test_what_is_half_typed_behind_the_screen_stays_there(page, served):
    sit_at(page, served, Table.quick_start("elements", data_dir=served.data_dir))
    line = page.get_by_role("textbox", name="Say something")
    tap(page, "MC", "Whisper")
    line.fill("The captain lies")
    tap(page, "Story")
    expect(line).to_have_value("")
    expect(button(page, "Whisper")).to_have_attribute("aria-pressed", "false")
    page.reload()
    tap(page, "MC")
    expect(line).to_have_value("The captain lies")
    expect(button(page, "Whisper")).to_have_attribute("aria-pressed", "true")


def test_a_pick_that_was_offered_does_not_move_when_the_scene_does(new_page, served):
    table = Table.quick_start("elements", data_dir=served.data_dir)
    page = join(new_page(PHONE), link_to(served, table, "Borro"))
    tap(page, "Sheet", "Swear an Oath")
    expect(page.get_by_label("Captain Ren")).to_be_checked()
    seated(table, "MC").do("Where next", "To the barge").do("Pause")
    tap(page, "Carry on", "Swear it")
    expect(page.locator(".sheet")).to_contain_text("To Captain Ren: I will see this through")


def test_a_refused_line_comes_back_to_its_box(new_page, served):
    table = Table.quick_start("elements", data_dir=served.data_dir)
    page = join(new_page(PHONE), link_to(served, table, "Tam"))
    say(page, "a" * 2001)
    expect(page.get_by_text("text stops at 2,000 characters")).to_be_visible()
    expect(page.get_by_role("textbox", name="Say something")).to_have_value("a" * 2001)


@pytest.mark.parametrize(
    "places", [pytest.param(("Clues:", "Debts:"), marks=pytest.mark.slow), ("Debts:", "Debts:")]
)
def test_two_people_write_in_the_notes_at_once_on_a_slow_link(new_page, served, places):
    table = Table.quick_start("elements", data_dir=served.data_dir)
    table.write_note("host", "table", start := "🩷 Clues:\nDebts:\nPlans:")
    phrases = (" the 🏺 hums at dusk", " the jay owes the mill")
    with closing(Relay(link_to(served, table, "Tam"))) as relay:
        pages = [
            join(new_page(PHONE), link) for link in (relay.link, link_to(served, table, "Borro"))
        ]
        for page, place in zip(pages, places, strict=True):
            more(page, "Notes")
            page.get_by_label("Table notes").evaluate(PUT_THE_CARET_AFTER, place)
        relay.round_trip = 0.7
        for turn, words in enumerate(
            zip(*(re.findall(r" \S+", one) for one in phrases), strict=True)
        ):
            for page, word in zip(pages, words, strict=True):
                page.keyboard.type(word)
            pages[0].wait_for_timeout((700, 700, 1600, 0, 0)[turn])
        pages[0].wait_for_timeout(650)
        relay.round_trip = 0
        pages[0].reload()  # Its last save is on the way, and will be sent again.
        whole = start
        for place, phrase in zip(places, phrases, strict=True):
            whole = whole.replace(place, place + phrase)
        either = (whole, whole.replace(phrases[1] + phrases[0], phrases[0] + phrases[1]))
        for page in pages:
            expect(page.get_by_label("Table notes")).to_have_value(
                re.compile(f"^({'|'.join(either)})$")
            )


def test_saved_notes_are_not_added_again_when_their_table_goes_and_comes_back(new_page, served):
    with closing(Table.quick_start("elements", data_dir=served.data_dir)) as table:
        tam = join(new_page(PHONE), link_to(served, table, "Tam"))
        more(tam, "Notes")
        tam.get_by_label("Table notes").press_sequentially("A clue")
        until(lambda: table.refresh() or table.note("host", "table").text == "A clue")
    settle(tam)
    folder.delete(table.id, served.data_dir)
    expect(tam.get_by_text("The host has deleted this table")).to_be_visible()
    expect(tam.locator(".unsent textarea")).to_have_count(0)
    folder.undelete(table.id, served.data_dir)
    expect(tam.get_by_label("Table notes")).to_have_value("A clue")


def test_a_whisper_keeps_its_audience_when_its_table_is_deleted_and_brought_back(new_page, served):
    with closing(Table.quick_start("elements", data_dir=served.data_dir)) as table:
        tam, borro = (
            join(new_page(PHONE), link_to(served, table, one)) for one in ("Tam", "Borro")
        )
    line = tam.get_by_role("textbox", name="Say something")
    line.fill("I took the key")
    tap(tam, "Speaking as", "Whisper")
    folder.delete(table.id, served.data_dir)
    expect(tam.locator(".unsent textarea")).to_have_value("I took the key")
    tam.reload()
    expect(tam.locator(".unsent textarea")).to_have_value("I took the key")
    folder.undelete(table.id, served.data_dir)
    line.press("Enter")
    expect(tam.get_by_role("log")).to_contain_text(re.compile("whispers to the MC.*I took the key"))
    say(borro, "All quiet")
    expect(borro.get_by_role("log")).to_contain_text("All quiet")
    expect(borro.get_by_role("log")).not_to_contain_text("I took the key")


def test_a_whisper_is_handed_back_and_not_said_aloud_if_its_page_forgets_whom_it_was_for(
    new_page, served
):
    table = Table.quick_start("elements", data_dir=served.data_dir)
    tam = join(new_page(PHONE), link_to(served, table, "Tam"))
    tap(tam, "Speaking as", "Whisper")
    line = tam.get_by_role("textbox", name="Say something")
    line.fill("I took the key")
    tam.add_init_script(FORGET_THE_SCREENS)
    tam.reload()
    expect(tam.locator(".unsent textarea")).to_have_value("I took the key")
    expect(line).to_have_value("")
    say(tam, "Good morning")
    expect(tam.get_by_role("log")).to_contain_text("Good morning")
    expect(tam.locator(".unsent textarea")).to_have_value("I took the key")


@pytest.mark.parametrize("away", ["on another tab", "reloading"])
def test_words_are_handed_back_when_their_form_went_while_it_was_out_of_sight(
    new_page, served, away
):
    town = RiverTown(data_dir=served.data_dir)
    town.do("EndAct", anyway=True)
    page = join(new_page(PHONE), link_to(served, town.table, "Cruz"))
    unfold(page, "Drive").get_by_role("textbox").fill("No child goes")
    link = page.url
    tap(page, "Rules") if away == "on another tab" else page.goto("about:blank")
    expect(page.locator(".unsent textarea")).to_have_count(0)
    town.do("RuleOnPremise", answered=False)
    town.do("BeginAct")
    tap(page, "Story") if away == "on another tab" else page.goto(link)
    expect(page.locator(".unsent textarea")).to_have_value("No child goes")


def test_the_hosts_words_wait_while_they_look_at_all_tables(page, served):
    table = Table.quick_start("elements", data_dir=served.data_dir)
    table.submit("host", Override(thing="story", field="title", value="The Glass Ferry"))
    sit_at(page, served, table)
    tap(page, "MC", "Whisper")
    page.get_by_role("textbox", name="Say something").fill("The pilot lies")
    more(page, "All tables")
    page.get_by_role("button", name="The Glass Ferry").first.click()
    expect(page.get_by_role("textbox", name="Say something")).to_have_value("The pilot lies")
    expect(button(page, "Whisper")).to_have_attribute("aria-pressed", "true")


def test_the_enter_that_confirms_an_input_methods_word_in_safari_sends_nothing(new_page, served):
    table = Table.quick_start("elements", data_dir=served.data_dir)
    page = join(new_page(PHONE), link_to(served, table, "Tam"))
    line = page.get_by_role("textbox", name="Say something")
    line.fill("こんにち")
    line.dispatch_event("keydown", {"key": "Enter", "keyCode": 229})
    line.press_sequentially("は")
    line.press("Enter")
    expect(page.get_by_role("log")).to_contain_text("こんにちは")


@pytest.mark.parametrize(("last", "learnt"), [("own", "Cloud Step"), ("list", None)])
def test_between_a_list_and_your_own_words_the_last_one_touched_wins(
    new_page, served, last, learnt
):
    table = laid(
        "elements",
        ["quick_start", ("GainChi", {"character": "pc-tam", "amount": 5})],
        data_dir=served.data_dir,
    )
    page = join(new_page(PHONE), link_to(served, table, "Tam"))
    tap(page, "Sheet", "Improve")
    page.locator("[data-key^=improve] button", has_text="move").first.click()
    page.get_by_label("Or the name of a move").fill("Cloud Step")
    expect(page.locator("[name=move]:checked")).to_have_count(0)
    if last == "list":
        page.locator("[name=move]").nth(1).check()
        expect(page.locator("[data-set-aside]")).to_be_visible()
    tap(page, "Take this Improvement")
    expect(page.locator("[data-key=moves]").get_by_text("Cloud Step", exact=True)).to_have_count(
        int(bool(learnt))
    )
    table.refresh()
    assert table.state.thing("pc-tam").chi == 0


def test_typing_real_dice_keeps_the_rest_of_the_card(new_page, served):
    table = Table.quick_start("elements", data_dir=served.data_dir)
    page = join(new_page(PHONE), link_to(served, table, "Tam"))
    tap(page, "Commit Open Violence", "Options")
    page.get_by_label("Against someone new").fill("The ox")
    roll(page, 1, 1)
    expect(page.get_by_role("status")).to_contain_text("against the ox")


def test_a_space_typed_before_a_pause_is_still_there_for_the_next_word(new_page, served):
    table = Table.quick_start("leyenda", data_dir=served.data_dir)
    director, tam = (join(new_page(), link_to(served, table, one)) for one in ("Director", "Tam"))
    tap(tam, "Test")
    tam.get_by_label("What Tam wants to happen").press_sequentially("Calm ")
    expect(director.locator(".call")).to_contain_text("Tam: Calm")
    settle(tam)
    tam.keyboard.type("him")
    expect(director.locator(".call")).to_contain_text("Tam: Calm him")
