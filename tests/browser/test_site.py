"""The built site in a browser, under a URL prefix. `new_page` fails on asking another host."""

import re
from threading import Thread

import pytest
from playwright.sync_api import expect

from legendry.reference.contents import Contents
from legendry.reference.serving import file_server
from legendry.rules.registry import GAMES
from tests.reference.building import build
from tests.reference.questions import score
from tests.support.browsing import PHONE

PREFIX = "user/some-one/rules"
REPOSITORY = "https://github.com/ana/tales"
SEARCH_WORDS = {
    "en": ("Search", "Type a word", "found"),
    "es": ("Buscar", "Escribe una palabra", "encontr"),
}
RESULT = ".md-search-result__item"


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    return build(
        tmp_path_factory.mktemp("www") / PREFIX, languages=("en", "es"), address=REPOSITORY
    )


@pytest.fixture(scope="module")
def site(built):
    with file_server(built.parents[PREFIX.count("/")]) as server:
        Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}/{PREFIX}/"
        server.shutdown()


def ask(page, question, language="en"):
    """Type in the real box. Clearing it first tells this answer from the last."""
    name, empty, answered = SEARCH_WORDS[language]
    box = page.get_by_role("textbox", name=name)
    for text, status in (("", empty), (question, answered)):
        box.fill(text)
        box.press("End")
        page.wait_for_function(
            "text => document.querySelector('.md-search-result__meta').textContent.includes(text)",
            arg=status,
        )


def top_three(page):
    links = page.locator(f"{RESULT} > a:first-child")
    return set(links.evaluate_all("all => all.slice(0, 3).map(a => a.href)"))


def test_the_site_has_the_answer_in_its_top_three(page, site):
    page.goto(site)
    games = {game: Contents(game) for game in GAMES}

    def in_top_three(question, answers):
        ask(page, question)
        pages = {site + games[game].place(id).address.partition("#")[0] for game, id in answers}
        return bool(pages & top_three(page))

    score("Site, the right page", in_top_three)


def test_spanish_finds_a_word_with_or_without_accents_and_in_english(page, site):
    page.goto(f"{site}es/")
    for game, entry, *questions in [
        ("elements", "playbooks", "creación", "creacion"),
        ("elements", "stand-fast", "Stand Fast", "¿cómo puedo esquivar?"),
        ("elements", "solid", "Solid", "Firme"),
        ("leyenda", "epilogue", "epílogo", "EPILOGO"),
        ("leyenda", "legendary-success", "éxito legendario", "exito legendario"),
        ("leyenda", "strikes", "Strike", "golpe"),
        ("leyenda", "insights", "Insight", "insights"),
    ]:
        wanted = f"{site}es/" + Contents(game).place(entry).address.partition("#")[0]
        for question in questions:
            ask(page, question, "es")
            assert wanted in top_three(page), question


@pytest.mark.parametrize(
    "forms",
    [("curar", "curarnos", "curaríamos"), ("Cooperación", "cooperacion", "cooperaciones")],
)
def test_spanish_finds_the_same_pages_by_any_form_of_a_word(page, site, forms):
    page.goto(f"{site}es/")
    found = []
    for form in forms:
        ask(page, form, "es")
        found.append(top_three(page))
    assert found[0]
    assert found == [found[0]] * len(forms)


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


def test_the_keyboard_reaches_an_answer_despite_a_typo(page, site):
    page.goto(f"{site}leyenda/glossary/")
    page.keyboard.press("/")
    expect(page.get_by_role("textbox", name="Search")).to_be_focused()
    ask(page, "snake eyse")
    first = page.locator(RESULT).first
    expect(first).to_contain_text("Elements")
    expect(first).to_contain_text("What counts as a miss (Our ruling)")
    page.keyboard.press("Enter")
    expect(page).to_have_url(f"{site}elements/rolling/#what-counts-as-a-miss")


@pytest.mark.parametrize("question", ['"', "title:", "+3 ^~*", "<b>7-9</b>", "how do I"])
def test_odd_questions_do_not_break_search(page, site, question):
    page.goto(site)
    ask(page, question)
    ask(page, "armor")
    expect(page.locator(RESULT).filter(has_text="Tags and Fortune")).to_have_count(1)


@pytest.mark.parametrize("stride", [9, pytest.param(1, marks=pytest.mark.slow)])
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


@pytest.mark.parametrize("folder", ["", "es/"])
@pytest.mark.parametrize("game", GAMES)
def test_the_reference_prints_on_one_side(page, site, folder, game):
    page.goto(f"{site}{folder}{game}/sheet/")
    for paper in ("A4", "Letter"):
        assert len(re.findall(rb"/Type /Page\b", page.pdf(format=paper))) == 1
