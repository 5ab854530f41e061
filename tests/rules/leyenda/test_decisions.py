"""A Decision ends only when it is answered, waived or undone, and can always be answered."""

from collections import Counter
from contextlib import suppress
from random import Random

import pytest

from legendry import Refusal, Table
from legendry.rules.decisions import waiting_for
from legendry.rules.leyenda.heroes.characters import party
from legendry.rules.leyenda.heroes.strikes import Threat
from legendry.rules.leyenda.legend.legend import legend
from legendry.rules.leyenda.legend.scenes import current_scene
from legendry.rules.leyenda.roles.questions import ChorusQuestion
from legendry.rules.leyenda.tests.test import Test
from legendry.rules.refusal import Unconfirmed
from legendry.rules.seats import seats_asked
from legendry.table import Undo
from legendry.table.saves import import_save
from tests.rules.leyenda.invariants import check
from tests.rules.leyenda.situations import SITUATIONS
from tests.support.deciding import open_at, unanswerable, vanished
from tests.support.fuzzing import Fuzzer, laid
from tests.support.hearing import heard_by
from tests.support.released import SAVES, unpacked


def play(table, seat, request):
    """Submit it, going ahead if asked, and check that nothing open was lost by it."""
    before = table.state
    try:
        table.submit(seat, request)
    except Unconfirmed:
        table.submit(seat, request := request.but(anyway=True))
    assert vanished(table.game, before, request, table.state) == [], request
    assert unanswerable(table) == []
    check(table.state)


@pytest.mark.parametrize("seed", [0, *(pytest.param(n, marks=pytest.mark.slow) for n in (1, 2, 3))])
@pytest.mark.exhaustive
def test_no_command_from_any_situation_loses_a_decision(seed):
    random, accepted = Random(seed), Counter()
    for aims, situation in SITUATIONS:
        table = laid("leyenda", situation, seed=random.randrange(999))
        fuzzer = Fuzzer(table, random, accepted)
        for step in range(12):
            seat, command = fuzzer.next(() if step else aims.split())
            with suppress(Refusal):
                play(table, seat, command)
                accepted[type(command).__name__] += 1
    assert len(accepted) > 60


def interruption(table, random):
    """Something that nobody was asked for, whatever else is open."""
    hero, other = (random.choice(party(table.state)).id for _ in range(2))
    name, fields = random.choice(
        [
            ("RollTest", {"character": hero}),
            ("RollTest", {"character": hero}),
            ("ShapeTest", {"character": hero, "trait": True, "target": other}),
            ("JoinTest", {"character": hero, "other_character": other}),
            ("JoinTest", {"character": hero, "other_character": other, "opposing": True}),
            ("GiveStrike", {"character": hero, "ability": "ritual", "pending": True}),
            ("AskChorus", {"text": "Who saw it?"}),
        ]
    )
    return table.game.commands[name](**fields)


def play_from_the_options(table, random, steps, interrupting):
    """Yields each Decision that is answered. Every option has to suit the seat that is asked."""
    for _step in range(steps):
        decisions = list(open_at(table.game, table.state).values())
        if not decisions:
            return
        if current_scene(table.state) and random.random() < interrupting:
            with suppress(Refusal):
                play(table, "host", interruption(table, random))
            continue
        [decision] = random.choices(decisions, [1 if one.optional else 12 for one in decisions])
        seat = min(seats_asked(table.state, [decision.of]), default="host")
        theirs = {one.key: one for one in table.game.decisions(table.view(seat))}
        if decision.key in theirs:  # It is not, once they have sealed their choice.
            options = theirs[decision.key].options
            assert all(
                isinstance(table.why_not(seat, o.command), Unconfirmed | None) for o in options
            )
            play(table, seat, random.choice([options[0], random.choice(options)]).command)
            yield decision


def test_answering_from_the_options_loses_nothing_while_other_heroes_keep_testing():
    kinds = set()
    for seed in range(3):
        table = Table.quick_start("leyenda", seed=seed)
        kinds |= {one.kind for one in play_from_the_options(table, Random(seed), 120, 0.4)}
    assert kinds >= {"terms", "test", "die", "failure", "again", "price", "threat", "question"}


def test_the_options_alone_lead_from_an_empty_table_to_the_end_of_the_legend():
    table, random = Table.empty("leyenda", seed=1), Random(3)
    kinds = {one.kind for one in play_from_the_options(table, random, 400, 0)}
    assert legend(table.state).phase == "told"
    assert kinds >= {"making", "opening", "verdict", "last-scene", "archetype", "pattern"}


