"""The ways into the workshop and out of it, and its column of map and checks."""

import json

import pytest

from legendry import Refusal, Table, Workshop
from legendry.rules.adventure.shelf import our_story
from legendry.rules.chair.chair import chair_of
from legendry.rules.registry import GAMES, cover_of
from legendry.table import folder
from legendry.table.access.keys import Access, Keyring
from legendry.table.access.lobby import Lobby
from legendry.table.drafts import as_pack, draft_of_pack, new_draft
from legendry.ui.screens.dashboard import DashboardScreen
from legendry.ui.shared.visit import Venue, Visit
from tests.support.screen import Control, Screen, seated

FILE_BUTTON = "Open a save file or a pack"
SECRET = "He spends the tolls on sandbags."
PACK = f"""
adventures:
  - name: The Toll Bridge
    pitch: One bridge, and a river that is rising.
    scenes:
      - name: The toll house
        read: A lamp and a ledger.
        secret: {SECRET}
        leads_to: [Under <b>the</b> bridge]
      - {{name: Under <b>the</b> bridge, read: The pier is weeping., leads_to: [It holds]}}
      - {{name: The cistern, read: Nobody comes here., leads_to: [It holds]}}
    endings:
      - {{name: It holds, read: The water is down.}}
"""


def opened(data, **query):
    return Screen(Visit(Venue(data), query, whole_page=True), DashboardScreen)


def reloaded(screen, data):
    return opened(data, **screen.page.facts["address"])


def kept(data):
    return sorted((str(one.title), one.is_draft) for one in folder.saved_tables(data))


def at_the_draft(data, text=PACK, game="elements"):
    return opened(data, table=draft_of_pack(text, game, data).id)


def box(screen, name):
    [found] = [one for one in screen.select(".map button") if one.get("aria-label") == name]
    return Control(screen, found)


def warning_of(screen, name):
    """Press a control as far as its warning."""
    control = screen.named(name)[0]
    where = control.element.xpath("ancestor::*[@data-screen][1]/@data-screen")[0]
    return screen.tap(control.action, control.args(), screen=where).get("notice", "")


@pytest.mark.parametrize("game", GAMES)
def test_a_blank_draft_is_listed_apart_and_is_renamed_deleted_and_brought_back(tmp_path, game):
    screen = opened(tmp_path)
    assert len(screen.named("Write an adventure")) == 1
    screen = reloaded(screen.do("Write an adventure"), tmp_path)
    screen.do(f"Start a blank one: {cover_of(game).name}")
    assert screen.page.root.table.game.id == game
    assert screen.select(".map")
    assert not screen.named("Invite")

    first = opened(tmp_path).do("Manage", "Rename", title="The Ferry")
    assert "Your drafts The Ferry" in first.text()
    assert "Your tables" not in first.text()
    assert "name: The Ferry" in as_pack(Table.read(screen.page.root.table.id, data_dir=tmp_path))
    save, elsewhere = first.do("Manage", "Download save").downloaded(), opened(tmp_path / "other")
    assert elsewhere.upload(FILE_BUTTON, save) == ""
    assert kept(tmp_path / "other") == [("The Ferry", True)]
    first.do("Manage", "Delete")
    assert kept(tmp_path) == []
    assert first.do("Deleted tables", "Bring it back", "The Ferry").select(".map")


@pytest.mark.parametrize(
    "taps",
    [("Write an adventure", "The Stolen Monsoon"), ("Pick or invent a story", "Copy and change")],
)
def test_copying_a_story_warns_of_its_secrets_first(tmp_path, taps):
    screen = opened(tmp_path).do(taps[0])
    assert "secrets and endings" in warning_of(screen, taps[1])
    assert kept(tmp_path) == []
    screen.do(taps[1])
    story = our_story("stolen-monsoon")
    assert len(screen.select(".map button")) == len(story.scenes) + len(story.endings)
    assert kept(tmp_path) == [("The Stolen Monsoon", True)]


