"""What several seats see and can press when they act at once."""

import re

import pytest

from legendry import Table
from legendry.chronicle.postcard import quotable
from tests.rules.leyenda.river_town import RiverTown
from tests.support.screen import seated


@pytest.fixture
def town():
    return RiverTown()


def card_key(screen):
    [card] = screen.select(".call")
    return card.get("data-key")


def test_changed_terms_take_the_director_one_tap_and_the_players_card_stays_put(town):
    ana, director = seated(town.table, "Ana").do("Test"), seated(town.table, "Director")
    keys = {card_key(ana)}
    director.do("Decent · 4")
    ana.do("What Ana wants to happen", intent="Burn the town")
    keys.add(card_key(ana))
    assert not ana.named("Roll")[0].usable
    assert "The Test has changed since you approved it." in director.text(".call")
    director.do("Approve it as it is")
    assert keys == {card_key(ana)}
    assert "5 reaches 4" in ana.roll(5).text("[role=status]")
    assert card_key(ana.do("Test")) not in keys


def test_a_late_edit_of_an_intent_is_refused_in_the_next_scene(town):
    [intent] = seated(town.table, "Ana").do("Test").named("What Ana wants to happen")
    town.do("CloseScene", anyway=True)
    town.do("OpenScene")
    assert intent.press({"intent": "Grab the rope"}) == "That Test is over, or was called off."
    assert town.declared("Ana") is None


def test_whoever_might_join_reads_the_intent_and_then_picks_for_themselves():
    tam = seated(Table.quick_start("leyenda"), "Tam")
    assert "Talk Garrick into putting down the axe" in tam.text(".dock")
    tam.do("Tam helps Ysolde")
    assert "Talk Garrick into putting down the axe" in tam.text(".call")
    assert not tam.select(".call [name=intent], .call .pick[aria-pressed=true]")
    assert not tam.named("Roll")[0].usable
    assert tam.do("Practice d8").named("Roll")[0].usable


def test_both_sides_of_an_opposed_test_read_who_won(town):
    town.plan("Ana")
    town.join("Beto", "Ana", "violence", "avoid")
    town.roll("Ana", 7, 4)
    for seat in ("Ana", "Beto"):
        assert "Ana's 7 wins." in seated(town.table, seat).text("[role=status]")


def test_each_failure_is_a_card_of_its_own_for_the_director(town):
    director = seated(town.table, "Director")
    town.roll("Ana", 1)
    assert "Ana failed. What happens instead?" in director.text(".call")
    first = card_key(director)
    town.roll("Ana", 2)
    assert card_key(director) == first
    director.do("A Strike on Ritual", text="The rope parts")
    assert card_key(director) != first
    assert "The rope parts" in seated(town.table, "Beto").text("[role=log]")


def test_words_typed_for_a_price_go_with_a_refusal_too(town):
    town.roll("Ana", 1)
    town.then("DescribeFailure")
    town.then("AskToTryAgain", character="Ana")
    seated(town.table, "Director").do("Refuse", text="The boat has gone")
    assert "The boat has gone" in seated(town.table, "Ana").text("[role=log]")


def test_the_chances_say_when_they_count_on_insights(town):
    ana, director = seated(town.table, "Ana").do("Test"), seated(town.table, "Director")
    assert "Insights" not in director.text(".call")
    town.learn("Ana", "influence")
    assert "count on +3 from Insights for Ana" in director.text(".call")
    director.do("High · 6")
    assert "80% to reach 6 if Insights are spent, and 50% if not" in ana.text(".call")
    ana.roll(9)
    assert ana.tap("unfold", {"key": f"roll {town.test.id}", "on": True}, screen="feed")["done"]
    assert "The chance was 80%, with Insights spent." in ana.text()


def test_words_sent_with_a_roll_join_the_action_that_was_typed(town):
    town.plan("Ana", action="I wade in.")
    ana = seated(town.table, "Ana").roll(9, words="Hold on!")
    assert "I wade in. Hold on!" in ana.text("[role=log]")


