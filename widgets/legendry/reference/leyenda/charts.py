"""The odds that go with each rule."""

from collections import Counter
from fractions import Fraction

from legendry.reference.guide import Chart, Tone
from legendry.rules.leyenda.book import ABILITY_DICE, RULES
from legendry.rules.leyenda.tests.dice import Die, against_difficulty, sides_of
from legendry.rules.leyenda.tests.odds import Hand, contest_chances, success_chance
from legendry.rules.rulebook import RuleEntry
from legendry.words import _

TONES: dict[str, Tone] = {
    "legendary-failure": "bad",
    "failure": "bad",
    "tie": "mixed",
    "partial-success": "mixed",
    "success": "good",
    "legendary-success": "good",
}
SIZES = sorted(set(ABILITY_DICE))
MIDDLING = SIZES[(len(SIZES) - 1) // 2]
"""The die used where a chart can show only one."""


def _die(size: int) -> str:
    return _("d{sides}", sides=size)


def _difficulties() -> list[int]:
    return list(RULES["difficulty"].numbers.values())


def _grid(caption: str, rows_are: str, rows: dict[str, list[Fraction]]) -> Chart:
    return Chart(caption, rows_are, [("good", str(n)) for n in _difficulties()], rows, split=False)


def _chances(*hands: Hand) -> list[Fraction]:
    return [success_chance(hands, difficulty) for difficulty in _difficulties()]


def _by_die(caption: str, trait: bool = False, charm: bool = False) -> Chart:
    rows = {_die(size): _chances(Hand(size, trait, charm)) for size in SIZES}
    return _grid(caption, _("Ability die"), rows)


def _legendary_faces() -> Chart:
    sides = sides_of(MIDDLING, legendary=True)
    faces = [Die(size=MIDDLING, face=face + 1, legendary=True) for face in range(sides)]
    results = ("legendary-failure", "success", "partial-success", "legendary-success")
    rows = {}
    for difficulty in _difficulties():
        counts = Counter(str(against_difficulty(die, difficulty)) for die in faces)
        rows[str(difficulty)] = [Fraction(counts[result], sides) for result in results]
    return Chart(
        _("What the Legendary Die gives if you keep it, with a {die} Ability", die=_die(MIDDLING)),
        _("Difficulty"),
        [(TONES[result], RULES.name(result)) for result in results],
        rows,
        split=False,
    )


def _cooperation() -> Chart:
    rows = {str(count): _chances(*[Hand(MIDDLING)] * count) for count in range(1, 5)}
    caption = _("The chance of success at each difficulty, with a {die} each", die=_die(MIDDLING))
    return _grid(caption, _("PCs"), rows)


def _retries() -> Chart:
    """Some try succeeds exactly when some die would, had they all been thrown together."""
    hands = [Hand(size) for size in sorted(ABILITY_DICE, reverse=True)]
    rows = {str(count + 1): _chances(*hands[: count + 1]) for count in range(len(hands))}
    caption = _("The chance of success at each difficulty: best die first, no Trait, no Charm")
    return _grid(caption, _("Tries"), rows)


def _contest() -> Chart:
    rows = {_die(size): contest_chances((Hand(size),), (Hand(MIDDLING),))[::-1] for size in SIZES}
    return Chart(
        _("Against a {die}, when neither side brings a Trait", die=_die(MIDDLING)),
        _("Your die"),
        [("bad", _("Lose")), ("mixed", RULES.name("tie")), ("good", _("Win"))],
        rows,
    )


def charts(entry: RuleEntry) -> list[Chart]:
    match entry.id:
        case "roll-and-result":
            return [_by_die(_("The chance of success at each difficulty"))]
        case "legendary-die":
            caption = _("The chance that one of the two dice succeeds, at each difficulty")
            return [_by_die(caption, trait=True), _legendary_faces()]
        case "legendary-failure":
            return [_legendary_faces()]
        case "charm":
            caption = _("The chance of success at each difficulty, with the Charm")
            return [_by_die(caption, charm=True)]
        case "try-again":
            return [_retries()]
        case "cooperation":
            return [_cooperation()]
        case "opposed-tests":
            return [_contest()]
    return []
