"""Other pictures to offer for a name and a description, in case the one picked is not right."""

from legendry.art.kit import Kind, kit_of
from legendry.art.subjects import EMBLEM, OUTDOORS, PERSON, ROOM, subject_of

OFFERED = 6
_PLAIN: dict[Kind, tuple[str, ...]] = {"scene": (OUTDOORS, ROOM), "face": (PERSON, EMBLEM)}


def alternatives(kind: Kind, name: str, about: str = "") -> list[dict[str, str]]:
    """A few different choices, each of which can be given to `pick` as `chosen`.

    First comes what the words say, then what else they mention, then what is like it, and last
    something plain. A person is offered other faces in place of what is like them.
    """
    kit, plain = kit_of(kind), _PLAIN[kind]
    subject, _clues, mentioned = subject_of(kind, name, about)
    alike = [one for family in kit.families.alike if subject in family for one in family]
    telling = [one for one in dict.fromkeys((subject, *mentioned, *alike)) if one not in plain]
    if subject == PERSON:
        options = [PERSON] * OFFERED
        others = [*telling[:2], EMBLEM]
        options[-len(others) :] = others
    else:
        options = list(dict.fromkeys((subject, *telling[: OFFERED - len(plain)], *plain)))
    return [{kit.main_part: one, "seed": f"other-{at}"} for at, one in enumerate(options)]