@pytest.mark.parametrize(
    "save", [save for save in SAVES if "leyenda" in save and "format-3" not in save]
)
def test_a_released_table_waits_for_no_old_failure_and_plays_on(save, tmp_path):
    table = import_save(unpacked(f"{save}.jsonl", tmp_path / "save"), tmp_path)
    table.pause(False)
    assert not {"failure", "question"} & {
        one.kind for one in open_at(table.game, table.state).values()
    }
    assert unanswerable(table) == []
    assert [*play_from_the_options(table, Random(1), 8, 0)] or legend(table.state).phase == "told"


def test_a_new_roll_keeps_all_that_earlier_ones_left_open(town):
    town.plan("Ana", "avoid", trait=True)
    town.roll("Ana", 1, 8)
    town.keep("Ana", legendary=True)
    town.plan("Ana", trait=True)
    town.roll("Ana", 1, 1)
    town.roll("Ana", 1)
    kinds = ("negative", "die", "failure")
    assert town.open(*kinds) == [("failure", "gm"), ("die", "Ana"), ("negative", "gm")]


def test_a_failure_waits_for_the_director_who_describes_it_once(town):
    town.roll("Ana", 1)
    assert waiting_for(town.decisions("Ana")) == {"gm"}
    with pytest.raises(Refusal, match="Director has yet to say"):
        town.then("CarryOn", by="Ana")
    town.then("DescribeFailure", by="Director", text="The rope parts", ability="ritual")
    with pytest.raises(Refusal, match="described already"):
        town.then("DescribeFailure", by="Director", ability="ritual")
    assert (town.strikes(), waiting_for(town.decisions())) == ({"Ana": {"ritual": 1}}, set())
    assert "The rope parts" in heard_by(town.table, "Ana")


def test_a_test_can_still_be_amended_once_its_result_has_been_put_into_words(town):
    town.plan("Ana", "avoid", "ritual", 8, trait=True)
    town.roll("Ana", 5, 8)
    town.keep("Ana", legendary=True)
    town.meet("NameConsequence", text="Someone saw")
    town.then("AmendTest", character="Ana", ability="ritual", intent_class="avoid", difficulty=8)
    town.then("DescribeFailure", text="The rope parts")
    town.then("AmendTest", character="Ana", ability="ritual", intent_class="avoid", difficulty=4)
    assert (town.test.outcomes, town.insights(), town.open("failure")) == (("success",), {}, [])


def test_answered_tests_do_not_pile_up(town):
    for _ in range(20):
        town.roll("Ana", 1)
        town.then("DescribeFailure")
    assert len(town.state.all(Test)) == 1


def test_a_test_that_is_forced_on_a_hero_leaves_the_one_that_they_were_setting_up(town):
    town.roll("Ana", 1)
    town.then("AskToTryAgain", character="Ana")
    town.plan("Ana", intent="Ring the bell")
    own = town.declared("Ana")
    town.meet("NameConsequence")
    town.do("GiveStrike", character="Ana", ability="ritual", pending=True)
    town.do("FaceThreat", threat=town.state.one(Threat).id, aim="avoid")
    town.do("ShapeTest", character="Ana", trait=True)
    assert town.open("test") == [("test", "Ana")] * 3
    town.do("RollTest", "Ana", character="Ana", test=own.id, dice=[9])
    assert (town.test.plan, len(town.open("test"))) == (own.plan, 2)


@pytest.mark.parametrize(
    ("command", "fields"),
    [
        ("ShapeTest", {"intent": "Too late"}),
        ("JudgeTest", {"difficulty": 10}),
        ("RollTest", {}),
        ("StepOut", {}),
        ("SkipTest", {}),
        ("JoinTest", {"character": "Beto", "other_character": "Ana"}),
    ],
)
@pytest.mark.parametrize("another", [False, True])
def test_a_late_tap_neither_starts_a_test_nor_lands_on_the_next(town, command, fields, another):
    town.plan("Ana")
    first = town.declared("Ana").id
    town.do("StepOut", character="Ana")
    if another:
        town.plan("Ana")
    with pytest.raises(Refusal, match="That Test is over"):
        town.do(command, test=first, **{"character": "Ana", **fields})


