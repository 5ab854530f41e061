"""People's own names, holding several characters, and a device that comes back."""

import pytest

from legendry import Refusal, Table
from legendry.rules.seat_changes import GiveCharacter, RemoveSeat
from legendry.table.access.door import Door
from legendry.table.access.keys import HOSTS_ACCESS, Access, Keyring
from legendry.table.access.lobby import Lobby
from legendry.table.saves import export_lines, export_save, import_save
from legendry.ui.screens.dashboard import DashboardScreen
from legendry.ui.shared.visit import Venue, Visit
from tests.support.screen import Screen
from tests.ui.test_seats import Evening, all_shown_to, confide

YOU = "Your name and characters"
SUYIN = "seat-pc-suyin"


class Gathering(Evening):
    def at_the_door(self):
        return self.come(Door(self.lobby, self.table).key)

    def through(self, visitor):
        visitor.page.refresh()
        return self.come(visitor.page.facts["leave"]["key"])

    def named(self, choice, name):
        return self.through(self.at_the_door().do(choice, name=name))

    def on_card(self, seat, *labels, **values):
        """Press buttons on one seat's card under Invite."""
        for label in labels:
            card = self.host.select(f"[data-key={seat}] button")
            [button] = (one for one in self.host.named(label) if one.element in card)
            assert button.press(values if label == labels[-1] else None) == ""


@pytest.fixture
def evening(tmp_path):
    return Gathering("elements", tmp_path)


def key_of(screen):
    return screen.page.context.visit.query["key"]


def test_a_name_given_at_the_door_shows_wherever_the_person_is_meant(evening):
    maya, tam = evening.named("Suyin", "  Maya "), evening.named("Tam", "")
    maya.say("((back soon))").say("Onward")
    assert "Suyin (Maya), out of character" in tam.text("[role=log]")
    assert tam.text("[role=log]").count("Maya") == 1
    assert "Suyin (Maya)" in tam.do("Whisper").text("select")
    assert "Suyin (Maya)" in evening.host.text(".invitations")
    assert "Maya" not in evening.host.do("Read the chronicle").text("main")
    evening.table.refresh()
    assert "Maya" not in "".join(evening.table.stored(0, 99))


def test_an_own_name_calls_that_person(evening):
    maya, tam = evening.named("Suyin", "María José"), evening.named("Tam", "Leo")
    evening.by_link("Borro").say("@maria are you there?")
    assert ["Mentions you" in one.text() for one in (maya, tam)] == [True, False]


def test_an_erased_name_leaves_the_screens_the_save_and_the_files(evening, tmp_path):
    maya, tam = evening.named("Suyin", "Mayabelle"), evening.by_link("Tam")
    maya.say("((hello))")
    evening.host.page.refresh()
    evening.on_card(SUYIN, "Their name", "Save the name", name="Mayfly")
    assert "Suyin (Mayfly), out of character" in tam.text()
    maya.do(YOU, "Erase the name")
    assert "Suyin, out of character" in tam.text()
    assert "May" not in "".join(export_lines(evening.table)).splitlines()[-1]
    for file in (evening.table.path, evening.lobby.path):
        assert not any(name in file.read_bytes() for name in (b"Mayabelle", b"Mayfly"))


def test_names_survive_reopening_and_a_save(evening, tmp_path):
    evening.named("Make my own character", "Leo")
    evening.host.do(YOU).do("Save the name", name="Ana")
    export_save(evening.table, tmp_path / "save")
    reopened = Table.open(evening.table.id, data_dir=tmp_path)
    for table in (reopened, import_save(tmp_path / "save", tmp_path)):
        assert sorted(table.own_names.values()) == ["Ana", "Leo"]


def test_only_the_person_and_the_host_set_a_name_and_it_goes_with_its_seat(evening):
    table = evening.table
    for seat, name, of in (("Tam", "Rude", SUYIN), ("MC", "Rude", SUYIN), ("display", "TV", "")):
        with pytest.raises(Refusal, match="someone else at the table"):
            table.set_own_name(seat, name, of=of)
    assert "too long" in evening.at_the_door().press("Tam", {"name": "x" * 41})
    table.set_own_name("host", "Maya", of=SUYIN)
    assert (table.own_names, table.taken) == ({SUYIN: "Maya"}, frozenset())
    table.submit("host", GiveCharacter(character="pc-suyin", seat="seat-pc-tam"))
    table.submit("host", RemoveSeat(seat=SUYIN))
    assert Table.open(table.id, data_dir=evening.venue.folder).own_names == {}


def test_giving_the_same_name_opens_nothing_and_a_refused_name_is_not_kept(evening):
    confide(evening, evening.named("Suyin", "Maya"), "Suyin")
    stranger = evening.at_the_door().do("Suyin (Maya)", name="Maya")
    assert not stranger.page.facts["leave"]
    assert "They give their name as Maya" in evening.host.text()
    evening.host.do("Refuse")
    assert b"Maya" not in evening.lobby.path.read_bytes()
    stranger.do("Suyin (Maya)", name="Leo")
    evening.host.do("Someone new")
    leo = evening.through(stranger)
    assert "Suyin (Leo)" in leo.text("header")
    assert "TOLD" not in all_shown_to(leo)


