"""Add the generated pages to a copy of the site's source, and have MkDocs build that."""

import json
import logging
import shutil
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from logging.handlers import BufferingHandler
from pathlib import Path
from tempfile import TemporaryDirectory

from mkdocs.commands.build import build
from mkdocs.config import load_config
from mkdocs.exceptions import MkDocsException

from legendry.reference import shelf
from legendry.reference.api import fill_in_api
from legendry.reference.colours import colours
from legendry.reference.contents import Contents, Nav, url
from legendry.reference.launch import Repository, public_repository
from legendry.reference.manual import manual_pages
from legendry.reference.out_folder import is_litter, need_ours, replace_build
from legendry.reference.packs import Packed, gathered, pack_page
from legendry.reference.pages import game_pages, render
from legendry.reference.playing import PlayLinks
from legendry.reference.scenery import write_art
from legendry.reference.searching import write_search
from legendry.reference.theme import folder_of, localise
from legendry.reference.translations import translate_manual
from legendry.rules.lookup.help import help_topics
from legendry.rules.packs.reading import json_schema
from legendry.rules.refusal import Refusal
from legendry.rules.registry import GAMES
from legendry.words import SOURCE_LANGUAGE, _, language_spoken, languages, speaking

PACKAGE = Path(__file__).parents[1]
SOURCE = PACKAGE / "site" if (PACKAGE / "site").is_dir() else PACKAGE.parents[1] / "site"
"""The site's source: inside the package if that came from a wheel, and else in the checkout."""

AddPlay = Callable[[Path, Repository | None], None]
"""A function that adds `play/` to a finished build."""


def write_pages(
    docs: Path,
    command_help: Mapping[str, str],
    packed: Packed,
    repository: Repository | None,
    with_play: bool = False,
) -> Nav:
    """Add what is generated to a copy of `site/docs`, in the current language."""
    translate_manual(docs)  # First, as what is generated is in this language already.
    fill_in_api(docs)
    games = [Contents(game) for game in GAMES]
    translated = language_spoken() != SOURCE_LANGUAGE
    files = {
        "index.md": render(
            "home.md",
            games=games,
            url=partial(url, "index.md"),
            repository=repository,
            translated=translated,
            links=PlayLinks("index.md") if with_play else None,
        ),
        shelf.PAGE: shelf.shelf_page(games, repository, with_play),
        "manual/command-line.md": render(
            "command_line.md", commands=command_help, translated=translated
        ),
        "manual/questions.md": render("questions.md", topics=help_topics()),
        "pack.schema.json": json.dumps(json_schema(), indent=2),
        "assets/colours.css": colours(),
    }
    rulebooks: Nav = []
    for contents in games:
        files.update(game_pages(contents, with_play))
        write_art(docs, contents)
        nav = contents.nav()
        if items := packed.get(contents.game.id):
            files[contents.page("packs")] = pack_page(contents, items)
            nav.append({_("Your packs"): contents.page("packs")})
        rulebooks.append({str(contents.game.cover.name): nav})
    for name, text in files.items():
        (docs / name).parent.mkdir(parents=True, exist_ok=True)
        (docs / name).write_text(text, "utf-8")
    return [
        {_("Home"): "index.md"},
        {_("Stories"): shelf.PAGE},
        *rulebooks,
        {_("Playing and hosting"): [*manual_pages(docs, "players")]},
        {_("For developers"): [*manual_pages(docs, "developers")]},
    ]


def _run_mkdocs(source: Path, **settings: object) -> None:
    """A strict build only counts its warnings, so they are gathered to say what is wrong."""
    log, warnings = logging.getLogger("mkdocs"), BufferingHandler(capacity=10_000)
    warnings.setLevel(logging.WARNING)
    log.addHandler(warnings)
    try:
        config = load_config(str(source / "mkdocs.yml"), **settings)  # type: ignore[arg-type]
        localise(config, languages())
        build(config)
    except MkDocsException as error:
        reasons = "\n".join(record.getMessage() for record in warnings.buffer) or error.message
        raise Refusal(_("The site was not built:\n{reasons}", reasons=reasons)) from None
    finally:
        log.removeHandler(warnings)


def _litter(folder: str, names: list[str]) -> list[str]:
    return [name for name in names if is_litter(Path(name))]


def build_site(
    out: Path,
    command_help: Mapping[str, str],
    source: Path = SOURCE,
    packs: Sequence[Path] = (),
    address: str | None = None,
    add_play: AddPlay | None = None,
) -> None:
    """Build in a temporary folder, since MkDocs empties its own, and replace `out` on success."""
    need_ours(out)
    packed, repository = gathered(packs), public_repository(address, source.parent)
    with TemporaryDirectory() as temporary:
        built = Path(temporary, "built")
        for language in languages():  # The source language is first: its build empties the top.
            folder = folder_of(language)
            copy = Path(shutil.copytree(source, Path(temporary, language), ignore=_litter))
            with speaking(language):
                nav = write_pages(copy / "docs", command_help, packed, repository, bool(add_play))
                _run_mkdocs(copy, nav=nav, site_dir=str(built / folder))
                write_search(built / folder, copy / "docs", [Contents(game) for game in GAMES])
            # This page's links start at the server's root, so they fail under a URL prefix.
            (built / folder / "404.html").unlink()
        if add_play:
            add_play(built, repository)
        replace_build(out, built)
