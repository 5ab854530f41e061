"""Drafts to test with: a seeded author who types awkward things, and a large adventure."""

from contextlib import suppress
from io import BytesIO

from PIL import Image

from legendry.rules.packs.yaml_text import yaml_of
from legendry.rules.refusal import Refusal
from legendry.rules.workshop.directory import parts_of, values_in
from legendry.rules.workshop.edits import Insert, Move, Remove, Write
from legendry.rules.workshop.manuscript import manuscript_of
from legendry.rules.workshop.shapes import PACK
from legendry.table.drafts import new_draft

AWKWARD = [
    *("no", "null", "~", "yes", "007", "1e3", "- dash", "a: b", "Room #2", "# of Oaths", "<<"),
    *("{hero} waits", "{braces}", "[a, b]", '"quoted"', "it's", "Smith, John", "a; b", "what?"),
    *("שלום עולם", "\u202eسلم", "🐐 👩‍👩‍👧", "one\n\ntwo"),
    *("text\n# Heading", " a\n  b \nc", "\tx\ty"),
    *("*star", "&amp", "!bang", "%", "---", "...", "|", "\\n"),
    *("a\x00b\x85", "x\n\u00a0y", "a\r\nb"),
    *("Bram", "bram!", "Bram (2)", "Scene 2", "scene:Bram"),
    *("several heroes", "unfinished", "pictures:"),
]  # fmt: skip
TERMS = {
    "move": ["Stand Fast", "Ride the Wind", "One Arrow"],
    "playbook": ["Kite Courier"],
    "class": ["avoid"],
    "ability": ["ritual"],
    "observe": ["danger"],
    "game": ["elements", "leyenda"],
}
LIKELY = {"scenes", "endings", "people", "read", "name", "try", "full", "miss", "to", "leads_to"}
LIKELY |= {"approaches", "when", "when_full", "clock", "clocks"}


def png(shade=0, padding=0):
    Image.new("L", (4, 3), shade).save(file := BytesIO(), "PNG")
    return file.getvalue() + bytes(padding)


def pack_of(table):
    return manuscript_of(table.state).pack


class Author:
    def __init__(self, table, random):
        self.table, self.random = table, random

    def value(self, shape, adventure, depth=0):
        random = self.random
        if shape.sort == "list":
            return [self.value(shape.item, adventure, depth) for _ in range(random.randint(1, 2))]
        if shape.sort == "keyed":
            return {
                random.choice([*TERMS[shape.kind], "odd"]): self.value(shape.item, adventure, 3)
            }
        if shape.sort == "record":
            keys = [key for key in shape.inner if random.random() < (0.6 if key in LIKELY else 0.1)]
            return {
                key: self.value(shape.inner[key], adventure, depth + 1)
                for key in keys * (depth < 3)
            }
        if shape.kind == "picture":
            return self.table.add_picture(png(random.randrange(3)))
        known = [one.mention for one in parts_of(adventure, shape.kind)] if shape.kind else []
        known += TERMS.get(shape.kind, [])
        if shape.sort == "value":
            known = {bool: [True], int: [1, 2, 4, 500]}.get(shape.bare, ["dawn", "she"])
        if shape.sort == "text" and random.random() < 0.15:
            return {
                code: random.choice(AWKWARD) for code in random.sample(["en", "es", "to", "no"], 2)
            }
        return random.choice(known if known and random.random() < 0.8 else AWKWARD)

    def command(self):
        random, pack = self.random, pack_of(self.table)
        records = [one for one in values_in(PACK, pack) if one[1].sort == "record"]
        at, shape, _record = random.choice(records[1:] if random.random() < 0.6 else records[:3])
        adventure = next((one for one in pack["adventures"] if at[1:2] == (one["_"],)), {})
        if at and (roll := random.random()) < 0.12:
            return Remove(at=at) if roll < 0.06 else Move(at=at)
        if not at:
            return Insert(at=("adventures",), value={}) if random.random() < 0.2 else self.command()
        [key] = random.choices([*shape.inner], [4 if key in LIKELY else 1 for key in shape.inner])
        inner = shape.inner[key]
        if inner.sort == "list" and random.random() < 0.9:
            return Insert(at=(*at, key), value=self.value(inner.item, adventure))
        return Write(at=(*at, key), value=self.value(inner, adventure))

    def edit(self, times):
        for _ in range(times):
            with suppress(Refusal):
                self.table.submit("host", self.command())


def draft_with_every_event(game):
    table = new_draft(game)
    [adventure] = manuscript_of(table.state).adventures
    first = (*adventure, "scenes", pack_of(table)["adventures"][0]["scenes"][0]["_"])
    commands = [
        Write(at=(*adventure, "name"), value="The"),
        Write(at=(*adventure, "name"), value="The Well"),
        Insert(at=(*adventure, "scenes"), value={"name": "Gate", "read": "Shut."}),
        Write(at=(*first, "leads_to"), value="Gate"),
        Move(at=first),
    ]
    table.submit_all("host", commands)
    return table


def long_adventure(scenes):
    """A pack whose every scene has people, three approaches, a question and two ways on."""

    def passage(number, **keys):
        return {"read": f"Passage {number}. " + "The river keeps on rising. " * 6, **keys}

    def scene(n):
        onward = f"Scene {n + 1}" if n + 1 < scenes else "Home"
        approaches = [
            {
                "try": f"Try {way} in scene {n}",
                "move": "Stand Fast",
                "class": "avoid",
                "full": passage(n, remember=f"fact {n}", to=onward),
                "partial": passage(n, tag="Soaked"),
                "miss": passage(n, clock="Flood"),
            }
            for way in range(3)
        ]
        return {
            "name": f"Scene {n}",
            "read": [passage(n), passage(n, when=f"fact {max(0, n - 1)}")],
            "here": [f"Person {n % 10}"],
            "stalls": passage(n),
            "questions": {"ask": "Is it safe?", "answer": passage(n)},
            "approaches": approaches,
            "leads_to": [onward, "Home"],
        }

    lists = {
        "people": [f"Person {n}" for n in range(10)],
        "clocks": "Flood",
        "endings": {"name": "Home"},
    }
    return yaml_of(
        {"adventures": [{"name": "Long", **lists, "scenes": [*map(scene, range(scenes))]}]}
    )
