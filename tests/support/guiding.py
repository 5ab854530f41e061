"""Use the guide on a running screen by its own buttons."""

from tests.support.screen import Control, text_of

TELL = "Put it in the story"


def controls(screen, selector):
    return [Control(screen, element) for element in screen.select(f".guide {selector}")]


def turn_to(screen, section):
    """Whether the guide has that section."""
    tabs = [tab for tab in controls(screen, ".guide-tab") if tab.name == section]
    return bool(tabs) and tabs[0].press() == ""


def ways(screen):
    """Each way onward, by its title."""
    turn_to(screen, "Where next")
    return {text_of(way.element.find(".//b")): way for way in controls(screen, ".ways button")}


def go(screen, *titles):
    for title in titles:
        assert ways(screen)[title].press() == ""


def tell_all(screen):
    """Put in the story all that the guide offers here. Returns the words."""
    told = []
    # A complication may be on offer only until a passage has moved the scene on.
    for section in ("If they get stuck", "Read aloud", "Ask", "If they get stuck", "Read aloud"):
        while turn_to(screen, section) and screen.select(".guide .quote"):
            told.append(screen.text(".guide .quote"))
            screen.do(TELL)
            assert told[-1] in screen.text("[role=log]")
    return told


A_SHORT_STORY = """
adventures:
  name: 冬
  people: 波
  scenes:
    id: dock
    name: 码头
    read: {read: 你好, by: 波}
    asks: {read: 谁, examples: [我]}
    questions: {id: open, ask: 开吗, answer: 开}
  endings: {id: home, name: 家, read: 完}
"""
