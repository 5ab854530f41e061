"""Rank an index's documents for a question. The site's `ranking.js` takes the same steps."""

from collections import defaultdict
from dataclasses import dataclass

from legendry.rules.lookup.folding import folded_words
from legendry.rules.lookup.index import Index, pairs
from legendry.rules.lookup.typos import is_within


@dataclass(frozen=True)
class Tuning:
    """The site is sent these too."""

    longest_question: int = 200
    new_form: float = 0.9
    """How far each kind of guess at a word is trusted."""
    half_typed: float = 0.8
    mistyped: float = 0.6
    both: float = 0.25
    """Where a word and its idea are both found, the share of the lesser that is added."""
    about: float = 1.25
    """The gain of a document whose name is all that the question is about."""
    named: float = 10_000
    """Added when the question is the name itself."""
    for_doubt: float = 55
    """The evidence needed of a question with one unknown word. More need more, a guess less."""
    tail: float = 0.35
    """The share of the best score that the rest need."""


TUNING = Tuning()

Guesses = dict[str, float]
"""The stems that a typed word may have, the likeliest first, and the trust in each."""


@dataclass(frozen=True)
class Hit:
    place: int
    score: float


def _root(index: Index, word: str) -> str | None:
    """A new form of a known word is that word or its stem, and a known ending."""
    for cut in range(len(word), 2, -1):
        start = word[:cut]
        if word[cut:] in index.endings and (start in index.endings_of or start in index.stems):
            return index.stems.get(start, start)
    return None


def _is_slip(typed: str, word: str) -> bool:
    """A short word is held to more, as it is one letter away from so many others."""
    slips = 1 if len(typed) < 10 else 2
    return (
        len(typed) >= 4
        and abs(len(typed) - len(word)) <= slips
        and (len(typed) >= 6 or typed[0] == word[0])
        and (len(typed) >= 5 or set(typed) <= set(word))
        and is_within(slips, typed, word)
    )


def guesses(index: Index, word: str, unfinished: bool) -> Guesses:
    if word in index.stems:
        return {index.stems[word]: 1.0}
    root = _root(index, word)
    found = {root: TUNING.new_form} if root else {}
    if unfinished and len(word) >= 3:
        for stem in sorted(stem for known, stem in index.stems.items() if known.startswith(word)):
            found.setdefault(stem, TUNING.half_typed)
    slips = (stem for known, stem in index.stems.items() if _is_slip(word, known))
    return found or dict.fromkeys(sorted(slips), TUNING.mistyped)


def _worth(index: Index, term: str) -> dict[int, float]:
    """What a term of the question brings each document, itself or through an idea."""
    own, alike = index.weights_of(term), defaultdict[int, int](int)
    for idea in index.ideas.get(term, ()):
        for place, weight in index.weights_of(idea).items():
            alike[place] = max(alike[place], weight)
    both = {place: (own.get(place, 0), alike.get(place, 0)) for place in {*own, *alike}}
    return {place: max(two) + TUNING.both * min(two) for place, two in both.items()}


def _best_guess(index: Index, word: Guesses) -> dict[int, float]:
    best: dict[int, float] = {}
    for stem, trust in word.items():
        for place, worth in _worth(index, stem).items():
            best[place] = max(best.get(place, 0), trust * worth)
    return best


@dataclass(frozen=True)
class Reading:
    """A question in an index's terms."""

    name: str
    terms: dict[str, Guesses]
    subject: list[str]
    """The terms that say what it is about."""
    doubt: float
    """How many of its words are unknown, counting a guess as part of one."""


def read(index: Index, question: str) -> Reading:
    words = folded_words(question[: TUNING.longest_question])
    unfinished = -1 if question.endswith(("?", ".", "!")) else len(words) - 1
    guessed = [guesses(index, word, n == unfinished) for n, word in enumerate(words)]
    stems = [next(iter(one), "?") for one in guessed]
    kept = [stem for stem in stems if stem not in index.filler]
    terms = {stem: one for stem, one in zip(stems, guessed, strict=True) if one and stem in kept}
    subject = [stem for stem in terms if stem not in index.weak]
    for pair in dict.fromkeys(pairs(kept) + pairs(stems)):
        terms[pair] = {pair: 1.0}
        if pair in index.ideas:
            subject.append(pair)
    doubt = sum(1 - max(one.values(), default=0) for one in guessed)
    return Reading(" ".join(words), terms, subject, doubt)


def about(index: Index, subject: list[str]) -> list[int]:
    """The documents whose name is the whole subject."""

    def stems(name: str) -> list[str]:
        whole = (index.stems.get(word, word) for word in name.split())
        return [stem for stem in whole if stem not in index.filler]

    return [one for name, places in index.names.items() if stems(name) == subject for one in places]


def rank(index: Index, question: str) -> list[Hit]:
    """The best first, and none when too little of the question is found."""
    reading = read(index, question)
    scores, evidence = defaultdict[int, float](float), defaultdict[int, float](float)
    for term, word in reading.terms.items():
        for place, worth in _best_guess(index, word).items():
            scores[place] += worth
            evidence[place] += worth * (term in reading.subject)
    for place in about(index, reading.subject):
        scores[place] *= TUNING.about
    needed = TUNING.for_doubt * min(reading.doubt, reading.doubt**0.25)
    fits = max(evidence.values(), default=0) >= needed
    scored = {place: scores[place] for place in scores if fits and evidence[place]}
    lowest = TUNING.tail * max(scored.values(), default=0)
    kept = {place: score for place, score in scored.items() if score >= lowest}
    kept |= {place: TUNING.named + scores[place] for place in index.names.get(reading.name, ())}
    return [Hit(place, kept[place]) for place in sorted(kept, key=lambda one: (-kept[one], one))]
