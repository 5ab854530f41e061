import re

import pytest
from mkdocs.utils.meta import get_data

from legendry.reference.building import SOURCE
from legendry.reference.manual import manual_pages
from legendry.reference.translations import checksum, translate_manual, translations
from legendry.words import speaking
from legendry.words.catalogue import LOCALES, read_catalogue

TRANSLATIONS = translations(SOURCE / "docs")
FOR_PLAYERS = [
    page
    for name in manual_pages(SOURCE / "docs", "players")
    if (page := SOURCE / "docs" / name) not in TRANSLATIONS.values()
]
every_page_for_players = pytest.mark.parametrize("page", FOR_PLAYERS, ids=lambda page: page.name)


@every_page_for_players
def test_a_page_for_players_or_hosts_is_in_spanish_too(page):
    assert (page, "es") in TRANSLATIONS, "Translate it, or mark it `for: developers`."


@pytest.mark.parametrize("key", TRANSLATIONS, ids=lambda key: TRANSLATIONS[key].name)
def test_a_translation_is_of_the_english_as_it_stands(key):
    recorded, now = get_data(TRANSLATIONS[key].read_text("utf-8"))[1], checksum(key[0])
    assert recorded.get("translates") == now, f"Update it, then write `translates: {now}`."


@every_page_for_players
def test_the_players_pages_call_buttons_by_their_spanish_names(page):
    english, spanish = (
        re.findall(r"\*\*(.+?)\*\*", " ".join(file.read_text("utf-8").split()))
        for file in (page, TRANSLATIONS[page, "es"])
    )
    catalogue = read_catalogue(LOCALES / "es")
    for button, translated in zip(english, spanish, strict=True):
        names = {message.string for message in catalogue if message.id == button}
        assert not names or translated in names


def test_a_change_to_the_english_changes_its_checksum_but_line_endings_do_not(tmp_path):
    page, seen = tmp_path / "page.md", []
    for text in (b"# One\n", b"# One\r\n", b"# Two\n"):
        page.write_bytes(text)
        seen.append(checksum(page))
    assert seen[0] == seen[1] != seen[2]


@pytest.mark.parametrize(("language", "title"), [("en", "# Dice"), ("es", "# Dados")])
def test_a_page_keeps_its_name_and_place_in_any_language(tmp_path, language, title):
    (manual := tmp_path / "manual").mkdir()
    (manual / "dice.md").write_text("---\norder: 3\n---\n# Dice")
    (manual / "dice.es.md").write_text("---\ntranslates: x\n---\n# Dados")
    with speaking(language):
        translate_manual(tmp_path)
    [page] = manual.iterdir()
    text, settings = get_data(page.read_text("utf-8"))
    assert (page.name, text, settings["order"]) == ("dice.md", title, 3)
