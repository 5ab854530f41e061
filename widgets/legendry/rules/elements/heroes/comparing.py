"""Playbooks side by side: how each one rolls, and whether one is plainly better than another."""

from collections.abc import Iterable, Mapping, Sequence
from fractions import Fraction
from typing import NamedTuple

from legendry.rules.elements.book import RULES
from legendry.rules.elements.heroes.playbooks import Playbook, our_pack
from legendry.rules.elements.moves.shape import TIERS, BasicMove, Effect, Move, Outcome, Tier
from legendry.rules.elements.odds import chances
from legendry.rules.shelf import Item, not_replaced_by
from legendry.words import _, listed


class Odds(NamedTuple):
    """How a roll goes, with no Help, bonus or upgrade."""

    tiers: Mapping[Tier, Fraction]
    gives: Fraction
    """What one roll gives on average, as `worth` counts it. A miss counts as nothing."""

    @property
    def works(self) -> Fraction:
        return 1 - self.tiers["miss"]


class MoveOdds(NamedTuple):
    move: Move
    modifier: int
    odds: Odds


class Build(NamedTuple):
    """A playbook with one of its stat arrays."""

    playbook: Playbook
    array: int
    own: tuple[MoveOdds, ...]
    """The playbook's rolled moves."""
    basic: tuple[MoveOdds, ...]
    """The basic moves that add a stat."""

    @property
    def stats(self) -> Mapping[str, int]:
        return self.playbook.stats[self.array]

    @property
    def fortune(self) -> int:
        return self.playbook.fortune

    @property
    def best(self) -> MoveOdds | None:
        """The own move that is likeliest to work, and of those the one that gives most."""
        return max(self.own, key=lambda one: (one.odds.works, one.odds.gives), default=None)

    @property
    def own_mean(self) -> Odds | None:
        return _mean(self.own) if self.own else None

    @property
    def basic_mean(self) -> Odds:
        return _mean(self.basic)


def _mean(moves: Sequence[MoveOdds]) -> Odds:
    def mean(values: Iterable[Fraction]) -> Fraction:
        return sum(values, Fraction()) / len(moves)

    tiers = {tier: mean(one.odds.tiers[tier] for one in moves) for tier in TIERS}
    return Odds(tiers, mean(one.odds.gives for one in moves))


def _effects_worth(effects: Iterable[Effect]) -> int:
    def one(effect: Effect) -> int:
        binds_the_roller = effect.kind in ("promise", "stand-fast") and effect.to == "roller"
        costs = binds_the_roller or effect.kind in ("trouble", "oath", "lose-respect")
        return (-1 if costs else 1) + _effects_worth(effect.then)

    return sum(map(one, effects))


def worth(move: Move, outcome: Outcome | None) -> int:
    """A rough count of what a result gives. It cannot weigh what the words alone say.

    The success is 1. Each effect adds 1, or takes 1 away if it is a cost to the roller: trouble,
    an Oath, a promise, a forced Stand Fast or lost Respect. The roller picks the best options, and
    one with no effects adds 1. Options that someone else picks add nothing.
    """
    if outcome is None:
        return 0
    own = _effects_worth(outcome.effects)
    offered = (
        _effects_worth(one.effects) - own * one.instead if one.effects or one.instead else 1
        for one in move.options
        if outcome.chooser == "roller" and not one.against_pc
    )
    picked = sorted(offered, reverse=True)[: outcome.choose]
    return 1 + own + sum(one for one in picked if one > 0 or not outcome.up_to)


def move_odds(move: Move, stats: Mapping[str, int]) -> MoveOdds:
    modifier = stats[move.stat] if move.stat else 0
    tiers = chances(modifier)
    gives = tiers["full"] * worth(move, move.full) + tiers["partial"] * worth(move, move.partial)
    return MoveOdds(move, modifier, Odds(tiers, gives))


def builds(book: Playbook) -> list[Build]:
    """A playbook's odds with each of its stat arrays. A sub-playbook has none."""
    basic = [move for move in RULES.all(BasicMove) if move.listed and move.stat]
    return [
        Build(
            book,
            array,
            tuple(move_odds(move, stats) for move in book.moves if move.rolled),
            tuple(move_odds(move, stats) for move in basic),
        )
        for array, stats in enumerate(book.stats)
    ]


def comparable(packed: Sequence[Item] = ()) -> list[Playbook]:
    """The playbooks that have stat arrays: the packs', and those of ours that they leave."""
    every = (*packed, *not_replaced_by(packed, our_pack().playbooks))
    return [book for book in every if isinstance(book, Playbook) and book.stats]


def _measures(build: Build) -> tuple[Fraction | int, ...]:
    own = [one for one in (build.best and build.best.odds, build.own_mean) if one]
    figures = [figure for one in own for figure in (one.works, one.gives)] or [Fraction()] * 4
    return build.fortune, build.basic_mean.works, build.basic_mean.gives, *figures


def outdone_by(books: Sequence[Playbook]) -> dict[str, list[Playbook]]:
    """For each playbook's id, the others that outdo it, whichever stat array it takes.

    One build outdoes another if it is ahead on some measure and behind on none. The measures are
    Fortune, and the chance of working and what a roll gives for the best own move, the own moves
    on average, and the basic moves on average. Moves that are not rolled are not weighed.
    """
    measured = {book.id: [*map(_measures, builds(book))] for book in books}

    def outdoes(book: Playbook, other: Playbook) -> bool:
        return bool(measured[other.id]) and all(
            any(
                ours != theirs and all(a >= b for a, b in zip(ours, theirs, strict=True))
                for ours in measured[book.id]
            )
            for theirs in measured[other.id]
        )

    return {other.id: [book for book in books if outdoes(book, other)] for other in books}


def dominant(books: Sequence[Playbook]) -> Playbook | None:
    """The playbook that outdoes every other, if there is one."""
    outdone = outdone_by(books)
    for book in books if books[1:] else ():
        if all(book in outdone[other.id] for other in books if other is not book):
            return book
    return None


def verdict(books: Sequence[Playbook]) -> str:
    """In words, whether any playbook is ahead of the others on every measure."""
    if ahead := dominant(books):
        return _("By the numbers, {playbook} outdoes every other playbook.", playbook=ahead.name)
    outdone = outdone_by(books)
    pairs = [
        _(
            "{playbook} is outdone by {others}.",
            playbook=book.name,
            others=listed(str(other.name) for other in outdone[book.id]),
        )
        for book in books
        if outdone[book.id]
    ]
    if not pairs:
        return _("By the numbers, no playbook outdoes another on every measure.")
    return " ".join([_("By the numbers, no playbook outdoes all the rest."), *pairs])
