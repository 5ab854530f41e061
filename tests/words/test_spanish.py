"""The Spanish says tú to one person and ustedes to several, and has one word for each term."""

import re
from functools import cache
from pathlib import Path

import pytest

from legendry.words.catalogue import LOCALES, read_catalogue

PAGES = Path(__file__).parents[2] / "site/docs"

ANOTHER_ADDRESS = re.compile(
    r"""usted | vosotr[oa]s | vuestr[oa]s? | os | sois | vais | veis | dais
    | \w+ (áis | éis | ís | steis | abais | íais | rais | aos)
    | \w+ [aei]d  # A command, such as "contad".""",
    re.VERBOSE,
)
ONLY_ALIKE = re.compile(
    r"""\w*(idad | edad) | verdad | bondad | maldad | ciudad | igualdad | mitad | dificultad
    | amistad | lealtad | libertad | voluntad | abad | huésped | césped | pared | red | sed
    | merced | ipad | read | país | caos | \w+séis""",
    re.VERBOSE,
)
"""Words that end as a vosotros verb does. Add one here if the test mistakes it."""

NOT_SPANISH = re.compile(r"\{[^}]*\}|```.*?```|`[^`]*`|\]\([^)]*\)", re.DOTALL)
"""Placeholders, anchors, code and the addresses of links."""

TERMS = {
    "Tag": "Etiqueta",
    "Oath": "Juramento",
    "Fortune": "Fortuna",
    "Respect": "Respet",
    "Plot": "Trama",
    "Improvement": "Mejora",
    "Backstory": "Pasado",
    "playbook": "libreto",
    "Strike": "Golpe",
    "Insight": "Aprendizaje",
    "Chorus": "Coro",
    "Bond": "Vínculo",
    "Drive": "Motivaci",
    "Background": "Trasfondo",
    "Scenario": "Escenario",
    "Consequence": "Consecuencia",
    "Premise": "Premisa",
    "Interlude": "Interludio",
    "Legendary Die": "Dado legendario",
    "house rule": "de la casa",
}
"""How each term's Spanish starts."""


@cache
def messages():
    """Each English text with its Spanish. Aliases are left out, being what people search for."""
    return [
        (as_text(one.id), as_text(one.string))
        for one in read_catalogue(LOCALES / "es")
        if one.id and not (one.context or "").endswith(".aliases")
    ]


def as_text(forms):
    return NOT_SPANISH.sub(" ", forms if isinstance(forms, str) else " ".join(forms))


def all_spanish():
    pages = [as_text(page.read_text(encoding="utf-8")) for page in PAGES.rglob("*.es.md")]
    assert pages
    return [spanish for _english, spanish in messages()] + pages


def other_addresses(text):
    words = re.findall(r"\w+", text.lower())
    return [
        one for one in words if ANOTHER_ADDRESS.fullmatch(one) and not ONLY_ALIKE.fullmatch(one)
    ]


@pytest.mark.parametrize(
    "word", ["hacéis", "jugáis", "decís", "contad", "Elegid", "sentaos", "os", "vuestra", "usted"]
)
def test_another_form_of_address_is_noticed(word):
    assert other_addresses(f"Ustedes, la verdad: ¿{word} seis?") == [word.lower()]


def test_nobody_is_called_vosotros_or_usted():
    assert [word for text in all_spanish() for word in other_addresses(text)] == []


def test_nothing_levels_up_since_neither_game_has_levels():
    found = [re.findall(r"\bsub\w+ (?:de|un) nivel", text, re.IGNORECASE) for text in all_spanish()]
    assert [one for one in found if one] == []


def test_each_term_has_one_translation():
    wrong = [
        (term, spanish)
        for term, wanted in TERMS.items()
        for english, spanish in messages()
        if re.search(rf"(?<=\w ){term}s?\b|^{term}s?$", english)
        and wanted.lower() not in spanish.lower()
    ]
    assert wrong == []
