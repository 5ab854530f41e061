"""The pictures that an adventure names."""

from legendry.rules.adventure.adventure import Adventure


def pictures_named(adventure: Adventure) -> set[str]:
    """The hash of each picture that the adventure, or any part of it, has."""
    cast = (*adventure.heroes, *adventure.places, *adventure.people)
    hashes = (
        *(one.picture for one in (adventure, *cast)),
        *(one.picture for one in adventure.handouts),
        *(one.picture for one in (*adventure.scenes, *adventure.endings)),
    )
    return set(hashes) - {""}
