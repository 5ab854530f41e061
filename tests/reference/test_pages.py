import json
import re
import shutil
from fractions import Fraction
from html import unescape
from itertools import chain
from urllib.parse import parse_qs, unquote, urljoin, urlsplit

import pytest
from lxml import html
from pydantic import ValidationError

from legendry import Refusal
from legendry.art import draw
from legendry.reference.building import SOURCE
from legendry.reference.contents import Contents
from legendry.reference.examples import Example, Step, play
from legendry.reference.guide import Line
from legendry.reference.manual import manual_pages
from legendry.reference.prose import Prose
from legendry.reference.theme import folder_of
from legendry.rules.elements.book import RULES as ELEMENTS
from legendry.rules.elements.heroes.playbooks import our_pack
from legendry.rules.elements.heroes.showcase import showcase
from legendry.rules.elements.moves.shape import BasicMove
from legendry.rules.lookup.help import help_answers
from legendry.rules.registry import GAMES
from legendry.words import languages, speaking
from tests.reference.building import build, read, text_of
from tests.support.shelf import STORIES

every_game = pytest.mark.parametrize("game", GAMES)
REPOSITORY = "https://github.com/ana/tales"
TEST_RULES = (
    "roll-and-result legendary-die legendary-failure charm try-again cooperation opposed-tests"
)


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    return build(tmp_path_factory.mktemp("site"), languages=languages(), address=REPOSITORY)


@pytest.fixture
def source(tmp_path):
    return shutil.copytree(SOURCE, tmp_path / "source")


@every_game
def test_every_entry_is_at_its_address_and_ours_are_set_apart(site, game):
    contents = Contents(game)
    rulings = text_of(read(site, f"{game}/rulings"))
    for entry in contents.rules:
        article = read(site, contents.place(entry.id).address)
        text = contents.rules.say(entry.text)
        assert text in text_of(article)
        box = next(article.get_element_by_id(entry.id).iterancestors("aside"), None)
        if entry.standing == "game rule":
            assert box is None
        else:
            assert text_of(box.find_class("standing")[0]).lower() == entry.standing
            assert text in rulings


@pytest.mark.parametrize(
    ("page", "anchor"),
    [
        ("elements/moves", "stand-fast"),
        ("elements/moves/help", "help-timing"),
        ("elements/tags-and-fortune", "fortune"),
        ("elements/glossary", "chi"),
        ("elements", "course-of-a-roll"),
        ("leyenda", "course-of-a-test"),
        ("leyenda", "course-of-a-legend"),
        ("leyenda/marks", "strikes"),
        ("leyenda/roles/director", "moves"),
    ],
)
def test_published_addresses_stay(site, page, anchor):
    assert read(site, page).cssselect(f"#{anchor}")


@pytest.mark.parametrize("language", languages()[1:])
def test_a_language_has_the_same_addresses_and_anchors(site, language):
    def addresses(top):
        pages = (path.parent.relative_to(top) for path in top.rglob("index.html"))
        return {
            page.as_posix(): set(read(top, str(page)).xpath(".//@id")) - {"translation"}
            for page in pages
            if not set(page.parts[:1]) & set(languages())
        }

    assert addresses(site / language) == addresses(site)


def test_the_spanish_site_says_what_it_is_and_what_stays_in_english(site):
    assert read(site, "es").cssselect("#translation")
    assert not read(site, "").cssselect("#translation")
    assert "Haz un movimiento" in text_of(read(site, "es/manual/playing-elements"))
    pages = ["manual/code", "es/manual/code", "es/manual/learning", "es/manual/command-line"]
    marked = [page for page in pages if read(site, page).find_class("untranslated")]
    assert marked == ["es/manual/code", "es/manual/command-line"]
    assert "The code" in text_of(read(site, "es/manual/code").cssselect("[lang=en] h1")[0])


@pytest.mark.parametrize(
    ("page", "queries"),
    [
        ("", ["", "learn=elements", "learn=leyenda"]),
        ("es", ["lang=es", "learn=elements&lang=es", "learn=leyenda&lang=es"]),
    ],
)
def test_the_buttons_launch_play_and_each_course(site, page, queries):
    links = [urlsplit(link.get("href")) for link in read(site, page).find_class("launch")]
    assert {link.netloc + link.path for link in links} == {"mybinder.org/v2/gh/ana/tales/HEAD"}
    assert [urlsplit(parse_qs(link.query)["urlpath"][0]).query for link in links] == queries