def test_a_roll_never_swallows_words_that_have_become_a_whisper(town):
    town.plan("Ana")
    ana = seated(town.table, "Ana").do("Whisper")
    assert "A whisper cannot" in ana.press("Roll", {"words": "I lied"})
    assert town.declared("Ana")


def test_the_chorus_is_asked_by_a_control_and_never_by_prose(town):
    chorus, director = seated(town.table, "Chorus"), seated(town.table, "Director")
    director.say("The Chorus of frogs falls silent. What do you do?")
    assert "frogs" not in chorus.text(".cue")
    chorus.do("Another question")
    director.do("Chorus and Principles", "Ask the Chorus", "Send the question", text="Who saw?")
    assert chorus.text(".cue .quote") == "Who saw?"
    assert chorus.page.facts["call"]
    chorus.say("The baker")
    assert "Who saw? The baker" in director.text("[role=log]")
    assert not chorus.page.facts["call"]


def test_a_half_typed_answer_goes_with_its_question_after_another_has_answered_it(town):
    for text in ("Who saw?", "Who tells?"):
        town.do("AskChorus", text=text)
    chorus = seated(town.table, "Chorus")
    half_typed = chorus.named("Send")[0].args({"text": "The miller too"})
    seated(town.table).do("The Chorus answers", text="The baker")
    assert chorus.tap("say_it", half_typed, screen="speaking")["done"]
    assert "Who saw? The miller too" in chorus.text("[role=log]")
    assert chorus.text(".cue .quote") == "Who tells?"
    assert not chorus.do("Skip the question").page.facts["call"]


def test_others_goes_round_every_card_and_so_does_the_row_that_later_leaves(town):
    director = seated(town.table, "Director")
    for hero in ("Ana", "Ana", "Cruz"):
        town.roll(hero, 1)
    seated(town.table, "Beto").do("Test")
    rounds = [
        [card_key(director.do("3 more waiting")) for _card in range(4)] for _round in range(2)
    ]
    assert len(set(rounds[0])) == 4
    assert rounds[0] == rounds[1]
    assert card_key(director.do("Later", "2 more waiting")) in rounds[0]


def test_closing_a_pile_sets_no_terms(town):
    for _failure in range(4):
        town.roll("Ana", 1)
    seated(town.table, "Beto").do("Test")
    seated(town.table, "Director").do("Already answered these out loud?", "Close these 4 cards")
    assert not town.declared("Beto").judged


def test_a_failure_that_is_told_after_another_roll_says_whose_it_is(town):
    director = seated(town.table, "Director")
    town.roll("Ana", 1)
    director.do("Tell it, with no Strike", text="At once")
    town.roll("Ana", 1)
    assert "Ana failed" in director.text(".call")
    town.roll("Beto", 1)
    director.do("Tell it, with no Strike", text="The rope parts")
    log = seated(town.table, "Cruz").text("[role=log]")
    assert re.search(r"Beto.*Back to Ana: [^:]* The rope parts", log)
    assert log.count("Back to") == 1
    assert quotable(town.table)[-1].sentence == "The rope parts"


def test_a_late_answer_says_whose_it_is_when_its_roll_has_left_the_feed(town):
    director = seated(town.table, "Director")
    town.roll("Ana", 1)
    assert "Ana failed" in director.text(".call")
    for number in range(80):
        town.do("Say", text=f"Line {number}")
    town.roll("Beto", 1)
    log = director.do("Tell it, with no Strike", text="The rope parts").text("[role=log]")
    assert "Line 0" not in log
    assert re.search(r"Back to Ana: [^:]* The rope parts", log)


def test_a_roll_against_terms_that_have_just_changed_is_refused(town):
    ana, director = seated(town.table, "Ana").do("Test"), seated(town.table, "Director")
    director.do("Decent · 4")
    [roll] = ana.named("Roll")
    town.do("JudgeTest", character=town.declared("Ana").plan.characters[0], difficulty=10)
    assert "changed the Test" in roll.press()
    assert ana.press("Roll") == ""
