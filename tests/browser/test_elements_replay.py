"""An evening from an empty table, by the page's own controls."""

import pytest
from playwright.sync_api import expect

from legendry import Table
from tests.rules.elements.evening import CAST, Evening
from tests.support.browsing import (
    button,
    card_with,
    decide,
    more,
    roll,
    settle,
    sit_at,
    tap,
    unfold,
)


class Host:
    def __init__(self, page, server):
        self.page = page
        self.play = Evening(Table.empty("elements", data_dir=server.data_dir))
        sit_at(page, server, self.play.table)
        self.centre = page.locator(".interval")
        self.status = page.get_by_role("status")

    def now(self):
        self.play.table.refresh()
        return self.play

    def make(self, name, stats, fortune):
        unfold(self.centre, "I have the book")
        tap(self.centre, "Warrior")
        self.centre.get_by_label("Name", exact=True).fill(name)
        tap(self.centre, "Next", "Next", "Next")
        for stat, value in zip(("Natural", "Hot", "Solid", "Keen", "Fluid"), stats, strict=True):
            self.centre.get_by_label(stat, exact=True).fill(str(value))
        self.centre.get_by_label("Maximum Fortune").fill(str(fortune))
        tap(self.centre, "Next", "Finish")

    def backstory(self, name, question, other, oath=None):
        entry = self.centre.locator(".entry").filter(
            has=self.page.get_by_role("heading", name=name)
        )
        asked = entry.locator(f"[data-key='{question}']")
        if (folded := asked.locator("[aria-expanded=false]")).count():
            folded.click()
        form = asked.locator("form")
        form.get_by_label(other).check()
        if oath:
            form.get_by_label("The Oath").fill(oath)
        tap(form, "Swear it" if oath else "Add Respect")

    def roll(self, name, move, dice, total, against=None, new=None, coming=None):
        page, card = self.page, self.page.locator(".call")
        tap(page.locator(".party"), name)
        if move:
            tap(page.locator(".moves"), move)
        if against:
            card.get_by_label(against).or_(button(card, against)).last.click()
            settle(page)
        if coming:
            card.get_by_label("about to do").select_option(label=coming)
        if new:
            unfold(card, "Options").get_by_label("Against someone new").fill(new)
        roll(page, *dice)
        expect(self.status).to_contain_text(f"{total} · ")

    def answer(self, question, text, press):
        card = card_with(self.page, question)
        card.get_by_role("textbox").fill(text)
        tap(card, press)

    def on_sheet(self, name, *names):
        tap(self.page, "Sheet")
        tap(self.page.locator(".sheet"), name, *names)

    def tag(self, name, text, response="Take the Tag"):
        self.on_sheet(name, "Add a Tag")
        self.page.get_by_label("Tag", exact=True).fill(text)
        tap(self.page, "Place the Tag", "Story")
        decide(self.page, response)

    def chakra(self, name):
        self.on_sheet(name, "A Chakra caused trouble", "Claim Chi")
        tap(self.page, "Story")


