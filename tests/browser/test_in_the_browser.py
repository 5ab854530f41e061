"""Playing from the static site, under a URL prefix, on a server that only hands out files."""

import gzip
import json
import re
import shutil
import zlib
from contextlib import contextmanager, suppress
from pathlib import Path

import psutil
import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import Error, expect

from legendry.hosting.static import staging
from legendry.lessons.course import course_of
from legendry.reference.contents import Contents
from legendry.rules.adventure.shelf import on_the_shelf, story_files
from legendry.rules.registry import GAMES
from legendry.table.saves import export_save, import_save
from tests.reference.building import read
from tests.reference.scoring import RESULT, ask
from tests.reference.scoring import served as hosted
from tests.support import journeys
from tests.support.browsing import (
    DESKTOP,
    PHONE,
    button,
    downloaded,
    marked,
    more,
    say,
    settle,
    sit_at,
    tap,
    unfold,
)
from tests.support.jupyter import until
from tests.support.static_site import build_with_play, wait_until_offline_ready, wait_until_warm

PREFIX = "some one/rules"
SAMPLES = Path(__file__).parents[1] / "table/samples"
slow = pytest.mark.slow


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    return build_with_play(tmp_path_factory.mktemp("www") / PREFIX)


@pytest.fixture(scope="module")
def site(built):
    with hosted(built.parents[PREFIX.count("/")]) as top:
        yield f"{top}{PREFIX.replace(' ', '%20')}/"


@pytest.fixture
def first_screen(new_page, site):
    """With no service worker, so that each part has to come on demand."""
    page = new_page(service_workers="block")
    page.goto(f"{site}play/")
    return page


@pytest.fixture
def with_profile(browser, tmp_path):
    """Starts a browser that keeps its storage on disk, in the same place each time."""

    @contextmanager
    def start():
        context = browser.browser_type.launch_persistent_context(
            tmp_path / "profile",
            executable_path=shutil.which("chromium") or shutil.which("chromium-browser"),
            viewport=DESKTOP,
            reduced_motion="reduce",
        )
        try:
            yield context.pages[0]
        finally:
            with suppress(Error):
                context.close()

    return start


def play(page, site, game="elements"):
    page.goto(f"{site}play/?play={game}")
    expect(button(page, "Pause")).to_be_enabled()
    return page


def story(page):
    return page.get_by_role("log")


def save_of(page):
    page.get_by_role("button", name="More", exact=True).click()
    with page.expect_download() as download:
        button(page.locator(".menu"), "Download save").click()
    return download.value.path()


def parcels_asked(page):
    asked = []
    page.context.on(
        "request", lambda one: asked.extend(re.findall(r"play/(.+)-\w+\.zlib", one.url))
    )
    return asked


# The journeys of every way in


@pytest.mark.parametrize("game", ["elements", pytest.param("leyenda", marks=pytest.mark.slow)])
def test_talk_roll_and_undo(first_screen, game):
    journeys.talk_roll_and_undo(first_screen, game)


@slow
@pytest.mark.parametrize("game", GAMES)
def test_finish_a_lesson(first_screen, game):
    journeys.finish_a_lesson(first_screen, game)


@slow
def test_load_and_save_a_pack(first_screen, tmp_path):
    journeys.load_and_save_a_pack(first_screen, tmp_path)


@slow
@pytest.mark.parametrize("journey", journeys.OF_THE_PAGE_ALONE)
def test_the_other_journeys(first_screen, journey):
    journey(first_screen)


@slow
def test_every_journey_with_no_network_from_the_snapshot(new_page, built, tmp_path):
    page = new_page()
    with hosted(built) as site:
        page.goto(f"{site}play/")
        wait_until_warm(page)
    complaints = []
    page.on("console", lambda said: said.type == "warning" and complaints.append(said.text))
    for journey, *given in [
        *((journeys.talk_roll_and_undo, game) for game in GAMES),
        *((journeys.finish_a_lesson, game) for game in GAMES),
        (journeys.load_and_save_a_pack, tmp_path),
        *zip(journeys.OF_THE_PAGE_ALONE),
    ]:
        page.goto(f"{site}play/")
        journey(page, *given)
    assert complaints == []  # A snapshot that cannot be used is complained of, and passed over.


