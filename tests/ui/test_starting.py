"""Starting to play is four steps: Story, Friends, Heroes and Begin."""

from base64 import b64encode
from io import BytesIO

import pytest
from PIL import Image

from legendry import Table
from legendry.rules.adventure.shelf import ready_made
from legendry.rules.elements.ties.oaths import Oath
from legendry.rules.packs.formats import format_of
from legendry.rules.packs.reading import read_whole
from legendry.rules.registry import GAMES, cover_of
from legendry.rules.seats import PLAYER, AddSeat
from legendry.rules.world.cast import NonPlayer
from legendry.rules.world.clocks import Clock, TickClock
from legendry.table.access.keys import DOOR
from legendry.table.access.lobby import Lobby
from legendry.table.folder import saved_tables
from legendry.ui.screens.dashboard import DashboardScreen
from legendry.ui.shared.visit import Venue, Visit
from tests.support.screen import Screen, seated

TO_BEGIN = "Step 4: Begin", "Begin the story"
STEPS_OF_MAKING = {
    "elements": 4,
    "leyenda": 3,
}
PACK = b"""
adventures:
  - name: The Toll Bridge
    pitch: One bridge, and a river that is rising.
    people: [{name: Bram, secret: He spends the tolls on sandbags.}]
    scenes:
      - name: The toll house
        read: A lamp and a ledger.
        here: [Bram]
        stalls: A plank floats past.
"""


@pytest.fixture
def start(tmp_path):
    def start(game="elements", **venue):
        screen = Screen(Visit(venue=Venue(folder=tmp_path, **venue)), DashboardScreen)
        return screen.do(f"Pick or invent a story: {cover_of(game).name}")

    return start


def table_of(screen):
    return screen.page.root.table


def player(table):
    return next(seat.id for seat in table.seats if PLAYER in seat.roles)


def step_of(screen):
    return screen.text(".four-steps [aria-current] .words")


def answers_on(screen):
    return [box.text.strip() for box in screen.select(".invent textarea")]


def make_a_hero(screen, game):
    screen.do("Step 3: Heroes", "Make your own")
    next(one for one in screen.controls() if one.action == "BeginCharacter").press()
    return screen.do(*["Next"] * STEPS_OF_MAKING[game], "Finish")


@pytest.mark.parametrize("game", GAMES)
def test_a_story_from_the_shelf_is_begun_with_its_heroes_and_its_guide(start, game):
    screen, seen = start(game), []
    for onward in ("Next: bring in your friends", "Next: the heroes", "Next: begin"):
        seen.append(step_of(screen))
        if seen[-1] == "Heroes":
            screen.do("Take these heroes")
        screen.do(onward)
    assert [*seen, step_of(screen)] == ["Story", "Friends", "Heroes", "Begin"]
    assert screen.text(".hero-cards").count("Ready") >= 3
    assert "Secret" not in str(screen.sent)
    screen.do("Begin the story")
    assert not screen.select(".four-steps, .interval")
    assert "Read aloud" in screen.text(".guide")
    assert table_of(screen).title == Table.quick_start(game).title
    assert step_of(screen.do("Undo")) == "Begin"


@pytest.mark.parametrize("game", GAMES)
def test_an_invented_story_opens_with_its_scene_its_person_and_its_clock(start, game):
    screen = start(game).do("Where do we begin?", text="A salt mine, far below")
    screen.do("Who wants what?", text="Old Marta wants the third shaft closed")
    make_a_hero(screen, game).do(*TO_BEGIN)
    table = table_of(screen)
    everyone = seated(table, player(table)).do("Cast").text()
    assert "A salt mine, far below." in screen.text("[role=log]")
    assert ("Old Marta" in everyone, "third shaft" in everyone) == (True, False)
    assert str(table.state.one(Clock).name) == "The trouble grows"
    assert "Old Marta" in screen.do("If they get stuck").text(".guide")


def test_play_cannot_begin_without_a_hero(start):
    [begin] = start().do("Step 4: Begin").named("Begin the story")
    assert (begin.usable, begin.press()) == (False, "Make a character first.")


def test_typed_answers_outlast_ideas_other_stories_closing_and_going_back(start):
    screen = start().do("What is wrong there?", text="The bees have left")
    first = answers_on(screen.do("Give me an idea"))
    second = answers_on(screen.do("Give me an idea"))
    assert [one == other for one, other in zip(first, second, strict=True)] == [False, True, False]
    screen.do("The Winter Guest", "Close", "Pick or invent a story: Leyenda")
    assert answers_on(screen.do("Next: bring in your friends", "Back")) == second


