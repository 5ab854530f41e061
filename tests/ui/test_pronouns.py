"""Pronouns: choosing them, showing them, carrying them, and the sentences that follow them."""

import json

import pytest

from legendry import Refusal, Table
from legendry.chronicle.documents import character_sheets
from legendry.rules.elements.heroes.characters import ConsentToDeath
from legendry.rules.elements.heroes.creation import BeginCharacter
from legendry.rules.leyenda.heroes import creation as leyenda
from legendry.rules.leyenda.legend.acts import BeginIntroduction
from legendry.rules.leyenda.scenario.preparing import PickScenario
from legendry.rules.leyenda.scenario.scenarios import Background
from legendry.rules.packs.loading import AddPack
from legendry.rules.packs.writing import adventure_as_pack
from legendry.rules.registry import GAMES
from legendry.rules.world.pronouns import Person, SetPronouns
from legendry.table.character_files import arrival_from, character_file
from legendry.words import Phrased, later, phrased
from tests.support.screen import seated

every_game = pytest.mark.parametrize("game", GAMES)
PACK = """
adventures:
  - name: The ferry
    people:
      - {name: Ida, pronouns: She / Her}
      - {name: Moss, pronouns: xe/xem}
      - name: The eel
"""


def pronouns_by_name(table):
    return {str(one.name): one.pronouns for one in table.state if isinstance(one, Person)}


@every_game
def test_a_player_sets_pronouns_on_the_sheet_and_every_seat_reads_them(game):
    table = Table.quick_start(game)
    tam = seated(table, "Tam").do("Sheet", "Pronouns", "Save", pronouns="she/her")
    assert tam.text(".named") == "Tam she/her"
    assert table.state.thing("pc-tam").pronouns == "she"
    tam.do("Pronouns", "Save", pronouns=" <b>xe</b>\n/xem ")
    assert seated(table, "host").do("Cast", "Tam").text(".named") == "Tam <b>xe</b> /xem"
    assert "&lt;b&gt;xe&lt;/b&gt; /xem" in "".join(character_sheets(table))
    assert tam.do("Pronouns", "Save", pronouns="").text(".named") == "Tam"


def test_pronouns_are_refused_if_too_long_for_a_place_or_for_anothers_hero():
    table = Table.quick_start("elements")
    for seat, thing, pronouns in [
        ("host", "pc-tam", "x" * 41),
        ("host", "place-market", "she"),
        ("seat-pc-borro", "pc-tam", "she"),
        ("seat-pc-borro", "npc-captain", "he"),
    ]:
        with pytest.raises(Refusal):
            table.submit(seat, SetPronouns(thing=thing, pronouns=pronouns))
    assert seated(table, "Borro").do("Cast", "Captain Ren").text(".named") == "Captain Ren she/her"


def test_a_new_hero_of_the_elements_is_given_pronouns_with_their_name():
    table = Table.empty("elements")
    table.submit("host", BeginCharacter(playbook="kite-courier"))
    host = seated(table).do("Next", name="Ida", pronouns="they/them").do("Back")
    assert pronouns_by_name(table) == {"Ida": "they"}
    assert host.select("[name=pronouns]")[0].get("value") == "they/them"


def test_a_new_hero_of_a_legend_keeps_the_pronouns_of_the_first_step():
    table = Table.empty("leyenda")
    table.submit("host", PickScenario(scenario="winter-guest"))
    table.submit("host", BeginIntroduction())
    table.submit("host", leyenda.BeginCharacter(background=table.state.all(Background)[0].id))
    seated(table).do("Next", name="Ida", pronouns="he").do("Next")
    assert pronouns_by_name(table)["Ida"] == "he"


@every_game
def test_a_characters_file_carries_pronouns_and_an_older_one_still_loads(game):
    table = Table.quick_start(game)
    table.submit("host", SetPronouns(thing="pc-tam", pronouns="xe/xem"))
    file = json.loads(character_file(table, table.view("host"), "pc-tam", {}))
    table.submit("host", arrival_from(table, json.dumps(file).encode()))
    del file["sheet"]["hero"]["pronouns"]
    table.submit("host", arrival_from(table, json.dumps(file).encode()))
    heroes = table.game.characters(table.view("host"))
    assert [hero.pronouns for hero in heroes[-2:]] == ["xe/xem", ""]


@every_game
def test_a_pack_carries_pronouns_to_a_table_and_back(game):
    first, second = Table.quick_start(game), Table.quick_start(game)
    first.submit("host", AddPack(text=PACK))
    second.submit("host", AddPack(text=adventure_as_pack(first.game, first.state, lambda one: {})))
    found = pronouns_by_name(second)
    assert [found[name] for name in ("Ida", "Moss", "The eel")] == ["she", "xe/xem", ""]
    with pytest.raises(Refusal, match="up to 40"):
        first.submit("host", AddPack(text=PACK.replace("xe/xem", "x" * 41)))


@pytest.mark.parametrize(
    ("pronouns", "word"),
    [("she", "her"), ("he", "his"), ("they", "their"), ("", "their"), ("{xe}|xem", "their")],
)
def test_a_sentence_follows_she_and_he_and_is_otherwise_neutral(pronouns, word):
    table = Table.quick_start("elements")
    table.submit("host", SetPronouns(thing="pc-tam", pronouns=pronouns))
    table.submit("host", ConsentToDeath(character="pc-tam", consent=True))
    assert f"Tam dies, by {word} player's choice" in seated(table, "Borro").text()

    ours = later("{name} has {pronouns:her|his|their} way.")
    saved = phrased(ours, name="Tam", pronouns=pronouns).model_dump_json()
    read = Phrased.model_validate_json(saved)
    assert str(read) == table.game.rules.say(read) == f"Tam has {word} way."
    assert str(ours) == "{name} has their way."


def test_spanish_has_its_own_names_for_pronouns_and_makes_its_own_choices():
    table = Table.quick_start("elements")
    tam = seated(table, "Tam", language="es").do("Ficha", "Pronombres", "Guardar", pronouns="Ella")
    assert table.state.thing("pc-tam").pronouns == "she"
    table.submit("host", ConsentToDeath(character="pc-tam", consent=True))
    assert "quien la lleva" in tam.do("Historia").text()
