"""What is open stays open until it is answered, waived or undone, and can always be answered."""

import json
from contextlib import suppress
from random import Random

import pytest

from legendry import Refusal, Table
from legendry.rules.decisions import waiting_for
from legendry.rules.elements.heroes.characters import party
from legendry.rules.elements.heroes.known_moves import known_moves, moves_to_roll
from legendry.rules.elements.moves.declaring import DeclareMove
from legendry.rules.elements.moves.suggesting import our_consequences
from legendry.rules.elements.rolling import RollMove
from legendry.rules.elements.rolls import Bonus, Plan, Roll
from legendry.rules.elements.world.cast import Npc, people
from legendry.rules.elements.world.tags import SEVERITIES, Threat
from legendry.rules.refusal import Unconfirmed
from legendry.rules.state import GM
from legendry.table import Undo
from legendry.table.migrations.elements.part import Format2DiceLanded
from legendry.table.saves import import_save
from tests.rules.elements.evening import Evening
from tests.rules.elements.invariants import check
from tests.support.deciding import open_at, unanswerable, vanished
from tests.support.fuzzing import everywhere
from tests.support.released import lines_of


@pytest.fixture
def play():
    return Evening(Table.quick_start("elements", seed=1))


def decisions(table):
    return list(open_at(table.game, table.state).values())


def kinds(play):
    return [(one.kind, one.of) for one in decisions(play.table)]


def seat_of(decision):
    return "seat-mc" if decision.of == GM else f"seat-{decision.of}"


def kept(play, *roll, **plan):
    id = play.roll(*roll, **plan).id
    play.do("Keep", roll=id)
    return id


def again(command):
    """A second tap on the same control."""
    return command.but(id=f"{command.id}-again")


@pytest.fixture
def watched(monkeypatch):
    """Every request to any table is checked. The kinds of Decision that were met are gathered."""
    submit_all, met = Table.submit_all, set()

    def checked(table, seat, requests, **options):
        before = table.state
        entries = submit_all(table, seat, requests, **options)
        if before.things:
            assert vanished(table.game, before, requests[0], table.state) == [], requests
            assert unanswerable(table) == [], requests
            met.update(one.kind for one in decisions(table))
        return entries

    monkeypatch.setattr(Table, "submit_all", checked)
    return met


@pytest.mark.exhaustive
def test_no_command_closes_a_decision_that_it_does_not_answer(watched):
    events = set()
    for table, _before, entry in everywhere("elements", seed=3, steps=12):
        events |= {
            type(one).__name__ for one in table.entries(9 if entry else 1) for one in one.events
        }
    assert {"roll", "result", "trouble", "threat", "claim", "qualify"} <= watched
    assert {"RollReopened", "LetGo", "TagAverted", "ChoiceMade", "RequestJudged"} <= events


def something_new(table, random):
    state = table.state
    hero = random.choice(party(state)).id
    others = [one.id for one in people(state) if one.id != hero]
    plan = Plan(move=random.choice([*moves_to_roll(state, hero)]), target=random.choice(others))
    if plan.move == "help" and state.all(Roll):
        plan = plan.but(helps=random.choice(state.all(Roll)[-4:]).id)
    kind = random.choice([RollMove, RollMove, DeclareMove])
    return f"seat-{hero}", kind(character=hero, plan=plan)


@pytest.mark.parametrize("seed", range(3))
def test_play_from_the_options_alone_loses_nothing_while_others_keep_rolling(seed, watched):
    table, random = Table.quick_start("elements", seed=seed), Random(seed)
    for _step in range(150):
        if random.random() < 0.45 or not decisions(table):
            seat, command = something_new(table, random)
            with suppress(Refusal):
                table.submit_all(seat, [command], and_foregone=True)
        else:
            decision = random.choice(decisions(table))
            for option in decision.options:
                assert table.why_not(seat_of(decision), option.command) is None, option
            option = random.choice(decision.options)
            table.submit_all(seat_of(decision), [option.command], and_foregone=True)
            assert table.why_not(seat_of(decision), again(option.command)), option
        check(table.state)
    assert {"roll", "result", "trouble", "tag", "threat"} <= watched

    while still_open := decisions(table):
        table.submit(seat_of(still_open[0]), random.choice(still_open[0].options).command)
    assert {roll.phase for roll in table.state.all(Roll)} == {"finished"}
    for hero in party(table.state):
        table.submit("host", RollMove(character=hero.id, plan=Plan(move="meditate")))
    assert len(table.state.all(Roll)) == len(party(table.state))


