"""Printing the playbooks side by side."""

import json
from collections.abc import Sequence

import click

from legendry.rules.elements.heroes.comparing import (
    Build,
    Odds,
    builds,
    comparable,
    outdone_by,
    verdict,
)
from legendry.rules.shelf import Item
from legendry.words import printable

COLUMNS = ("Best move", "Own moves", "Basic moves")
KEY = (
    "Each cell has the chance of 7+, the chance of 10+, and what a roll gives: a rough count of\n"
    "1 for a success, 1 more for each gain and 1 less for each cost. Own and basic moves are\n"
    "averaged. Moves that are told aloud are not weighed."
)


def _figures(odds: Odds | None) -> dict[str, str] | None:
    if odds is None:
        return None
    return {**{tier: str(one) for tier, one in odds.tiers.items()}, "gives": str(odds.gives)}


def _as_json(build: Build) -> dict[str, object]:
    return {
        "stats": build.stats,
        "own": {one.move.id: _figures(one.odds) for one in build.own},
        "basic": {one.move.id: _figures(one.odds) for one in build.basic},
        "best": build.best.move.id if build.best else None,
        "own_mean": _figures(build.own_mean),
        "basic_mean": _figures(build.basic_mean),
    }


def _cell(odds: Odds | None) -> str:
    if odds is None:
        return "none"
    return f"{float(odds.works):>4.0%} {float(odds.tiers['full']):>4.0%} {float(odds.gives):>5.2f}"


def show_playbooks(packed: Sequence[Item], as_json: bool) -> None:
    books = comparable(packed)
    if as_json:
        outdone = outdone_by(books)
        whole = {
            book.id: {
                "name": str(book.name),
                "fortune": book.fortune,
                "outdone_by": [other.id for other in outdone[book.id]],
                "arrays": [*map(_as_json, builds(book))],
            }
            for book in books
        }
        click.echo(json.dumps(whole))
        return
    width = max(len(str(name)) for name in ("Playbook", *(book.name for book in books)))

    def line(name: object, array: object, fortune: object, cells: Sequence[str]) -> None:
        figures = "".join(f"{cell:>17}" for cell in cells)
        click.echo(printable(f"{name!s:<{width}} {array:>3} {fortune:>7}{figures}"))

    line("Playbook", "Set", "Fortune", COLUMNS)
    for build in (build for book in books for build in builds(book)):
        odds = build.best.odds if build.best else None, build.own_mean, build.basic_mean
        line(build.playbook.name, build.array + 1, build.fortune, [*map(_cell, odds)])
    click.echo(f"\n{KEY}\n\n{printable(verdict(books))}")
    for item in packed:
        if item not in books:
            click.echo(printable(f"{item.name} is left out, since it has no stats."))
