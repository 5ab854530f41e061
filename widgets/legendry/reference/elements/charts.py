"""The odds that go with each rule."""

from collections.abc import Iterable

from legendry.reference.guide import Chart, Tone
from legendry.rules.elements.book import RULES
from legendry.rules.elements.heroes.comparing import move_odds
from legendry.rules.elements.heroes.playbooks import Playbook, our_pack
from legendry.rules.elements.moves.shape import TIERS, BasicMove, Move
from legendry.rules.elements.odds import chances
from legendry.rules.rulebook import RuleEntry
from legendry.words import _, signed

TONES: dict[str, Tone] = {"miss": "bad", "partial": "mixed", "full": "good"}


def _chart(caption: str, rows_are: str, rows: Iterable[tuple[str, int]], upgrades: int) -> Chart:
    results = [(TONES[tier], RULES.name(tier)) for tier in TIERS]
    bars = {label: list(chances(modifier, upgrades).values()) for label, modifier in rows}
    return Chart(caption, rows_are, results, bars)


def _by_stat(caption: str, stat: str, upgrades: int = 0) -> Chart:
    reach = RULES.number("stat-range", "reach")
    rows = ((signed(value), value) for value in range(-reach, reach + 1))
    return _chart(caption, stat, rows, upgrades)


def playbook_chart(book: Playbook, move: Move) -> Chart:
    """A move's odds with each of its playbook's stat arrays.

    A sub-playbook has no arrays, so its rows are the values that our playbooks give the stat.
    """
    caption = _("The odds of {move}", move=move.name)
    arrays = book.stats or [array for other in our_pack().playbooks for array in other.stats]
    modifiers = [move_odds(move, array).modifier for array in arrays]
    if not move.stat:
        return _chart(caption, _("Stat"), [(_("No stat"), 0)], upgrades=0)
    if book.sub:
        rows = [(signed(one), one) for one in sorted(set(modifiers))]
    else:
        rows = [
            (_("Set {number}", number=number) + f": {signed(one)}", one)
            for number, one in enumerate(modifiers, 1)
        ]
    return _chart(caption, RULES.name(move.stat), rows, upgrades=0)


def charts(entry: RuleEntry) -> list[Chart]:
    caption = _("The chance of each result, before any bonus or upgrade")
    if isinstance(entry, BasicMove) and entry.stat:
        return [_by_stat(caption, RULES.name(entry.stat))]
    if isinstance(entry, BasicMove):
        rows = [(_("Without"), 0), (_("With"), entry.respect_bonus)]
        return [_chart(caption, _("Their Respect"), rows, upgrades=0)]
    if entry.id == "making-moves":
        return [_by_stat(caption, _("Stat"))]
    if entry.id in ("tag-upgrade", "respect-upgrade"):
        return [_by_stat(_("The chance of each result, if you upgrade once"), _("Stat"), 1)]
    return []
