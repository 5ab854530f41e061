"""Decides what a picture is of, from the heads of a name and a description.

The name speaks first. When neither says anything that the kit can draw, the picture is plain.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from legendry.art.ages import told_age
from legendry.art.clues import Clue
from legendry.art.coats import told_coat
from legendry.art.corrections import corrected
from legendry.art.dress import told_dress
from legendry.art.heads import Head, guise_of, head_of, ruled_by, setting_of, species_of
from legendry.art.kit import Hint, Kind, kit_of
from legendry.art.phrases import Reading
from legendry.art.reading import languages_of, words_of
from legendry.art.vocabularies import entries_in

PERSON, CROWD, EMBLEM = "person", "crowd", "emblem"
OUTDOORS, ROOM, BARE_ROOM = "outdoors", "room", "bare-room"
_PLAIN_PLACES = (OUTDOORS, ROOM, BARE_ROOM)
_WILD_PLACES = ("forest", "deep-wood", "jungle", "desert", "swamp", "meadow", "cave", "canyon")
_SETTLEMENTS = ("village", "thatched-village", "city")
_ROOMS_OF_A_KIND = ("bedroom", "dormitory", "infirmary", "library", "dungeon", "workshop")
_WHEN_YOUNG = {CROWD: "children", "women": "children", "pair": "pair-of-children"}
_WHEN_TWO = {
    **dict.fromkeys((PERSON, CROWD, "women", "rogues", "soldiers"), "pair"),
    **dict.fromkeys(("elders", "old-women"), "old-pair"),
    "children": "pair-of-children",
}


class Subject(NamedTuple):
    option: str
    """The option of the kit's main part."""
    clues: Sequence[Clue]
    """The clues to the other parts, the strongest first."""
    mentioned: Sequence[str]
    """The options of the main part that any of the words call for."""


def subject_of(kind: Kind, name: str, about: str) -> Subject:
    in_name, in_about = words_of(name), words_of(about)
    names = [Reading(kind, one, in_name, is_name=True) for one in languages_of(in_name, in_about)]
    abouts = [
        Reading(kind, one, in_about, is_name=False) for one in languages_of(in_about, in_name)
    ]
    both = [*names, *abouts]
    age = told_age(abouts) if kind == "face" else []
    option = corrected(kind, (_motif if kind == "scene" else _form)(names, abouts), both)
    if kind == "face" and _names_two(names, abouts):
        option = _WHEN_TWO.get(option, option)
    if age and age[0].id in ("little", "child"):
        option = _WHEN_YOUNG.get(option, option)
    clues = [*age, *(clue for reading in both for clue in reading.clues(option))]
    if kind == "face":
        clues = [*told_coat(option, both), *(told_dress(both) if option == PERSON else ()), *clues]
        clues += [*_told_by_articles(both), *_told_by_given_name(names[0])]
    return Subject(option, clues, [clue.id for reading in both for clue in reading.mentioned()])


def _head(readings: Sequence[Reading]) -> Head | None:
    """The first head found, unless a person's title has a beast after it in another language."""
    heads = [head for head in map(head_of, readings) if head]
    beasts = (one for one in heads if heads[0].clue.human and not one.clue.human)
    titled = (
        one for one in beasts if one.phrase.terms[0].word == heads[0].term.word != one.term.word
    )
    return next(titled, heads[0]) if heads else None


def _motif(names: Sequence[Reading], abouts: Sequence[Reading]) -> str:
    named, described = _head(names), _head(abouts)
    if named and described and _is_only_called_so(named, described):
        return described.clue.id
    if named and described and _is_weak(named, names) and not _is_weak(described, abouts):
        overrules = described.defines or described.clue.id in _ROOMS_OF_A_KIND
        named = None if overrules and described.clue.id not in _PLAIN_PLACES else named
    head = named or described or next(filter(None, map(setting_of, names)), None)
    if head and head.clue.id != OUTDOORS:
        return head.clue.id
    by_signs = next(_by_ending(names), None) or _by_signs(abouts[0])
    if by_signs == OUTDOORS or (head and by_signs in _PLAIN_PLACES):
        setting = setting_of(abouts[0])  # "A mossy dip in the woods"
        return setting.clue.id if setting and setting.clue.id in _WILD_PLACES else OUTDOORS
    return by_signs


