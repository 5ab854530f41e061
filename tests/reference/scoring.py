"""Score questions in the drawer and on the site: `python -m tests.reference.scoring FILE`.

Each row is `{question, language, game, right: [entry ids]}`, and any of the right ones will do.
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
from legendry.rules.lookup.search import search
from legendry.words import languages, speaking
from tests.reference.building import build

OURS = Path(__file__).with_name("questions.yaml")
RESULT = ".md-search-result__item"


def rows_of(path):
    rows = yaml.safe_load(path.read_text("utf-8"))
    for row in rows:
        row["question"] = str(row["question"])
        known = all(entry in load_game(row["game"]).rules for entry in row["right"])
        if not known or row["language"] not in languages():
            raise click.ClickException(f"No such entry or language: {row}")
    return rows


def in_the_drawer(row):
    with speaking(row["language"]):
        return [entry.id for entry in search(load_game(row["game"]), row["question"])]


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
    """Each result in order: an entry's id if it is of this game, and otherwise its address."""
    top, contents = site + folder_of(row["language"]), Contents(row["game"])
    if page.url != (start := f"{top}{row['game']}/"):
        page.goto(start)
    ask(page, row["question"])
    ids = {top + contents.section(entry.id): entry.id for entry in contents.rules}
    return [ids.get(address, address.removeprefix(top)) for address in addresses(page)]


def tally(rows, answers):
    """By language: how many were asked, right first, and right in the top three."""
    counts = defaultdict(Counter)
    for row, found in zip(rows, answers, strict=True):
        right = [entry in row["right"] for entry in found]
        counts[row["language"]].update(asked=1, first=any(right[:1]), top_three=any(right[:3]))
    return counts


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
    for place, answers in places.items():
        for language, count in tally(rows, answers).items():
            first, three, asked = count["first"], count["top_three"], count["asked"]
            click.echo(
                f"{place:6} {language}  first {first}/{asked} ({first / asked:.0%})"
                f"  top three {three}/{asked} ({three / asked:.0%})"
            )
        for row, found in zip(rows, answers, strict=True):
            if misses and not set(found[:1]) & set(row["right"]):
                click.echo(f"  {row['question']}: wanted {row['right']}, found {found[:3]}")


if __name__ == "__main__":
    main()