def test_all_the_waiving_options_can_be_sent_together(play):
    kept(play, "Suyin", "stand-fast", 1, 1)
    kept(play, "Borro", "commit-open-violence", 6, 6, target="npc-captain")
    play.do("DeclareMove", character="Tam", plan={"move": "meditate"})
    play.do("ClaimChakra", "Suyin", character="Suyin", chakra="reckless")
    waivers = [one.command for d in decisions(play.table) for one in d.options if one.waives]
    assert len(waivers) == 4
    play.table.submit_all("host", waivers)
    assert kinds(play) == []


def test_a_miss_questions_and_a_tag_outlast_the_next_roll_and_a_help(play):
    kept(play, "Suyin", "stand-fast", 1, 1)
    play.roll("Suyin", "observe-carefully", 4, 3)
    play.choose("next")
    kept(play, "Suyin", "stand-fast", 6, 6)
    kept(play, "Suyin", "help", 6, 6, target="Tam")
    owed = [("trouble", GM), ("answer", GM), ("tag", "pc-suyin")]
    assert kinds(play) == [("roll", "pc-tam"), *owed]


def test_dice_from_format_2_still_drop_what_they_dropped(play):
    kept(play, "Suyin", "stand-fast", 1, 1)
    play.do("DeclareMove", character="Suyin", plan={"move": "meditate"})
    before = play.state
    [landed] = play.do("RollMove", character="Suyin", plan={"move": "meditate"}).events
    old = Format2DiceLanded.model_validate(landed.model_dump())
    assert [one.kind for one in open_at(play.table.game, old.apply(before)).values()] == ["result"]


@pytest.mark.parametrize("last", ["RollDeclared", "DiceLanded", "TagThreatened"])
def test_what_format_2_left_half_done_can_be_finished(last, tmp_path):
    saves = (lines_of(f"format-2/elements-seeded-{n}") for n in (1, 2))
    saves = [*saves, lines_of("format-1/elements-wandered")]
    lines, count = next(
        (lines, count)
        for lines in saves
        for count, line in enumerate(lines)
        if [one["is"] for one in json.loads(line).get("events", [])][-1:] == [last]
    )
    ending = json.dumps({**json.loads(lines[-1]), "entries": count})
    (tmp_path / "save").write_text("\n".join([*map(str.strip, lines[: count + 1]), ending]))
    table = import_save(tmp_path / "save", tmp_path)
    table.pause(False)
    assert decisions(table)
    while still_open := decisions(table):
        table.submit("host", still_open[0].options[0].command)
    assert {roll.phase for roll in table.state.all(Roll)} <= {"finished"}


@pytest.mark.parametrize("since", ["RollMove", "CancelRoll"])
@pytest.mark.parametrize("late", ["RollMove", "DeclareMove"])
def test_a_late_tap_on_a_declared_roll_never_reaches_the_next(play, since, late):
    plan = {"character": "Suyin", "plan": {"move": "meditate"}}
    first = play.do("DeclareMove", **plan).events[0].roll.id
    play.do(since, roll=first, **(plan if since == "RollMove" else {}))
    play.do("DeclareMove", **plan)
    with pytest.raises(Refusal, match="made or called off already"):
        play.do(late, roll=first, **plan)


def test_a_declared_help_stays_when_the_helper_rolls_something_else(play):
    helped = play.roll("Suyin", "stand-fast", 3, 3).id
    play.do("DeclareMove", character="Borro", plan={"move": "help", "helps": helped})
    kept(play, "Borro", "stand-fast", 6, 6)
    [help] = decisions(play.table)
    play.table.submit("host", help.options[0].command.but(dice=(6, 6)))
    play.on_last("Keep")
    kept(play, "Borro", "stand-fast", 6, 6)
    assert play.state.thing(helped).total == 8
    with pytest.raises(Refusal, match="one try"):
        play.roll("Borro", "help", 6, 6, helps=helped)


