"""A built index. It is plain data, which `ranking.py` and the site's `ranking.js` both read.

A term is a stem (`heal`), two stems in a row (`level up`) or the number of an idea (`#12`).
"""

from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise


@dataclass(frozen=True)
class Index:
    ids: list[str]
    """A document's place in this list stands for it everywhere else."""
    names: dict[str, list[int]]
    """For each folded name, the documents that have it."""
    endings_of: dict[str, str]
    """The words of each stem, in which a dash stands for the stem.

    `heal: "- -ing"` means heal and healing. A word with no dash is written in full.
    """
    filler: list[str]
    weak: list[str]
    asking: list[str]
    ideas: dict[str, list[str]]
    """The ideas that a stem or a pair of stems stands for."""
    situations: list[int]
    """The documents that a character's action can call for."""
    actions: list[int]
    """The documents among `situations` that have a button."""
    weights: dict[str, list[int]]
    """For each term: a document, the term's BM25 weight in it in tenths, the next document..."""

    @cached_property
    def stems(self) -> dict[str, str]:
        """The stem of each folded word."""
        return {
            form.replace("-", stem): stem
            for stem, forms in self.endings_of.items()
            for form in forms.split()
        }

    @cached_property
    def endings(self) -> set[str]:
        forms = (form for forms in self.endings_of.values() for form in forms.split())
        return {form[1:] for form in forms if form.startswith("-")}

    def weights_of(self, term: str) -> dict[int, int]:
        flat = self.weights.get(term, [])
        return dict(zip(flat[::2], flat[1::2], strict=True))


def pairs(stems: list[str]) -> list[str]:
    return [f"{first} {second}" for first, second in pairwise(stems)]