def test_the_map_marks_and_opens_scenes_and_says_in_words_what_it_shows(tmp_path):
    screen = at_the_draft(tmp_path)
    assert box(screen, "The toll house").element.get("aria-description") == (
        "The story starts here. Leads to Under <b>the</b> bridge."
    )
    assert screen.text(".map button.in-trouble") == "The cistern"
    assert box(screen, "Under <b>the</b> bridge").press() == ""
    assert screen.text(".map [aria-current]") == "Under <b>the</b> bridge"
    assert not screen.select(".map b")
    assert '"arrows"' not in json.dumps(screen.sent[-1]).replace("\\", "")


def test_a_check_is_mended_in_one_tap(tmp_path):
    screen = at_the_draft(tmp_path)
    box(screen, "The toll house").press()
    assert "The cistern" in screen.text(".checks .to-mend")
    assert "Every scene can be reached." not in screen.text(".checks")
    assert Control(screen, screen.select(".checks .mend")[0]).press() == ""
    assert "Every scene can be reached." in screen.text(".checks")
    assert not screen.select(".map .in-trouble")


@pytest.mark.parametrize("game", GAMES)
def test_a_trial_starts_at_the_open_scene_keeps_nothing_and_leads_back(tmp_path, game):
    screen = at_the_draft(tmp_path, game=game)
    box(screen, "The cistern").press()
    entries = screen.page.root.table.history.newest
    screen.do("Try it from here")
    assert "You are trying your draft." in screen.text(".strip")
    assert "Nobody comes here." in screen.text()
    for _step in range(6):
        for way in screen.select("[data-way-on]")[:1]:
            Control(screen, way).press()
    assert "The water is down." in screen.text()
    assert not screen.named("Play it again")
    assert screen.do("Back to writing").text(".map [aria-current]") == "The cistern"
    assert kept(tmp_path) == [("The Toll Bridge", True)]
    assert screen.page.root.table.history.newest == entries


@pytest.mark.parametrize("game", GAMES)
def test_a_friend_is_offered_a_saved_pack_with_no_secret_and_plays_it_in_a_tap(tmp_path, game):
    author = at_the_draft(tmp_path / "author", game=game).do("Save as a pack")
    file = author.downloaded()
    assert FILE_BUTTON in author.text(".sent")
    friend = opened(tmp_path)
    assert friend.upload(FILE_BUTTON, file) == ""
    assert "a river that is rising" in friend.text()
    assert "secrets and endings" in warning_of(friend, "Open in the workshop")
    if friend.named("Played with"):
        friend.do("Played with", game=game)
    table = friend.do("Play alone").page.root.table
    assert (table.game.id, chair_of(table.state).alone) == (game, True)
    assert "A lamp and a ledger." in friend.text()
    assert SECRET not in json.dumps(friend.sent)
    assert kept(tmp_path) == [("The Toll Bridge", False)]


@pytest.mark.parametrize("way", ["Play alone", "Run it for friends"])
def test_the_author_plays_their_draft_with_no_file(tmp_path, way):
    screen = at_the_draft(tmp_path).do("Play it for real", way)
    assert bool(screen.named("Next: the heroes")) == (way == "Run it for friends")
    assert kept(tmp_path) == [("The Toll Bridge", False), ("The Toll Bridge", True)]


def test_a_pack_in_the_steps_is_played_alone_in_a_tap(tmp_path):
    screen = opened(tmp_path).do("Pick or invent a story")
    file = as_pack(draft_of_pack(PACK, "elements")).encode()
    assert screen.upload("Open a pack from a friend", file) == ""
    assert "A lamp and a ledger." in screen.do("Play alone").text()


def test_a_pack_with_a_mistake_hides_it_and_opens_in_the_workshop(tmp_path):
    screen = opened(tmp_path)
    screen.upload(FILE_BUTTON, PACK.replace("[It holds]", "[The butler did it]").encode())
    assert "not ready to play" in screen.text()
    assert "butler" not in screen.text()
    assert "The butler did it" in screen.do("Open in the workshop").text(".checks")


@pytest.mark.parametrize("data", [b"", b"Dear diary", b"\xff\xd8\xff\xe0", b'{"a": 1}'])
def test_any_other_file_is_refused_in_words(tmp_path, data):
    assert "not a Legendry save" in opened(tmp_path).upload(FILE_BUTTON, data)
    assert kept(tmp_path) == []