@pytest.mark.parametrize("game", GAMES)
def test_another_story_for_the_same_game_keeps_the_table_and_its_links(start, game, tmp_path):
    screen = start(game).do("Step 2: Friends")
    table, was = table_of(screen), table_of(screen).title
    screen.do("Back", "Step 2: Friends")
    assert table.history.newest == 2
    table.submit("host", AddSeat())
    seated(table, player(table)).say("Hello!")
    screen.do("Back", "Invent your own").do("Where do we begin?", text="A salt mine")
    make_a_hero(screen, game).do(*TO_BEGIN)
    assert (table_of(screen), table.title) == (table, "A salt mine")
    assert was not in screen.text()
    assert len(saved_tables(tmp_path)) == 1


def test_another_story_leaves_heroes_at_their_own_table_and_says_so(start):
    screen = start().do("Step 3: Heroes", "Take these heroes", "Step 1: Story")
    before = table_of(screen)
    assert "starts a new table" in screen.do("Her Worship the Goat").text(".step-foot")
    assert table_of(screen.do("Step 2: Friends")).game.id == "leyenda"
    assert len(before.game.characters(before.state)) == 4


def test_a_premise_that_was_written_is_not_replaced_by_another_story(start):
    screen = start("leyenda").do("Invent your own", "Step 3: Heroes", "Change the community")
    before = table_of(screen.do("Premise", value="Can we forgive the bees?"))
    screen.do("Step 1: Story", "The Winter Guest", "Step 2: Friends")
    assert table_of(screen) is not before
    assert "forgive the bees" in seated(before, "Director").text()


def test_after_a_reload_the_table_keeps_the_story_from_its_pack(start, tmp_path):
    screen = start()
    screen.upload("Open a pack from a friend", PACK)
    table = table_of(screen.do("Step 2: Friends"))
    again = seated(table, venue=Venue(folder=tmp_path))
    again.receive({"hello": {"memory": screen.page.facts["memory"]}})
    assert step_of(again) == "Friends"
    assert table_of(again.do("Back", "Next: bring in your friends")) is table


@pytest.mark.parametrize("game", GAMES)
def test_ready_made_heroes_can_be_given_to_a_friend_or_left_out_again(start, game):
    screen = start(game).do("Step 3: Heroes", "Take these heroes")
    assert screen.do("Leave the ready-made heroes out").named("Take these heroes")
    table = table_of(screen)
    table.submit("host", AddSeat())
    friend = player(table)
    table.take_seat(friend)
    table.set_own_name(friend, "Maya")
    screen.do("Take these heroes", "For Maya")
    assert table.view(friend).seat.characters
    assert not screen.named("For Maya")
    assert "Maya" in screen.text(".hero-card")


@pytest.mark.parametrize(("in_the_browser", "where"), [(True, "browser"), (False, "notebook")])
def test_with_no_server_friends_are_told_to_share_the_screen(start, in_the_browser, where):
    text = start(in_the_browser=in_the_browser).do("Step 2: Friends").text()
    assert f"{where}, so nobody can join" in text
    assert "Open the door" not in text


@pytest.mark.parametrize("game", GAMES)
def test_a_friends_pack_is_played_with_its_guide(start, game):
    screen = start(game)
    assert screen.upload("Open a pack from a friend", PACK) == ""
    assert "The Toll Bridge" in screen.text(".tale[aria-pressed=true]")
    make_a_hero(screen, game)
    assert "sandbags" not in str(screen.sent)
    assert "A plank floats past." in screen.do(*TO_BEGIN, "If they get stuck").text(".guide")
    assert "A lamp and a ledger." in screen.text("[role=log]")


@pytest.mark.parametrize("game", GAMES)
def test_any_of_a_packs_adventures_can_be_the_story(start, game):
    screen = start(game)
    second = b"  - {name: The Ford, scenes: [{name: The bank, read: Reeds and rain.}]}\n"
    screen.upload("Open a pack from a friend", PACK + second)
    make_a_hero(screen.do("The Ford"), game).do(*TO_BEGIN)
    assert table_of(screen).title == "The Ford"
    assert "Reeds and rain." in screen.text("[role=log]")


