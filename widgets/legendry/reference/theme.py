"""Put the theme's own words in the current language, and give it the language switch."""

from collections.abc import Sequence
from pathlib import Path

from mkdocs.config.defaults import MkDocsConfig

from legendry.rules.registry import GAMES, cover_of
from legendry.words import SOURCE_LANGUAGE, _, language_name, language_spoken, listed


def folder_of(language: str) -> str:
    """A language's folder in the site. The source language has none, and is at the top."""
    return "" if language == SOURCE_LANGUAGE else f"{language}/"


def _theme_language(config: MkDocsConfig) -> str:
    """The language nearest to the current one that the theme has a translation for."""
    folders = (Path(folder, "partials/languages") for folder in config.theme.dirs)
    known = {file.stem for folder in folders for file in folder.glob("*.html")}
    tag = language_spoken().replace("_", "-")
    return next(name for name in (tag, tag.partition("-")[0], SOURCE_LANGUAGE) if name in known)


def _words() -> dict[str, str]:
    """Our wording for the theme's labels, whose own translations do not match our tone."""
    return {
        "action.skip": _("Skip to the text"),
        "search.placeholder": _("Search"),
        "search.result.initializer": _("Getting the search ready"),
        "search.result.placeholder": _("Type a word or a question"),
        "search.result.none": _(
            "There is no answer to that here. Ask about a game's rules or about using Legendry,"
            " try other words, or browse the menu."
        ),
        "search.result.one": _("1 result"),
        "search.result.other": _("{count} results, the best first", count="#"),
        "search.reset": _("Clear the search"),
        "toc": _("On this page"),
    }


def localise(config: MkDocsConfig, languages: Sequence[str]) -> None:
    top = "../" if folder_of(language_spoken()) else ""
    config.theme["language"] = _theme_language(config)
    config.site_description = _(
        "The rules of {games}, and the manual of their play companion.",
        games=listed(cover_of(game).name for game in GAMES),
    )
    light, dark = config.theme["palette"]
    light["toggle"]["name"], dark["toggle"]["name"] = _("Switch to dark"), _("Switch to light")
    config.mdx_configs["toc"]["permalink_title"] = _("Link to this section")
    config.extra["words"] = _words()
    config.extra["untranslated"] = _("This page is only in English.")
    # Given a list here, the theme would ask for sitemaps, which need the site's full address.
    config.extra["alternate"] = len(languages) > 1
    config.extra["languages"] = [
        {"tag": one.replace("_", "-"), "name": language_name(one), "root": top + folder_of(one)}
        for one in languages
    ]