def test_every_link_is_relative_and_leads_somewhere_and_no_markup_shows(site):
    pages = {
        f"/{path.relative_to(site).as_posix()}": html.fromstring(path.read_text("utf-8"))
        for path in site.rglob("*.html")
    }
    ids = {address: page.xpath("//@id") for address, page in pages.items()}
    for address, page in pages.items():
        assert len(ids[address]) == len(set(ids[address])), address
        for link in set(page.xpath("//@href | //@src")):
            if link == "data:,":  # A printed sheet's empty icon, which asks for nothing.
                continue
            if link.startswith("https://") and link in page.xpath("//a/@href"):
                continue
            assert not re.match(r"/|\w+:", link), (address, link)
            path, _hash, anchor = urljoin(address, link).partition("#")
            path += "index.html" if path.endswith("/") else ""
            assert (site / path[1:]).is_file(), (address, link)
            assert not anchor or anchor in ids[path], (address, link)
        prose = "".join(page.xpath("//article//text()[not(ancestor::code or ancestor::script)]"))
        assert not re.findall(r".*(?:[{}]|\*\*|\]\().*", prose), address


@pytest.mark.parametrize(
    ("game", "rule"),
    [("elements", move.id) for move in ELEMENTS.all(BasicMove)]
    + [("leyenda", rule) for rule in TEST_RULES.split()],
)
def test_a_rolled_rule_has_an_example_with_dice_and_a_chart(site, game, rule):
    article = read(site, Contents(game).place(rule).address)
    assert article.cssselect(".example .die")
    assert article.cssselect(".chart tbody tr")


@pytest.mark.parametrize(
    ("page", "row"),
    [
        ("elements/moves/meditate", ["+1", "5/18", "4/9", "5/18"]),
        ("elements/moves/help", ["With", "1/6", "5/12", "5/12"]),
        ("elements/chi-and-improvement/tag-upgrade", ["0", "0", "5/12", "7/12"]),
        ("leyenda/tests/roll-and-result", ["d8", "5/8", "3/8", "1/8", "0"]),
        ("leyenda/marks/try-again", ["2", "71/80", "11/16", "31/80", "1/10"]),
        ("leyenda/together/opposed-tests", ["d4", "7/12", "1/6", "1/4"]),
    ],
)
def test_charts_agree_with_counting_faces(site, page, row):
    rows = read(site, page).cssselect(".chart tbody tr")
    assert row in [[text_of(one[0]), *one.xpath("td/@title")] for one in rows]


@every_game
def test_every_example_plays_to_its_end_with_the_dice_it_names(game):
    for example in Contents(game).reference.examples.values():
        thrown = [tuple(face for face, _sides in moment.dice) for moment in play(game, example)]
        assert thrown == [step.dice for step in example.steps if not step.unseen], example.id


def test_an_example_stops_where_the_rules_refuse_it():
    roll = {"character": "pc-tam", "plan": {"move": "meditate"}}
    steps = (
        Step(do="RollMove", args=roll, dice=(6, 6)),
        Step(do="GiveChi", args={"roll": "$Roll.id"}),
    )
    [moment] = play("elements", Example(id="meditate", steps=steps))
    assert "6 + 6" in moment.logged[0]


def test_an_example_with_a_wrong_argument_is_named():
    with pytest.raises(Refusal, match="“meditate” does not fit"):
        play("elements", Example(id="meditate", steps=(Step(do="Keep", args={"rol": "x"}),)))


def test_a_term_links_once_and_not_to_itself():
    say = Prose(Contents("elements"), "elements/glossary.md", about="chi")
    assert say("Chi, a Tag, Tags, Tagged, an Environment Tag <*>") == (
        "Chi, a [Tag](tags-and-fortune/index.md#tags), Tags, Tagged, "
        "an [Environment Tag](tags-and-fortune/index.md#environment-tags) &lt;\\*&gt;"
    )


def test_a_page_dropped_into_the_manual_takes_its_place(source, tmp_path):
    (source / "docs/manual/zebra.md").write_text("---\norder: -1\n---\n# Comes first")
    (source / "docs/manual/aardvark.md").write_text("# Has no order")
    page = html.parse(build(tmp_path / "out", source) / "manual/zebra/index.html").getroot()
    links = page.cssselect(".md-nav--primary .md-nav__item--active a.md-nav__link")
    names = [text_of(link) for link in links]
    assert names[0] == "Comes first"
    assert names.index("Has no order") > names.index("Credits")


