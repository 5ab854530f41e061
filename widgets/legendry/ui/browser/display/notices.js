// The one message that a view shows to whoever tapped in it, and the news for a screen reader.
import { make, sideOf } from "../dom.js";

const NEWS_LINGERS_MS = 4000;
const NOTICE_LINGERS_MS = 8000;

export function openNotices(view) {
  const region = () => view.el.querySelector("[data-own=notices]");
  let timer, side;

  function show(html) {
    clearTimeout(timer);
    if (html || region().firstChild) region().innerHTML = html;
    region().querySelector(".refused [data-action]")?.focus(); // It asks a question.
    // Good news goes by itself, so that it does not sit on the story.
    const fade = () => region().contains(document.activeElement) || show("");
    if (html && !region().querySelector(".refused")) timer = setTimeout(fade, NOTICE_LINGERS_MS);
  }

  function say(className, text, ...more) {
    clearTimeout(timer);
    region().replaceChildren(make("div", { className }, make("p", {}, text), ...more));
  }

  function progress(done) {
    if (done === null) return show("");
    const bar = region().querySelector("progress") ?? make("progress", {});
    bar.setAttribute("aria-label", view.words().working);
    if (!bar.isConnected) say("notice", view.words().working, bar);
    if (done !== undefined) bar.value = done;
  }

  function announce(lines) {
    const said = make("p", { className: "typed" }, lines.join("\n"));
    view.el.querySelector("[data-own=news]").append(said);
    setTimeout(() => said.remove(), NEWS_LINGERS_MS);
  }

  const working = () => Boolean(region().querySelector("progress"));
  const refuse = (text) => say("notice refused", text);
  const fail = (answer) => (answer?.notice ? show(answer.notice) : refuse(view.words().failed));

  // What was said behind the screen does not stay in front of it.
  view.when("painted", () => {
    if (side !== sideOf(view.el)) view.el.querySelector("[data-own=news]").replaceChildren();
    side = sideOf(view.el);
  });
  view.when("page:dismiss", () => show(""));
  for (const moment of ["acting", "menu"]) view.when(moment, () => working() || show(""));
  document.addEventListener("keydown", ({ key }) => key === "Escape" && !working() && show(""), { signal: view.signal });
  return { show, progress, announce, refuse, fail, working };
}