def _is_weak(head: Head, readings: Sequence[Reading]) -> bool:
    return any(head.term.word.text in one.grammar.weak_heads for one in readings)


def _names_two(names: Sequence[Reading], abouts: Sequence[Reading]) -> bool:
    """Whether a name is two names, as "Lio and Lark" is, and is not described as one being."""
    words, described = names[0].words, _head(abouts)
    if described and _form_of(described) not in kit_of("face").families.groups:
        return False
    if any(word.text == "," for word in words) or any(
        clue.plural for name in names for clue in name.nouns(name.phrases[0]).values()
    ):
        return False
    people = sum(clue.human for one in names[0].phrases for clue in names[0].nouns(one).values())
    after_pairing = (two for one, two in pairwise(words) if one.text in names[0].grammar.pairing)
    if people == 2 and any(word.text in names[0].grammar.possessives for word in after_pairing):
        return True  # "The miller and his wife"
    return not names[0].phrases[0].article and any(
        before.capital and after.capital and word.text in name.grammar.pairing
        for name in names
        for before, word, after in zip(words, words[1:], words[2:], strict=False)
    )


def _is_only_called_so(named: Head, described: Head) -> bool:
    """Whether a name's head says nothing after all: "The Bone Orchard" is an old cemetery."""
    kit, by_name, by_about = kit_of("scene"), named.clue.id, described.clue.id
    if by_name in _PLAIN_PLACES:
        indoors = kit.option("motif", {"motif": by_about}).indoors
        return described.defines and indoors == (by_name != OUTDOORS)
    if not named.term.word.capital or by_about in _PLAIN_PLACES:
        return False
    if by_about in kit.families.called_anything:
        return True
    introduced = described.defines or not described.phrase.article
    if (
        introduced
        and by_about in _SETTLEMENTS
        and by_name not in (*_SETTLEMENTS, "harbour", "ruin")
    ):
        return True  # "Dry Gulch" is a mining town.
    alike = any(by_name in one and by_about in one for one in kit.families.alike)
    is_title = named.phrase.article or any(term.word.owns for term in named.phrase.terms)
    return bool(is_title) and described.defines and not alike


def _by_ending(names: Sequence[Reading]) -> Iterator[str]:
    for name in names:
        word = name.head_word(name.phrases[0])
        for motif, endings in name.language.name_endings.get("scene", {}).get("motif", {}).items():
            if word.endswith(tuple(entries_in(endings))):
                yield motif


def _by_signs(about: Reading) -> str:
    """The place that two things in a description agree on, or else a plain one."""
    clues = list(about.mentioned())
    counts = Counter(clue.id for clue in clues if clue.id not in _PLAIN_PLACES).most_common(2)
    (motif, most), (_other, next_most) = [*counts, ("", 0), ("", 0)][:2]
    if most > max(1, next_most):
        return motif
    signed = {clue.id for clue in clues}
    return next((one for one in (ROOM, BARE_ROOM) if one in signed), OUTDOORS)


def _form_of(head: Head) -> str:
    clue = head.clue
    if isinstance(clue.cue, Hint):
        signs = (one.id for term in head.phrase.terms for one in term.clues if one.sign)
        human = (clue.cue.many or CROWD) if clue.plural else PERSON
        return next(signs, None) or species_of(head) or human
    if clue.id in (CROWD, "soldiers", "rogues") and (species := species_of(head)):
        return species
    many = kit_of("face").parts["form"].options[clue.id].many
    return many if clue.plural and many else clue.id


