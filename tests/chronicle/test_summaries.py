"""What “Previously…” and a chapter's summary keep, and which evening they tell."""

from collections import Counter
from datetime import datetime, timedelta

import pytest

from legendry.chronicle import as_html, as_markdown
from legendry.chronicle.log_reader import SECTION_LENGTH
from legendry.chronicle.pages import Pages
from legendry.chronicle.postcard import best_lines, quotable
from legendry.chronicle.retelling import Choices
from legendry.rules.world.clocks import Clock
from legendry.table import Undo, deciding
from legendry.table.story import previously
from legendry.table.story.feed import Teller
from legendry.table.story.previously import draft_recap
from legendry.table.story.recap.sentences import sentences_of, within
from legendry.words import speaking
from tests.rules.elements.evening import Evening
from tests.rules.leyenda.river_town import RiverTown

FLOOD = (
    "The river has risen in the night, and the granary stands in water.",
    "A child points at the sluice. Somebody has wedged it open.",
    "The miller's boots are wet to the knee.",
    "Rats are leaving the granary in a long line.",
    "The wedge is cut from the miller's own wheel.",
    "The miller runs for the bridge with a sack on his back.",
    "The bridge groans, and its middle span drops away.",
)
TRIAL = (
    "The whole town has crowded into the barn.",
    "Nobody will sit near the widow.",
    "A ledger is read out, page after page.",
    "Three debts have been scratched off in fresh ink.",
    "The clerk faints before he can be questioned.",
    "Someone has barred the doors from outside.",
    "Smoke curls under the wall.",
)


@pytest.fixture
def a_week_passes(monkeypatch):
    class Calendar(datetime):
        ahead = timedelta()

        @classmethod
        def now(cls, tz=None):
            return datetime.now(tz) + cls.ahead

    def wait():
        Calendar.ahead += timedelta(weeks=1)

    monkeypatch.setattr(deciding, "datetime", Calendar)
    return wait


@pytest.fixture(params=[Evening.begin, RiverTown], ids=["elements", "leyenda"])
def play(request):
    return request.param()


def tell(play, *lines):
    return [play.do("Say", text=line) for line in lines][-1]


def summaries(table, **choices):
    return [one for one in as_markdown(table, **choices) if one.startswith("> **In short")]


def test_a_recap_says_who_and_where_then_what_happened_and_last_where_play_stopped():
    play = Evening.begin()
    play.do("AddPlace", name="The ferry")
    play.do("MoveScene", place="The ferry")
    tell(play, FLOOD[0])
    play.roll("Mei", "move-with-intention", 1, 1, doing="leap the sluice", target="Magistrate")
    tell(play, "The current takes your legs.")
    play.do("SwearOath", by="Doran", to="Ferrywoman", text="I will mend the sluice")
    play.do("AddPlace", name="The bridge")
    play.do("MoveScene", place="The bridge")
    tell(play, f"{FLOOD[-1]} What do you do?")
    play.do("EndSession")
    assert draft_recap(play.table).split("\n\n") == [
        "Last time, we followed Mei. Earlier, Mei swore to Ferrywoman: “Free her son”."
        " Earlier, Pell swore to Magistrate: “Serve”.",
        f"The ferry. {FLOOD[0]} Facing Magistrate, Mei tries to leap the sluice, but fails."
        " The current takes your legs. Doran swears to Ferrywoman: “I will mend the sluice”.",
        f"Where we left off: The bridge. {FLOOD[-1]}",
    ]


def test_an_evening_that_nobody_ended_stops_at_the_long_silence(play, a_week_passes):
    tell(play, *FLOOD)
    a_week_passes()
    tell(play, *TRIAL)
    a_week_passes()
    tell(play, "Dawn comes.", "A cock crows.")
    recap = draft_recap(play.table)
    assert recap.endswith(TRIAL[-1])
    assert TRIAL[0] in recap
    assert "miller" not in recap


def test_an_empty_session_and_the_talk_around_it_are_passed_over():
    play = Evening.begin()
    tell(play, *FLOOD)
    play.do("EndSession")
    tell(play, *TRIAL)
    play.do("StartSession")
    play.do("EndSession")
    play.do("StartSession", previously="Something else entirely.")
    tell(play, "Dawn comes.")
    recap = draft_recap(play.table)
    assert recap.endswith(FLOOD[-1])
    assert "Something else" not in recap


def test_a_session_that_is_ended_a_week_late_is_still_the_one_told(a_week_passes):
    play = Evening.begin()
    tell(play, *FLOOD)
    a_week_passes()
    tell(play, "Dawn comes.")
    play.do("EndSession")
    assert draft_recap(play.table).endswith(FLOOD[-1])


def test_a_legend_that_stops_in_an_act_is_told_from_the_scene_it_was_in(a_week_passes):
    town = RiverTown()
    tell(town, *FLOOD)
    a_week_passes()
    tell(town, *TRIAL)
    recap = draft_recap(town.table)
    premise, story, *_rest = recap.split("\n\n")
    assert premise == "Our legend asks: Can a town keep its word and survive?"
    assert story.startswith(f"The council. {TRIAL[0]}")


