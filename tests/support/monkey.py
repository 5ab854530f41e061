"""A seeded player who presses whatever is on the screen, favouring what it has pressed least."""

from collections import Counter
from random import Random

from legendry import Dashboard, Table
from tests.support.screen import Screen


def _other_choices(control, random):
    values = {}
    for field in control.fields:
        if field.tag == "select" and len(field) and random.random() < 0.5:
            values[field.get("name")] = random.choice(field.cssselect("option")).get("value")
        elif field.get("type") == "checkbox" and field.get("value") is None:
            values[field.get("name")] = random.random() < 0.5
    return values


def wander(screen, seed, steps):
    """Yield each control pressed, with the refusal that it met or ""."""
    random = Random(seed)
    pressed = Counter()
    for _ in range(steps):
        by_action = {}
        for control in screen.controls():
            if not control.element.xpath("ancestor-or-self::*[@aria-disabled='true' or @inert]"):
                by_action.setdefault(control.action, []).append(control)
        # Play moves on mostly by the main buttons, and by what the last result asks for.
        weights = [
            (
                8
                if any("go" in c.element.classes or "offer" in c.element.classes for c in group)
                else 1
            )
            * (6 if any(c.name == "Roll" or action == "pick_move" for c in group) else 1)
            / (1 + pressed[action]) ** 0.5
            for action, group in by_action.items()
        ]
        [action] = random.choices(list(by_action), weights)
        pressed[action] += 1
        control = random.choice(by_action[action])
        yield control, control.press(_other_choices(control, random))


def evenings(game, steps=250, seeds=range(2), **traits):
    """Wander over the ready-made table and an empty one. Yields (screen, control, refusal)."""
    for seed in seeds:
        for lay in (Table.quick_start, Table.empty):
            screen = Screen(Dashboard(lay(game, seed=seed), **traits))
            for control, refusal in wander(screen, seed, steps):
                yield screen, control, refusal
