// The one message that a view shows to whoever tapped in it, and the news for a screen reader.
import { make, required, sideOf } from "../dom.js";

/** @import { View } from "../types" */

const NEWS_LINGERS_MS = 4000;
const NOTICE_LINGERS_MS = 8000;

/** @param {View} view */
export function openNotices(view) {
  const region = () => required(view.el.querySelector("[data-own=notices]"));
  const news = () => required(view.el.querySelector("[data-own=news]"));
  let timer = 0;
  /** @type {string | undefined} */
  let side;

  /**
   * Show a notice that Python drew. An empty string clears the notice.
   * @param {string} html
   */
  function show(html) {
    clearTimeout(timer);
    if (html || region().firstChild) region().innerHTML = html;
    region().querySelector(".refused [data-action]")?.focus(); // It asks a question.
    // A notice that is no refusal goes by itself, so that it does not cover the story.
    const fade = () => region().contains(document.activeElement) || show("");
    if (html && !region().querySelector(".refused")) timer = setTimeout(fade, NOTICE_LINGERS_MS);
  }

  /**
   * @param {string} className
   * @param {string} text
   * @param {Node[]} more
   */
  function say(className, text, ...more) {
    clearTimeout(timer);
    region().replaceChildren(make("div", { className }, make("p", {}, text), ...more));
  }

  /**
   * @param {number | null} [done] The share that is done, if it is known, or null to clear the bar.
   */
  function progress(done) {
    if (done === null) return show("");
    const bar = region().querySelector("progress") ?? make("progress", {});
    bar.setAttribute("aria-label", view.words().working);
    if (!bar.isConnected) say("notice", view.words().working, bar);
    if (done !== undefined) bar.value = done;
  }

  /**
   * Have a screen reader say these lines.
   * @param {string[]} lines
   */
  function announce(lines) {
    const said = make("p", { className: "typed" }, lines.join("\n"));
    news().append(said);
    setTimeout(() => said.remove(), NEWS_LINGERS_MS);
  }

  const working = () => Boolean(region().querySelector("progress"));
  /** @param {string} text */
  const refuse = (text) => say("notice refused", text);
  /**
   * Say that a request failed, in Python's words if it gave any.
   * @param {{notice?: string}} [answer]
   */
  const fail = (answer) => (answer?.notice ? show(answer.notice) : refuse(view.words().failed));

  // What was announced on the secret side must not stay on the side that everyone sees.
  view.when("painted", () => {
    if (side !== sideOf(view.el)) news().replaceChildren();
    side = sideOf(view.el);
  });
  view.when("page:dismiss", () => show(""));
  for (const moment of /** @type {const} */ (["acting", "menu"]))
    view.when(moment, () => working() || show(""));
  document.addEventListener("keydown", ({ key }) => key === "Escape" && !working() && show(""), {
    signal: view.signal,
  });
  return { show, progress, announce, refuse, fail, working };
}
