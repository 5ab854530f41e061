"""Finds the head of a name or a description: the word that says what the thing is.

"The miller's cellar" is a cellar, and "el puente del molino" is a bridge. A head that the kit has
no word for gives nothing, so that "Wolf Street" can never be a wolf.
"""

from typing import NamedTuple

from legendry.art.clues import Clue, Term
from legendry.art.kit import Hint, kit_of
from legendry.art.phrases import PAUSES, Phrase, Reading


class Head(NamedTuple):
    clue: Clue
    term: Term
    phrase: Phrase
    defines: bool
    """Whether it says outright what the thing is, as "An old cemetery" does."""


def head_of(reading: Reading) -> Head | None:
    """What the text says that the thing is, if the kit has a word for that."""
    for at, phrase in enumerate(reading.phrases):
        if _may_hold_head(reading, at):
            if head := _head_from(reading, at):
                return head
            if not reading.is_name and reading.nouns(phrase):
                break
    return None


def setting_of(text: Reading) -> Head | None:
    """Where a text says that something is, as "Ambush at the bridge" does."""
    places = (at for at, one in enumerate(text.phrases) if one.opener in text.grammar.within)
    return next(filter(None, (_head_from(text, at) for at in places)), None)


def guise_of(about: Reading) -> Head | None:
    """The shape that a description says a being takes, as "She comes as a tall woman" does."""
    grammar = about.grammar
    shapes = (
        _own_head(about, one)
        for one in about.phrases
        if one.opener in grammar.guise and one.article in grammar.indefinite
    )
    return next(filter(None, shapes), None)


def ruled_by(name: Reading, head: Head) -> Clue | None:
    """The kind of being that a ruler or kin is named for, as in "the toad king"."""
    rules = isinstance(head.clue.cue, Hint) and head.clue.cue.rules
    if not (rules or head.term.word.text in name.grammar.kin):
        return None
    phrases = [head.phrase, *(one for one in name.phrases[1:2] if one.opener in name.grammar.of)]
    families = kit_of("face").families
    kinds = (clue for one in phrases for clue in name.nouns(one).values() if not clue.human)
    return next((one for one in kinds if one.id not in (*families.groups, "emblem")), None)


def species_of(head: Head) -> str | None:
    """The kind of being that has a trade or makes a group, as in "a goblin merchant".

    A beast counts only before a title, since a goose girl and a horse trader are people.
    """
    families, cue = kit_of("face").families, head.clue.cue
    if isinstance(cue, Hint) and cue.hunts:
        return None
    titled = isinstance(cue, Hint) and cue.rank and head.defines
    for term in reversed(head.phrase.terms):
        if term.word.owns:
            break
        for clue in () if term is head.term or term.word.joined else term.clues:
            is_being = clue.part == "form" and clue.id not in (*families.groups, "emblem")
            is_folk = clue.id in families.peoples
            if is_being and (titled or is_folk):
                return clue.id
    return None


def _may_hold_head(reading: Reading, at: int) -> bool:
    grammar, (phrase, *rest) = reading.grammar, reading.phrases[at:]
    if not reading.is_name:
        told_of = rest and rest[0].opener in grammar.being  # "The dog is all that he has."
        if phrase.opener in PAUSES or (told_of and phrase.article not in grammar.indefinite):
            return False
    if at != 1 or reading.phrases[0].terms or phrase.opening:
        return phrase.opening
    if phrase.opener in grammar.possessives and (reading.kind == "face" or not reading.is_name):
        return True  # "Her black mare"
    if reading.kind == "face":
        return False
    return phrase.opener in (grammar.links if reading.is_name else grammar.within)  # "In a cave"


def _head_from(reading: Reading, at: int) -> Head | None:
    """The head of one phrase, or that of the next if this one hands on to it."""
    grammar, (phrase, *rest) = reading.grammar, reading.phrases[at:]
    own = _own_head(reading, phrase)
    if not (rest and rest[0].opener in grammar.links):
        return own
    if own is None:
        hands_on = reading.head_word(phrase) in grammar.see_through
        return _head_from(reading, at + 1) if hands_on else None
    after = _own_head(reading, rest[0]) if rest[0].opener in grammar.of else None
    if after:
        families = kit_of(reading.kind).families
        members = after.clue.plural and own.clue.id in families.groups  # "A gang of orphans"
        likened = after.clue.human and after.defines and own.clue.id in families.likenesses
        if members or likened or reading.head_word(phrase) in grammar.see_through:
            return after
    return own


