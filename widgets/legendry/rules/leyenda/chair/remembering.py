"""Ready words for the end of a legend, so that none of it has to be typed or looked up."""

from legendry.rules.leyenda.heroes.characters import Character
from legendry.rules.leyenda.scenario.scenarios import Principle
from legendry.rules.state import State
from legendry.words import Text, later, phrased

ANSWERS = (
    later("Yes, and it cost us dearly."),
    later("No, and we have learned to live with that."),
    later("Yes, but not in the way that anyone expected."),
)
"""Answers that suit any Premise, for an ending that has none of its own."""

_LAST_SCENES = (
    later("Years later, {name} tells it all to the children, and leaves out the worst part."),
    later("One morning {name} takes the road out, and looks back only once."),
    later("{name} goes back to work the next day. People lower their voices as they pass."),
)

PATTERNS = {
    "comedy": later("Things were set right, and people came together."),
    "epic": later("Great deeds were done, against great odds."),
    "irony": later("It turned out the opposite of what anyone meant."),
    "tragedy": later("Something dear was lost for good."),
}

ARCHETYPES = {
    "alchemist": later("Turned one thing into another."),
    "artist": later("Made something that lasts."),
    "bon-vivant": later("Enjoyed life, whatever came."),
    "buffoon": later("Played the fool, and told the truth."),
    "child": later("Met the world with trust."),
    "conformist": later("Did what was expected."),
    "conservative": later("Kept the old ways alive."),
    "dictator": later("Made everyone obey."),
    "explorer": later("Went where nobody had gone."),
    "fanatic": later("Gave everything for one belief."),
    "gruff": later("Had hard words and a good heart."),
    "judge": later("Decided what was right."),
    "jury": later("Heard every side first."),
    "leader": later("Went first, and others followed."),
    "legate": later("Spoke for others."),
    "lonely": later("Stood apart from everyone."),
    "lover": later("Did it all for love."),
    "mystic": later("Knew what cannot be seen."),
    "philosopher": later("Kept asking why."),
    "plotter": later("Always had a plan."),
    "protector": later("Stood between others and harm."),
    "rebel": later("Broke the rules that seemed wrong."),
    "sociable": later("Brought people together."),
    "survivor": later("Was hurt, and kept going."),
    "unfortunate": later("Had luck as an enemy."),
    "visionary": later("Saw what could be."),
}

_BY_ABILITY = {
    "consensus": ("legate", "sociable", "leader"),
    "practice": ("explorer", "plotter", "leader"),
    "ritual": ("mystic", "visionary", "philosopher"),
    "violence": ("gruff", "judge", "leader"),
}
SUGGESTED = 4


def last_scenes(hero: Character) -> list[Text]:
    return [phrased(text, name=hero.name) for text in _LAST_SCENES]


def likely_archetypes(state: State, hero: Character) -> list[str]:
    """A few Archetypes that fit the Principles' fate, the hero's Strikes and their best Ability."""
    regards = {one.regard for one in state.all(Principle)}
    earned = {
        "rebel": "broken" in regards,
        "protector": "broken" not in regards,
        "survivor": any(hero.strikes.values()),
    }
    best = max(hero.dice, key=hero.dice.__getitem__)
    return [*(id for id in earned if earned[id]), *_BY_ABILITY[best]][:SUGGESTED]
