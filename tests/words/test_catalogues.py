import re
from collections import Counter
from functools import cache
from string import Formatter

import pytest
from babel.messages.pofile import read_po

from legendry.words import _, best_language, languages, listed, ngettext, speaking
from legendry.words.agreement import agreeing
from legendry.words.catalogue import LOCALES, _translations, read_catalogue
from legendry.words.extraction import RETIRED, update
from tests.support.pseudo import every_message

every_translation = pytest.mark.parametrize("language", languages()[1:])


@cache
def translated(language):
    return [one for one in read_catalogue(LOCALES / language) if one.id]


def forms(text):
    return [text] if isinstance(text, str) else list(text)


def placeholders(text):
    return {(name, spec) for _words, name, spec, _how in Formatter().parse(agreeing(text)) if name}


@every_translation
def test_no_translation_is_missing_or_stale(language):
    """Mend with `legendry catalogue LANGUAGE`, and translate what that leaves empty."""
    messages = translated(language)
    done = {(one.id, one.context) for one in messages if all(forms(one.string)) and not one.fuzzy}
    assert set(every_message()) - done == set()
    with (LOCALES / language / RETIRED).open("rb") as file:
        retired = {(one.id, one.context) for one in read_po(file)}
    assert {(one.id, one.context) for one in messages} - set(every_message()) - retired == set()


@every_translation
def test_a_translation_has_the_placeholders_of_its_english(language):
    wrong = []
    for message in translated(language):
        wanted = {name for name, _spec in placeholders(forms(message.id)[-1])} - {"count"}
        for text in forms(message.string):
            if text and {name for name, _spec in placeholders(text)} - {"count"} != wanted:
                wrong.append(text)
    assert wrong == []


def test_no_message_has_two_plurals_or_is_both_plain_and_counted():
    firsts = Counter((forms(message)[0], context) for message, context in every_message())
    assert [key for key, count in firsts.items() if count > 1] == []


@pytest.mark.parametrize(
    ("accepted", "language"),
    [
        ("es-AR,es;q=0.9,en;q=0.8", "es"),
        ("fr, ES", "es"),
        ("en-GB,es", "en"),
        ("", "en"),
        ("../x", "en"),
    ],
)
def test_the_language_follows_the_browsers(accepted, language):
    assert best_language(accepted) == language


def test_adding_a_language_takes_no_code(tmp_path, monkeypatch):
    messages = {("Undo", None): "common", (("{count} die", "{count} dice"), None): "common"}
    assert update(tmp_path / "fr", messages) == 2
    file = tmp_path / "fr/common.po"
    text = file.read_text().replace('"Undo"\nmsgstr ""', '"Undo"\nmsgstr "Annuler"')
    text = text.replace('[0] ""', '[0] "{count} dé"')
    file.write_text(re.sub(r'] ""', '] "{count} dés"', text))
    assert update(tmp_path / "fr", messages) == 0
    monkeypatch.setattr("legendry.words.catalogue.LOCALES", tmp_path)
    monkeypatch.setattr("legendry.words.catalogue.languages", languages.__wrapped__)
    monkeypatch.setattr("legendry.words.catalogue._translations", _translations.__wrapped__)
    with speaking(best_language("fr-CA")):
        assert (_("Undo"), ngettext("{count} die", "{count} dice", 0)) == ("Annuler", "0 dé")


@pytest.mark.parametrize(
    ("last", "joined"),
    [
        ("Influir", "e"),
        ("Hilda", "e"),
        ("Ysolde", "e"),
        ("hierro", "y"),
        ("Yago", "y"),
        ("{x}", "y"),
    ],
)
def test_spanish_has_another_and_before_the_sound_of_i(last, joined):
    assert listed(["Tam", last]) == f"Tam and {last}"
    with speaking("es"):
        assert listed(["Tam", last]) == f"Tam {joined} {last}"