@pytest.mark.parametrize("link", ["nowhere.md", "../elements/glossary.md#nowhere"])
def test_a_broken_link_stops_the_build_and_is_named(source, tmp_path, link):
    (source / "docs/manual/broken.md").write_text(f"# Broken\n\n[Here]({link})")
    with pytest.raises(Refusal, match=r"broken\.md.*nowhere"):
        build(tmp_path / "out", source)
    assert not (tmp_path / "out").exists()


def menu(site, page):
    """The names of the tabs, and the addresses under the tab that a page is in."""
    root = html.parse(site / page / "index.html").getroot()
    links = root.cssselect(".md-nav--primary .md-nav__item--active a.md-nav__link")
    addresses = [urljoin(f"/{page}/", link.get("href")) for link in links]
    return [text_of(tab) for tab in root.find_class("md-tabs__link")], addresses


def test_players_pages_come_first_and_developers_have_a_heading_of_their_own(site):
    tabs, players = menu(site, "manual/hosting")
    developers = menu(site, "manual/code")[1]
    assert tabs[0] == "Home"
    assert tabs[-2:] == ["Playing and hosting", "For developers"]
    assert players[0] == "/manual/questions/"
    assert {"/manual/api/", "/manual/command-line/", "/manual/changelog/"} <= set(developers)
    assert not set(players) & set(developers)


def test_a_page_for_unknown_readers_is_named(tmp_path):
    (tmp_path / "manual").mkdir()
    (tmp_path / "manual/odd.md").write_text("---\nfor: developer\n---\n# Odd")
    with pytest.raises(Refusal, match=r"odd\.md"):
        manual_pages(tmp_path, "players")


def test_each_question_about_legendry_is_answered_at_its_address(site):
    for answer in help_answers().values():
        heading = read(site, answer.address).get_element_by_id(answer.id)
        assert text_of(heading).startswith(str(answer.question))
        assert text_of(heading.getnext()) == str(answer.text)


@every_game
def test_a_games_facts_are_on_its_first_page_and_on_the_home_page(site, game):
    facts = [f"{fact.name} {fact.text}" for fact in Contents(game).guide.facts]
    card = read(site, "").cssselect(f".games [data-game={game}]")[0]
    assert facts
    for place in (card, read(site, game)):
        assert [text_of(fact) for fact in place.cssselect(".facts > div")] == facts
        assert any(link.endswith("example-of-play/") for link in place.xpath(".//a/@href"))


@every_game
def test_an_example_of_play_shows_who_speaks_and_their_dice(site, game):
    [article] = (one for one in Contents(game).guide.articles if one.id == "example-of-play")
    lines = [line for section in article.sections for line in section.lines]
    turns = read(site, f"{game}/example-of-play").find_class("turn")
    for line, turn in zip(lines, turns, strict=True):
        dice = [f"d{sides} showing {face}" for face, sides in line.thrown]
        assert text_of(turn.cssselect(".speaker b")[0]) == str(line.speaker)
        assert turn.xpath(".//*[@role='img']/@aria-label") == dice
        assert bool(turn.find_class("note")) == bool(line.note)
    assert any(turn.cssselect("img.face") for turn in turns)


@pytest.mark.parametrize("dice", [{"dice": [7]}, {"dice": [3, 9], "sides": [12]}])
def test_a_line_cannot_throw_what_its_dice_do_not_have(dice):
    with pytest.raises(ValidationError):
        Line(speaker="Suyin", text="I jump.", **dice)


def test_the_gallery_leads_to_every_playbook_and_says_that_they_are_ours(site):
    gallery = read(site, "elements/playbooks")
    assert "These nine are Legendry's own" in text_of(gallery)
    cards = {card.get("href"): card for card in gallery.find_class("card")}
    assert set(cards) == {f"{book.id}/" for book in our_pack().playbooks}
    for id, shown in showcase().items():
        assert str(shown.pitch) in text_of(cards[f"{id}/"])
        face = cards[f"{id}/"].cssselect("img")[0].get("src")
        assert (site / "elements/playbooks" / face).read_bytes() == draw(shown.face)
    assert "elements/playbooks/" in read(site, "").xpath(".//a/@href")