def test_a_pack_of_playbooks_comes_with_any_story_and_a_scenario_is_a_story(start):
    screen = start()
    screen.upload("Open a pack from a friend", format_of("elements").starter.read_bytes())
    assert screen.do("Step 3: Heroes", "Make your own").named("Ferry Pilot")
    screen = start()
    screen.upload("Open a pack from a friend", format_of("leyenda").starter.read_bytes())
    assert table_of(screen.do("Step 2: Friends")).title == "The Last Lighthouse"


def test_a_packs_mistakes_are_folded_away_and_make_no_table(start, tmp_path):
    screen = start()
    refusal = screen.upload("Open a pack from a friend", PACK.replace(b"[Bram]", b"[Brom]"))
    assert refusal == "Nothing was loaded: the pack has 1 mistake."
    assert "Brom" not in screen.text()
    assert "Brom" in screen.do("Show the mistakes").text()
    assert not saved_tables(tmp_path)


def test_only_the_host_has_the_steps_and_an_empty_table_takes_its_story_there():
    table = Table.empty("elements")
    assert not seated(table, "MC").select(".four-steps")
    seated(table).do("Step 1: Story", "The Stolen Monsoon", "Step 3: Heroes", "Take these heroes")
    assert "Read aloud" in seated(table, "MC").do("Begin the story").text(".guide")


def invented(start, game):
    return make_a_hero(start(game).do("Where do we begin?", text="A salt mine"), game)


def follow(table, *cues):
    for cue in cues:
        table.submit("host", table.game.follow_guide(cue=cue))


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize(
    ("ending", "asked"), [("put-right", "now that all is well"), ("price", "What was lost")]
)
def test_an_invented_story_is_played_to_an_ending(start, game, ending, asked):
    screen = invented(start, game).do(*TO_BEGIN)
    screen.do("Where next", "The trail", "Where next", "A hard choice")
    follow(table_of(screen), "to-invented-facing", f"invented-{ending}")
    assert asked in screen.do("Ask").text(".guide")


@pytest.mark.parametrize("game", GAMES)
def test_an_invented_story_can_end_when_its_clock_is_full(start, game):
    screen = invented(start, game).do(*TO_BEGIN)
    table = table_of(screen)
    assert "Time ran out" not in screen.do("Where next").text(".guide")
    while (clock := table.state.one(Clock)).progress < clock.steps:
        table.submit("host", TickClock(clock=clock.id))
    screen.do("Where next", "Ending: Time ran out")
    assert "too late to stop it" in screen.text("[role=log]")


def test_one_hero_begins_in_the_first_scene_and_is_ticked_for_the_next(start):
    screen = invented(start, "leyenda").do("Begin with one hero")
    assert "A salt mine." in screen.text("[role=log]")
    assert "Where next" in screen.text(".guide")
    table = table_of(screen)
    table.submit("host", table.game.commands["CloseScene"]())
    director = seated(table, "Director").do("Write your own Scene")
    assert len(director.select("[name='cast[]'][checked]")) == 1


@pytest.mark.parametrize(
    ("game", "fold", "button"),
    [("elements", "Add someone", "Bring them in"), ("leyenda", "Add an NPC", "Add it")],
)
def test_someone_is_added_with_a_secret_want(game, fold, button):
    table = Table.quick_start(game)
    guest, gm = seated(table, player(table)), seated(table, str(cover_of(game).gm))
    gm.do("Cast", "Add to the Cast", fold).do(button, name="Odo", wants="A dry pair of socks")
    assert [
        one.wants for one in table.state if isinstance(one, NonPlayer) and one.name == "Odo"
    ] == ["A dry pair of socks"]
    assert "dry pair" not in str(guest.do("Cast").sent)


def test_a_friend_can_make_a_hero_as_soon_as_the_host_is_at_the_heroes(start, tmp_path):
    screen = start("leyenda", lobby=Lobby(tmp_path)).do("Invent your own", "Step 3: Heroes")
    table = table_of(screen)
    table.submit("host", AddSeat())
    assert "on their own phones" in screen.text()
    assert seated(table, player(table)).named("Just arrived")
    screen.do("Step 1: Story", "The Winter Guest", "Step 3: Heroes")
    assert (table_of(screen), table.title) == (table, "The Winter Guest")