def test_a_late_tap_closes_no_later_scene_and_ends_no_later_act(town):
    def taps():
        return [option.command for one in town.decisions() for option in one.options]

    def refused(commands):
        return all(town.table.why_not("host", command) for command in commands)

    closings = taps()
    town.do("CloseScene")
    openings = [one for one in taps() if type(one).__name__ == "OpenScene"]
    town.do("OpenScene")
    assert refused(closings[:-1])
    town.do("CloseScene")
    assert refused(openings)
    town.do("EndAct", anyway=True)
    verdicts = taps()
    town.do("RuleOnPremise", answered=False)
    begin = taps()[0]
    town.do("BeginAct")
    with pytest.raises(Refusal, match="another part"):
        town.table.submit("host", closings[-1].but(anyway=True))
    town.do("EndAct", anyway=True)
    assert refused(verdicts)
    town.do("RuleOnPremise", answered=False)
    assert refused([begin])


@pytest.mark.parametrize(
    ("command", "fields"), [("CloseScene", {}), ("EndAct", {"leaving_out": True})]
)
def test_closing_asks_first_and_hands_a_typed_intent_back(town, command, fields):
    town.roll("Beto", 1)
    town.do("ShapeTest", "Ana", character="Ana", intent="Grab the ro")
    with pytest.raises(Unconfirmed, match=r"for Ana has not been rolled.*for Beto still waits"):
        town.do(command, **fields)
    town.do(command, anyway=True)
    assert town.open("test", "terms", "failure") == []
    assert "Ana's Test is not rolled: “Grab the ro”" in heard_by(town.table, "Ana")


def test_all_the_waivers_can_be_sent_together(town):
    town.plan("Ana", "avoid", "ritual")
    town.join("Beto", "Ana", "violence", "avoid")
    town.roll("Ana", 5, 5)
    town.then("BreakTie", way="again")
    town.plan("Ana", "eliminate", trait=True, target="Beto")
    town.roll("Ana", 1, 8)
    town.keep("Ana", legendary=True)
    town.plan("Cruz")
    town.join("Beto", "Cruz", "ritual")
    town.roll("Cruz", 1, 1)
    town.keep("Cruz")
    town.do("ShapeTest", character="Ana")
    town.do("AskChorus", text="Who saw?")
    waivers = [o.command for one in town.decisions() for o in one.options if o.waives]
    town.table.submit_all("host", waivers)
    assert [one.kind for one in town.decisions()] == ["scene"]


def test_a_sealed_choice_changes_no_other_seats_decisions(town):
    def listed():
        seats = ("host", "Director", "Ana", "Chorus")
        return [
            (one, [(o.label, o.command.model_dump(exclude={"id"})) for o in one.options])
            for seat in seats
            for one in town.decisions(seat)
        ]

    town.do("SetHouseRule", rule="charm-timing", setting="blind")
    town.learn("Beto", "avoid")
    town.plan("Ana", "eliminate", "ritual", trait=True, ready=True)
    town.join("Beto", "Ana", "practice", "avoid", trait=True, ready=True)
    before = listed()
    town.do("ShapeTest", "Beto", character="Beto", charm=True)
    assert listed() == before
    town.roll("Ana", 6, 1, 4, 1)
    before = listed()
    town.keep("Beto", by="Beto")
    assert listed() == before


def test_a_die_can_still_be_kept_when_the_insights_that_made_it_a_choice_are_spent(town):
    town.learn("Ana", "influence")
    town.roll("Ana", 4)
    first = town.test.id
    town.roll("Ana", 4)
    town.keep("Ana", charm=True)
    [decision] = [one for one in town.decisions() if one.about == first]
    [only] = decision.options
    town.table.submit("Ana", only.command)
    assert town.state.thing(first).outcomes == ("failure",)


def test_questions_to_the_chorus_wait_and_each_answer_goes_with_its_own(town):
    for text in ("Who saw?", "Who tells?"):
        town.do("AskChorus", "Director", text=text)
    first, second = town.state.all(ChorusQuestion)
    town.do("CloseScene")
    answer = town.do("Speak", "Chorus", answering=second.id, text="The baker")
    assert answer.events[0].question == "Who tells?"
    assert [one.about for one in town.decisions() if one.kind == "question"] == [first.id]
    with pytest.raises(Refusal, match="no longer open"):
        town.do("Speak", "Chorus", answering=second.id)
    town.table.submit("Chorus", Undo())
    assert town.open("question") == [("question", "chorus")] * 2
