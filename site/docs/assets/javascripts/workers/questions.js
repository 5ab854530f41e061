// Takes the place of the theme's search worker, and speaks its messages. The box and the list are
// still the theme's. reference/searching.py writes answers.json.
importScripts("ranking.js");

/** @typedef {{location: string, title: string, text: string, boost?: number}} Section */
/** @typedef {{name: string, index: Index, results: Record<string, Section>}} Game */

const [SETUP, READY, QUERY, RESULT] = [0, 1, 2, 3];
const MOST = 5; // From each game's rules, and from the other pages.
const PAGE = 0.9; // What a page's score is worth beside a rule's.
const gameBeingRead = new URLSearchParams(location.search).get("game");
/** @type {ReturnType<typeof answering>} */
let answer;

/** @param {string} address */
const pageOf = (address) => address.split("#")[0];

/**
 * The sentence that has most of the question's words, and what follows. It is HTML already.
 * @param {string} html
 * @param {string} question
 */
function teaser(html, question) {
  const sentences = html.replace(/<[^>]*>/g, " ").split(/(?<=[.?!])\s+/);
  const asked = foldedWords(question).filter((word) => word.length > 3);
  const found = sentences.map(
    (one) => asked.filter((word) => foldedWords(one).includes(word)).length,
  );
  const start = found.indexOf(Math.max(...found));
  return `<p class="answer">${sentences.slice(start, start + 2).join(" ")}</p>`;
}

/**
 * @param {{games: Record<string, Game>, pages: Index, tuning: Tuning, manual: string}} search
 * @param {Section[]} docs
 */
function answering(search, docs) {
  const sections = Object.fromEntries(docs.map((doc) => [doc.location, doc]));
  const games = mapOf(search.games);
  /** @type {[Ranking, Game["results"]][]} */
  const rulebooks = [...games.values()].map((game) => [
    new Ranking(game.index, search.tuning),
    game.results,
  ]);
  const pages = new Ranking(search.pages, search.tuning);
  /** @param {{location: string}} section */
  const gameOf = ({ location }) =>
    [...games.keys()].find((game) => location.startsWith(`${game}/`));

  /**
   * An index that knows every word of the question is likelier to hold the answer.
   * @param {string} question
   */
  function rules(question) {
    return rulebooks.flatMap(([ranking, results]) => {
      const { doubt } = ranking.read(question);
      return ranking
        .rank(question)
        .slice(0, MOST)
        .map(({ id, score }) => ({ ...results[id], score: score / (1 + doubt) }));
    });
  }

  /**
   * To stand beside the rules, a page must hold every word of the subject.
   * @param {string} question
   * @param {boolean} besideRules
   */
  function others(question, besideRules) {
    const { terms, subject, doubt } = pages.read(question);
    const holding = subject.map(
      (term) =>
        new Set(
          [...pages.bestGuess(terms.get(term) ?? []).keys()].map((place) => pages.ids[place]),
        ),
    );
    /** @type {(id: string, score: number) => number} */
    const worth = (id, score) => (score * (sections[id].boost ?? 1) ** 0.25) / (1 + doubt);
    return pages
      .rank(question)
      .filter(({ id }) => !besideRules || holding.every((ids) => ids.has(id)))
      .map(({ id, score }) => ({ ...sections[id], score: PAGE * worth(id, score) }))
      .sort((a, b) => b.score - a.score)
      .slice(0, MOST)
      .map((section) => ({ ...section, text: teaser(section.text, question) }));
  }

  /**
   * The theme shows a section under a link to its page, which is made to name the game too.
   * @param {Section & {score: number}} result
   */
  function item({ location, title, text, score }) {
    const page = pageOf(location);
    const part =
      games.get(gameOf({ location }) ?? "")?.name ?? (page.startsWith("manual/") && search.manual);
    const under = [part, location === page ? "" : sections[page].title].filter(Boolean);
    const heading = { location: page, title: under.join(" · "), text: "", score: 0, terms: {} };
    return [
      { location: location === page ? `${page}#` : location, title, text, score, terms: {} },
      heading,
    ];
  }

  /** @param {Section} result */
  const isElsewhere = (result) =>
    Boolean(gameBeingRead) && (gameOf(result) ?? gameBeingRead) !== gameBeingRead;
  return (/** @type {string} */ question) => {
    const found = rules(question);
    return [...found, ...others(question, found.length > 0)]
      .sort((a, b) => Number(isElsewhere(a)) - Number(isElsewhere(b)) || b.score - a.score)
      .map(item);
  };
}

addEventListener("message", async ({ data: { type, data } }) => {
  if (type === SETUP) {
    const response = await fetch("../../../search/answers.json");
    answer = answering(await response.json(), data.docs);
    postMessage({ type: READY });
  }
  if (type === QUERY) postMessage({ type: RESULT, data: { items: answer(data) } });
});