def test_a_helper_does_not_keep_their_friends_roll(play):
    helped = play.roll("Suyin", "stand-fast", 3, 3).id
    help = RollMove(character="pc-borro", plan=Plan(move="help", helps=helped), dice=(6, 6))
    play.table.submit_all("seat-pc-borro", [help], and_foregone=True)
    assert kinds(play) == [("result", "pc-suyin")]


@pytest.mark.parametrize("ending", ["FulfilOath", "ReleaseOath"])
def test_an_oath_that_ends_takes_the_roll_to_break_it_along(play, ending):
    play.do("DeclareMove", character="Suyin", plan={"move": "break-oath", "oath": "oath-suyin"})
    play.do(ending, oath="oath-suyin")
    assert kinds(play) == []


def test_a_declared_roll_can_be_made_after_its_target_has_left(play):
    play.do("DeclareMove", character="Suyin", plan={"move": "speak-honorably", "target": "Tam"})
    play.do("SetPresence", character="Tam", presence="absent")
    assert play.table.submit("Suyin", decisions(play.table)[0].options[0].command)


def test_the_table_does_not_wait_for_a_hero_who_is_away(play):
    play.do("PlaceTag", bearer="Tam", text="Wet")
    play.do("SetPresence", character="Tam", presence="absent")
    assert (kinds(play), waiting_for(decisions(play.table))) == ([("threat", "pc-tam")], set())


def test_decisions_outlast_a_scene_and_a_session_and_are_let_go_only_after_asking(play):
    kept(play, "Suyin", "stand-fast", 1, 1)
    play.roll("Tam", "move-with-intention", 6, 6)
    play.do("MoveScene", place="place-barge")
    play.do("EndSession")
    play.do("StartSession")
    assert kinds(play) == [("result", "pc-tam"), ("trouble", GM)]
    kept(play, "Borro", "stand-fast", 1, 1)
    with pytest.raises(Unconfirmed, match="2 cards from earlier sessions"):
        play.do("EndSession")
    play.do("EndSession", anyway=True)
    assert [one.asks for one in decisions(play.table)] == [
        "Borro missed. What happens now? (Borro: Stand Fast)"
    ]


def test_an_answered_miss_that_is_amended_to_another_miss_is_not_asked_again(play):
    roll = kept(play, "Suyin", "stand-fast", 1, 1)
    play.do("Settle", owed=play.owed()[0].id, words="You slip.")
    play.do("Amend", "Suyin", roll=roll, plan={"move": "stand-fast", "stat": "fluid"})
    assert (play.last.total, play["Suyin"].chi, kinds(play)) == (4, 1, [])


@pytest.mark.parametrize("answered", [True, False])
def test_a_miss_that_is_amended_to_a_success_gives_its_chi_back(play, answered):
    roll = kept(play, "Suyin", "stand-fast", 3, 3)
    if answered:
        play.tag("Suyin", "Wet", owed=play.owed()[0].id)
    before = play.state
    entry = play.do("Amend", "Suyin", roll=roll, plan={"move": "stand-fast", "stat": "fluid"})
    play.do("Keep", roll=roll)
    assert (play.last.tier, play["Suyin"].chi) == ("partial", 0)
    assert [owed.rule for owed in play.owed()] == ["stand-fast"]
    assert len(play.tags("Suyin")) == answered
    play.table.submit("host", Undo(entry=entry.number))
    assert play.state == before


def test_amending_takes_back_a_bonus_and_offers_the_choice_afresh(play):
    roll = play.roll("Suyin", "move-with-intention", 3, 3).id
    play.choose("bonus")
    play.do("Amend", roll=roll, plan={"move": "move-with-intention", "extra": 2})
    assert (play.state.all(Bonus), play.last.chosen, play.last.tier) == ([], (), "full")


