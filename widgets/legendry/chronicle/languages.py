"""The languages that there is a catalogue for."""

from legendry.words import catalogue


def languages() -> list[str]:
    """English first."""
    found = catalogue.LOCALES.glob("*/LC_MESSAGES")
    return list(dict.fromkeys(["en", *sorted(folder.parent.name for folder in found)]))
