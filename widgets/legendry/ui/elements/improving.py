"""Spending Chi on an Improvement."""

from collections.abc import Iterator
from functools import partial

from legendry.rules.chair.chair import chair_of
from legendry.rules.elements.book import RULES
from legendry.rules.elements.heroes.characters import Character
from legendry.rules.elements.heroes.improvements import Improve, is_taken, stats_to_raise
from legendry.rules.elements.heroes.known_moves import moves_to_learn
from legendry.rules.elements.heroes.playbooks import Improvement
from legendry.rules.elements.rolls import rolls_of
from legendry.ui.elements import pieces
from legendry.ui.shared import parts
from legendry.ui.shared.blocks import Blocks, Field, Para, Select, options, small
from legendry.ui.shared.table_screen import TableScreen
from legendry.words import _, later


def _fields(screen: TableScreen, hero: Character, improvement: Improvement) -> Blocks:
    if improvement.kind == "stat":
        return Select(
            _("Stat"), "stat", options(pieces.stat_names(stats_to_raise(hero, improvement)))
        )
    if improvement.kind == "other":
        example = later("A friend in the harbour watch") if improvement.repeats else None
        return parts.text(_("What you gain"), "text", example or improvement.text)
    if improvement.kind != "move":
        return None
    moves = moves_to_learn(screen.view, hero)
    own = _("Or the name of a move from the book")
    if not moves:
        return parts.text(own, "text", later("A new move"))
    offered = ((move, source.name if source.sub else "") for source, move in moves.values())
    listed = pieces.moves_offered(_("A move to learn"), "move", offered, [*moves][:1])
    who = small(_("The MC says who qualifies for a sub-playbook."), "sub-playbooks")
    return None if chair_of(screen.view) else who, parts.either(listed, Field(own, "text"))


def improving(screen: TableScreen, hero: Character) -> Blocks:
    def contents() -> Iterator[Blocks]:
        if rolls_of(screen.view, hero.id, "open"):
            yield Para(_("Finish your roll first."), "soft")
            return
        for one in hero.playbook.improvements:
            if is_taken(hero, one):
                yield small(_("Taken: {improvement}", improvement=one.text))
            else:
                do = screen.do(Improve, "improvement", character=hero.id, improvement=one.id)
                yield screen.folded_form(
                    str(one.text),
                    _("Take this Improvement"),
                    do,
                    partial(_fields, screen, hero, one),
                    f"improve {one.id}",
                )

    return screen.fold(
        _("Improve, for {cost} Chi", cost=RULES.number("improvement", "cost")), "improve", contents
    )