def test_people_are_here_or_away_and_an_untaken_seat_is_nobody(evening):
    maya = evening.named("Suyin", "Maya")
    evening.named("Tam", "")
    evening.lobby.set_present([(evening.table.id, SUYIN)])
    assert maya.text(".company .chip") == "Suyin (Maya) Away: Tam"
    assert [one[1:] for one in maya.page.root.screen.sitting.people()] == [
        ("Suyin (Maya)", "Maya", ("pc-suyin",), True),
        ("Tam", "", ("pc-tam",), False),
    ]


def test_a_player_asks_for_a_free_character_and_then_plays_both(evening):
    maya = evening.named("Suyin", "Maya")
    evening.named("Borro", "")
    maya.do(YOU)
    assert not maya.named("Ask to play Borro")
    assert not maya.tap("ask_for", {"character": "pc-borro"}, screen="you")["done"]
    maya.do("Ask to play Tam")
    evening.host.do("Story", "Refuse")
    assert "has not let you play Tam" in maya.text()
    maya.do("Ask to play Tam", "Story")
    [agree] = evening.host.named("Let them play Tam")
    assert [bool(agree.press()) for _tap in range(2)] == [False, True]
    assert "Suyin / Tam (Maya)" in maya.text("header")
    assert "former player" not in evening.at_the_door().text()

    maya.say("Still me").do("Stand Fast").roll(1, 1).do("Tam").say("Now the other")
    evening.table.refresh()
    said = (event for entry in evening.table.entries(9) for event in entry.events)
    assert [one.speaker for one in said if hasattr(one, "speaker")] == ["pc-suyin", "pc-tam"]


def test_the_cards_of_both_characters_reach_their_player(evening):
    maya = evening.named("Suyin", "Maya")
    evening.host.page.refresh()
    evening.on_card(SUYIN, "Change who plays", "Let them play Tam")
    maya.do("Observe Carefully").roll(4, 4).do("Later", "Tam", "Observe Carefully").roll(4, 4)
    screen = maya.page.root.screen
    mine = {one.key: one.of for one in screen.sitting.decisions if one.of.startswith("pc-")}
    assert set(mine.values()) == {"pc-suyin", "pc-tam"}
    assert set(mine) <= {call.key for call in screen.story.dock.calls()}


@pytest.mark.parametrize("game", ["elements", "leyenda"])
def test_a_latecomer_takes_only_the_character_that_they_picked(tmp_path, game):
    evening = Gathering(game, tmp_path)
    first, second = (one.id for one in evening.table.game.characters(evening.table.view())[:2])
    kept, wanted = map(evening.table.state.name, (first, second))
    maya = evening.named(kept, "Maya")
    evening.table.submit("host", GiveCharacter(character=second, seat=f"seat-{first}"))
    latecomer = evening.at_the_door().do(f"{wanted} (Maya)", name="Leo")
    evening.host.do("Someone new")
    assert f"{wanted} (Leo) ·" in evening.through(latecomer).text("header")
    assert f"{kept} (Maya) ·" in maya.text("header")


def test_only_a_seats_own_key_is_known_again(evening):
    maya = evening.named("Suyin", "Maya")
    keyring, visitor = Keyring(evening.lobby), evening.at_the_door()
    elsewhere = keyring.key(Access("another-table", SUYIN))
    for key in ("", "Maya", key_of(visitor), keyring.key(HOSTS_ACCESS), elsewhere):
        visitor.tap("recognise", {"key": key}, screen="joining")
        assert not visitor.named("Continue as")
        assert not visitor.tap("carry_on", screen="joining")["done"]
    visitor.tap("recognise", {"key": key_of(maya)}, screen="joining")
    assert not visitor.page.facts["leave"]
    assert visitor.do("Continue as Suyin (Maya)").page.facts["leave"]["key"] == key_of(maya)

    Door(evening.lobby, evening.table).revoke(SUYIN)
    visitor = evening.at_the_door()
    visitor.tap("recognise", {"key": key_of(maya)}, screen="joining")
    assert not visitor.named("Continue as")


def test_a_device_is_not_asked_to_keep_a_key_where_storage_is_shared(evening, tmp_path):
    assert evening.at_the_door().page.facts["remembers"]
    evening.venue = Venue(tmp_path, evening.lobby, keyed=True, rests_after=600)
    assert not evening.at_the_door().page.facts["remembers"]


@pytest.mark.parametrize("door_is_open", [True, False])
def test_revoking_says_when_it_changes_the_join_link(evening, door_is_open):
    if not door_is_open:
        evening.host.do("Close the door")
    assert ("this link changes too" in evening.host.text()) == door_is_open
    evening.on_card(SUYIN, "Revoke")
    assert ("The Join link is new too" in evening.host.answer["notice"]) == door_is_open


@pytest.mark.parametrize("wanted", ["seat", "character"])
def test_a_request_shows_on_the_first_screen_until_it_is_answered(evening, tmp_path, wanted):
    first, other = (Screen(Visit(Venue(tmp_path, Lobby(tmp_path))), DashboardScreen) for _ in "ab")
    maya = evening.named("Suyin", "Maya")
    assert "waiting for your answer" not in first.text()
    if wanted == "seat":
        evening.at_the_door().do("Suyin")
    else:
        maya.do(YOU, "Ask to play Tam")
    assert f"waiting for your answer at “{evening.table.title}”" in other.text("[role=alert]")
    first.do("Go and answer", "Refuse")
    assert "waiting for your answer" not in other.text()
