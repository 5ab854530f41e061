import pytest
from playwright.sync_api import expect

from legendry import Table
from legendry.words import speaking
from tests.support.browsing import DESKTOP, PHONE, sit_at, tap, unfold


@pytest.mark.parametrize(
    ("game", "viewport", "typed", "answer", "related", "topic"),
    [
        ("elements", DESKTOP, "armuor", "Fortune", "A new session", "Basic moves"),
        ("leyenda", PHONE, "can I rerol", "Try Again", "Consequences", "Scenes"),
    ],
)
def test_a_rule_is_found_without_leaving_the_game(
    new_page, served, game, viewport, typed, answer, related, topic
):
    page, table = new_page(viewport), Table.quick_start(game, data_dir=served.data_dir)
    sit_at(page, served, table)
    address = page.url
    tap(page, "Rules")
    drawer = page.locator(".rules")
    box = drawer.get_by_role("searchbox", name="Search the rules")
    best = drawer.locator(".best h2")

    box.press_sequentially(typed)
    expect(best).to_have_text(answer)
    expect(box).to_be_focused()

    drawer.get_by_role("button", name=related).first.press("Enter")
    expect(best).to_have_text(related)
    expect(box).to_have_value(related)

    box.fill("<b>zzzz{{ xx }}qq")
    box.press("Enter")
    expect(drawer).to_contain_text("There is no answer to that here")
    tap(drawer, "All topics")
    expect(unfold(drawer, topic).locator("[data-entry]").first).to_be_visible()

    assert page.url == address
    assert page.evaluate("document.documentElement.scrollWidth") <= viewport["width"]
    table.refresh()
    assert table.history.newest == 1


def test_spanish_finds_a_word_with_or_without_accents_and_in_english(new_page, served):
    page = new_page(PHONE, locale="es-AR")
    with speaking("es"):
        sit_at(page, served, Table.quick_start("leyenda", data_dir=served.data_dir))
    tap(page, "Reglas")
    drawer = page.locator(".rules")
    for typed, answer in [
        ("epilogo", "Epílogo"),
        ("Strike", "Golpes"),
        ("epílogo", "Epílogo"),
        ("Insight", "Aprendizajes"),
    ]:
        drawer.get_by_role("searchbox").fill(typed)
        expect(drawer.locator(".best h2")).to_contain_text(answer)


def test_a_described_action_offers_its_move(new_page, served):
    page = new_page(PHONE)
    sit_at(page, served, Table.quick_start("elements", data_dir=served.data_dir))
    tap(page, "Rules")
    page.get_by_role("searchbox").fill("I want to punch the guard")
    tap(page, "That sounds like Commit Open Violence", "Roll")
    expect(page.get_by_role("status")).to_contain_text("Commit Open Violence")
