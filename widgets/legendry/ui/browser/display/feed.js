// Keeps the feed at its latest line. Whoever has scrolled back is offered one tap to return there.
// While Legendry runs the game the feed has `data-start`, and a long passage is shown from its start.

/** @import { View } from "../types" */

const NEARLY_THERE_PX = 8;
const ABOVE_A_PASSAGE_PX = 6;
const PAGE_TURN = 0.75;

/** @param {View} view */
export function followTheStory(view) {
  const feed = () => view.el.querySelector("[role=log]");
  // It is laid out from the bottom, so zero is the latest line.
  const isBehind = () => (feed()?.scrollTop ?? 0) < -NEARLY_THERE_PX;
  const isRead = () => Boolean(feed()?.hasAttribute("data-start"));
  const toTheLatest = () => feed()?.scrollTo(0, 0);
  let behind = false;

  function update() {
    behind = isBehind();
    view.state("behind-the-story", behind);
  }

  view.el.addEventListener("scroll", ({ target }) => target === feed() && update(), {
    capture: true,
    signal: view.signal,
  });
  readFromTheStart(view, isBehind, holdBackTheQuestion(view, isBehind));
  view.when("facts", ({ before }) => view.facts.call && !before.call && !isRead() && toTheLatest());
  view.when("painted", () => behind && requestAnimationFrame(update));
  view.when("page:latest", toTheLatest);
  view.when("page:onward", () => {
    const log = feed();
    const behavior = matchMedia("(prefers-reduced-motion: reduce)").matches ? "auto" : "smooth";
    log?.scrollBy({ top: log.clientHeight * PAGE_TURN, behavior });
  });
  view.when("done", ({ action }) => {
    const adds = ["say_it", "roll", "Correct"].includes(action) && !isRead();
    if (adds || action === "show_latest") toTheLatest();
  });
}

/**
 * Shows what is new from its first line, and keeps the place of someone who is still reading.
 * @param {View} view
 * @param {() => boolean} isBehind
 * @param {() => boolean} makeRoom Returns whether the feed has grown.
 */
function readFromTheStart(view, isBehind, makeRoom) {
  const feed = () => view.el.querySelector("[role=log][data-start]");
  /** @param {HTMLElement} log */
  const linesIn = (log) => [...log.querySelectorAll(".lines > :is(.told, .put, .the-end)")];
  /** @type {(line: Element, log: Element) => number} */
  const depthOf = (line, log) => line.getBoundingClientRect().top - log.getBoundingClientRect().top;
  /** @param {HTMLElement} line */
  const opensAScene = (line) => line.matches(".the-end") || Boolean(line.querySelector(".scene"));
  /** @type {Set<string | undefined>} The keys of the lines before this painting. */
  let seen = new Set();
  /** @type {{line: HTMLElement, depth: number} | null} The line at the top, and how far down. */
  let place = null;
  let wasBehind = false;

  view.when("painting", () => {
    const log = feed();
    const lines = log ? linesIn(log) : [];
    const line = log && lines.find((one) => depthOf(one, log) + one.offsetHeight > 0);
    seen = new Set(lines.map((one) => one.dataset.key));
    place = log && line ? { line, depth: depthOf(line, log) } : null;
    wasBehind = Boolean(log) && isBehind();
  });

  view.when("painted", ({ byOthers }) => {
    const log = feed();
    if (!log || log.querySelector(".marked")) return;
    const lines = linesIn(log);
    const lastSeen = lines.map((one) => seen.has(one.dataset.key)).lastIndexOf(true);
    const start =
      lastSeen < 0
        ? lines.find((one) => one.dataset.key === log.dataset.start)
        : lines[lastSeen + 1];
    // A reader keeps their place while others act, but goes with them to a new scene or the end.
    const keepsPlace = byOthers && wasBehind && place?.line.isConnected;
    const first = keepsPlace ? lines.slice(lastSeen + 1).find(opensAScene) : start;
    const scroll = () => {
      if (first) log.scrollTop += depthOf(first, log) - ABOVE_A_PASSAGE_PX;
      else if (wasBehind && place?.line.isConnected)
        log.scrollTop += depthOf(place.line, log) - place.depth;
    };
    scroll();
    if (makeRoom()) scroll();
  });
}

/**
 * Keeps the story's question out of sight if its passage does not fit above it, until `Read on` is
 * pressed at the passage's end. Returns the check to make once a passage is in place.
 * @param {View} view
 * @param {() => boolean} isBehind
 */
function holdBackTheQuestion(view, isBehind) {
  const question = () => view.el.querySelector(".posed")?.dataset.key ?? "";
  const readOn = () => view.el.querySelector(".read-first");
  let [met, held] = ["", ""];

  function show() {
    const waits = Boolean(held) && held === question();
    view.el.toggleAttribute("data-reading", waits);
    readOn()?.toggleAttribute("data-way-on", waits);
  }

  view.when("decorating", show);
  view.when("page:onward", () => {
    if (!held || isBehind()) return;
    held = "";
    show();
    view.el.querySelector(".posed + .choice")?.focus();
  });
  return () => {
    const isNew = question() !== met;
    met = question();
    if (!(isNew && met && isBehind())) return false;
    const hadFocus = view.el.querySelector(".posed + .choice:focus-within");
    held = met;
    show();
    if (hadFocus) readOn()?.focus();
    return true;
  };
}