@pytest.mark.slow
def test_an_evening_of_awkward_cases(page, served):
    host = Host(page, served)
    centre, sheet = host.centre, page.locator(".sheet")
    for name, (stats, fortune) in CAST.items():
        host.make(name, stats, fortune)
    for name in ("Ferrywoman", "Magistrate"):
        section = unfold(unfold(page, "Change scene"), "Add someone")
        section.get_by_label("Name", exact=True).fill(name)
        tap(section, "Bring them in")
    tap(page, "Change scene")
    tap(centre, "Everyone is here", "Next round", "Next round")
    host.backstory("Mei", 0, "Ferrywoman", "Free her son")
    host.backstory("Doran", 1, "Mei")
    host.backstory("Pell", 0, "Magistrate", "Serve the town")
    host.backstory("Pell", 2, "Magistrate")
    tap(centre, "Start the first session")
    if button(page.locator(".notice"), "Start").count():
        tap(page.locator(".notice"), "Start")

    host.roll("Pell", "Observe Carefully", (4, 3), 9)
    decide(page, "What comes next?")
    decide(page, "Done, we said it aloud")
    host.answer("what they learned", "Rotten sluice", "Place the Tag")
    expect(page.locator(".banner")).to_contain_text("Rotten sluice")

    host.roll("Mei", "Speak Honorably", (2, 2), 5, new="Guard")
    assert host.now().chi == (1, 0, 0, 0)

    host.roll("Pell", "Speak Honorably", (3, 2), 6, against="Magistrate")
    decide(page, "Spend Respect")
    expect(host.status).to_contain_text("at a cost")
    assert (host.now().chi, host.now().respects("Magistrate", "Pell")) == ((1, 0, 1, 0), False)

    host.chakra("Doran")
    host.roll("Doran", "Act Dishonorably", (3, 3), 8, against="Guard")
    decide(page, "Their nerve breaks")
    assert host.now().chi == (1, 1, 1, 0)

    host.roll("Mei", "Move With Intention", (5, 4), 11, new="Captain")
    decide(page, "Get +1", "Put a Tag on your")
    host.answer("the better of Captain", "Off balance", "Place the Tag")

    host.roll("Mei", "Help", (2, 2), 7, against="Doran's next move", coming="Commit Open Violence")
    decide(page, "Accept 7 as the result")
    host.roll("Doran", "Commit Open Violence", (1, 2), 7, against="Captain")
    page.get_by_role("button", name="Uses “Off balance”").click()
    expect(host.status).to_contain_text("success")
    decide(page, "Skip this")
    assert host.now().chi == (1, 0, 1, 1)

    card_with(page, "gets Mei into trouble")
    decide(page, "Make it a Tag", "Place the Tag", "Spend Fortune")
    assert (host.now()["Mei"].fortune, host.now().tags("Mei")) == (1, [])

    host.roll("Mei", "Stand Fast", (1, 3), 4)
    decide(page, "Accept 4 as the result")
    host.tag("Pell", "Winded")
    for text in ("Cut", "Limping", "Broken arm"):
        host.tag("Doran", text)
    host.tag("Doran", "Out cold", "Spend Fortune")
    expect(page.locator(".party")).to_contain_text("Broken arm · Severe")
    more(page, "Take something back")
    tap(page.locator(".entry").filter(has_text="Pell is about to be Tagged"), "Take back")
    host.tag("Mei", "Winded")
    assert [len(host.now().tags(name)) for name in CAST] == [1, 3, 0]
    assert host.now().chi == (2, 0, 1, 1)

    host.roll("Mei", "Speak Honorably", (5, 5), 10, against="Pell")
    card_with(page, "Promise").get_by_label("Record it as an Oath").uncheck()
    decide(page, "Promise")
    assert host.now().chi == (2, 0, 2, 1)

    host.on_sheet("Pell", "Break")
    host.roll("Pell", None, (4, 4), 8)
    expect(button(page, "Another who hears")).to_have_count(0)
    decide(page, "You swear them a fresh Oath", "Swear it")
    host.on_sheet("Pell")
    expect(sheet).to_contain_text("To Magistrate: I will make this right.")

    host.on_sheet("Mei", "Fulfil")
    expect(sheet).to_contain_text("Respect from Ferrywoman for Mei")
    assert host.now().chi == (3, 0, 2, 1)

    tap(page, "Story")
    host.roll("Pell", "Meditate", (6, 4), 11)
    host.answer("realise is true", "The sluice was cut", "Add it as a fact")
    tap(page, "Cast")
    expect(page.locator("[data-key=truths]")).to_contain_text("The sluice was cut")

    tap(page, "MC", "All Plots", "New Plot", "Start the Plot", "Advance", "Story")
    assert host.now().chi == (3, 0, 2, 0)

    host.chakra("Mei")
    host.roll("Mei", "Observe Carefully", (2, 1), 4)
    decide(page, "Accept 4 as the result")
    host.on_sheet("Mei", "Improve, for 5 Chi", "Raise a stat", "Take this Improvement")
    assert (host.now().chi, host.now()["Mei"].stats["natural"]) == ((0, 0, 2, 0), 2)

    tap(page, "Story", "Change scene", "End session 1")
    expect(centre).to_contain_text("Pell to Magistrate")
    tap(centre, "Start session 2")
    assert [host.now()[name].fortune for name in CAST] == [2, 2, 1]
    assert host.now().chi == (0, 0, 2, 0)
