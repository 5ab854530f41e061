"""A browser's Python has no libyaml, and must read a pack alike."""

import json

import pytest
import yaml

from legendry.rules.packs.formats import format_of
from legendry.rules.packs.yaml_events import events_of
from legendry.rules.registry import GAMES


def read(text):
    try:
        nodes = (one for one in events_of(text) if isinstance(one, yaml.NodeEvent))
        return [(type(one), getattr(one, "value", None), one.start_mark.line) for one in nodes]
    except yaml.MarkedYAMLError as error:
        return error.problem_mark.line


@pytest.mark.parametrize(
    "text",
    [
        *(format_of(game).starter.read_text("utf-8") for game in GAMES),
        json.dumps({"playbooks": [{"name": "Ferry\tPilot", "stats": [1, 2]}]}, indent="\t"),
        'name:\tFerry\tPilot\t# a remark\ntext: |\n  one\ttwo\nsaid: "a\tb"\n',
        "playbooks:\n\t- name: Pilot\n",
        'asks: [Who rows?, {ask: Is it wet? Very?, answer: "Yes?"}, {? a : b}]\n',
    ],
    ids=[*GAMES, "json", "tabs inside", "a tab for an indent", "questions in brackets"],
)
def test_pure_python_reads_as_libyaml_does(text, monkeypatch):
    expected = read(text)
    monkeypatch.delattr(yaml, "CSafeLoader")
    assert read(text) == expected
