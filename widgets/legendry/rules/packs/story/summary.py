"""What an adventure holds, in short."""

from legendry.rules.adventure.adventure import Adventure
from legendry.rules.packs.formats import PackFormat
from legendry.words import listed, ngettext


def needs_places(adventure: Adventure) -> bool:
    """Whether a game without places, Tags and Plots leaves any of it out."""
    return bool(adventure.places or adventure.plots or any(one.tags for one in adventure.people))


def suits(adventure: Adventure, form: PackFormat) -> bool:
    """Whether a game can use any of it."""
    anywhere = (adventure.people, adventure.clocks, adventure.handouts, adventure.scenes)
    return adventure.game in ("", form.game) and (form.has_places or any(anywhere))


def gist(adventure: Adventure) -> str:
    one = adventure
    counted = (
        (one.scenes, ngettext("{count} scene", "{count} scenes", len(one.scenes))),
        (one.endings, ngettext("{count} ending", "{count} endings", len(one.endings))),
        (one.heroes, ngettext("{count} hero", "{count} heroes", len(one.heroes))),
        (one.people, ngettext("{count} person", "{count} people", len(one.people))),
        (one.places, ngettext("{count} place", "{count} places", len(one.places))),
        (one.plots, ngettext("{count} Plot", "{count} Plots", len(one.plots))),
        (one.clocks, ngettext("{count} clock", "{count} clocks", len(one.clocks))),
        (one.handouts, ngettext("{count} handout", "{count} handouts", len(one.handouts))),
    )
    return listed(words for things, words in counted if things)
