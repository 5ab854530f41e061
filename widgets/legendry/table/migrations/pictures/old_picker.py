"""The picker of formats 1 and 2, with its words and chances in `old-kit.yaml`.

It shares no code with `legendry.art`, so that nothing done there can change what it picks.
"""

import re
import unicodedata
from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from hashlib import blake2b
from pathlib import Path
from typing import Annotated, NamedTuple

from pydantic import BeforeValidator, Field

from legendry.prepared import read_yaml
from legendry.rules.model import Model

_TOKEN = re.compile(r"(\w+)(['’]s\b)?|[.;:!?,\n]")
_ACCENTS = dict.fromkeys(range(0x300, 0x370))


class _Cue(Model):
    """An option or a hint, with the words that called for it."""

    subject: bool = False
    leans: dict[str, tuple[str, ...]] = Field(default_factory=dict)
    avoids: dict[str, tuple[str, ...]] = Field(default_factory=dict)
    like: tuple[str, ...] = ()
    group: str = ""
    human: bool = False
    weight: int = 2
    when: dict[str, str] = Field(default_factory=dict)
    head_last: str = ""
    """Phrases whose last word changes in the plural."""
    head_first: str = ""
    """Phrases whose first word changes in the plural."""
    titles: str = ""
    """Words that count only in a name."""


class _Kit(Model):
    parts: dict[str, dict[str, _Cue]]
    hints: dict[str, _Cue] = Field(default_factory=dict)

    @property
    def main_part(self) -> str:
        return next(iter(self.parts))


class _Clue(NamedTuple):
    part: str | None  # None for a hint.
    id: str
    cue: _Cue
    plural: bool = False
    title: bool = False


class _Word(NamedTuple):
    text: str
    subject: bool
    denied: bool


class _Old(Model):
    kits: dict[str, _Kit]
    grammar: dict[str, Annotated[frozenset[str], BeforeValidator(str.split)]]
    last_plurals: dict[str, str]
    first_plurals: dict[str, str]


@cache
def _old() -> _Old:
    data = dict(read_yaml(Path(__file__).with_name("old-kit.yaml")))
    kits = {kind: data.pop(kind) for kind in ("scene", "face")}
    return _Old.model_validate({**data, "kits": kits})


def _plain(word: str) -> str:
    if word.isascii() or word in _old().grammar["accented"]:
        return word
    return unicodedata.normalize("NFKD", word).translate(_ACCENTS)


def _words(text: str, is_name: bool) -> Iterator[_Word]:
    small = _old().grammar
    subject, denied, before = True, False, ""
    for token in _TOKEN.finditer(unicodedata.normalize("NFC", text[:600]).lower()):
        word = _plain(token[1] or token[0])
        if word in small["articles"]:
            moves_on = before != "" and before not in small["being"]
        else:
            moves_on = word in ".;!?\n" or word in small["possessives"]
        if word in small["links"] or (moves_on and not is_name):
            subject = False
        yield _Word(word, subject and not token[2], denied)
        denied = word in small["denials"] or (denied and word in small["articles"])
        before = word


def _plural(phrase: list[str], at: int, endings: Mapping[str, str]) -> tuple[str, ...]:
    word, plural = phrase[at], list(phrase)
    cut = next(cut for cut in range(len(word) + 1) if word[cut:] in endings)
    plural[at] = word[:cut] + endings[word[cut:]]
    return tuple(plural)


@cache
def _index(kind: str) -> dict[tuple[str, ...], list[_Clue]]:
    old, kit = _old(), _old().kits[kind]
    clues = [_Clue(None, id, hint) for id, hint in kit.hints.items()]
    clues += [_Clue(part, *one) for part, options in kit.parts.items() for one in options.items()]
    listed: dict[tuple[str, ...], list[_Clue]] = {}
    plurals: dict[tuple[str, ...], list[_Clue]] = {}
    for clue in clues:
        for title in clue.cue.titles.split():
            listed.setdefault((_plain(title),), []).append(clue._replace(title=True))
        lists = (
            (clue.cue.head_last, -1, old.last_plurals),
            (clue.cue.head_first, 0, old.first_plurals),
        )
        for entries, at, endings in lists:
            for entry in entries.split():
                phrase = [_plain(word) for word in entry.split("-")]
                listed.setdefault(tuple(phrase), []).append(clue)
                plurals.setdefault(_plural(phrase, at, endings), []).append(
                    clue._replace(plural=True)
                )
    return plurals | listed


def _matches(kind: str, words: Sequence[_Word]) -> Iterator[tuple[_Word, _Clue]]:
    index, texts = _index(kind), tuple(word.text for word in words)
    at = 0
    while at < len(words):
        length = 3
        while length > 1 and texts[at : at + length] not in index:
            length -= 1
        yield from ((words[at], clue) for clue in index.get(texts[at : at + length], []))
        at += length


def _clues(kind: str, text: str, *, is_name: bool) -> list[_Clue]:
    main_part = _old().kits[kind].main_part
    subject: list[_Clue] = []
    rest: list[_Clue] = []
    for word, clue in _matches(kind, list(_words(text, is_name))):
        if word.denied or (clue.title and not is_name):
            continue
        if word.subject and (is_name or not clue.plural or not clue.cue.subject):
            if clue.cue.human:
                subject = [earlier for earlier in subject if earlier.part != main_part]
            subject.append(clue)
        elif not clue.cue.subject:
            rest.append(clue)
    return subject[::-1] + rest


def _hints(kit: _Kit, clues: Sequence[_Clue]) -> list[_Cue]:
    by_group: dict[str, _Cue] = {}
    for clue in clues:
        for id in () if clue.part else (clue.id, *clue.cue.like):
            by_group.setdefault(kit.hints[id].group or id, kit.hints[id])
    return list(by_group.values())


def _by_chance(seed: str, part: str, options: Mapping[str, _Cue], cues: Sequence[_Cue]) -> str:
    leans = [cue.leans[part] for cue in cues if part in cue.leans]
    pool = leans[0] if leans else [id for id, option in options.items() if option.weight]
    for wanted in leans[1:]:
        pool = [id for id in pool if id in wanted] or pool
    for unwanted in (cue.avoids[part] for cue in cues if part in cue.avoids):
        pool = [id for id in pool if id not in unwanted] or pool

    def luck(id: str) -> float:
        digest = blake2b(f"{seed}\n{part}\n{id}".encode(errors="replace"), digest_size=6).digest()
        return float((int.from_bytes(digest) / 2**48) ** (1 / (options[id].weight or 2)))

    return max(pool, key=luck)


def old_parts(
    kind: str, id: str, name: str, about: str, chosen: Mapping[str, str]
) -> dict[str, str]:
    """The option that each part had, for a picture that was not a ready-made drawing."""
    kit = _old().kits[kind]
    clues = _clues(kind, name, is_name=True) + _clues(kind, about, is_name=False)
    parts = {clue.part: clue.id for clue in reversed(clues) if clue.part}
    for option, cue in kit.parts[kit.main_part].items():
        if cue.when and cue.when.items() <= parts.items():
            parts[kit.main_part] = option
    parts |= {part: one for part, one in chosen.items() if one in kit.parts.get(part, ())}
    cues = _hints(kit, clues) + [kit.parts[one][parts[one]] for one in kit.parts if one in parts]
    for part, options in kit.parts.items():
        if part not in parts:
            parts[part] = _by_chance(f"{id}\n{chosen.get('seed', '')}", part, options, cues)
            cues.append(options[parts[part]])
    return parts