@slow
def test_playing_alone_with_no_network(new_page, built):
    page = new_page()
    with hosted(built) as site:
        page.goto(f"{site}play/")
        wait_until_warm(page)
    for game in GAMES:
        page.goto(f"{site}play/?alone={game}")
        expect(page).to_have_url(re.compile("table="))
        page.locator("[data-way-on]").first.click()
        button(page, "More").click()
        expect(button(page, "Who runs the game?")).to_be_visible()
        expect(button(page, "Play another hero")).to_have_count(0)


@slow
def test_a_story_is_fetched_when_it_is_opened_and_the_rest_are_kept_for_later(new_page, built):
    page, (*others, first) = new_page(), on_the_shelf()
    asked = parcels_asked(page)
    with hosted(built) as site:
        page.goto(f"{site}stories/")
        page.get_by_role("link", name=f"Play alone: {first.name}").click()
        expect(page.locator("[data-way-on]").first).to_be_visible(timeout=60_000)
        assert [one for one in asked if one.startswith("story-")] == [f"story-{first.id}"]
        wait_until_warm(page)
    for other in others:
        page.goto(f"{site}stories/")
        page.get_by_role("link", name=f"Play alone: {other.name}").click()
        expect(page).to_have_title(re.compile(re.escape(str(other.name))), timeout=60_000)
        page.locator("[data-way-on]").first.click()
        settle(page)
        expect(page.locator(".waiting")).to_have_attribute("data-shows", "")
    page.goto(f"{site}stories/")
    page.get_by_role("link", name=f"Play with friends: {first.name}").click()
    expect(page.locator(".tale[aria-pressed=true]")).to_contain_text(str(first.name))


def test_each_story_has_a_parcel_and_its_source_has_another(built):
    parcels = {file.name.rpartition("-")[0]: file for file in built.glob("play/*.zlib")}
    assert {f"story-{one.id}" for one in on_the_shelf()} <= parcels.keys()
    listing = zlib.decompress(parcels["table"].read_bytes()).partition(b"\n")[0]
    assert b"built/leyenda/goat-mayor.json" in listing
    assert {f"source-{file.stem}" for file in story_files()} <= parcels.keys()


@slow
def test_writing_with_no_network(new_page, built):
    page = new_page()
    with hosted(built) as site:
        page.goto(f"{site}play/")
        wait_until_warm(page)
    page.goto(f"{site}play/")
    journeys.write_three_scenes(page, "elements")
    page.reload()
    tap(page, "Try it from here")
    expect(page.get_by_text("Bram is waiting with a towel.").first).to_be_visible()
    tap(page, "Back to writing")
    file = downloaded(page, "Save as a pack")
    tap(page, "Close")
    page.get_by_label("Open a save file").set_input_files(file)
    tap(page.get_by_role("region", name="The Toll Bridge"), "Play alone")
    journeys.play_to_the_end(page)

    page.goto(f"{site}play/?write=leyenda")
    tap(page, "The Winter Guest", "Show me everything")
    expect(page.get_by_text("Every ending can be reached.")).to_be_visible()


@slow
@pytest.mark.parametrize("game", GAMES)
def test_every_lesson_can_be_finished(new_page, site, game):
    page = new_page()
    page.goto(f"{site}play/?learn={game}")
    for lesson in course_of(game).lessons:
        expect(page).to_have_url(re.compile(f"lesson={lesson.id}"))
        for _step in range(40):
            if marked(page).inner_text() == "Next lesson":
                break
            marked(page).click()
        tap(page, "Next lesson")
    expect(page).to_have_url(re.compile("lesson=questions"))


