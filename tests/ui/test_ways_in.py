"""Starting a game that Legendry runs, alone or with friends, and keeping its secrets."""

from itertools import pairwise

import pytest

import legendry
from legendry import Table
from legendry.chronicle.documents import as_html, as_markdown
from legendry.rules.adventure.shelf import ready_made
from legendry.rules.chair.chair import chair_of, offers_of
from legendry.rules.registry import GAMES, cover_of
from legendry.rules.seats import hosts_own_seat
from legendry.rules.state import Seat
from legendry.table.access.character_requests import free_characters
from legendry.table.folder import saved_tables
from legendry.ui.shared.visit import Venue
from tests.support.alone import play_to_the_end, run_by_legendry
from tests.support.screen import Screen, seated

pytestmark = pytest.mark.parametrize("game", GAMES)


def table_of(screen):
    return screen.page.root.table


def heroes(screen):
    table = table_of(screen)
    return [str(one.name) for one in table.game.characters(table.state)]


def ready_names(game):
    return [str(one.name) for one in ready_made(game).heroes]


def test_one_tap_starts_a_story_and_the_hero_can_be_swapped(game, tmp_path):
    screen = seated(None, venue=Venue(tmp_path)).do(f"Play alone: {cover_of(game).name}")
    first, second, third, *_rest = ready_names(game)
    assert heroes(screen) == [first]
    assert not screen.named(str(cover_of(game).gm))
    screen.do("Play another hero", second)
    assert heroes(screen) == [second] and len(saved_tables(tmp_path)) == 1
    play_to_the_end(table_of(screen))
    assert not screen.named("Play another hero")
    assert screen.tap("play_again", screen="table")["done"]
    assert heroes(screen) == [third] and len(saved_tables(tmp_path)) == 2
    assert screen.tap("play_with_friends", screen="table")["done"]
    assert "What story shall we tell?" in screen.text()
    screen.do("Close", f"Play {cover_of(game).name}")


def test_the_sites_address_carries_on_until_the_end(game, tmp_path):
    def visit(way="alone"):
        return table_of(seated(None, venue=Venue(tmp_path, in_the_browser=True), query={way: game}))

    table = visit()
    assert chair_of(table.state).alone and visit().id == table.id
    play_to_the_end(table)
    assert visit().id != table.id
    assert not chair_of(visit("play").state)


def test_a_group_asks_legendry_to_run_the_game(game):
    screen = seated(None, query={"start": game})
    screen.do("Legendry", "Next: bring in your friends", "Next: the heroes")
    table = table_of(screen)
    assert not table.view().seat.sees_secrets
    assert not any(seat.is_gm for seat in table.seats[1:])
    screen.do(f"Bring {ready_names(game)[0]}", "Take these heroes")
    assert heroes(screen) == ready_names(game)[1:]
    screen.do("This one is mine", "Next: begin", "Begin the story")
    assert not chair_of(table.state).alone and offers_of(table.state).approaches
    [own] = table.state.get(Seat, hosts_own_seat(table.state)).characters
    assert table.view().seat.characters[-1] == own and own not in free_characters(table)
    assert table.state.name(own) == ready_names(game)[2]
    assert screen.tap("play_again", screen="table")["done"]
    assert table_of(screen) is not table and "since Legendry runs the game" in screen.text()


def test_a_guest_cannot_start_a_new_table(game):
    table = run_by_legendry(game, ready_made(game).id)
    guest = seated(table, table.seats[1].id)
    assert "Only the host" in guest.tap("play_again", screen="table")["notice"]


def test_a_save_warns_of_spoilers_first(game):
    screen = seated(Table.play_alone(game))
    answer = screen.tap("download_save", screen="table")
    assert "secrets and endings" in answer["notice"] and "download" not in answer
    screen.do("Download save")
    assert screen.downloaded()


def marked(story):
    def each(parts, **fields):
        return tuple(one.but(**fields) for one in parts)

    return story.but(
        secret="zzsecret",
        people=each(story.people, secret="zzsecret"),
        places=each(story.places, secret="zzsecret"),
        plots=each(story.plots, notes="zzsecret"),
        clocks=each(story.clocks, notes="zzsecret"),
        scenes=(story.scenes[0], *each(story.scenes[1:], name="zzlater")),
        endings=each(story.endings, name="zzlater"),
    )


def everything_sent(screen):
    """Open every tab, and each fold in it."""
    tabs = "story gm sheet cast rules notes history chronicle settings you limits chair heroes"
    for tab in tabs.split():
        screen.tap("show_tab", {"tab": tab}, screen="table")
        for fold in [one for one in screen.controls() if one.action in ("unfold", "open_page")][
            :12
        ]:
            fold.press()
    for action in ("save_pack", "save_adventure"):
        if "download" in screen.tap(action, screen="settings"):
            screen.sent.append(screen.downloaded())
    screen.tap("show_tab", {"tab": "cast"}, screen="table")
    screen.do("Search the campaign", query="zz")
    return str(screen.sent)


def test_no_page_is_sent_a_secret(game):
    table = run_by_legendry(game, adventure=marked(ready_made(game)))
    for seat in ("host", table.seats[1].id):
        sent = everything_sent(seated(table, seat))
        assert "zzsecret" not in sent and "zzlater" not in sent
    play_to_the_end(table)
    host = seated(table)
    assert "zzsecret" not in everything_sent(host) + "".join(as_html(table))
    host.do("Who runs the game?", f"Become the {cover_of(game).gm}")
    assert "zzsecret" not in str(host.sent)
    assert "zzsecret" in everything_sent(host)


def test_legendry_runs_an_invented_story_for_one_hero(game):
    screen = seated(None, query={"start": game})
    screen.do("Give me an idea", "Legendry", "Next: bring in your friends", "Next: the heroes")
    table, other = table_of(screen), Table.play_alone(game)
    screen.do("Make your own heroes")
    assert not screen.named(str(cover_of(game).gm))
    [hero] = other.game.characters(other.state)
    table.submit("host", table.game.arrive.from_character(other.state, hero.id))
    screen.do("Step 4: Begin", "Begin the story")
    assert chair_of(table.state).alone and offers_of(table.state).scene


def test_no_lone_widget_is_sent_a_secret(game):
    table = run_by_legendry(game, adventure=marked(ready_made(game)))
    own = {"elements": ["Roller"], "leyenda": ["TestWizard", "ChorusPrompts"]}[game]
    for name in ("Cast", "Dashboard", "Log", "Notes", "Sheet", "Stage", *own):
        page = Screen.of(getattr(legendry, name)(table)).page.html
        assert "zzsecret" not in page and "zzlater" not in page, name


def test_a_solo_chronicle_is_the_story_and_not_its_workings(game):
    table = play_to_the_end(Table.play_alone(game, seed=4), 4)
    lines = [line for line in "".join(as_markdown(table)).splitlines() if line]
    assert any("· rolled" in line for line in lines)
    assert not [line for line in lines if "In short" in line or "The spotlight" in line]
    assert not [one for one, after in pairwise(lines) if one == after and one.startswith("**")]
