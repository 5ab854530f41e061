"""Builds an index, weighing every term of every document by BM25."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from math import log

from legendry.rules.lookup.documents import Document
from legendry.rules.lookup.folding import accented_words, folded, folded_words
from legendry.rules.lookup.index import Index, pairs
from legendry.rules.lookup.language import language_data, stem
from legendry.words import SOURCE_LANGUAGE

K1, B = 3.0, 0.6
"""BM25's parameters: how long repeats keep counting, and how much a long document is marked down.
"""
NAME, ALIAS, QUESTION, TEXT = 3.0, 1.6, 1.0, 0.9
"""What one use of a term counts for in each part of a document."""
PAIR, WEAK, NAMING = 0.3, 0.85, 1.3
"""The weights of a pair, a weak word and a word that is a whole name. Any other term has 1."""
POPULARITY = 0.13
"""An entry with more questions is asked about more, so it wins a close call."""
RARITY_SCALE, RARITY_POWER = 1.4, 0.7
"""These flatten rarity, because the rarest word of a long question is often incidental."""


class _Reader:
    """Turns text into terms, and remembers the stem that it gave each word."""

    def __init__(self, language: str, beside: Index | None) -> None:
        known = language_data(language)
        self.language = language
        self.stems = dict(beside.stems) if beside else {}
        self.ideas = beside.ideas if beside else {}
        self.filler = set(self.stemmed(known.filler))
        self.asking = set(self.stemmed(known.asking))
        self.weak = self.asking | set(self.stemmed(known.weak))
        self.stemmed(" ".join(known.apart))

    def learn_ideas(self, alike: Sequence[str]) -> None:
        for number, line in enumerate(alike):
            for term in dict.fromkeys(" ".join(self.stemmed(one)) for one in line.split(",")):
                self.ideas.setdefault(term, []).append(f"#{number}")

    def stemmed(self, text: str, language: str = "") -> list[str]:
        stems = []
        for word in accented_words(text):
            if (plain := folded(word)) not in self.stems:
                self.stems[plain] = stem(word, language or self.language)
            stems.append(self.stems[plain])
        return stems

    def kept(self, text: str, language: str = "") -> list[str]:
        """The stems of the text's words, without filler."""
        return [one for one in self.stemmed(text, language) if one not in self.filler]

    def terms(self, text: str, language: str = "") -> list[str]:
        stems, kept = self.stemmed(text, language), self.kept(text, language)
        phrases = (*kept, *dict.fromkeys(pairs(kept) + pairs(stems)))
        return [*kept, *pairs(kept), *(i for one in phrases for i in self.ideas.get(one, ()))]

    def endings_of(self) -> dict[str, str]:
        forms = defaultdict(list)
        for word, root in sorted(self.stems.items()):
            forms[root].append(f"-{word[len(root) :]}" if word.startswith(root) else word)
        return {root: " ".join(forms[root]) for root in sorted(forms)}


def _parts(document: Document) -> Iterator[tuple[float, str]]:
    yield NAME, document.name
    yield TEXT, document.text
    yield from ((ALIAS, alias) for alias in document.aliases)
    yield from ((QUESTION, question) for question in document.questions)


def _counts(reader: _Reader, documents: Sequence[Document]) -> list[dict[str, float]]:
    """How much each term is used in each document, weighted by where it appears."""
    counts: list[dict[str, float]] = [defaultdict(float) for _ in documents]
    for count, document in zip(counts, documents, strict=True):
        for worth, text in _parts(document):
            for term in reader.terms(text):
                count[term] += worth
    # The source language comes last, so that a word in both keeps this language's stem.
    for count, document in zip(counts, documents, strict=True):
        for place, text in enumerate(document.source_terms):
            for term in reader.terms(text, SOURCE_LANGUAGE):
                count[term] += TEXT if place else NAME
    # A pair that occurs only once is a coincidence. Keeping those would double the index.
    return [{t: n for t, n in count.items() if " " not in t or n >= 2} for count in counts]


def build_index(
    documents: Sequence[Document],
    language: str,
    *,
    beside: Index | None = None,
    alike: Sequence[str] = (),
) -> Index:
    """Index the documents.

    With `beside`, the new index shares that one's words and their rarity, so that their scores can
    be compared. Otherwise `alike` gives the lines of words that count as one idea.
    """
    reader = _Reader(language, beside)
    if not beside:
        reader.learn_ideas(alike)
    counts = _counts(reader, documents)
    documents_with = Counter(term for count in counts for term in count)
    total = len(documents)
    if beside:
        documents_with.update({term: len(flat) // 2 for term, flat in beside.weights.items()})
        total += len(beside.ids)
    lengths = [sum(count.values()) for count in counts]
    mean_length = sum(lengths) / len(lengths) if any(lengths) else 1

    whole_names = (reader.kept(document.name) for document in documents)
    worths = {name[0]: NAMING for name in whole_names if len(name) == 1}
    worths |= dict.fromkeys(reader.weak, WEAK)

    weights: dict[str, list[int]] = defaultdict(list)
    names: dict[str, list[int]] = defaultdict(list)
    for place, (document, count) in enumerate(zip(documents, counts, strict=True)):
        damping = K1 * (1 - B + B * lengths[place] / mean_length)
        popularity = (1 + len(document.questions)) ** POPULARITY
        for term, uses in count.items():
            rarity = log(1 + (total - documents_with[term] + 0.5) / (documents_with[term] + 0.5))
            worth = PAIR if " " in term else worths.get(term, 1)
            bm25 = RARITY_SCALE * rarity**RARITY_POWER * uses * (K1 + 1) / (uses + damping)
            weights[term] += [place, round(10 * bm25 * worth * popularity)]
        for name in dict.fromkeys(
            " ".join(folded_words(name))
            for name in (document.name, *document.source_terms[:1], *document.exactly)
        ):
            names[name].append(place)
    return Index(
        ids=[document.id for document in documents],
        names=dict(names),
        endings_of=reader.endings_of(),
        filler=sorted(reader.filler),
        weak=sorted(reader.weak),
        asking=sorted(reader.asking),
        ideas=dict(sorted(reader.ideas.items())),
        situations=[n for n, one in enumerate(documents) if one.situations or one.actions],
        actions=[n for n, one in enumerate(documents) if one.actions],
        weights=dict(sorted(weights.items())),
    )
