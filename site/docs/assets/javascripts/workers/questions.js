// Lets the theme's search take whole questions in players' words. Left alone, it looks for every
// word as a prefix, so the "I" of "how do I heal" finds Improvement, and "healing" misses "heal".
// This listener is added first, so it edits each message before the theme's own reads it.
importScripts("words.js");

const SETUP = 0;
const QUERY = 2;
const stems = new Set();
const accented = new Map(); // The site's own spelling of each word that has an accent.
const onlyEnglish = new Set(); // As Spanish, "Solid" would be a form of "solo".
let stemmers;

const folded = (text) => text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();
const wordsIn = (text) => text.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];

/** The language's own stemmer comes first. What it cannot shorten may be an English term. */
function loadStemmers(config) {
  const [language] = config.lang;
  config.lang = ["en"]; // Or else the theme would index with that language's trimmer, and not ours.
  if (language === "en") return [lunr.stemmer];
  importScripts("../lunr/min/lunr.stemmer.support.min.js", `../lunr/min/lunr.${language}.min.js`);
  return [lunr[language].stemmer, lunr.stemmer];
}

/** A stemmer knows an ending by its accents, so those that were left out are put back first. */
function stem(word) {
  const plain = folded(word);
  const spelt = accented.get(plain) ?? word;
  const fitting = onlyEnglish.has(plain) ? [lunr.stemmer] : stemmers;
  const roots = fitting.map((stemmer) => folded(stemmer(new lunr.Token(spelt)).toString()));
  return roots.find((root) => root !== plain) ?? plain;
}

function addAliases(sections) {
  for (const section of sections) {
    const { aliases = [], english = [], ours } = SECTIONS[section.location] ?? {};
    section.tags = [...(section.tags ?? []), ...aliases, ...english];
    if (ours) section.title += ` (${ours})`; // A result must not pass for the authors' rule.
  }
}

function learnEnglish(sections) {
  const rules = sections.filter(({ location }) => location in SECTIONS);
  const said = rules.flatMap(({ title, text, location }) => [title, text, ...SECTIONS[location].aliases]);
  const native = new Set(wordsIn(folded(said.join(" "))));
  const terms = rules.flatMap(({ location }) => SECTIONS[location].english);
  for (const word of wordsIn(terms.join(" "))) if (!native.has(word)) onlyEnglish.add(word);
}

function learnWords(sections) {
  const words = new Set(sections.flatMap(({ title, text, tags }) => wordsIn([title, text, ...tags].join(" "))));
  for (const word of words) if (word !== folded(word)) accented.set(folded(word), word);
  for (const word of words) stems.add(stem(word));
}

/** A known word is sought as it is (`^1`), a half-typed one as a prefix, and any other as a typo. */
function term(word) {
  const root = stem(word);
  if (stems.has(root)) return `${root}^1`;
  if (root.length < 4 || [...stems].some((known) => known.startsWith(root))) return root;
  return `${root}~${root.length < 8 ? 1 : 2}`;
}

addEventListener("message", ({ data: message }) => {
  if (message.type === SETUP) {
    stemmers = loadStemmers(message.data.config);
    addAliases(message.data.docs);
    learnEnglish(message.data.docs);
    learnWords(message.data.docs);
  }
  if (message.type === QUERY) {
    const words = wordsIn(message.data);
    const subject = words.filter((word) => !FILLER.has(folded(word)));
    message.data = (subject.length ? subject : words).map(term).join(" ");
  }
});

importScripts(`./${location.search.slice(1)}`);

// The index takes each word as a question does. The theme's trimmer would make "xito" of "éxito".
const trimmed = (word) => word.replace(/^[^\p{L}\p{N}]+|[^\p{L}\p{N}]+$/gu, "");
lunr.trimmer = (token) => token.update((word) => stem(trimmed(word.toLowerCase())));
lunr.Pipeline.registerFunction(lunr.trimmer, "folder");
