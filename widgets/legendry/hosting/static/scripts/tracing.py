"""Run under Pyodide: do what a visitor does first, to learn which files each step needs."""

import json
from importlib import import_module

stage = import_module("tracing").stage
stage("first")

from legendry.rules.registry import GAMES  # noqa: E402
from legendry.ui.carriers.tabs import Tabs  # noqa: E402
from legendry.words import SOURCE_LANGUAGE, languages  # noqa: E402


def visit(language: str = SOURCE_LANGUAGE, **query: str) -> None:
    frames: list[str | bytes] = []
    tabs = Tabs("/tmp/tables", lambda tab, frame, now: frames.append(frame))
    tabs.seat("tab", json.dumps({"query": query, "language": language, "binder": ""}))
    tabs.hear("tab", json.dumps({"hello": {"zone": "UTC"}}))
    assert "trouble-page" not in str(frames[0]), f"{query} could not be painted"


visit()
for name, way in (("table", "play"), ("table", "alone"), ("lessons", "learn")):
    stage(name)
    for game in GAMES:
        visit(**{way: game})
for language in languages()[1:]:
    stage(language)
    for game in GAMES:
        visit(language, play=game)
        visit(language, alone=game)
stage("dates")  # For the list of a returning visitor's tables.
for language in languages():
    visit(language)
stage("libraries")
for name in ("imagesize", "markdown_it", "rapidfuzz", "snowballstemmer", "yaml", "babel.numbers"):
    import_module(name)
stage("workshop")
for game in GAMES:
    visit(write=game)
    visit(table=import_module("legendry.table.drafts").new_draft(game, "/tmp/tables").id)