def _own_head(reading: Reading, phrase: Phrase) -> Head | None:
    nouns = reading.nouns(phrase)
    if not nouns:
        return None
    find = _first if reading.head_first else _last_in_name if reading.is_name else _last
    at = find(reading, phrase, nouns)
    if at is None:
        return None
    is_sentence = any(map(reading.is_verb, phrase.terms[at + 1 : at + 2]))
    defines = phrase.article in reading.grammar.indefinite and not is_sentence
    return Head(nouns[at], phrase.terms[at], phrase, defines)


def _first(reading: Reading, phrase: Phrase, nouns: dict[int, Clue]) -> int | None:
    """The place of the head, in a language whose heads come first."""
    grammar, words = reading.grammar, [term.word.text for term in phrase.terms]
    at = next((at for at in nouns if words[at] not in grammar.before_head), min(nouns))
    unknown = [word for word in words[:at] if word not in grammar.before_head]
    if len(unknown) > bool(phrase.article):
        return None  # The phrase begins with a verb or a given name.
    if reading.is_name:
        return at + 1 if _is_titled_beast(reading, phrase, nouns, at) else at
    if phrase.article and phrase.article not in grammar.indefinite:
        may_have_verb = len(words) > at + (1 if nouns[at].plural else 2)
        return None if may_have_verb else at
    return at


def _is_titled_beast(reading: Reading, phrase: Phrase, nouns: dict[int, Clue], at: int) -> bool:
    """Whether a title is followed by a beast that is no surname, as in "Grandfather Toad"."""
    if not nouns[at].human or at + 1 not in nouns or nouns[at + 1].human:
        return False
    word = phrase.terms[at + 1].word
    return word.capital and word.text not in reading.grammar.surnames


def _last(reading: Reading, phrase: Phrase, nouns: dict[int, Clue]) -> int | None:
    """The place of the head in a description, in a language whose heads come last."""
    grammar, head = reading.grammar, None
    for at in () if reading.starts_with_verb(phrase) else nouns:
        if at == len(phrase.terms) - 1:
            return at
        after = phrase.terms[at + 1]
        if after.word.text in grammar.after_head:
            return at
        if at + 1 not in nouns and reading.is_verb(after):
            # "A wolf hunts here" brings a wolf in, but "The wolf took her son" only tells of one.
            return at if phrase.article in grammar.indefinite else None
        if not after.word.joined and after.word.text.endswith(grammar.after_head_endings):
            head = at
    return head


def _last_in_name(reading: Reading, phrase: Phrase, nouns: dict[int, Clue]) -> int | None:
    """The place of the head in a name, in a language whose heads come last."""
    grammar, words = reading.grammar, [term.word for term in phrase.terms]
    last = len(words) - 1
    if last in nouns and not _ends_in_surname(reading, phrase):
        return last
    for at in (at for at in nouns if at < last):
        word, after = words[at], words[at + 1]
        is_title = nouns[at].human and not phrase.article  # "Captain Wolf"
        leads = at == 0 and word.text in grammar.leading and not (phrase.article and word.capital)
        is_called = at > 0 and after.capital and not word.capital  # "The pirate ship Revenge"
        has_part = reading.kind == "scene" and after.text in grammar.see_through  # "Castle walls"
        if (
            ((is_title or leads) and (after.capital or not phrase.article))
            or is_called
            or has_part
            or after.text in grammar.after_head
        ):
            return at
    return None


def _ends_in_surname(reading: Reading, phrase: Phrase) -> bool:
    """Whether the last word is a surname, as it is in "Tom Fox" and not in "Grey Fox"."""
    if phrase.article or len(phrase.terms) < 2 or reading.kind != "face":
        return False
    before, word = (term.word for term in phrase.terms[-2:])
    described = before.owns or before.text in reading.grammar.before_head
    return word.capital and word.text in reading.grammar.surnames and not described
