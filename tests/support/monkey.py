"""A seeded player who presses whatever is on the screen, favouring what it has pressed least."""

from collections import Counter
from random import Random

from legendry import Table
from tests.support.screen import seated

LEAVES_PLAY = {"pause": 0.1, "Undo": 0.3, "Override": 0.3, "set_aside": 0.2, "SetPresence": 0.1}


def _other_choices(control, random):
    values = {}
    for field in control.fields if control.element.tag == "button" else ():
        name = field.get("name")
        if field.tag == "select" and len(field) and random.random() < 0.5:
            values[name] = random.choice(field.cssselect("option")).get("value")
        elif field.get("type") == "checkbox" and field.get("value") is None:
            values[name] = random.random() < 0.5
        elif field.get("type") == "radio" and "[" not in name and random.random() < 0.2:
            values[name] = field.get("value")
        elif field.tag == "textarea" and not field.text.strip() and random.random() < 0.7:
            values[name] = "Look out below"
        elif name == "dice[]":
            values[name] = []
    return values


def _kind(control):
    """Folds and tabs each count as a thing of their own, so that every one is opened."""
    apart = control.action in ("unfold", "show_tab")
    return control.action, control.name[:12] if apart else ""


def _weight(control):
    """Play moves on mostly by the main buttons, and by what the last result asks for."""
    element = control.element
    if control.name in ("Roll", "Story") or control.action in ("pick_move", "start_test"):
        return 12
    asked = element.xpath("ancestor::*[contains(@class, 'call') or contains(@class, 'inside')]")
    leads = {"main", "offer", "option", "hint"} & {*element.classes}
    return LEAVES_PLAY.get(control.action, 1) * (6 if leads else 1) * (3 if asked else 1)


def wander(screen, seed, steps):
    """Yield each control pressed, with the refusal that it met or ""."""
    random = Random(seed)
    pressed = Counter()
    for _ in range(steps):
        kinds = {}
        for control in screen.controls():
            if control.usable:
                kinds.setdefault(_kind(control), []).append(control)
        weights = [
            max(map(_weight, group)) / (1 + pressed[kind]) ** 0.6 for kind, group in kinds.items()
        ]
        [kind] = random.choices(list(kinds), weights)
        pressed[kind] += 1
        control = random.choice(kinds[kind])
        yield control, control.press(_other_choices(control, random))


def evenings(game, steps=250, seeds=range(2), **visit):
    """Wander over the ready-made table and an empty one. Yields (screen, control, refusal)."""
    for seed in seeds:
        for lay in (Table.quick_start, Table.empty):
            screen = seated(lay(game, seed=seed), **visit)
            for control, refusal in wander(screen, seed, steps):
                yield screen, control, refusal
