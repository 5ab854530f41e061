// Ranks an index's documents for a question, step for step as rules/lookup/ranking.py does.
// That file explains the steps, and a test holds the two to the same answers.

/** @typedef {Record<string, number>} Tuning */
/**
 * What rules/lookup/index.py builds.
 * @typedef {object} Index
 * @property {string[]} ids
 * @property {Record<string, number[]>} names
 * @property {Record<string, string[]>} ideas
 * @property {Record<string, number[]>} weights
 * @property {string[]} filler
 * @property {string[]} weak
 * @property {Record<string, string>} endings_of
 */

/**
 * @param {string} text
 * @returns {string[]}
 */
const foldedWords = (text) =>
  text
    .normalize("NFKD")
    .replace(/\p{M}/gu, "")
    .toLowerCase()
    .match(/\+?[\p{L}\p{N}]+/gu) ?? [];
/** @param {string[]} stems */
const pairs = (stems) => stems.slice(1).map((second, n) => `${stems[n]} ${second}`);
/**
 * A map, since in a plain object "constructor" would be found as a word.
 * @template T
 * @param {Record<string, T>} object
 */
const mapOf = (object) => new Map(Object.entries(object));
/** @type {(map: Map<number, number>, key: number, value: number) => unknown} */
const raise = (map, key, value) => map.set(key, Math.max(map.get(key) ?? 0, value));
/** @type {(map: Map<number, number>, key: number, value: number) => unknown} */
const add = (map, key, value) => map.set(key, (map.get(key) ?? 0) + value);

/**
 * How many letters must be added, dropped, changed or swapped.
 * @param {string} a
 * @param {string} b
 */
function distance(a, b) {
  const rows = [Array.from({ length: b.length + 1 }, (_, j) => j)];
  for (let i = 1; i <= a.length; i++) {
    const [above, row] = [rows[i - 1], [i]];
    for (let j = 1; j <= b.length; j++) {
      row[j] = Math.min(above[j] + 1, row[j - 1] + 1, above[j - 1] + Number(a[i - 1] !== b[j - 1]));
      const swapped = i > 1 && j > 1 && a[i - 1] === b[j - 2] && a[i - 2] === b[j - 1];
      if (swapped) row[j] = Math.min(row[j], rows[i - 2][j - 2] + 1);
    }
    rows.push(row);
  }
  return rows[a.length][b.length];
}

/**
 * @param {string} typed
 * @param {string} word
 */
function isSlip(typed, word) {
  const slips = typed.length < 10 ? 1 : 2;
  return (
    typed.length >= 4 &&
    Math.abs(typed.length - word.length) <= slips &&
    (typed.length >= 6 || typed[0] === word[0]) &&
    (typed.length >= 5 || [...typed].every((letter) => word.includes(letter))) &&
    distance(typed, word) <= slips
  );
}

// biome-ignore lint/correctness/noUnusedVariables: questions.js loads this file with importScripts.
class Ranking {
  /**
   * @param {Index} index
   * @param {Tuning} tuning
   */
  constructor(index, tuning) {
    this.tuning = tuning;
    this.ids = index.ids;
    this.names = mapOf(index.names);
    this.ideas = mapOf(index.ideas);
    this.weights = mapOf(index.weights);
    this.filler = new Set(index.filler);
    this.weak = new Set(index.weak);
    this.roots = new Set(Object.keys(index.endings_of));
    /** @type {Map<string, string>} */
    this.stems = new Map();
    this.endings = new Set();
    for (const [stem, forms] of Object.entries(index.endings_of)) {
      for (const form of forms.split(" ")) {
        this.stems.set(form.replace("-", stem), stem);
        if (form.startsWith("-")) this.endings.add(form.slice(1));
      }
    }
  }

  /** @param {string} term */
  weightsOf(term) {
    const [flat, weights] = [this.weights.get(term) ?? [], new Map()];
    for (let n = 0; n < flat.length; n += 2) weights.set(flat[n], flat[n + 1]);
    return weights;
  }

  /** @param {string} word */
  root(word) {
    for (let cut = word.length; cut > 2; cut--) {
      const start = word.slice(0, cut);
      if (this.endings.has(word.slice(cut)) && (this.roots.has(start) || this.stems.has(start))) {
        return this.stems.get(start) ?? start;
      }
    }
  }

