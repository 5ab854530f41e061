"""An evening from an empty table, by the page's own controls."""

from urllib.parse import parse_qs, urlsplit

from playwright.sync_api import expect

from legendry import Table
from tests.rules.elements.evening import CAST, Evening
from tests.support.browsing import button, tap, unfold


class Host:
    def __init__(self, page, server):
        self.page = page
        page.goto(server.link)
        tap(page, "Set up your own Legend of the Elements table")
        page.wait_for_url("**table=*")
        [id] = parse_qs(urlsplit(page.url).query)["table"]
        self.play = Evening(Table.open(id, data_dir=server.data_dir))
        self.sheet = page.locator("[data-area=sheet]")
        self.centre = page.locator("[data-area=play]")
        self.status = page.get_by_role("status")

    def now(self):
        self.play.table.refresh()
        return self.play

    def make(self, name, stats, fortune):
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
        form = entry.locator("form").nth(question)
        form.get_by_label("Who").select_option(label=other)
        if oath:
            form.get_by_label("The Oath").fill(oath)
        tap(form, "Swear it" if oath else "Add Respect")

    def roll(self, name, move, dice, total, against=None, new=None):
        tap(self.sheet, name)
        if move:
            tap(self.centre.locator(".moves"), move)
        if against:
            tap(self.centre.locator(".plan"), against)
        if new:
            unfold(self.centre, "More").get_by_label("Against someone new").fill(new)
        if not self.page.get_by_label("Die 1").count():
            tap(self.centre, "Type real dice")
        for number, face in enumerate(dice, start=1):
            self.page.get_by_label(f"Die {number}").fill(str(face))
        tap(self.centre, "Roll")
        expect(self.status).to_contain_text(f"= {total}")

    def answer(self, question, text, press):
        prompt = self.centre.locator(".prompt").filter(has_text=question)
        prompt.get_by_role("textbox").fill(text)
        tap(prompt, press)

    def tag(self, name, text, response="Take the Tag"):
        tap(self.sheet, name)
        section = unfold(self.sheet, f"Tag {name}")
        section.get_by_role("textbox").fill(text)
        tap(section, "Place the Tag")
        tap(self.centre, response)

    def chakra(self, name):
        tap(self.sheet, name)
        tap(unfold(self.sheet, "Chakra trouble"), "Claim Chi")