@pytest.mark.parametrize(("typed", "meant"), [(" captain REN", "npc-captain"), ("Tam", "pc-tam")])
def test_a_typed_name_means_whoever_has_it(play, typed, meant):
    cast = play.state.all(Npc)
    assert play.roll("Suyin", "speak-honorably", 3, 3, new_npc=typed).plan.target == meant
    assert play.state.all(Npc) == cast


def test_a_typed_name_does_not_give_away_someone_hidden(play):
    assert play.roll("Suyin", "speak-honorably", 3, 3, new_npc="Jin").plan.target != "npc-jin"


def moves(play):
    return [str(known.move.name) for known in known_moves(play.state, "pc-suyin")]


@pytest.mark.parametrize("granted", [True, False])
def test_a_sub_playbooks_move_waits_for_the_mc_and_costs_nothing_until_then(play, granted):
    play.do("GainChi", character="Suyin", amount=5)
    asking = {"character": "Suyin", "improvement": "move", "move": "ask-the-sky", "anyway": True}
    play.do("Improve", "Suyin", **asking)
    with pytest.raises(Refusal, match="asked about that move already"):
        play.do("Improve", "Suyin", **asking)
    [asked] = decisions(play.table)
    assert (asked.of, play["Suyin"].chi, "Ask the Sky" in moves(play)) == (GM, 5, False)
    play.table.submit("MC", asked.options[0 if granted else 1].command)
    assert (play["Suyin"].chi, "Ask the Sky" in moves(play)) == (0 if granted else 5, granted)


def test_a_request_that_can_no_longer_be_paid_for_can_only_be_refused(play):
    play.do("GainChi", character="Suyin", amount=5)
    play.do("Improve", "Suyin", character="Suyin", improvement="move", move="ask-the-sky")
    play.do("Improve", "Suyin", character="Suyin", improvement="fortune")
    assert [one.waives for one in decisions(play.table)[0].options] == [True]


def test_a_move_typed_from_a_sub_playbook_waits_for_the_mc_once(play):
    play.do("WriteMove", "Suyin", character="Suyin", name="Mend", source="Doctor")
    assert "Mend" not in moves(play)
    play.table.submit("MC", decisions(play.table)[0].options[0].command)
    known = known_moves(play.state, "pc-suyin")[-1].id
    play.do("WriteMove", "Suyin", character="Suyin", known=known, name="Heal", source="Doctor")
    assert (moves(play)[-1], kinds(play)) == ("Heal", [])


def test_every_suggested_tag_on_a_hero_is_worded_for_each_severity():
    ours = our_consequences()
    tags = {one.id: one for one in ours.tags}
    for one in (idea for group in (*ours.misses, *ours.prices) for idea in group.ideas):
        if one.does.startswith("tag") and one.about != "example":
            assert one.tag in tags, one.id
        if one.tag and (one.does == "tag-hero" or one.about in ("friend", "aimed-hero")):
            worded = {str(getattr(tags[one.tag], severity)) for severity in SEVERITIES}
            assert len(worded - {""}) == 3, one.id


@pytest.mark.parametrize(
    ("landed", "threatened", "tag"),
    [(0, 0, "Winded"), (1, 0, "Cracked rib"), (2, 0, "Knocked senseless"), (0, 1, "Cracked rib")],
)
def test_a_suggested_tag_suits_the_slot_that_it_will_take(play, landed, threatened, tag):
    for number in range(landed):
        play.tag("Suyin", f"Hurt {number}")
    for _ in range(threatened):
        play.do("PlaceTag", bearer="Suyin", text="Hurt")
    kept(play, "Suyin", "commit-open-violence", 1, 1, target="npc-captain")
    play.do("BringConsequence", owed=play.owed()[0].id, consequence="blow-1", subject="npc-captain")
    assert str(play.state.all(Threat)[-1].text) == tag


@pytest.mark.parametrize(("dice", "priced"), [((4, 4), True), ((1, 1), False)])
def test_a_success_is_offered_prices_and_a_miss_consequences(play, dice, priced):
    kept(play, "Suyin", "stand-fast", *dice)
    suggested = {one.command.consequence for one in decisions(play.table)[0].options[:3]}
    prices = {one.id for group in our_consequences().prices for one in group.ideas}
    assert suggested <= prices if priced else not suggested & prices
