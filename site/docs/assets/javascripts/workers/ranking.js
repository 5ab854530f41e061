// Ranks an index's documents for a question, step for step as ranking.py and confidence.py in
// rules/lookup/ do. Those explain the steps, and a test holds the two to the same answers.

/** @typedef {Record<string, number>} Tuning */
/**
 * What rules/lookup/packing.py writes.
 * @typedef {object} Index
 * @property {string[]} ids
 * @property {Record<string, number[]>} names
 * @property {string[]} filler
 * @property {string[]} weak
 * @property {string[]} asking
 * @property {number[]} situations
 * @property {string} shared
 * @property {string} terms
 * @property {string} endings
 * @property {string} ideas
 * @property {string} counts
 * @property {string} steps
 * @property {string} weights
 */
/** @typedef {Record<"play" | "personal" | "doers" | "plain" | "everyday" | "plurals" | "elsewhere" | "phrases", Set<string>>} Subjects */
/** @typedef {ReturnType<Ranking["read"]>} Parsed */

const ZERO = "#".charCodeAt(0);
/** @type {(column: string, place: number) => number} */
const numberAt = (column, place) => column.charCodeAt(place) - ZERO;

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
   * @param {Subjects} subjects
   */
  constructor(index, tuning, subjects) {
    this.index = index;
    this.tuning = tuning;
    this.subjects = subjects;
    this.ids = index.ids;
    this.names = mapOf(index.names);
    this.filler = new Set(index.filler);
    this.weak = new Set(index.weak);
    /** @type {Map<string, string[]>} */
    this.ideas = new Map();
    /** @type {Map<string, number>} Each term's place in the columns. */
    this.places = new Map();
    /** Where each term's steps and weights start. */
    this.starts = [0];
    /** @type {Map<string, string>} */
    this.stems = new Map();
    this.roots = new Set();
    this.endings = new Set();
    const [endings, ideas] = [index.endings.split(","), index.ideas.split(",")];
    const terms = index.terms.split(",");
    for (let n = 0, term = ""; n < terms.length; n++) {
      term = term.slice(0, numberAt(index.shared, n)) + terms[n];
      this.places.set(term, n);
      this.starts.push(this.starts[n] + numberAt(index.counts, n));
      if (ideas[n]) this.ideas.set(term, ideas[n].split(" "));
      if (endings[n]) this.learn(term, endings[n].split(" "));
    }
  }

  /**
   * @param {string} stem
   * @param {string[]} forms
   */
  learn(stem, forms) {
    this.roots.add(stem);
    for (const form of forms) {
      const ending = form[0] === "-" ? form.slice(1) : undefined;
      this.stems.set(ending === undefined ? form : stem + ending, stem);
      if (ending !== undefined) this.endings.add(ending);
    }
  }

  /** @param {string} term */
  weightsOf(term) {
    const [row, weights] = [this.places.get(term), new Map()];
    if (row === undefined) return weights;
    for (let n = this.starts[row], place = 0; n < this.starts[row + 1]; n++) {
      place += numberAt(this.index.steps, n);
      weights.set(place, numberAt(this.index.weights, n));
    }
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
    return { name: words.join(" "), words, guessed, terms, subject, doubt };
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

  /** @param {Parsed} parsed */
  rank({ name, terms, subject, doubt }) {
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
      .map(([place, score]) => ({ place, id: this.ids[place], score }));
  }

  /**
   * @param {Set<string>} words
   * @param {string} word
   */
  has(words, word) {
    return ["", ...this.subjects.plurals].some(
      (ending) => word.endsWith(ending) && words.has(word.slice(0, word.length - ending.length)),
    );
  }

  /**
   * @param {Parsed} parsed
   * @param {number} best
   */
  coverage({ words, guessed }, best) {
    const { known, firm, mistyped, stray, keywords } = this.tuning;
    let strays = [...new Set(pairs(words))].filter((pair) =>
      this.subjects.phrases.has(pair),
    ).length;
    let [telling, held, covered] = [0, 0, 0];
    for (const [n, word] of words.entries()) {
      const [stem, trust] = [...guessed[n]][0] ?? ["", 0];
      const weight = this.bestGuess(guessed[n]).get(best) ?? 0;
      const isTelling = trust <= mistyped || !(this.filler.has(stem) || this.weak.has(stem));
      if (this.has(this.subjects.elsewhere, word) && !(weight && this.stems.has(word))) {
        telling++;
        strays++;
      } else if (isTelling && (weight || !this.subjects.plain.has(word))) {
        telling++;
        held += Number(weight > 0);
        covered += trust * (known + (1 - known) * Math.min(1, weight / firm));
      }
    }
    const share = telling ? covered / telling : 1;
    return {
      share,
      scale: share * stray ** strays,
      ofKeywords: !strays && held === telling && telling <= keywords,
    };
  }

  /**
   * @param {Parsed} parsed
   * @param {{place: number, score: number}} best
   * @param {ReturnType<Ranking["coverage"]>} coverage
   * @param {number} stricter Multiplies the confidence that is needed.
   */
  isSure({ words }, best, coverage, stricter) {
    const { subjects, tuning } = this;
    const asks = words.some((word) => this.index.asking.includes(this.stems.get(word) ?? ""));
    const acts = this.index.situations.includes(best.place) && !asks;
    const ofPlay = words.some((word) => subjects.play.has(word));
    const personal = words.some((word) => subjects.personal.has(word));
    const everyday =
      !(ofPlay || (acts && personal)) && words.some((word) => this.has(subjects.everyday, word));
    if (coverage.ofKeywords && !(everyday && asks)) return true;
    const confidence =
      best.score *
      coverage.scale *
      (acts ? tuning.action : coverage.share) *
      (ofPlay ? tuning.of_play : 1) *
      (personal ? tuning.personal : 1) *
      (everyday ? tuning.everyday : 1);
    return confidence >= stricter * tuning.enough;
  }

  /** @param {Parsed} parsed */
  sureHits(parsed, stricter = 1) {
    const hits = this.rank(parsed);
    if (!hits.length || this.names.has(parsed.name)) return hits;
    const coverage = this.coverage(parsed, hits[0].place);
    const tellsADeed =
      this.subjects.doers.has(parsed.words[0]) &&
      coverage.scale === coverage.share &&
      hits
        .slice(0, this.tuning.kept_places)
        .some(({ place }) => this.index.situations.includes(place));
    if (!(tellsADeed || this.isSure(parsed, hits[0], coverage, stricter))) return [];
    return hits.map((hit) => ({ ...hit, score: hit.score * coverage.scale }));
  }
}
