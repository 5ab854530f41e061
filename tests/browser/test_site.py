"""The built site in a browser, under a URL prefix. `new_page` fails on asking another host."""

import gzip
import json
import re
from itertools import groupby

import pytest
from playwright.sync_api import expect

from legendry.reference.searching import QUESTIONS
from legendry.rules.elements.heroes.showcase import showcase
from legendry.rules.lookup.help import help_answers
from legendry.rules.lookup.questions import read_questions
from legendry.rules.registry import GAMES
from tests.reference.building import build
from tests.reference.scoring import (
    OTHERS,
    OURS,
    RESULT,
    addresses,
    ask,
    in_the_drawer,
    on_the_site,
    rows_of,
    served,
)
from tests.support.browsing import PHONE

PREFIX = "user/some-one/rules"
REPOSITORY = "https://github.com/ana/tales"
AWKWARD = {
    "en": [
        '"',
        "+3 ^~*",
        "<b>7-9</b>",
        "how do I",
        "constructor",
        "rerolling",
        "dificulty",
        "what is the epil",
    ],
    "es": ["EPILOGO", "exito legendario", "Insight", "curaríamos", "cooperasion", "¿Qué haces?"],
}


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    return build(
        tmp_path_factory.mktemp("www") / PREFIX, languages=("en", "es"), address=REPOSITORY
    )


@pytest.fixture(scope="module")
def site(built):
    with served(built.parents[PREFIX.count("/")]) as top:
        yield f"{top}{PREFIX}/"


def test_a_phone_shows_code_and_the_menus_title_uncovered(new_page, site):
    page = new_page(PHONE)
    page.goto(f"{site}manual/packs/")
    code, copy = (page.locator(one).first.bounding_box() for one in ("pre code", "pre button"))
    assert code["x"] + code["width"] <= copy["x"] + 1
    page.goto(f"{site}es/leyenda/marks/")
    page.locator(".md-header__button[for=__drawer]").click()
    title = page.locator(".md-nav__title", has_text="Aprendizajes, Golpes")
    assert title.evaluate("one => one.scrollWidth <= one.clientWidth")


def test_only_a_page_that_is_in_english_says_so(built):
    notice = "Esta página solo está en inglés."
    assert notice in (built / "es/manual/code/index.html").read_text("utf-8")
    assert notice not in (built / "es/manual/command-line/index.html").read_text("utf-8")


def test_the_language_switch_keeps_the_page_and_the_section(new_page, site):
    page, place = new_page(PHONE), "manual/playing-leyenda/#a-test"
    page.goto(site + place)
    for folder, name, title in [("es/", "Español", "Una Prueba"), ("", "English", "A Test")]:
        page.locator(".md-select > button").click()
        page.get_by_role("link", name=name).click()
        expect(page).to_have_url(site + folder + place)
        expect(page.locator("#a-test")).to_contain_text(title)


def without_help(found):
    return [one for one in found if one not in help_answers()]


@pytest.mark.parametrize("step", [6, pytest.param(1, marks=pytest.mark.slow)])
def test_the_site_ranks_a_games_rules_as_the_drawer_does(page, site, step):
    rows = rows_of(OURS)[::step] + rows_of(OTHERS)[:: 4 * step]
    for language, questions in AWKWARD.items():
        rows += [{"question": one, "language": language, "game": "leyenda"} for one in questions]
    for row in sorted(rows, key=lambda row: (row["language"], row["game"])):
        found, drawer = on_the_site(page, site, row), in_the_drawer(row)
        entries = [one for one in found if "/" not in one]
        # The theme draws ten results at first, and the rest as its list is scrolled.
        most = len(without_help(entries)) if len(found) == 10 else 5
        assert without_help(entries) == without_help(drawer)[:most], (row, found)
        assert set(drawer) & set(help_answers()) >= set(entries) - set(without_help(entries)), row
        assert bool(entries) == bool(drawer), row


@pytest.mark.parametrize(
    ("start", "question", "shown"),
    [
        (
            "elements/",
            "can my character die",
            "Elements .*Death.*Game rule, page 16.*only if their",
        ),
        ("leyenda/marks/", "can my character die", "Leyenda .*Being Unable.*Our ruling"),
        ("leyenda/", "how do I heal", "House rule.*only when the story allows"),
        ("es/elements/", "cómo subo de nivel", "Elements .*Mejora.*Regla del juego.*Por 5 de Chi"),
        ("es/leyenda/", "qué dificultad pongo", "Leyenda .*Dados y dificultad.*Normal: 4"),
        ("elements/", "keyboard shortcuts", "Manual .*Keyboard and screen reader"),
        ("elements/", "how do I save my game", "About Legendry.*How do I save.*Download save"),
        ("es/", "cómo invito a alguien", "Sobre Legendry.*Cómo invito.*Abrir la puerta"),
        ("elements/", "how do I deal with a quiet player", "Elements .*quiet"),
        ("elements/", "voila app", "Manual.*(API reference|Voilà app)"),
        ("elements/", "embed widget", "ManualAPI reference"),
        ("es/leyenda/", "glosario", "LeyendaGlosario"),
    ],
)
def test_the_best_result_names_its_game_and_gives_the_answer(page, site, start, question, shown):
    page.goto(site + start)
    ask(page, question)
    expect(page.locator(RESULT).first).to_contain_text(re.compile(shown))


