"""The stage shows all of a long text, and a photo large, with nobody touching it."""

import pytest
from playwright.sync_api import expect

from legendry import Table
from legendry.rules.talk import Say, TellPreviously
from legendry.rules.world.appearance import SetAppearance
from legendry.rules.world.handouts import Handout, ShowHandout, WriteHandout
from tests.support.browsing import DESKTOP, PHONE, button, join, link_to
from tests.support.journeys import photo

WORDS = [f"word{number}" for number in range(230)]
WORDS_IN_SIGHT = """(frame) => {
  const box = frame.lastElementChild, edge = box.getBoundingClientRect(), found = [];
  const texts = document.createTreeWalker(box, NodeFilter.SHOW_TEXT), range = new Range();
  while (texts.nextNode())
    for (const word of texts.currentNode.data.matchAll(/word\\d+/g)) {
      range.setStart(texts.currentNode, word.index);
      range.setEnd(texts.currentNode, word.index + word[0].length);
      const { top, bottom } = range.getBoundingClientRect();
      if (top >= Math.max(0, edge.top - 3) && bottom <= Math.min(innerHeight, edge.bottom + 3))
        found.push(word[0]);
    }
  return found;
}"""


def show_handout(table, text="", picture=None):
    table.submit("host", WriteHandout(name="A letter", text=text))
    handout = table.state.all(Handout)[-1].id
    if picture:
        table.submit("host", SetAppearance(thing=handout, picture=table.add_picture(picture)))
    table.submit("host", ShowHandout(handout=handout))


def test_a_long_line_recap_or_handout_is_all_shown_in_time(new_page, served):
    table, text = Table.quick_start("elements", data_dir=served.data_dir), " ".join(WORDS)
    stage = new_page()
    stage.clock.install()
    join(stage, link_to(served, table, "display"))
    for place, tell in [
        (".said > :last-child > div", lambda: table.submit("host", Say(text=text))),
        (".is-previously", lambda: table.submit("host", TellPreviously(text=text))),
        (".handout", lambda: show_handout(table, text)),
    ]:
        tell()
        frame, pages = stage.locator(place, has_text=WORDS[-1]), []
        expect(frame).to_be_visible()
        for _ in range(12):
            pages.append(frame.evaluate(WORDS_IN_SIGHT))
            stage.clock.run_for(15_000)
        assert len(pages[0]) < len(WORDS), place
        assert {word for page in pages for word in page} == set(WORDS), place


@pytest.mark.parametrize("viewport", [DESKTOP, pytest.param(PHONE, marks=pytest.mark.slow)])
def test_a_photo_is_large_until_the_next_line(new_page, served, viewport):
    table = Table.quick_start("leyenda", data_dir=served.data_dir)
    show_handout(table, picture=photo((400, 300))["buffer"])
    stage = join(new_page(viewport), link_to(served, table, "display"))
    picture = stage.locator(".feature .paper")
    expect(picture).to_be_in_viewport(ratio=0.99)
    assert picture.bounding_box()["height"] > viewport["height"] * 0.4
    expect(stage.get_by_role("heading", name="A letter")).to_be_in_viewport()
    table.submit("host", Say(text="Who sent this? " * 30))
    expect(stage.get_by_role("log").get_by_text("Who sent this?")).to_be_in_viewport()
    expect(stage.locator(".troupe")).to_be_visible()
    button(stage, "Pause").click(trial=True)
