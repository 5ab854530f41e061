"""Rank an index's documents for a question. The site's `ranking.js` takes the same steps."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass

from legendry.rules.lookup.folding import folded_words
from legendry.rules.lookup.index import Index, pairs
from legendry.rules.lookup.typos import is_within


@dataclass(frozen=True)
class Tuning:
    """The numbers that ranking depends on. The site's `ranking.js` is given the same ones."""

    longest_question: int = 200
    new_form: float = 0.9
    """How far a guess at a word is trusted: a new form of a known word here, and the next two."""
    half_typed: float = 0.8
    mistyped: float = 0.6
    both: float = 0.25
    """When a word and its idea are both found, the share of the smaller weight that is added."""
    about: float = 1.25
    """Multiplies the score of a document whose name is the question's whole subject."""
    named: float = 10_000
    """Added to a document's score when the question is exactly its name."""
    for_doubt: float = 55
    """The score that a question with one unknown word must reach to get any answer.

    More unknown words raise it. A word that could be guessed raises it less.
    """
    tail: float = 0.35
    """The share of the best score that any other answer must reach."""
    firm: float = 45
    """The weight at which a hit wholly covers a word. From here on, see `confidence.py`."""
    known: float = 0.5
    """How far a word is covered just by being in the index."""
    stray: float = 0.15
    """Multiplies the score for each word or phrase of another subject."""
    of_play: float = 2.2
    """Multiplies the confidence for a word of play, as the next three do for their signs."""
    personal: float = 1.25
    action: float = 1.6
    everyday: float = 0.5
    enough: float = 49
    """The confidence below which an index gives no answer."""
    keywords: int = 2
    """A question with at most so many telling words needs only to have them all in its best hit."""
    for_help: float = 1.2
    """Multiplies the score of a help answer, which has fewer questions than a rule."""
    most_help: int = 3
    kept_places: int = 3
    """How many rules come before any help that scores less than the best of them."""


TUNING = Tuning()

Guesses = dict[str, float]
"""The stems that a typed word may have, the likeliest first, and the trust in each."""


@dataclass(frozen=True)
class Hit:
    place: int
    score: float


def _root(index: Index, word: str) -> str | None:
    """The stem of a word that is a known word or stem followed by a known ending."""
    for cut in range(len(word), 2, -1):
        start = word[:cut]
        if word[cut:] in index.endings and (start in index.endings_of or start in index.stems):
            return index.stems.get(start, start)
    return None


def known_stem(index: Index, word: str) -> str | None:
    """The stem of a folded word, if it needs no guess at a typo."""
    return index.stems.get(word) or _root(index, word)


def _is_typo(typed: str, word: str) -> bool:
    """Whether `typed` could be a typo for `word`.

    The test is stricter for a short word, which is one letter away from many others.
    """
    typos = 1 if len(typed) < 10 else 2
    return (
        len(typed) >= 4
        and abs(len(typed) - len(word)) <= typos
        and (len(typed) >= 6 or typed[0] == word[0])
        and (len(typed) >= 5 or set(typed) <= set(word))
        and is_within(typos, typed, word)
    )


def guesses(index: Index, word: str, unfinished: bool) -> Guesses:
    """The stems that a typed word may have. An `unfinished` one may start a longer word."""
    if word in index.stems:
        return {index.stems[word]: 1.0}
    root = _root(index, word)
    found = {root: TUNING.new_form} if root else {}
    if unfinished and len(word) >= 3:
        for stem in sorted(stem for known, stem in index.stems.items() if known.startswith(word)):
            found.setdefault(stem, TUNING.half_typed)
    typos = (stem for known, stem in index.stems.items() if _is_typo(word, known))
    return found or dict.fromkeys(sorted(typos), TUNING.mistyped)


def _weights(index: Index, term: str) -> dict[int, float]:
    """The weight that a term of the question gives each document, itself or through an idea."""
    own, alike = index.weights_of(term), defaultdict[int, int](int)
    for idea in index.ideas.get(term, ()):
        for place, weight in index.weights_of(idea).items():
            alike[place] = max(alike[place], weight)
    both = {place: (own.get(place, 0), alike.get(place, 0)) for place in {*own, *alike}}
    return {place: max(two) + TUNING.both * min(two) for place, two in both.items()}


def scores_of(index: Index, terms: Iterable[str]) -> defaultdict[int, float]:
    """Each document's total weight for the terms."""
    scores = defaultdict[int, float](float)
    for term in terms:
        for place, worth in _weights(index, term).items():
            scores[place] += worth
    return scores


def best_guess(index: Index, word: Guesses) -> dict[int, float]:
    """Each document's weight for a typed word, by whichever guess at it weighs most there."""
    best: dict[int, float] = {}
    for stem, trust in word.items():
        for place, worth in _weights(index, stem).items():
            best[place] = max(best.get(place, 0), trust * worth)
    return best


@dataclass(frozen=True)
class ParsedQuestion:
    """A question, parsed into an index's terms."""

    name: str
    words: list[tuple[str, Guesses]]
    terms: dict[str, Guesses]
    subject: list[str]
    """The terms that say what it is about."""
    doubt: float
    """How many of its words are unknown, counting a guess as part of one."""


def parse_question(index: Index, question: str) -> ParsedQuestion:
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
    return ParsedQuestion(
        " ".join(words), list(zip(words, guessed, strict=True)), terms, subject, doubt
    )


def about(index: Index, subject: list[str]) -> list[int]:
    """The documents whose name is the whole subject."""

    def stems(name: str) -> list[str]:
        whole = (index.stems.get(word, word) for word in name.split())
        return [stem for stem in whole if stem not in index.filler]

    return [one for name, places in index.names.items() if stems(name) == subject for one in places]


def rank(index: Index, question: str) -> list[Hit]:
    """The documents that answer a question, best first, or none if too little of it is found."""
    return rank_parsed(index, parse_question(index, question))


def rank_parsed(index: Index, parsed: ParsedQuestion) -> list[Hit]:
    scores, evidence = defaultdict[int, float](float), defaultdict[int, float](float)
    for term, word in parsed.terms.items():
        for place, worth in best_guess(index, word).items():
            scores[place] += worth
            evidence[place] += worth * (term in parsed.subject)
    for place in about(index, parsed.subject):
        scores[place] *= TUNING.about
    needed = TUNING.for_doubt * min(parsed.doubt, parsed.doubt**0.25)
    fits = max(evidence.values(), default=0) >= needed
    scored = {place: scores[place] for place in scores if fits and evidence[place]}
    lowest = TUNING.tail * max(scored.values(), default=0)
    kept = {place: score for place, score in scored.items() if score >= lowest}
    kept |= {place: TUNING.named + scores[place] for place in index.names.get(parsed.name, ())}
    return [Hit(place, kept[place]) for place in sorted(kept, key=lambda one: (-kept[one], one))]