def test_a_table_that_plays_by_post_has_its_scraps_told_together(play, a_week_passes):
    for line in FLOOD:
        a_week_passes()
        tell(play, line)
    assert FLOOD[0] in draft_recap(play.table)
    assert draft_recap(play.table).endswith(FLOOD[-1])


@pytest.mark.parametrize(
    "chatter",
    [
        "OK, let's stop there for tonight. Great stuff.",
        "Same time next week?",
        "Roll 2d6+1 for that.",
        "brb",
        "Lo dejamos aquí.",
        "bon je dois filer",
        "(Ich hole noch Tee.)",
        "Bis dann 😀",
    ],
)
def test_table_talk_that_nobody_marked_is_not_the_ending(chatter):
    tell(town := RiverTown(), *FLOOD, chatter)
    assert draft_recap(town.table).endswith(FLOOD[-1])


@pytest.mark.parametrize(
    "story",
    [
        "Minutes later the phone rings.",
        "You roll with the blow.",
        "The wedding is next week.",
        "OK, so the roof falls in.",
    ],
)
def test_story_that_sounds_like_table_talk_is_kept(story):
    tell(town := RiverTown(), *FLOOD, story)
    assert draft_recap(town.table).endswith(story)


def test_nothing_private_or_taken_back_is_told(play):
    tell(play, *FLOOD, *TRIAL)
    play.do("SayAside", text="The miller reminds me of my uncle.")
    play.do("Say", text="The miller is innocent.", whisper_to=play.table.seats[1].id)
    play.do("Correct", line=tell(play, "The miller drowns.").number)
    tell(play, "The miller flies away.")
    play.table.submit("host", Undo())
    [summary] = summaries(play.table, secrets=True, whispers=True)
    for told in (draft_recap(play.table), summary):
        assert told.strip().endswith(TRIAL[-1])
        assert not any(word in told for word in ("uncle", "innocent", "drowns", "flies"))


def test_an_oath_that_was_left_out_of_the_chronicle_is_not_called_open():
    play = Evening.begin()
    sworn = play.do("SwearOath", by="Doran", to="Ferrywoman", text="I will mend the sluice")
    tell(play, FLOOD[0])
    assert "mend the sluice" in draft_recap(play.table)
    play.do("Revise", line=f"{sworn.number}-0", left_out=True)
    assert "mend the sluice" not in draft_recap(play.table)


@pytest.mark.parametrize(
    ("language", "intent", "told"),
    [
        ("en", "Shut the sluice", "Ana manages to shut the sluice."),
        ("en", "I shut the sluice", "Ana: “I shut the sluice.” It works."),
        ("en", "Nobody gets wet", "Ana: “Nobody gets wet.” It works."),
        ("en", "Revenge is sweet", "Ana: “Revenge is sweet.” It works."),
        ("en", "Safe passage", "Ana: “Safe passage.” It works."),
        ("es", "Shut the sluice", "Ana: «Shut the sluice.»"),
    ],
)
def test_an_intent_is_made_part_of_a_sentence_only_where_it_fits(language, intent, told):
    tell(town := RiverTown(), *FLOOD)
    town.plan("Ana", "avoid", "consensus", 4, intent=intent)
    town.roll("Ana", 7)
    with speaking(language):
        assert told in draft_recap(town.table)


def test_a_rolls_target_is_named_only_if_nothing_else_names_them():
    play = Evening.begin()
    play.roll("Mei", "move-with-intention", 6, 6, doing="slip past him", target="Magistrate")
    assert "Facing Magistrate, Mei manages to slip past him." in draft_recap(play.table)
    tell(play, "The Magistrate grabs at the air.")
    assert "Facing" not in draft_recap(play.table)


def test_a_clock_is_announced_only_if_nothing_has_happened_since_it_ticked(play):
    tell(play, *FLOOD)
    play.do("StartClock", name="The town drowns", steps=4)
    clock = next(one for one in play.table.state.all(Clock) if one.name == "The town drowns")
    play.do("TickClock", clock=clock.id)
    assert draft_recap(play.table).endswith(f"{FLOOD[-1]} Time is running out: “The town drowns”.")
    tell(play, "The water falls, and the town is safe.")
    assert "drowns" not in draft_recap(play.table)


def test_an_earlier_evenings_oath_comes_first_and_is_not_called_unkept():
    play = Evening.begin()
    play.do("SwearOath", by="Doran", to="Ferrywoman", text="I will mend the sluice")
    play.do("EndSession")
    play.do("StartSession")
    tell(play, *FLOOD)
    background = draft_recap(play.table).split("\n\n")[0]
    assert background.endswith("Earlier, Doran swore to Ferrywoman: “I will mend the sluice”.")