@pytest.mark.parametrize("way", ["Make this a draft", "Go to the workshop"])
def test_a_table_waits_for_its_host_even_over_a_reload(tmp_path, way):
    table = Table.quick_start("elements", data_dir=tmp_path)
    screen = opened(tmp_path, table=table.id).do("MC", "Table settings", "Packs", way)
    screen = reloaded(screen, tmp_path)
    assert bool(screen.select(".map")) == (way == "Make this a draft")
    assert screen.do("Back to the table").page.facts["address"] == {"table": table.id}


def test_a_guest_neither_opens_nor_makes_a_draft(tmp_path):
    draft, table = (
        draft_of_pack(PACK, "elements", tmp_path),
        Table.quick_start("elements", data_dir=tmp_path),
    )
    lobby = Lobby(tmp_path)

    def guest(at, seat, **query):
        key = Keyring(lobby).key(Access(at.id, seat))
        query |= {"table": at.id, "key": key}
        return Screen(Visit(Venue(tmp_path, lobby, keyed=True), query), DashboardScreen)

    for seat in ("display", "door"):
        screen = guest(draft, seat)
        assert screen.select(".trouble-page")
        assert "Toll" not in json.dumps(screen.sent)
    player = guest(table, "seat-pc-tam", **{"from": draft.id, "write": "elements"})
    for action, args in [
        ("write_an_adventure", {}),
        ("make_a_draft", {}),
        ("stop_writing", {}),
        ("copy_story", {"story": "stolen-monsoon", "anyway": True}),
    ]:
        assert "Only the host" in player.tap(action, args)["notice"]
    assert "Toll" not in json.dumps(player.sent)
    assert len(kept(tmp_path)) == 2


def test_a_host_who_may_not_see_the_secrets_gets_no_draft_of_the_table():
    assert not seated(Table.play_alone("elements")).tap("make_a_draft")["done"]


def test_the_sites_play_link_passes_over_a_draft(tmp_path):
    new_draft("elements", tmp_path)
    visit = Visit(Venue(tmp_path, in_the_browser=True), {"play": "elements"})
    assert Screen(visit, DashboardScreen).page.root.table.title == "The Stolen Monsoon"


def test_the_widget_starts_a_draft_and_gives_its_pack(tmp_path):
    widget, heard = Workshop(data_dir=tmp_path), []
    widget.observe(lambda change: heard.append(change.new), "draft")
    with pytest.raises(Refusal, match="No draft"):
        widget.as_pack()
    Screen.of(widget).upload("Open a pack", PACK.encode())
    assert [one.title for one in heard] == ["The Toll Bridge"]
    assert SECRET in Workshop(widget.draft).as_pack()
    with pytest.raises(Refusal, match="not a draft"):
        Workshop(Table.quick_start("elements"))
    with pytest.raises(Refusal, match="“Tam”"):
        widget.seat = "Tam"


@pytest.mark.parametrize("game", GAMES)
def test_a_friend_is_offered_the_game_that_a_story_was_begun_for(tmp_path, game):
    screen = opened(tmp_path).do("Write an adventure", f"Start a blank one: {cover_of(game).name}")
    screen.do("Write the first scene").do("Read aloud", value="A wolf at the well.")
    friend = opened(tmp_path / "friend")
    assert friend.upload(FILE_BUTTON, screen.do("Save as a pack").downloaded()) == ""
    assert not friend.named("Played with")
    assert "A wolf at the well." in friend.do("Play alone").text()
    assert [one.cover.id for one in folder.saved_tables(tmp_path / "friend")] == [game]


def test_a_misspelt_key_is_told_with_its_line_and_what_to_do(tmp_path):
    screen = opened(tmp_path).do("Write an adventure")
    screen.upload("Open a pack", PACK.replace("pitch:", "ptich:").encode())
    args = {"game": "elements", "anyway": True}
    notice = str(screen.tap("open_in_the_workshop", args, screen="writing")["notice"])
    assert "Line 4: “ptich” is not known here. Did you mean “pitch”?" in notice
    assert "with a text editor" in notice
    assert kept(tmp_path) == []
