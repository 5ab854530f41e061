"""Printing odds."""

import json
from collections.abc import Mapping
from fractions import Fraction

import click


def show_chances(chances: Mapping[str, Fraction], labels: Mapping[str, str], as_json: bool) -> None:
    if as_json:
        click.echo(json.dumps({key: str(chance) for key, chance in chances.items()}))
        return
    width = max(map(len, labels.values()))
    for key, chance in chances.items():
        click.echo(f"{labels[key]:<{width}}  {float(chance):>6.1%}  {chance}")