@pytest.mark.parametrize("game", GAMES)
def test_the_game_being_read_comes_before_the_other(page, site, game):
    page.goto(f"{site}{game}/glossary/")
    ask(page, "can I reroll")
    parts = [address.removeprefix(site).partition("/")[0] for address in addresses(page)]
    runs = [part for part, _run in groupby(part for part in parts if part in GAMES)]
    assert runs == sorted(GAMES, key=lambda one: one != game)


def test_the_site_says_when_nothing_fits(page, site):
    page.goto(site)
    ask(page, "what is the capital of France")
    expect(page.locator(".md-search-result__meta")).to_contain_text("There is no answer")
    assert addresses(page) == []


def test_the_keyboard_reaches_an_answer_despite_a_typo(page, site):
    page.goto(f"{site}elements/glossary/")
    page.keyboard.press("/")
    expect(page.get_by_role("textbox", name="Search")).to_be_focused()
    ask(page, "snake eyse")
    page.keyboard.press("Enter")
    expect(page).to_have_url(f"{site}elements/rolling/#what-counts-as-a-miss")


def test_a_pack_is_found_and_its_words_stay_text(page, tmp_path):
    pack, markup = tmp_path / "pack.yaml", "<img src=x> &lt;b&gt;"
    playbook = {"name": f"Ferry {markup}", "introduction": f"Sandbanks {markup}"}
    pack.write_text(json.dumps({"playbooks": [playbook]}))
    with served(build(tmp_path / "site", packs=[pack])) as site:
        page.goto(site)
        ask(page, "sandbank")
        expect(page.locator(f"{RESULT} h2").first).to_have_text(playbook["name"])
        expect(page.locator(f"{RESULT} .answer").first).to_contain_text(playbook["introduction"])


def test_the_search_is_small_and_its_questions_are_of_real_pages(built):
    files = [*built.rglob("answers.json"), *built.glob("assets/javascripts/workers/[qr]*.js")]
    assert len(files) == 4
    assert sum(len(gzip.compress(file.read_bytes())) for file in files) <= 300_000
    pages = {address for file in QUESTIONS.iterdir() for address in read_questions(file)}
    listed = json.loads((built / "search/search_index.json").read_bytes())["docs"]
    assert pages - {section["location"] for section in listed} == set()


@pytest.mark.parametrize("stride", [29, pytest.param(1, marks=pytest.mark.slow)])
def test_pages_fit_a_phone_and_load_whole(new_page, built, site, stride):
    page, trouble = new_page(PHONE), []
    page.on("pageerror", lambda error: trouble.append(error))
    page.on("response", lambda response: response.status >= 400 and trouble.append(response.url))
    page.route("**/workers/*", lambda route: route.fulfill(body=""))  # Indexing would slow each.
    for path in sorted(built.rglob("index.html"))[::stride]:
        page.goto(site + path.relative_to(built).as_posix().removesuffix("index.html"))
        clipped = page.locator("html, figure, .outcome").evaluate_all(
            "all => all.filter(one => one.scrollWidth > one.clientWidth + 1).length"
        )
        assert not clipped, page.url
    assert not trouble


@pytest.mark.parametrize("folder", [pytest.param("", marks=pytest.mark.slow), "es/"])
@pytest.mark.parametrize("game", GAMES)
def test_the_reference_prints_on_one_side(page, site, folder, game):
    page.goto(f"{site}{folder}{game}/sheet/")
    spare = {"width": "8.27in", "height": "10.5in"}  # Smaller than either, for wider fonts.
    for paper in ({"format": "A4"}, {"format": "Letter"}, spare):
        assert len(re.findall(rb"/Type /Page\b", page.pdf(**paper))) == 1


@pytest.mark.slow
@pytest.mark.parametrize("folder", ["", "es/"])
def test_each_playbooks_sheets_print_on_one_side_in_type_that_can_be_read(page, site, folder):
    for id in showcase():
        for name in ("blank", "ready-made"):
            page.goto(f"{site}{folder}elements/playbooks/{id}/{name}.html")
            size = page.locator(".sheet").evaluate("sheet => getComputedStyle(sheet).fontSize")
            assert float(size.removesuffix("px")) >= 7 * 96 / 72, page.url
            if name == "blank":  # It is the fuller of the two.
                for paper in ("A4", "Letter"):
                    assert len(re.findall(rb"/Type /Page\b", page.pdf(format=paper))) == 1, id
