"""A game's pages, as Markdown."""

import re
from collections.abc import Iterator
from functools import cache, partial
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from legendry.look.rendering import TEMPLATES
from legendry.reference.contents import Contents, Place, url
from legendry.reference.examples import play
from legendry.reference.playing import PlayLinks
from legendry.reference.prose import Prose, markdown
from legendry.reference.read_along import read_along
from legendry.reference.scenery import cover_for, face_of, scene_for
from legendry.rules.adventure.shelf import on_the_shelf
from legendry.rules.lookup.details import details
from legendry.words import SOURCE_LANGUAGE, _, ngettext, percent, signed

HERE = Path(__file__).parent


@cache
def _jinja() -> Environment:
    """The site's templates, which borrow the dashboard's for dice and for a rule's standing."""
    jinja = Environment(
        loader=FileSystemLoader([HERE / "templates", HERE, TEMPLATES]),
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    jinja.globals.update(
        _=_,
        ngettext=ngettext,
        Place=Place,
        scene_for=scene_for,
        face_of=face_of,
        cover_for=cover_for,
        on_the_shelf=on_the_shelf,
        source_language=SOURCE_LANGUAGE,
    )
    jinja.filters.update(markdown=markdown, percent=percent, signed=signed, zip=zip)
    return jinja


def render(template: str, **context: object) -> str:
    """Fill in a template. Its title gets a fixed anchor, which is the same in every language."""
    text = _jinja().get_template(f"{template}.jinja").render(context)
    return re.sub(r"^# [^{\n]*$", r"\g<0> { #title }", text, count=1, flags=re.M)


def game_pages(contents: Contents, with_play: bool = False) -> Iterator[tuple[str, str]]:
    """Each page's file name and text."""
    rules, reference = contents.rules, contents.reference

    def page(name: str, template: str, **context: object) -> tuple[str, str]:
        return name, render(
            f"{template}.md",
            page=name,
            contents=contents,
            links=PlayLinks(name) if with_play else None,
            rules=rules,
            reference=reference,
            url=partial(url, name),
            prose=partial(Prose, contents, name),
            details=partial(details, rules),
            play=partial(play, contents.game.id),
            **context,
        )

    yield page(contents.page("index"), "article", article=contents.guide.how_it_plays)
    for article in contents.guide.articles:
        yield page(contents.page(article.id), "article", article=article)
    yield page(contents.page("lessons"), "read_along", lessons=read_along(contents.game.id))
    for role in contents.guide.roles:
        yield page(contents.page("roles", role.id), "article", article=role)
    for topic in rules.topics:
        yield page(contents.page(topic.id, "index"), "topic", topic=topic)
    for entry in filter(contents.has_page, rules):
        yield page(contents.place(entry.id).page, "rule", entry=entry)
    for name in ("glossary", "rulings", "sheet"):
        yield page(contents.page(name), name)
    if gallery := contents.gallery:
        templates = f"{contents.game.id}/templates"
        yield page(contents.card_page(), f"{templates}/gallery")
        for card in contents.cards:
            name = contents.card_page(card.id)
            yield page(name, f"{templates}/card", card=card, **gallery.context(card))
            for file, html in gallery.sheets(card).items():
                yield f"{name.removesuffix('.md')}/{file}", html
