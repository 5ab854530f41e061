"""Changing one's mind: corrections, Help that has been given, and what undo leaves standing."""

import pytest

from legendry import Refusal, Table
from legendry.lessons.claims import resolved
from legendry.rules.elements.book import RULES
from legendry.rules.elements.heroes.known_moves import known_moves
from legendry.rules.elements.rolls import Roll, rolls_of
from legendry.rules.elements.ties.oaths import Oath
from legendry.rules.refusal import Unconfirmed
from legendry.table import Entangled, Undo
from legendry.table.story.telling import gist
from legendry.words import later, speaking
from tests.rules.elements.evening import Evening
from tests.rules.elements.situations import MAKING


@pytest.fixture
def play():
    return Evening(Table.quick_start("elements"))


def test_a_typed_move_comes_before_the_one_that_was_ticked(play):
    play.do("GainChi", character="Suyin", amount=5)
    play.do("Improve", character="Suyin", improvement="move", move="ask-the-sky", text="Feint")
    assert [str(known.move.name) for known in known_moves(play.state, "pc-suyin")][-1] == "Feint"


def test_amending_takes_up_a_corrected_stat_and_says_so(play):
    play.roll("Suyin", "stand-fast", 3, 3)
    play.do("Override", thing="Suyin", field="stats", key="solid", value=2)
    entry = play.on_last("Amend", plan={"move": "stand-fast"})
    assert (play.last.total, play.last.tier) == (8, "partial")
    assert gist(entry, play.table.view()).endswith("with +2 Solid in place of 0 Solid")


def test_a_step_on_a_track_stays_a_step_when_an_earlier_gain_is_taken_back(play):
    claim = play.do("ClaimChakra", character="Suyin", chakra="reckless")
    play.do("StepTrack", thing="Suyin", field="chi", by=1)
    play.table.submit("host", Undo(entry=claim.number))
    assert play["Suyin"].chi == 1


def test_respect_that_a_roll_added_cannot_be_undone_from_under_it(play):
    play.do("SwearOath", by="Tam", to="Suyin", text="I will return")
    kept = play.do("FulfilOath", oath=play.state.all(Oath)[-1].id)
    play.roll("Tam", "speak-honorably", 3, 3, target="Suyin")
    assert play.last.total == 8
    with pytest.raises(Entangled, match="Speak Honorably"):
        play.table.submit("host", Undo(entry=kept.number))


@pytest.mark.parametrize("settled", [True, False])
def test_help_stays_with_the_roll_that_it_was_given_to(play, settled):
    attack = {"move": "commit-open-violence", "target": "npc-captain"}
    play.do("DeclareMove", character="Suyin", plan=attack)
    play.roll("Tam", "help", 6, 6, target="Suyin")
    help = play.last.id
    if settled:
        play.do("Keep", roll=help)
    play.do("SwearOath", by="Suyin", to="npc-captain", text="I will not fight")
    broken = play.roll("Suyin", "break-oath", 3, 3, oath=play.state.all(Oath)[-1].id)
    assert not broken.helped
    if not settled:
        play.do("Keep", roll=help)
    assert play.roll("Suyin", attack["move"], 3, 3, target=attack["target"]).helped


def test_helping_a_friends_next_move_aims_it_at_whoever_is_there(play):
    play.roll("Tam", "help", 6, 6, target="Suyin", coming="commit-open-violence")
    [coming] = rolls_of(play.state, "pc-suyin", "declared")
    assert coming.plan.target == "npc-captain"


def test_a_new_threshold_does_not_change_an_old_roll(tmp_path, monkeypatch):
    play = Evening(Table.quick_start("elements", data_dir=tmp_path))
    play.roll("Suyin", "stand-fast", 5, 5)
    play.on_last("Keep")
    monkeypatch.setitem(RULES["full"].numbers, "least", 11)
    play = Evening(Table.open(play.table.id, data_dir=tmp_path))
    assert play.state.one(Roll).tier == "full"
    assert play.roll("Suyin", "stand-fast", 5, 5).tier == "partial"


def test_another_stat_has_to_be_another(play):
    play.do("GainChi", character="Suyin", amount=10)
    play.do("Improve", character="Suyin", improvement="stat", stat="fluid")
    with pytest.raises(Refusal, match="Fluid has been raised already"):
        play.do("Improve", character="Suyin", improvement="second-stat", stat="fluid")
    assert play.do("Improve", character="Suyin", improvement="second-stat", stat="keen")


def test_fortune_follows_its_maximum_down(play):
    play.do("Override", thing="Suyin", field="max_fortune", value=1)
    assert (play["Suyin"].fortune, play["Suyin"].max_fortune) == (1, 1)
    with pytest.raises(Refusal, match="as high as it goes"):
        play.do("StepTrack", thing="Suyin", field="fortune", by=1)


def test_a_move_with_a_stat_and_no_outcomes_is_still_rolled(play):
    play.do("WriteMove", character="Suyin", name="Feint", stat="fluid")
    assert play.roll("Suyin", known_moves(play.state, "pc-suyin")[-1].id, 4, 4).tier == "full"


def test_the_first_session_asks_before_leaving_backstory_unanswered():
    play = Evening(Table.empty("elements"))
    for name, fields in MAKING:
        play.do(name, **resolved(play.state, fields))
    for _ in range(3):
        play.do("NextRound")
    with pytest.raises(Unconfirmed, match="unanswered for Mei"):
        play.do("NextRound")
    assert play.do("NextRound", anyway=True)


def test_our_own_example_is_read_in_each_seats_language(play):
    example = later("Knocked down")
    entry = play.do("PlaceTag", bearer="npc-captain", text=example.model_dump())
    with speaking("es"):
        assert "Knocked" not in gist(entry, play.table.view("Tam"))
    assert "“Knocked down”" in gist(entry, play.table.view("Tam"))


@pytest.mark.parametrize("name", ["\u200b", " \u202e\u2060 ", "\u3164", "\u2800\ufe0f"])
def test_a_name_that_cannot_be_seen_is_refused(play, name):
    with pytest.raises(ValueError, match="missing"):
        play.do("AddNpc", name=name)
    with pytest.raises(Refusal, match="left empty"):
        play.do("Override", thing="Suyin", field="name", value=name)
    with pytest.raises(Refusal, match="left empty"):
        play.roll("Suyin", "stand-fast", new_npc=name)


@pytest.mark.parametrize(
    ("name", "shown"),
    [
        ("شيخ", "\u2068شيخ\u2069"),
        ("Guard\u202e", "\u2068Guard\u202e\u2069"),
        ("A\u2069B\u2067C", "\u2068AB\u2067C\u2069\u2069"),
        ("Ñandú", "Ñandú"),
        ("x" * 500, "x" * 79 + "…"),
    ],
)
def test_a_name_cannot_turn_or_swamp_the_line_around_it(play, name, shown):
    assert gist(play.do("AddNpc", name=name), play.table.view()) == f"{shown} joined the Cast"
