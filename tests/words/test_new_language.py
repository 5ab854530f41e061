"""A language is added with files alone. Its code is Volapük's, and its words are made up."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from legendry.art import parts_of, pick
from legendry.hosting.static.parcels import sorted_into_parcels
from legendry.prepared import PACKAGE

FILES = {
    "words/locales/vo/common.po": """
msgid "Undo"
msgstr "Blorp zee"

msgid "{first} and {last}"
msgstr "{first} ug {last}"
""",
    "words/locales/vo/lists.yaml": '- {before: "[aeiou]", joining: "{first} ugn {last}"}',
    "art/vocabulary/words-vo.yaml": """
grammar: {denials: nix}
plurals: {word: first, endings: {k: gui}}
words:
  scene: {motif: {harbour: zarnak}}
  face: {form: {goat: mekk-bolo}}
only_in_names:
  scene: {motif: {cave: drool}}
""",
    "rules/lookup/languages/vo.yaml": '{filler: zee, alike: ["kroak, snuffo"]}',
    "rules/elements/questions/vo.yaml": "death: {asks: [kroak zee]}",
}

VISIT = """
import json

from legendry import Table
from legendry.art import parts_of, pick
from legendry.rules.game import load_game
from legendry.rules.lookup.search import search
from legendry.words import best_language, listed, speaking
from tests.support.screen import seated

def picked(kind, part, name, about=""):
    return sorted({parts_of(pick(kind, str(id), name, about))[part] for id in range(12)})

language = best_language("vo-001,en")
table = Table.quick_start("elements")
screen = seated(table, "Tam", language=language)
seen = {
    "controls": [control.name for control in screen.controls()],
    "offered": seated(table, "Tam", whole_page=True).text(),
    "singular": picked("scene", "motif", "Zarnak"),
    "plural": picked("scene", "motif", "Zarnagui"),
    "denied": picked("scene", "motif", "Vell", "Nix zarnak."),
    "plural phrase": picked("face", "form", "Mekgui bolo"),
    "in a name": picked("scene", "motif", "Drool"),
    "in a description": picked("scene", "motif", "Vell", "Drool."),
}
with speaking(language):
    seen["lists"] = [listed(["Tam", "Borro"]), listed(["Tam", "Oshi"])]
    for question in ("kroak", "zee snuffo", "zee"):
        seen[question] = [entry.id for entry in search(load_game("elements"), question)]
print(json.dumps(seen))
"""


@pytest.fixture(scope="module")
def seen(tmp_path_factory, pytestconfig):
    """What a visitor finds in a copy of the package that has the new files."""
    folder = tmp_path_factory.mktemp("new-language")
    copy = shutil.copytree(PACKAGE, folder / "legendry")
    for name, text in FILES.items():
        (copy / name).parent.mkdir(exist_ok=True)
        (copy / name).write_text(text, "utf-8")
    path = os.pathsep.join(map(str, (folder, pytestconfig.rootpath)))
    visit = subprocess.run(
        [sys.executable, "-c", VISIT],
        env={**os.environ, "PYTHONPATH": path},
        stdout=subprocess.PIPE,
        check=True,
    )
    return json.loads(visit.stdout)


def test_the_screens_offer_it_and_use_it(seen):
    assert "Volapük" in seen["offered"]
    assert "Blorp zee" in seen["controls"]


def test_lists_follow_its_rules(seen):
    assert seen["lists"] == ["Tam ug Borro", "Tam ugn Oshi"]


def test_its_words_and_grammar_choose_the_art(seen):
    by_chance = sorted({parts_of(pick("scene", str(id), "Vell"))["motif"] for id in range(12)})
    assert seen["singular"] == seen["plural"] == ["harbour"]
    assert seen["plural phrase"] == ["goats"]
    assert seen["in a name"] == ["cave"]
    assert seen["denied"] == seen["in a description"] == by_chance


def test_the_search_knows_its_questions_synonyms_and_filler(seen):
    assert seen["kroak"] == seen["zee snuffo"] == ["death"]
    assert seen["zee"] == []


def test_the_site_sends_every_languages_art_words_to_everyone():
    """Every seat reads a name in all languages, so none may wait in one language's parcel."""
    files = (PACKAGE / "art" / "vocabulary").iterdir()
    names = [Path("legendry", file.relative_to(PACKAGE)).as_posix() for file in files]
    parcels = sorted_into_parcels(dict.fromkeys(names, b""), dict.fromkeys(names, "table"))
    assert list(parcels) == ["table"]
