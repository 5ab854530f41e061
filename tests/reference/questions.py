"""Questions to score a search on: ours, or those in the file that LEGENDRY_QUESTIONS names."""

import os
from pathlib import Path

import yaml

from legendry.rules.game import load_game

OTHERS = os.environ.get("LEGENDRY_QUESTIONS")


def score(search, in_top_three):
    """Print the share found, and the misses. Only our own questions are held to a mark."""
    path = Path(OTHERS or Path(__file__).with_name("questions.yaml"))
    questions = yaml.safe_load(path.read_text("utf-8"))
    missed = []
    for question in questions:
        answers = [tuple(answer.split("/")) for answer in question["answers"]]
        assert all(entry in load_game(game).rules for game, entry in answers), question
        if not in_top_three(str(question["ask"]), answers):
            missed.append(question["ask"])
    found = len(questions) - len(missed)
    print(f"\n{search}: {found} of {len(questions)} in {path.name}. Missed: {missed}")
    assert OTHERS or found >= 0.9 * len(questions), missed