def crowd(play, first):
    """More lines than a recap has room for, each of them worth telling."""
    goods = ("barley", "timber", "copper", "linen", "honey", "wool", "salt", "tallow", "hides")
    for number in range(first, first + 20):
        load, town = goods[number % 9], f"{chr(97 + number % 26)}{chr(97 + number // 26)}" * 3
        tell(play, f"Mei and Doran haul {load} to {town}ford, by {town[::-1]}mere and x{town}.")


def test_a_bargain_is_told_with_its_terms_before_the_line_that_speaks_of_it():
    play = Evening.begin()
    crowd(play, 0)
    tell(play, "A toll of one child, forever.")
    play.do("Say", text="Agreed.", speaker="Mei", anyway=True)
    play.do("SwearOath", by="Doran", to="Ferrywoman", text="Never")
    crowd(play, 20)
    play.do("Say", text="You promised what?", speaker="Doran", anyway=True)
    recap = draft_recap(play.table)
    assert "A toll of one child, forever. Mei: “Agreed.”" in recap
    assert recap.endswith("Doran: “You promised what?”")
    assert "Doran swears to Ferrywoman: “Never”." in recap
    assert recap.count("haul") < 20


def test_a_thing_that_the_ending_speaks_of_is_brought_in_first():
    play = Evening.begin()
    crowd(play, 0)
    tell(play, "A boot is lost.")
    crowd(play, 20)
    tell(play, "The Magistrate picks up the boot.")
    assert "A boot is lost." in draft_recap(play.table)


def test_an_export_words_each_entry_once(monkeypatch):
    tell(town := RiverTown(), *FLOOD * (SECTION_LENGTH // len(FLOOD) + 2), *TRIAL)
    worded, word = Counter(), Teller._worded

    def counted(teller, entry):
        worded[entry.number] += 1
        return word(teller, entry)

    monkeypatch.setattr(Teller, "_worded", counted)
    monkeypatch.setattr("legendry.table.story.recap.summary.SCENE_REACH", 0)
    [summary] = summaries(town.table)
    assert summary.strip().endswith(TRIAL[-1])
    assert set(worded.values()) == {1}


def test_sentences_are_found_and_cut_in_any_script():
    assert [*sentences_of("橋が落ちた。誰も動かない。")] == ["橋が落ちた。", "誰も動かない。"]
    assert [*sentences_of("Mr. Pell nods. ((Who?)) He goes.")] == ["Mr. Pell nods.", "He goes."]
    assert within(["Ren waits.", "It is a very long and dull day.", "He dies."], 25) == (
        "Ren waits. He dies."
    )
    assert within(["Ren says «it will not rain here»"], 24) == "Ren says «it will not…»"


def test_a_long_chapter_has_one_summary_which_reaches_its_end():
    play = Evening.begin()
    tell(play, *FLOOD)
    for _turn in range(SECTION_LENGTH):
        play.do("SayAside", text="Hm.")
    tell(play, *TRIAL)
    play.do("EndSession")
    tell(play, "Nothing of this was played.")
    [summary] = summaries(play.table)
    assert FLOOD[0] in summary
    assert summary.strip().endswith(TRIAL[-1])
    assert not summaries(play.table, own_words=True)


def test_a_summary_on_the_screen_follows_play_and_revisions():
    last = tell(town := RiverTown(), *FLOOD, *TRIAL)
    pages = Pages(town.table, "host")

    def summary():
        return next(one.text for one in pages.page(1, Choices()).blocks if one.kind == "summary")

    assert summary().endswith(TRIAL[-1])
    town.do("Revise", line=f"{last.number}-0", wording="Rain puts the fire out.")
    assert summary().endswith("Rain puts the fire out.")
    tell(town, "The doors burst open.")
    assert summary().endswith("The doors burst open.")


def test_a_summarys_words_stay_text():
    tell(town := RiverTown(), *FLOOD, *TRIAL, "A sign says <script>run</script>.")
    assert "<script>run" not in "".join([*as_html(town.table), *summaries(town.table)])
    assert "&lt;script&gt;run" in summaries(town.table)[0]


def test_the_postcard_starts_with_the_evenings_best_lines_and_its_ending(play):
    tell(play, *FLOOD, *TRIAL, "brb")
    best = {one.key for one in best_lines(play.table)}
    ticked = [one.sentence for one in quotable(play.table) if one.key in best]
    assert (len(ticked), ticked[0], ticked[-1]) == (3, FLOOD[0], TRIAL[-1])


def test_a_recap_reads_only_the_end_of_a_long_log_and_only_once(monkeypatch):
    tell(town := RiverTown(), *FLOOD * 10)
    read, newest_first = [], previously.newest_first

    def counted(table, history, until):
        for entry in newest_first(table, history, until):
            read.append(entry.number)
            yield entry

    monkeypatch.setattr(previously, "newest_first", counted)
    monkeypatch.setattr(previously, "MOST_ENTRIES", 10)
    monkeypatch.setattr("legendry.table.story.recap.summary.SCENE_REACH", 5)
    assert draft_recap(town.table) == draft_recap(town.table)
    assert len(read) == 15