@pytest.mark.parametrize("book", our_pack().playbooks, ids=lambda book: book.id)
def test_a_playbooks_page_has_each_move_with_odds_that_agree_with_counting_faces(site, book):
    totals = [one + other for one in range(1, 7) for other in range(1, 7)]
    page = read(site, f"elements/playbooks/{book.id}")
    for move in book.moves:
        box = page.get_element_by_id(move.id).getparent()
        results = (one for one in (move.full, move.partial) if one)
        for part in (move, *results, *move.options):
            assert ELEMENTS.say(part.text) in text_of(box)
        rows = [row.xpath("td/@title") for row in box.cssselect(".odds tbody tr")]
        assert bool(rows) == move.rolled == ("Told aloud" not in text_of(box))
        for array, row in zip(book.stats, rows, strict=True) if rows and book.stats else ():
            rolled = [total + array.get(move.stat, 0) for total in totals]
            missed, full = sum(one < 7 for one in rolled), sum(one > 9 for one in rolled)
            assert row == [str(Fraction(n, 36)) for n in (missed, 36 - missed - full, full)]


@pytest.mark.parametrize("id", showcase())
def test_a_playbook_has_a_sheet_to_fill_in_and_its_ready_made_heros(site, id):
    [book] = (book for book in our_pack().playbooks if book.id == id)
    hero = showcase()[id].hero
    blank, ready = (
        text_of(html.parse(site / f"elements/playbooks/{id}/{name}.html").find(".//section"))
        for name in ("blank", "ready-made")
    )
    assert str(hero.name) in ready
    assert all("not from the book" in sheet for sheet in (blank, ready))
    for choice in (*book.chakras, *chain(*book.looks, *book.gear)):
        assert str(choice) in blank
    for move in book.moves:
        assert ELEMENTS.say(move.text) in blank
        assert (ELEMENTS.say(move.text) in ready) == (move.id in hero.moves)


@pytest.mark.parametrize("language", languages())
def test_the_shelf_shows_each_story_and_is_linked_from_home_and_from_each_game(site, language):
    top = site / folder_of(language)
    cards = read(top, "stories/").cssselect(".tale")
    with speaking(language):
        for card, story in zip(cards, STORIES, strict=True):
            for fact in (story.name, story.pitch, story.length, story.touches_on):
                assert str(fact) in text_of(card)
            assert f"{len(story.endings)} " in text_of(card.cssselect(".about li")[1])
            assert (top / "stories" / card.cssselect("img")[0].get("src")).resolve().is_file()
            [link] = card.cssselect(".begin a")
            assert f"start={story.game}&story={story.id}" in unquote(link.get("href"))
    for page in ("", *(f"{game}/" for game in GAMES)):
        assert read(top, page).cssselect("a[href*='stories/']")


def hidden_in(story):
    """A story's secrets and endings, and whoever is not on its cover or in its first scene."""
    first = story.scenes[0]
    shown = " ".join(map(str, (story.name, story.pitch, *(beat.read for beat in first.read))))
    people = [one for one in story.people if one.id not in first.here]
    yield from (str(one.name) for one in people if str(one.name).casefold() not in shown.casefold())
    yield from (str(one.secret) for one in (story, *story.people, *story.places, *story.scenes))
    yield from (str(one.wants) for one in story.people)
    yield from (str(one.name) for one in story.endings)
    yield from (str(beat.read) for one in story.endings for beat in one.read)


@pytest.mark.parametrize("language", languages())
def test_no_secret_ending_or_hidden_person_is_on_the_shelf_or_in_the_search(site, language):
    top = site / folder_of(language)
    listed = json.loads((top / "search/search_index.json").read_bytes())["docs"]
    assert any(one["location"] == "stories/#goat-mayor" for one in listed)
    texts = {
        "the shelf": (top / "stories/index.html").read_text("utf-8"),
        "the answers": (top / "search/answers.json").read_text("utf-8"),
        **{one["location"]: f"{one['title']} {one['text']}" for one in listed},
    }
    texts = {where: " ".join(unescape(text).split()) for where, text in texts.items()}
    everything = " ".join(texts.values())
    with speaking(language):
        hidden = {" ".join(one.split()) for story in STORIES for one in hidden_in(story) if one}
    suspects = (re.compile(rf"\b{re.escape(one)}(?!\w)") for one in hidden if one in everything)
    assert not [(one, where) for one in suspects for where in texts if one.search(texts[where])]
