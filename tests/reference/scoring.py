"""Score questions in the drawer and on the site: `python -m tests.reference.scoring FILE`.

Each row is `{question, language, game, right: [...]}`, and any of the right ones will do. Each is
a rule's id, a help answer's id or an address on the site. An empty list means that the question is
off-topic, and must get no answer. An address with no `#` stands for every section of its page.
"""

import shutil
from collections import Counter, defaultdict
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Thread

import click
import yaml
from playwright.sync_api import sync_playwright

from legendry.reference.contents import Contents
from legendry.reference.serving import file_server
from legendry.reference.theme import folder_of
from legendry.rules.game import load_game
from legendry.rules.lookup.answers import answers
from legendry.rules.lookup.help import help_answers
from legendry.words import languages, speaking
from tests.reference.building import build

OURS = Path(__file__).with_name("questions.yaml")
OTHERS = OURS.with_name("other-questions.yaml")
RESULT = ".md-search-result__item"


def kind_of(row, right):
    if "/" in right:
        return "pages"
    return "rules" if right in load_game(row["game"]).rules else right in help_answers() and "help"


def group_of(row):
    """A row is reported with the kind of its first right answer."""
    return kind_of(row, row["right"][0]) if row["right"] else "off-topic"


def rows_of(path):
    rows = yaml.safe_load(path.read_text("utf-8"))
    for row in rows:
        row["question"] = str(row["question"])
        known = all(kind_of(row, one) for one in row["right"])
        if not known or row["language"] not in languages():
            raise click.ClickException(f"No such entry or language: {row}")
    return rows


def in_the_drawer(row):
    with speaking(row["language"]):
        return [one.id for one in answers(load_game(row["game"]), row["question"])]


def ask(page, question):
    """Type in the real box, and wait for the theme to write its line about the results."""
    box = page.locator(".md-search__input")
    for text in (f"{question}?", question):  # The theme would ignore the same question twice.
        page.evaluate("document.querySelector('.md-search-result__meta').textContent = ''")
        box.fill(text)
        box.press("End")
        page.wait_for_function("document.querySelector('.md-search-result__meta').textContent")


def addresses(page):
    return page.locator(f"{RESULT} > a:last-child").evaluate_all("all => all.map(a => a.href)")


def on_the_site(page, site, row):
    """Each result in order: the id of help or of a rule of this game, or else its address."""
    top, contents = site + folder_of(row["language"]), Contents(row["game"])
    if page.url != (start := f"{top}{row['game']}/"):
        page.goto(start)
    ask(page, row["question"])
    ids = {top + contents.section(entry.id): entry.id for entry in contents.rules}
    ids |= {top + one.address: id for id, one in help_answers().items()}
    return [ids.get(address, address.removeprefix(top)) for address in addresses(page)]


def is_right(row, found, within):
    """Whether a right answer is among the first few, or nothing is found if none is right."""
    if not row["right"]:
        return not found
    return any({one, one.partition("#")[0]} & set(row["right"]) for one in found[:within])


def tally(rows, results):
    """By group and language: how many were asked, right first, and right in the top three."""
    counts = defaultdict(Counter)
    for row, found in zip(rows, results, strict=True):
        counts[group_of(row), row["language"]].update(
            asked=1, first=int(is_right(row, found, 1)), top_three=int(is_right(row, found, 3))
        )
    return counts


def report(place, rows, results, misses):
    """The drawer has no pages, so a row that only a page can answer is left out there."""
    pairs = [
        (row, found)
        for row, found in zip(rows, results, strict=True)
        if place == "site" or {kind_of(row, one) for one in row["right"]} != {"pages"}
    ]
    counts = tally([row for row, _found in pairs], [found for _row, found in pairs])
    for (group, language), count in sorted(counts.items()):
        first, three = (
            f"{count[key]}/{count['asked']} ({count[key] / count['asked']:.0%})"
            for key in ("first", "top_three")
        )
        said = f"no answer {first}" if group == "off-topic" else f"first {first}  top three {three}"
        click.echo(f"{place:6} {group:9} {language}  {said}")
    for row, found in pairs:
        if misses and not is_right(row, found, 1):
            click.echo(f"  {row['question']}: wanted {row['right']}, found {found[:3]}")


@contextmanager
def served(folder):
    with file_server(folder) as server:
        Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}/"
        server.shutdown()


@click.command()
@click.argument("file", type=click.Path(exists=True, path_type=Path), default=OURS)
@click.option("--misses", is_flag=True, help="List the questions whose answer is not first.")
def main(file, misses):
    rows = sorted(rows_of(file), key=lambda row: (row["language"], row["game"]))
    with TemporaryDirectory() as folder, sync_playwright() as playwright:
        chromium = shutil.which("chromium") or shutil.which("chromium-browser")
        page = playwright.chromium.launch(executable_path=chromium).new_page()
        with served(build(Path(folder), languages=languages())) as site:
            places = {
                "drawer": [in_the_drawer(row) for row in rows],
                "site": [on_the_site(page, site, row) for row in rows],
            }
    for place, results in places.items():
        report(place, rows, results, misses)


if __name__ == "__main__":
    main()