@slow
def test_a_pack_in_json_with_tabs_and_the_rules_search(first_screen, tmp_path):
    page, pack = first_screen, tmp_path / "pack.json"
    pack.write_text(json.dumps({"playbooks": [{"name": "Tide Reader"}]}, indent="\t"))
    journeys.make_own_heroes(page)
    unfold(page, "Packs").get_by_label("Load a pack").set_input_files(pack)
    expect(button(page, "Tide Reader")).to_be_visible()
    tap(page, "Rules")
    page.get_by_role("searchbox").fill("how do I improove my stats")
    expect(page.locator("[data-entry]").first).to_have_attribute("data-entry", "improvement")
    page.get_by_role("searchbox").fill("does it work offline")
    expect(page.locator("[data-entry]").first).to_have_attribute("data-entry", "offline")


# From the rules


def test_reading_fetches_none_of_it_and_try_it_opens_the_lesson(page, site):
    asked = []
    page.context.on("request", lambda request: asked.append(request.url))
    page.goto(site)
    page.goto(f"{site}es/{Contents('elements').place('miss').address}")
    assert not [address for address in asked if "/play/" in address or "offline.js" in address]
    page.locator("#miss ~ .try-it a").first.click()
    expect(page).to_have_url(re.compile("lesson=a-miss"))
    expect(page.locator(".coach")).to_contain_text("Lección 2 de")


@pytest.mark.parametrize("game", GAMES)
def test_each_rule_that_has_a_lesson_links_to_it(built, game):
    contents = Contents(game)
    for rule in {rule for lesson in course_of(game).lessons for rule in lesson.rules}:
        address = contents.place(rule).address
        links = read(built, address).cssselect(".try-it a")
        [href] = {
            a.get("href") for a in links if a.get("aria-description") == contents.rules.name(rule)
        }
        path, lesson = re.fullmatch(rf"(.*)\?learn={game}&lesson=(.*)", href).groups()
        assert (built / address.partition("#")[0] / path).resolve() == built / "play"
        assert rule in next(one for one in course_of(game).lessons if one.id == lesson).rules


@pytest.mark.slow
def test_home_leads_with_play_which_carries_on_next_time(new_page, site):
    page = new_page(PHONE, service_workers="block")
    asked = parcels_asked(page)
    page.goto(site)
    expect(page.locator("article a.md-button").first).to_be_in_viewport()
    expect(page.locator("article a.launch")).to_have_count(3)
    page.get_by_role("link", name="Play Leyenda").click()
    say(page, "Until next week")
    assert "leyenda" in asked
    assert not {"elements", "es", "spare", "libraries", "lessons"} & set(asked)
    table = page.url
    page.goto(site)
    page.get_by_role("link", name="Play Leyenda").click()
    expect(story(page)).to_contain_text("Until next week")
    expect(page).to_have_url(table)
    page.go_back()
    expect(page.locator(".saved-table")).to_have_count(1)


# Arriving


@slow
def test_the_first_screen_is_there_at_once_and_keeps_the_last_tap(new_page, site):
    page, held = new_page(PHONE, service_workers="block", locale="es-AR"), []
    page.context.route("**/table-*.zlib", lambda route: held.append(route))
    page.goto(f"{site}play/")
    for name in ("Juega a Legend of the Elements", "Juega a Leyenda"):
        button(page, name).click()
    page.wait_for_function("document.querySelector('progress').value > 0.4")
    expect(page.get_by_role("progressbar")).to_be_in_viewport()
    assert page.evaluate("document.querySelector('progress').value") < 0.7
    assert [one["id"] for one in Axe().run(page).response["violations"]] == []
    until(lambda: page.wait_for_timeout(50) or held)[0].continue_()
    page.context.unroute("**/table-*.zlib")
    expect(button(page, "Tirar")).to_be_visible()
    expect(page.get_by_role("progressbar")).to_have_count(0)
    page.goto(f"{site}play/")
    expect(page.locator(".saved-table")).to_have_count(1)


@pytest.mark.parametrize(
    ("lacking", "reason"),
    [
        ("delete self.WebAssembly", "It lacks: WebAssembly"),
        ("delete Navigator.prototype.locks", "starts with https://"),
    ],
)
def test_a_browser_that_cannot_run_it_is_told_why_and_offered_binder(page, site, lacking, reason):
    page.add_init_script(lacking)
    page.goto(f"{site}play/")
    expect(page.locator(".waiting")).to_contain_text(reason, use_inner_text=True)
    binder = page.get_by_role("link", name="Play on Binder instead")
    expect(binder).to_have_attribute("href", re.compile("mybinder.org/v2/gh/ana/tales"))
    expect(button(page, "Play Leyenda")).to_have_count(0)