def test_an_evening_of_awkward_cases(page, served):
    host = Host(page, served)
    centre, sheet = host.centre, host.sheet
    for name, (stats, fortune) in CAST.items():
        host.make(name, stats, fortune)
    for name in ("Ferrywoman", "Magistrate"):
        section = unfold(page, "Add someone")
        section.get_by_label("Name").fill(name)
        tap(section, "Bring them in")
    tap(centre, "Everyone is here:", "Next round", "Next round")
    host.backstory("Mei", 0, "Ferrywoman", "Free her son")
    host.backstory("Doran", 1, "Mei")
    host.backstory("Pell", 0, "Magistrate", "Serve the town")
    host.backstory("Pell", 2, "Magistrate")
    tap(centre, "Start the first session")

    host.roll("Pell", "Observe Carefully", (4, 3), 9)
    tap(centre, "What comes next?")
    host.answer("what they learned", "Rotten sluice", "Place the Tag")
    expect(page.locator("[data-area=scene]")).to_contain_text("Rotten sluice")

    host.roll("Mei", "Speak Honorably", (2, 2), 5, new="Guard")
    tap(centre, "Keep this result")
    assert host.now().chi == (1, 0, 0, 0)

    host.roll("Pell", "Speak Honorably", (3, 2), 6, against="Magistrate")
    tap(centre, "Spend Respect", "Keep this result", "Told")
    expect(host.status).to_contain_text("counts as 7–9")
    assert (host.now().chi, host.now().respects("Magistrate", "Pell")) == ((1, 0, 1, 0), False)

    host.chakra("Doran")
    host.roll("Doran", "Act Dishonorably", (3, 3), 8, against="Guard")
    expect(centre).to_contain_text("MC · Choose 1")
    tap(centre, "Their nerve breaks")
    assert host.now().chi == (1, 1, 1, 0)

    host.roll("Mei", "Move With Intention", (5, 4), 11, new="Captain")
    tap(centre, "Carry +1", "Tag the one")
    host.answer("outmanoeuvred Captain", "Off balance", "Place the Tag")

    host.roll("Mei", "Help", (2, 2), 7, against="Doran's next move")
    tap(centre, "Keep this result")

    host.roll("Doran", "Commit Open Violence", (1, 2), 7, against="Captain")
    centre.get_by_role("button", name="Uses “Off balance”").click()
    expect(host.status).to_contain_text("10+ · success")
    tap(centre, "Keep this result", "Leave it")
    assert host.now().chi == (1, 0, 1, 1)

    trouble = centre.locator(".prompt").filter(has_text="Mei is owed trouble")
    tap(unfold(trouble, "Make it a Tag"), "Place the Tag")
    tap(centre, "Spend Fortune")
    assert (host.now()["Mei"].fortune, host.now().tags("Mei")) == (1, [])

    host.roll("Mei", "Stand Fast", (1, 3), 4)
    tap(centre, "Keep this result")
    host.tag("Pell", "Winded")
    for text in ("Cut", "Limping", "Broken arm"):
        host.tag("Doran", text)
    host.tag("Doran", "Out cold", "Spend Fortune")
    expect(sheet).to_contain_text("Severe · Broken arm")
    tap(page.locator(".line").filter(has_text="Pell is about to be Tagged"), "Take back")
    host.tag("Mei", "Winded")
    assert [len(host.now().tags(name)) for name in CAST] == [1, 3, 0]
    assert host.now().chi == (2, 0, 1, 1)

    host.roll("Mei", "Speak Honorably", (5, 5), 10, against="Pell")
    tap(centre, "Keep this result")
    centre.get_by_label("Record it as an Oath").uncheck()
    tap(centre, "Promise")
    assert host.now().chi == (2, 0, 2, 1)

    tap(sheet, "Pell", "Break")
    host.roll("Pell", None, (4, 4), 8)
    expect(button(centre, "Another who hears")).to_have_count(0)
    tap(centre, "You swear them a fresh Oath", "Swear it")
    expect(sheet).to_contain_text("To Magistrate: I will make this right.")

    tap(sheet, "Mei", "Fulfil")
    expect(sheet).to_contain_text("Respected by Doran and Ferrywoman")
    assert host.now().chi == (3, 0, 2, 1)

    host.roll("Pell", "Meditate", (6, 4), 11)
    tap(centre, "Keep this result")
    host.answer("realise is true", "The sluice was cut", "Make it true")
    expect(unfold(page, "Truths (1)")).to_contain_text("The sluice was cut")

    tap(page.get_by_role("navigation"), "MC")
    tap(unfold(page, "New Plot"), "Hatch it")
    tap(page, "Advance it for 1 Chi")
    tap(page.get_by_role("navigation"), "Table")
    assert host.now().chi == (3, 0, 2, 0)

    host.chakra("Mei")
    host.roll("Mei", "Observe Carefully", (2, 1), 4)
    tap(centre, "Keep this result")
    tap(unfold(unfold(sheet, "Improve, for 5 Chi"), "Raise a stat"), "Take this Improvement")
    assert (host.now().chi, host.now()["Mei"].stats["natural"]) == ((0, 0, 2, 0), 2)

    tap(page.get_by_role("navigation"), "MC")
    tap(page, "End session 1")
    expect(centre).to_contain_text("Pell to Magistrate")
    tap(centre, "Start session 2")
    assert [host.now()[name].fortune for name in CAST] == [2, 2, 1]
    assert host.now().chi == (0, 0, 2, 0)
