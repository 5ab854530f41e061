// Takes the place of the theme's search worker, and speaks its messages. The box and the list are
// still the theme's. reference/searching.py writes answers.json.
importScripts("ranking.js");

/** @typedef {{location: string, title: string, text: string, boost?: number}} Section */
/** @typedef {{name: string, index: Index, results: Record<string, Section>}} Game */
/**
 * @typedef {object} Search
 * @property {Record<string, Game>} games
 * @property {{index: Index, page: string, name: string, games: Record<string, string>}} help
 * @property {Index} pages
 * @property {string[]} advice
 * @property {Tuning} tuning
 * @property {Record<keyof Subjects, string>} subjects
 * @property {string} manual
 */

const [SETUP, READY, QUERY, RESULT] = [0, 1, 2, 3];
const MOST = 5; // From each game's rules, and from the other pages.
const PAGE = 0.9; // What a page's score is worth beside a rule's.
const ADVICE = 1.2; // Multiplies that for a section that has questions written for it.
const COVERED = 0.7; // The share of a question that a page must cover, to stand beside the rules.
const STRICTER = 2; // How much surer a page, or a rule of another game, must be.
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
 * @param {Search} search
 * @param {Section[]} docs
 */
function answering(search, docs) {
  const sections = Object.fromEntries(docs.map((doc) => [doc.location, doc]));
  const games = mapOf(search.games);
  const { tuning } = search;
  const subjects = Object.fromEntries(
    Object.entries(search.subjects).map(([id, all]) => [id, new Set(all.split(","))]),
  );
  /** @param {Index} index */
  const rankingOf = (index) => new Ranking(index, tuning, /** @type {Subjects} */ (subjects));
  const rulebooks = [...games].map(([id, game]) => ({
    ...game,
    id,
    ranking: rankingOf(game.index),
  }));
  const [pages, help] = [rankingOf(search.pages), rankingOf(search.help.index)];
  /** The game that the latest question names, or else the one being read. */
  let meant = gameBeingRead;
  /** @param {string | undefined} game */
  const isAnother = (game) => Boolean(meant && game && game !== meant);
  /** @param {{location: string}} section */
  const gameOf = ({ location }) =>
    [...games.keys()].find((game) => location.startsWith(`${game}/`));

  /** @param {string} question */
  function rules(question) {
    return rulebooks.flatMap(({ id: game, ranking, results }) =>
      ranking
        .sureHits(ranking.read(question), isAnother(game) ? STRICTER : 1)
        .slice(0, MOST)
        .map(({ id, score }) => ({ ...results[id], score })),
    );
  }

  /** @param {string} question */
  function helping(question) {
    return help
      .sureHits(help.read(question))
      .filter(({ id }) => !isAnother(search.help.games[id]))
      .slice(0, tuning.most_help)
      .map(({ id, score }) => {
        const section = sections[`${search.help.page}#${id}`];
        const text = section.text.split("</p>")[0].replace(/<[^>]*>/g, "");
        return {
          ...section,
          text: `<p class="answer">${text}</p>`,
          score: tuning.for_help * score,
        };
      });
  }

  /**
   * To stand beside the rules, a page must itself cover most of the question.
   * @param {string} question
   * @param {boolean} besideRules
   */
  function others(question, besideRules) {
    const parsed = pages.read(question);
    /** @type {(id: string, score: number) => number} */
    const worth = (id, score) =>
      score * (sections[id].boost ?? 1) ** 0.25 * (search.advice.includes(id) ? ADVICE : 1);
    return pages
      .sureHits(parsed, STRICTER)
      .filter(({ place }) => !besideRules || pages.coverage(parsed, place).share >= COVERED)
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
    const under =
      page === search.help.page
        ? [search.help.name]
        : [part, location === page ? "" : sections[page].title].filter(Boolean);
    const heading = { location: page, title: under.join(" · "), text: "", score: 0, terms: {} };
    return [
      { location: location === page ? `${page}#` : location, title, text, score, terms: {} },
      heading,
    ];
  }

  /** @param {Section} result */
  const isElsewhere = (result) => isAnother(gameOf(result));
  // Help takes its place as in rules/lookup/answers.py.
  return (/** @type {string} */ question) => {
    const named = [...games.keys()].filter((game) => foldedWords(question).includes(game));
    meant = named.length === 1 ? named[0] : gameBeingRead;
    const [found, helps] = [rules(question), helping(question)];
    const all = [...found, ...others(question, found.length + helps.length > 0)].sort(
      (a, b) => Number(isElsewhere(a)) - Number(isElsewhere(b)) || b.score - a.score,
    );
    const near = all.filter((one) => !isElsewhere(one));
    const [best, kept] = [near[0]?.score ?? 0, Math.min(near.length, tuning.kept_places)];
    const ahead = helps.filter(({ score }) => score > best);
    const behind = helps.filter(({ score }) => tuning.tail * best <= score && score <= best);
    return [...ahead, ...all.slice(0, kept), ...behind, ...all.slice(kept)].map(item);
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
