"""The style sheets take their sizes from the scale in `look/styles/sizes.css`.

Pixels may be written out for lines, shadows and gradients, for offsets, for the widths of columns
and breakpoints, and for anything else that is smaller or larger than the whole of its scale.
"""

import re
from math import inf

import pytest

from tests.support.bundling import ROOT

SCALE = ROOT / "widgets/legendry/look/styles/sizes.css"
SHEETS = [
    sheet
    for folder in ("widgets", "site/docs")
    for sheet in (ROOT / folder).rglob("*.css")
    if "built" not in sheet.parts and sheet != SCALE
]
ON_THE_SCALE = {
    r"(scroll-)?(margin|padding).*|(row-|column-)?gap|--side": (1.5, 56),
    r"font|font-size|line-height|border.*-radius": (0, inf),
    r"(min-|max-)?(width|height)|--size": (16, 56),
}
"""For each kind of property, the least and the most pixels that must come from the scale."""


def off_the_scale(css):
    return [
        f"{name}: {value}"
        for name, value in re.findall(r"(?<![(\w-])([\w-]+): ([^;{}]+);", css)
        for kind, (least, most) in ON_THE_SCALE.items()
        if re.fullmatch(kind, name)
        and any(least <= float(n) <= most for n in re.findall(r"([\d.]+)px", value))
    ]


@pytest.mark.parametrize(
    ("declaration", "refused"),
    [
        ("padding: 0 7px", True),
        ("margin-top: -8px", True),
        ("font: 700 13px / 1.2 serif", True),
        ("border-top-left-radius: 5px", True),
        ("min-height: 44px", True),
        ("gap: var(--space-2)", False),
        ("border: 2px solid", False),
        ("max-width: 420px", False),
    ],
)
def test_what_counts_as_off_the_scale(declaration, refused):
    assert off_the_scale(f"p {{ {declaration}; }}") == [declaration] * refused


def test_no_sheet_has_a_size_of_its_own():
    assert len(SHEETS) > 20
    found = {sheet.name: off_the_scale(sheet.read_text("utf-8")) for sheet in SHEETS}
    assert {name: sizes for name, sizes in found.items() if sizes} == {}


def test_the_scale_has_every_step_that_is_used_and_no_other():
    step = r"--(?:(?:space|text|radius|control)-\w+|touch)\b"
    used = {name for sheet in SHEETS for name in re.findall(step, sheet.read_text("utf-8"))}
    assert used == set(re.findall(step, SCALE.read_text("utf-8")))
