"""The chair changes hands, and Undo treats a roll with Legendry's answer as one action."""

from random import Random

import pytest

from legendry import Table
from legendry.rules.adventure.shelf import ready_made
from legendry.rules.chair.chair import chair_of, offers_of
from legendry.rules.chair.handing_over import AskAboutChair, TakeChair
from legendry.rules.chair.playing import LetLegendryRun, TryApproach
from legendry.rules.overrides import Override
from legendry.rules.refusal import Refusal
from legendry.rules.registry import GAMES
from legendry.rules.state import GM
from legendry.rules.table_settings import SetHouseRule
from legendry.rules.talk import Say
from legendry.table import Entangled, Undo
from tests.support.alone import run_by_legendry
from tests.support.screen import seated

pytestmark = pytest.mark.parametrize("game", GAMES)


def players(table):
    return [seat for seat in table.seats[1:] if seat.characters]


def calls_it_off(table, seat, command):
    events = table.foresee(seat.id, command)
    return any(type(one).__name__ in ("RollCancelled", "TestCalledOff") for one in events)


def try_an_approach(table, seat, seed=0):
    """Roll an approach as that seat, and make every choice until Legendry has answered."""
    random, hero = Random(seed), seat.characters[-1]
    offers = (one for one in offers_of(table.state).approaches if hero in one.heroes)
    offer = max(offers, key=lambda one: one.is_rolled)
    command = TryApproach(character=hero, approach=offer.id)
    while command:
        table.submit_all(seat.id, [command], and_foregone=True)
        due = (one for one in table.game.decisions(table.view(seat.id)) if not one.optional)
        first = next((one for one in due if one.of == hero and one.kind != "spotlight"), None)
        options = [one.command for one in first.options] if first else []
        options = [one for one in options if not calls_it_off(table, seat, one)]
        command = options and random.choice(options)
    assert hero in offers_of(table.state).acted


def test_playing_alone_is_one_entry_that_undo_cannot_reach(game):
    table = Table.play_alone(game)
    assert chair_of(table.state).alone and offers_of(table.state).approaches
    assert len(table.game.characters(table.state)) == table.history.newest == 1
    with pytest.raises(Refusal, match="nothing to undo"):
        table.submit("host", Undo())


def test_an_unknown_hero_leaves_no_table(game, tmp_path):
    with pytest.raises(Refusal, match="This story's heroes are"):
        Table.play_alone(game, hero="nobody", data_dir=tmp_path)
    assert not [*tmp_path.rglob("*.sqlite*"), *tmp_path.glob("tables/*")]


@pytest.mark.parametrize("seed", range(6))
def test_a_roll_its_choices_and_the_answer_are_one_undo(game, seed):
    table = Table.play_alone(game, seed=seed)
    before, host = table.state, table.seats[0]
    try_an_approach(table, host, seed)
    after = table.state
    events = [event for entry in table.history.entries for event in entry.events]
    throws = sum(type(one).__name__ == "DiceThrown" for one in events)  # Trying Again is a new one.
    undos = []
    while table.state != before:
        undos.append(table.submit("host", Undo()))
    assert len(undos) <= max(1, throws) and not any(entry.events for entry in undos)
    for entry in reversed(undos):
        table.submit("host", Undo(entry=entry.number))
    assert table.state == after


def test_a_friends_later_action_goes_too_after_asking(game):
    table = run_by_legendry(game, ready_made(game).id, seed=2)
    before, (first, second, *_rest) = table.state, players(table)
    try_an_approach(table, first)
    rolled = table.history.newest
    try_an_approach(table, second)
    with pytest.raises(Refusal, match="not yours"):
        table.submit(second.id, Undo(entry=rolled))
    with pytest.raises(Entangled) as asked:
        table.submit(first.id, Undo())
    table.submit(first.id, asked.value.together)
    assert table.state == before


def test_two_processes_answer_once(game, tmp_path):
    table = Table.play_alone(game, seed=1, data_dir=tmp_path)
    other = Table.open(table.id, data_dir=tmp_path)
    try_an_approach(table, table.seats[0])
    other.refresh()
    said = other.submit("host", Say(text="Well."))
    assert len(said.events) == 1 and other.state == table.state


@pytest.mark.parametrize("stays", [True, False])
def test_no_seat_runs_the_game_beside_legendry(game, stays):
    table = Table.quick_start(game)
    [gm] = [seat.id for seat in table.seats[1:] if seat.is_gm]
    table.submit("host", LetLegendryRun(staying=(gm,) if stays else ()))
    for seat in (gm, *(one.id for one in table.seats)):
        assert not (table.view(seat).seat.is_gm or table.view(seat).seat.sees_secrets)
    assert (gm in [one.id for one in table.seats]) == stays
    with pytest.raises(Refusal, match="not yours"):
        table.submit("host", Undo(entry=2))
    table.submit("host", TakeChair())
    assert table.view().seat.sees_secrets and not table.view(gm).seat.sees_secrets


def test_the_host_keeps_the_tables_settings(game):
    table = run_by_legendry(game, ready_made(game).id)
    rule = next(one for one in table.game.rules.house_rules if one.choices[1:])
    change = SetHouseRule(rule=rule.id, setting=rule.choices[1].id)
    assert table.why_not(players(table)[0].id, change)
    assert table.submit("host", change)
    seated(table).do("Table settings", "Name of the table", value="Ours")
    assert table.title == "Ours"
    assert table.submit("host", Override(thing="story", field="limits", value="Spiders"))
    with pytest.raises(Refusal, match="reads no whispers"):
        table.submit(players(table)[0].id, Say(text="Psst", whisper_to=GM))


def test_a_player_takes_the_chair_with_consent_and_gives_it_back(game):
    table = run_by_legendry(game, ready_made(game).id)
    one, two, three, *_rest = players(table)
    table.submit(two.id, Say(text="zzbetween", whisper_to=three.id))
    table.submit(two.id, Say(text="zzmine", whisper_to=one.id))
    offered, gm = offers_of(table.state).approaches, table.game.cover.gm
    assert table.why_not(one.id, TakeChair(seat=one.id))
    assert table.why_not("host", TakeChair(seat=one.id))
    host, player = seated(table), seated(table, one.id).do("Who runs the game?")
    assert "sees every secret" in player.text()
    player.do(f"Ask the host to let me be the {gm}")
    assert table.why_not(two.id, AskAboutChair())
    host.do("Let them run the game")
    assert table.view(one.id).seat.sees_secrets and not offers_of(table.state).approaches
    assert "takes over from Legendry" in seated(table, two.id).text()
    assert "zzmine" in player.text()
    player.do("Take something back"), host.do(str(gm))
    assert "zzbetween" not in str([player.sent, host.sent])
    player.do("Who runs the game?", "Ask the host to let Legendry run the game")
    host.do("Let Legendry run the game")
    assert not table.view(one.id).seat.sees_secrets and not player.named("Table settings")
    assert offers_of(table.state).approaches == offered
    assert table.view(one.id).seat.characters == one.characters