@slow
@pytest.mark.parametrize("parcel", ["wasm", "table", "leyenda"])
def test_a_download_that_fails_says_so_and_can_be_tried_again(page, built, tmp_path, parcel):
    copy = shutil.copytree(built / "play", tmp_path / "play")
    [file] = copy.glob(f"{parcel}-????????????.zlib")
    file.unlink()
    with hosted(tmp_path) as site:
        page.goto(f"{site}play/?play=leyenda")
        expect(page.get_by_text("could not be downloaded")).to_be_visible()
        shutil.copy(built / "play" / file.name, file)
        button(page.locator(".waiting"), "Try again").click()
        expect(button(page, "Roll")).to_be_visible()


# Keeping

CHATTER = """async () => {
  for (let line = 1; ; line++) {
    const box = document.querySelector(".line textarea");
    box.value = `Line ${line}.`;
    box.dispatchEvent(new Event("input", { bubbles: true }));
    box.form.querySelector(".send").click();
    while (!document.querySelector("[role=log]").textContent.includes(`Line ${line}.`)) {
      await new Promise((resolve) => setTimeout(resolve));
    }
    self.shown = line;
  }
}"""


@slow
def test_all_that_was_shown_outlives_a_killed_browser(with_profile, site, tmp_path):
    shown = 0
    for lines in (3, 9, 14, 0):
        with with_profile() as page:
            play(page, site)
            table = import_save(save_of(page), tmp_path / f"copy-{lines}")
            assert sum("Line " in line for line in table.stored(0, 999)) >= shown
            if not lines:
                break
            ours = psutil.Process().children(recursive=True)
            doomed = [one for one in ours if str(tmp_path) in " ".join(one.cmdline())]
            page.evaluate(f"void ({CHATTER})()")
            page.wait_for_function(f"self.shown >= {lines}")
            shown += page.evaluate("shown")
            for process in doomed:
                with suppress(psutil.NoSuchProcess):
                    process.kill()
    assert shown >= 26


@slow
def test_a_full_store_refuses_the_action_and_loses_nothing(new_page, site, tmp_path):
    page = new_page(service_workers="block")
    tools, origin = page.context.new_cdp_session(page), site[: site.index("/", 8)]
    tools.send("Storage.overrideQuotaForOrigin", {"origin": origin, "quotaSize": 250_000})
    play(page, site)
    words = (SAMPLES / "format-1/elements-wandered.sqlite.gz").read_bytes().hex()
    full, said = page.get_by_text("storage is full"), 0
    while not full.is_visible():
        said += 1
        assert said < 150
        say(page, f"Line {said}. {words[said * 500 :][:1900]}")
    expect(page.locator(".notice")).to_contain_text("could not be saved")
    expect(story(page)).not_to_contain_text(f"Line {said}.")
    expect(page.get_by_role("textbox", name="Say something")).to_have_value(
        re.compile(f"^Line {said}")
    )
    saved = "".join(import_save(save_of(page), tmp_path).stored(0, 999))
    assert [f"Line {line}." in saved for line in (said - 1, said)] == [True, False]

    tools.send("Storage.overrideQuotaForOrigin", {"origin": origin})
    say(page, "Room again")
    expect(full).to_be_hidden()
    page.reload()
    expect(story(page)).to_contain_text("Room again")


@slow
def test_a_blocked_store_says_so_and_still_plays(with_profile, site, tmp_path):
    (settings := tmp_path / "profile/Default/Preferences").parent.mkdir(parents=True)
    settings.write_text(json.dumps({"profile": {"default_content_setting_values": {"cookies": 2}}}))
    with with_profile() as page:
        play(page, site)
        expect(page.get_by_text("is blocking storage")).to_be_visible()
        say(page, "Only for now")
        assert "Only for now" in save_of(page).read_text("utf-8")