  /**
   * @param {string} word
   * @param {boolean} unfinished
   * @returns {Map<string, number>}
   */
  guesses(word, unfinished) {
    const exact = this.stems.get(word);
    if (exact !== undefined) return new Map([[exact, 1]]);
    const root = this.root(word);
    const found = new Map(root ? [[root, this.tuning.new_form]] : []);
    /** @type {(fits: (known: string) => boolean, trust: number) => void} */
    const guess = (fits, trust) => {
      const stems = [...this.stems].filter(([known]) => fits(known)).map(([, stem]) => stem);
      for (const stem of stems.sort()) if (!found.has(stem)) found.set(stem, trust);
    };
    if (unfinished && word.length >= 3)
      guess((known) => known.startsWith(word), this.tuning.half_typed);
    if (!found.size) guess((known) => isSlip(word, known), this.tuning.mistyped);
    return found;
  }

  /** @param {string} term */
  worth(term) {
    const [own, alike] = [this.weightsOf(term), new Map()];
    for (const idea of this.ideas.get(term) ?? []) {
      for (const [place, weight] of this.weightsOf(idea)) raise(alike, place, weight);
    }
    return [...new Set([...own.keys(), ...alike.keys()])].map((place) => {
      const two = [own.get(place) ?? 0, alike.get(place) ?? 0];
      return [place, Math.max(...two) + this.tuning.both * Math.min(...two)];
    });
  }

  /** @param {Iterable<[string, number]>} word */
  bestGuess(word) {
    const best = new Map();
    for (const [stem, trust] of word) {
      for (const [place, worth] of this.worth(stem)) raise(best, place, trust * worth);
    }
    return best;
  }

  /** @param {string} question */
  read(question) {
    const words = foldedWords(question.slice(0, this.tuning.longest_question));
    const unfinished = /[?.!]$/.test(question) ? -1 : words.length - 1;
    const guessed = words.map((word, n) => this.guesses(word, n === unfinished));
    const stems = guessed.map((one) => [...one.keys()][0] ?? "?");
    const kept = stems.filter((stem) => !this.filler.has(stem));
    const terms = new Map(
      stems
        .map((stem, n) => /** @type {const} */ ([stem, guessed[n]]))
        .filter(([stem, one]) => one.size && kept.includes(stem)),
    );
    const subject = [...terms.keys()].filter((stem) => !this.weak.has(stem));
    for (const pair of new Set([...pairs(kept), ...pairs(stems)])) {
      terms.set(pair, new Map([[pair, 1]]));
      if (this.ideas.has(pair)) subject.push(pair);
    }
    const doubt = guessed.reduce((sum, one) => sum + (1 - Math.max(0, ...one.values())), 0);
    return { name: words.join(" "), terms, subject, doubt };
  }

  /** @param {string[]} subject */
  about(subject) {
    /** @param {string} name */
    const stems = (name) =>
      name
        .split(" ")
        .map((word) => this.stems.get(word) ?? word)
        .filter((stem) => !this.filler.has(stem));
    return [...this.names].flatMap(([name, places]) =>
      `${stems(name)}` === `${subject}` ? places : [],
    );
  }

  /** @param {string} question */
  rank(question) {
    const { name, terms, subject, doubt } = this.read(question);
    const [scores, evidence] = [new Map(), new Map()];
    for (const [term, word] of terms) {
      for (const [place, worth] of this.bestGuess(word)) {
        add(scores, place, worth);
        add(evidence, place, worth * Number(subject.includes(term)));
      }
    }
    for (const place of this.about(subject))
      scores.set(place, (scores.get(place) ?? 0) * this.tuning.about);
    const fits =
      Math.max(0, ...evidence.values()) >= this.tuning.for_doubt * Math.min(doubt, doubt ** 0.25);
    const scored = [...scores].filter(([place]) => fits && evidence.get(place));
    const lowest = this.tuning.tail * Math.max(0, ...scored.map(([, score]) => score));
    const kept = new Map(scored.filter(([, score]) => score >= lowest));
    for (const place of this.names.get(name) ?? [])
      kept.set(place, this.tuning.named + (scores.get(place) ?? 0));
    return [...kept]
      .sort(([a, scoreOfA], [b, scoreOfB]) => scoreOfB - scoreOfA || a - b)
      .map(([place, score]) => ({ id: this.ids[place], score }));
  }
}