def _form(names: Sequence[Reading], abouts: Sequence[Reading]) -> str:
    named, described = _head(names), _head(abouts)
    name, about = names[0], abouts[0]
    if named and not described and (ruled := ruled_by(name, named)):
        many = kit_of("face").parts["form"].options[ruled.id].many
        return many if many and named.clue.plural else ruled.id
    if named and _is_beast_of_fable(named, described, about):
        return _form_of(named)
    if named and described and _is_nickname(named, described):
        return _form_of(described)
    may_take_shape = not described and (not named or named.clue.id in (EMBLEM, "spirit"))
    if may_take_shape and (guise := guise_of(about)) and guise.clue.human:
        return _form_of(guise)
    clues = (clue for reading in (*names, *abouts) for clue in reading.clues(PERSON))
    person_or_plain = PERSON if any(clue.part not in ("age", "eye") for clue in clues) else EMBLEM
    if named and not described and about.phrases[0].terms and _may_be_given_name(named, names):
        return person_or_plain
    if head := named or described:
        return _form_of(head)
    introduced = [name] * bool(name.phrases[0].article)
    introduced += [about] * (about.phrases[0].article in about.grammar.indefinite)
    if not introduced:
        return PERSON  # It is a bare name, such as "Marit".
    return next(filter(None, map(_by_trade, introduced)), person_or_plain)


def _is_beast_of_fable(named: Head, described: Head | None, about: Reading) -> bool:
    """Whether a beast's bare name is meant as it stands: "Hare" outwits Lion, or is a king."""
    if named.clue.human or named.phrase.article or (described and not described.clue.human):
        return False
    if described and isinstance(described.clue.cue, Hint) and described.clue.cue.rules:
        return True
    terms = (term for phrase in about.phrases for term in phrase.terms)
    others = (term for term in terms if term.word.capital or term.word.owns)
    not_beasts = (EMBLEM, *kit_of("face").families.groups)
    return any(
        one.part == "form" and one.id not in not_beasts for term in others for one in term.clues
    )


def _may_be_given_name(named: Head, names: Sequence[Reading]) -> bool:
    """Whether a name is one word that people are called too, such as "Raven"."""
    alone = len(named.phrase.terms) == 1 and not named.phrase.article
    return alone and any(named.term.word.text in name.grammar.surnames for name in names)


def _is_nickname(named: Head, described: Head) -> bool:
    """Whether the description knows better: "The Fox" is a thief, and "Mayor Clover" a goat."""
    families, by_name, by_about = kit_of("face").families, _form_of(named), _form_of(described)
    if by_name in families.groups or by_about in families.groups or by_about == EMBLEM:
        return by_name in (CROWD, "pair") and by_about in families.groups and by_about != CROWD
    if by_name == PERSON:
        return True
    if by_about != PERSON and by_name != EMBLEM and not described.defines:
        return False  # One beast is only mentioned beside another.
    return named.term.word.capital and by_name not in families.once_people and by_about != "monster"


def _by_trade(reading: Reading) -> str | None:
    """A person or a crowd, if an unlisted head has the ending of a trade, as "lamplighter" has."""
    word, grammar = reading.head_word(reading.phrases[0]), reading.grammar
    plurals = reading.language.plurals
    if word in grammar.not_people or any(
        plurals.of([one]) == (word,) for one in grammar.not_people
    ):
        return None
    if word.endswith(grammar.person_endings):
        return PERSON
    return (
        CROWD
        if word.endswith(tuple(plurals.of([one])[0] for one in grammar.person_endings))
        else None
    )


def _told_by_articles(readings: Sequence[Reading]) -> Iterator[Clue]:
    """The hints that articles give about a person, as "la" does in "la herrera"."""
    for reading in readings:
        head = head_of(reading)
        if (
            head
            and head.clue.human
            and (hint := reading.grammar.article_hints.get(head.phrase.article))
        ):
            yield Clue(None, hint, kit_of("face").hints[hint])


def _told_by_given_name(name: Reading) -> Iterator[Clue]:
    """The hint that the end of an unlisted first name gives, as "a" does in "Nadia"."""
    phrase = name.phrases[0]
    for word, clues in () if phrase.article else phrase.terms[:1]:
        if word.capital and word.text.isalpha() and not (clues or word.owns):
            for ending, hint in name.grammar.given_name_hints.items():
                if word.text.endswith(ending):
                    yield Clue(None, hint, kit_of("face").hints[hint])