@slow
def test_storage_that_is_cleared_during_play_is_written_again_whole(page, site):
    say(play(page, site), "Before")
    clearing = {"origin": site[: site.index("/", 8)], "storageTypes": "indexeddb"}
    page.context.new_cdp_session(page).send("Storage.clearDataForOrigin", clearing)
    say(page, "After")
    page.reload()
    expect(story(page)).to_contain_text(re.compile("Before.*After", re.DOTALL))


@slow
def test_it_asks_to_be_kept_and_says_when_a_download_is_overdue(page, site):
    page.add_init_script(
        """const persist = navigator.storage.persist.bind(navigator.storage);
        navigator.storage.persist = () => (self.asked = true) && persist();"""
    )
    say(play(page, site), "Worth keeping")
    page.wait_for_function("self.asked")
    overdue = page.get_by_text("A download is overdue")
    expect(overdue).to_be_hidden()
    page.add_init_script("const now = Date.now; Date.now = () => now() + 4 * 86_400_000;")
    page.reload()
    expect(overdue).to_be_visible()
    assert "Worth keeping" in downloaded(page, "Download it now").read_text("utf-8")
    expect(overdue).to_be_hidden()


@slow
def test_saves_go_both_ways_with_legendry_play(new_page, site, served, tmp_path):
    here, there = new_page(), new_page()
    here.goto(f"{site}play/")
    journeys.add_a_picture(here)
    tap(here, "Story")
    say(here, "Said in the browser")
    more(here, "Invite")
    expect(here.get_by_role("main")).to_contain_text("Phones need Binder, or “legendry play”")
    with here.expect_download() as download:
        button(here.get_by_role("main"), "Download save").click()
    table = import_save(download.value.path(), served.data_dir)
    assert len(table.picture_names()) == 1
    sit_at(there, served, table)
    say(there, "Said on the server")
    here.goto(f"{site}play/")
    here.get_by_label("Open a save file").set_input_files(save_of(there))
    both = re.compile("Said in the browser.*Said on the server", re.DOTALL)
    expect(story(here)).to_contain_text(both)
    here.reload()
    expect(story(here)).to_contain_text(both)


@slow
@pytest.mark.parametrize("game", GAMES)
def test_a_save_of_the_first_format_opens_and_comes_out_as_it_does_elsewhere(
    first_screen, tmp_path, game
):
    old = tmp_path / "old.jsonl"
    old.write_bytes(gzip.decompress((SAMPLES / f"format-1/{game}-wandered.jsonl.gz").read_bytes()))
    export_save(import_save(old, tmp_path), tmp_path / "expected")
    first_screen.get_by_label("Open a save file").set_input_files(old)
    expect(button(first_screen, "Pause")).to_be_enabled()
    assert save_of(first_screen).read_bytes() == (tmp_path / "expected").read_bytes()


@slow
def test_renaming_deleting_and_bringing_back_are_kept(page, site):
    say(play(page, site), "Still here")
    more(page, "All tables")
    unfold(page, "Manage").get_by_label("Name of the table").fill("Second thoughts")
    tap(page, "Rename", "Manage", "Duplicate")
    tap(page.locator(".saved-table", has_text="(copy)"), "Manage", "Delete")
    page.reload()
    expect(page.locator(".saved-table")).to_have_count(1)
    tap(unfold(page, "Deleted tables"), "Bring it back")
    page.reload()
    expect(page.locator(".saved-table")).to_have_count(2)
    tap(page, "Second thoughts (copy)")
    expect(story(page)).to_contain_text("Still here")


# Several tabs, no network, and a new version


def another_tab(page, link):
    with page.context.expect_page() as opened:
        page.get_by_role("link", name=link).click()
    return opened.value


