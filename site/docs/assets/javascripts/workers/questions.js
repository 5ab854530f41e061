// Lets the theme's search take whole questions in players' words. Left alone, it looks for every
// word as a prefix, so the "I" of "how do I heal" finds Improvement, and "healing" misses "heal".
// This listener is added first, so it edits each message before the theme's own reads it.
importScripts("words.js");

const SETUP = 0;
const QUERY = 2;
const stems = new Set();

const folded = (text) => text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();
const wordsIn = (text) => folded(text).match(/[\p{L}\p{N}]+/gu) ?? [];
const stem = (word) => lunr.stemmer(new lunr.Token(word)).toString();

function addAliases(sections) {
  for (const section of sections) {
    const { aliases = [], ours } = SECTIONS[section.location] ?? {};
    section.tags = [...(section.tags ?? []), ...aliases];
    if (ours) section.title += ` (${ours})`; // A result must not pass for the authors' rule.
    for (const word of wordsIn([section.title, section.text, ...section.tags].join(" "))) stems.add(stem(word));
  }
}

/** A known word is sought as it is (`^1`), a half-typed one as a prefix, and any other as a typo. */
function term(word) {
  const root = stem(word);
  if (stems.has(root)) return `${root}^1`;
  if (root.length < 4 || [...stems].some((known) => known.startsWith(root))) return root;
  return `${root}~${root.length < 8 ? 1 : 2}`;
}

addEventListener("message", ({ data: message }) => {
  if (message.type === SETUP) addAliases(message.data.docs);
  if (message.type === QUERY) {
    const words = wordsIn(message.data);
    const subject = words.filter((word) => !FILLER.has(word));
    message.data = (subject.length ? subject : words).map(term).join(" ");
  }
});

importScripts(`./${location.search.slice(1)}`);

// The index takes each word as a question does. The theme's trimmer would make "xito" of "éxito".
const trimmed = (word) => word.replace(/^[^\p{L}\p{N}]+|[^\p{L}\p{N}]+$/gu, "");
lunr.trimmer = (token) => token.update((word) => stem(trimmed(folded(word))));
lunr.Pipeline.registerFunction(lunr.trimmer, "folder");