def test_a_packs_cover_is_on_its_card_and_its_other_pictures_stay_hidden(start):
    def drawn(colour):
        Image.new("RGB", (4, 4), colour).save(file := BytesIO(), "PNG")
        return b64encode(file.getvalue()).decode()

    text = PACK.decode() + "    picture: cover\n    handouts: [{name: The map, picture: map}]\n"
    text += f"pictures: {{cover: {drawn('red')}, map: {drawn('blue')}}}\n"
    pack, screen = read_whole(text), start()
    screen.upload("Open a pack from a friend", text.encode())
    [story] = pack.adventures
    assert screen.select(".tale img")[0].get("data-picture") == story.picture
    assert screen.page.root.picture(story.picture) == ("image/png", pack.pictures[story.picture])
    with pytest.raises(KeyError):
        screen.page.root.picture(story.handouts[0].picture)


@pytest.mark.parametrize("game", GAMES)
def test_a_pack_with_no_heroes_borrows_ours_without_their_own_storys_people(start, game):
    screen = start(game)
    screen.upload("Open a pack from a friend", PACK)
    table = table_of(screen.do("Step 3: Heroes", "Take these heroes", *TO_BEGIN))
    heroes, ours = table.game.characters(table.state), ready_made(game)
    assert [hero.name for hero in heroes] == [hero.name for hero in ours.heroes]
    assert "A lamp and a ledger." in screen.text("[role=log]")
    assert not any(str(one.name) in screen.do("Sheet").text() for one in ours.people)
    if game == "leyenda":
        assert len({hero.background for hero in heroes}) == len(heroes)
    else:
        assert {oath.to for oath in table.state.all(Oath)} == {"pc-suyin", "pc-tam"}


@pytest.mark.parametrize("game", GAMES)
def test_a_pack_with_no_heroes_can_be_played_alone_by_any_of_ours(game):
    [story] = read_whole(PACK.decode()).adventures
    for hero in ready_made(game).heroes:
        table = Table.play_alone(game, story=story, hero=hero.id)
        assert [one.name for one in table.game.characters(table.state)] == [hero.name]
    assert "A lamp and a ledger." in seated(table).text("[role=log]")


def test_a_hero_whose_playbook_the_pack_replaces_is_not_borrowed(start):
    screen = start()
    screen.upload("Open a pack from a friend", PACK + b"playbooks: {name: Kite Courier}")
    table = table_of(screen.do("Step 3: Heroes", "Take these heroes"))
    names = [str(hero.name) for hero in table.game.characters(table.state)]
    assert names == ["Borro", "Auntie Oshi", "Tam"]


@pytest.mark.parametrize(
    ("story", "opening"),
    [("The Stolen Monsoon", "days without rain"), ("Invent your own", "salt mine, far below.")],
)
def test_a_story_that_a_person_runs_tells_its_opening_once_as_play_begins(start, story, opening):
    screen = start().do("Where do we begin?", text="A salt mine, far below").do(story)
    table = table_of(screen.do("Step 3: Heroes", "Take these heroes", *TO_BEGIN))
    for page in (screen, seated(table, player(table))):
        assert page.text("[role=log]").count(opening) == 1
        told = (page.do("Show earlier") if page.named("Show earlier") else page).text("[role=log]")
        assert [part.count(opening) for part in told.split("Session 1")] == [0, 1]


def test_beginning_act_1_after_the_bonds_opens_the_first_scene(start):
    screen = start("leyenda").do("Step 3: Heroes", "Take these heroes", "Go on making heroes")
    table = table_of(screen.do("Everyone is here", "Begin Act 1"))
    assert table.game.running.staging.at(table.state).scene == ready_made("leyenda").scenes[0]
    assert "Read aloud" in screen.text(".guide")


@pytest.mark.parametrize("game", GAMES)
def test_a_friend_who_comes_before_the_heroes_is_told_that_they_are_coming(start, game, tmp_path):
    host = start(game, lobby=(lobby := Lobby(tmp_path))).do("Step 2: Friends", "Open the door")

    def at_the_door():
        return seated(table_of(host), DOOR, venue=Venue(tmp_path, lobby)).text()

    assert "heroes will appear here" in at_the_door()
    host.do("Step 3: Heroes", "Take these heroes")
    assert "heroes will appear here" not in at_the_door()
    assert "Tam" in at_the_door()