@pytest.mark.slow
def test_other_tabs_share_the_table_and_one_takes_over(page, site):
    more(play(page, site), "Invite")
    stage = another_tab(page, "Open the TV view")
    unfold(page, "Open one player's screen in its own tab")
    seat = another_tab(page, "Seat link: Borro")
    say(seat, "Heard by all")
    tap(seat, "Whisper")
    say(seat, "Heard by two")
    tap(page, "MC")
    expect(story(page)).to_contain_text("Heard by two")
    expect(stage.locator(".theatre")).to_contain_text("Heard by all")
    assert "Heard by two" not in stage.content()
    page.close()
    tap(seat, "Stand Fast", "Roll")
    expect(stage.get_by_role("status")).to_contain_text("Borro · Stand Fast")


@slow
def test_after_one_visit_the_rules_work_offline_and_it_can_be_installed(with_profile, built):
    with with_profile() as page, hosted(built) as site:
        say(play(page, site), "A week ago")
        wait_until_offline_ready(page)
        errors = page.context.new_cdp_session(page).send("Page.getInstallabilityErrors")
        assert errors == {"installabilityErrors": []}
    with with_profile() as page:
        page.goto(f"{site}es/leyenda/marks/")
        ask(page, "cómo me curo")
        expect(page.locator(RESULT).first).to_contain_text("Leyenda")
        expect(page.locator(".banner img")).not_to_have_js_property("naturalWidth", 0)
        page.goto(site)
        page.get_by_role("link", name="Play Legend of the Elements").click()
        expect(story(page)).to_contain_text("A week ago")


@pytest.mark.slow
def test_an_address_without_its_last_slash_opens_offline(page, built):
    with hosted(built) as site:
        page.goto(f"{site}play/")
        wait_until_offline_ready(page)
    for folder, query in (("leyenda/marks", ""), ("play", "?lang=es")):
        page.goto(f"{site}{folder}{query}")
        expect(page).to_have_url(f"{site}{folder}/{query}")
    expect(button(page, "Juega a Leyenda")).to_be_visible()


@pytest.mark.slow
@pytest.mark.parametrize("on_home_screen", [False, True])
def test_an_iphone_is_told_that_the_home_screen_has_tables_of_its_own(
    new_page, site, on_home_screen
):
    page = new_page(PHONE, service_workers="block")
    page.add_init_script(f"navigator.standalone = {json.dumps(on_home_screen)}")
    page.goto(f"{site}play/")
    expect(page.get_by_text("apart from Safari's")).to_be_visible(visible=on_home_screen)
    if not on_home_screen:
        tap(page, "Play Leyenda")
        more(page, "Invite")
        expect(page.get_by_text("that app starts with no tables")).to_be_visible()


KEPT = """async () => {
  const names = await caches.keys();
  const parcels = await (await caches.open(names.sort()[0])).keys();
  return [names.length, parcels.filter(({ url }) => url.includes("/table-")).length];
}"""


@slow
def test_a_new_version_waits_for_play_to_end_and_opens_the_old_table(
    page, built, tmp_path, monkeypatch
):
    def reworded(copy, lay=staging._stage_legendry):
        lay(copy)
        source = copy / "ui/screens/table/play.py"
        source.write_text(source.read_text("utf-8").replace('_("Cast")', '"Company"'), "utf-8")

    monkeypatch.setattr(staging, "_stage_legendry", reworded)
    newer, live = build_with_play(tmp_path / "newer"), tmp_path / "live"
    live.symlink_to(built)
    with hosted(live) as site:
        say(play(page, site), "Under the old version")
        wait_until_warm(page)
        live.unlink()
        live.symlink_to(newer)
        second = play(page.context.new_page(), site)
        waiting = "navigator.serviceWorker.ready.then((one) => Boolean(one.waiting))"
        until(lambda: page.evaluate(waiting))
        second.reload()
        say(second, "While the new one waits")
        expect(story(page)).to_contain_text("While the new one waits")
        expect(button(second, "Cast")).to_be_visible()
        second.close()

        page.get_by_role("textbox", name="Say something").fill("Half typed")
        page.reload()
        expect(button(page, "Company")).to_be_visible()
        settle(page)
        expect(story(page)).to_contain_text(re.compile("old version.*new one waits", re.DOTALL))
        expect(page.get_by_role("textbox", name="Say something")).to_have_value("Half typed")
        assert page.evaluate(KEPT) == [2, 1]
