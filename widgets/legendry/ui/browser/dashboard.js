// What belongs to the page rather than to a component: its address, its theme, its watchdog.
import { bridge } from "./bridge.js";
import { keepFocusInSight } from "./focus.js";
import { listenForKeys, skipToPlay } from "./hotkeys.js";
import { rest, watch } from "./watchdog.js";

const THEME = "legendry:theme";

/** This page with another query, keeping only what lets the visitor in. */
function addressOf(query) {
  const address = new URL(location);
  const kept = [...address.searchParams].filter(([name]) => ["key", "token", "lang"].includes(name));
  address.search = new URLSearchParams([...kept, ...Object.entries(query)]);
  return address.href;
}

function switchTheme(el) {
  const scheme = getComputedStyle(el.firstElementChild).colorScheme;
  const dark = scheme === "dark" || (scheme !== "light" && matchMedia("(prefers-color-scheme: dark)").matches);
  document.documentElement.dataset.legendryTheme = dark ? "light" : "dark";
  try {
    localStorage.setItem(THEME, document.documentElement.dataset.legendryTheme);
  } catch {} // With storage blocked, the choice lasts for this page.
}

/** The address holds it for this tab, and the cookie for the next visit. */
function switchLanguage(language) {
  document.cookie = `legendry-language=${language}; max-age=31536000; samesite=lax`;
  const address = new URL(location);
  address.searchParams.set("lang", language);
  location.replace(address);
}

function ownPage(model, el) {
  document.documentElement.lang = el.firstElementChild.lang;
  listenForKeys(el);
  let atFirstScreen = !model.get("address").query;
  function showAddress() {
    const { query, title } = model.get("address");
    if (!query) return;
    document.title = `${title} · Legendry`;
    if (atFirstScreen) scrollTo(0, 0);
    history[atFirstScreen ? "pushState" : "replaceState"](null, "", addressOf(query));
    atFirstScreen = false;
  }
  showAddress();
  model.on("change:address", showAddress);
  addEventListener("popstate", () => location.reload());
  model.set("page_address", location.origin + location.pathname);
  model.save_changes();

  const show = (trouble) => (el.dataset.trouble = trouble);
  if (model.get("rests_after")) rest(model.get("rests_after"), show);
  else watch(show);
}

function swapIn(el) {
  if (el.isConnected) document.querySelector("[data-preview]")?.remove();
  else if (document.querySelector("[data-preview]")) {
    const observer = new MutationObserver(() => el.isConnected && (observer.disconnect(), swapIn(el)));
    observer.observe(document.body, { childList: true, subtree: true });
  }
}

async function render(view) {
  const { model, signal } = view;
  // Built out of sight, to take the place of the server's preview in one step.
  const el = document.createElement("div");
  await bridge({ ...view, el }).shown;
  view.el.append(el);
  swapIn(view.el);
  el.addEventListener("click", ({ target }) => {
    if (target.closest("[data-page=theme]")) switchTheme(el);
    if (target.closest("[data-page=language]")) switchLanguage(target.closest("[lang]").lang);
    if (target.closest("[data-page=skip]")) skipToPlay(el);
    if (target.closest("[data-page=home]")) location.assign(addressOf({}));
  }, { signal });
  keepFocusInSight(el, signal);
  // A tap whose result shows among the play controls brings those into sight.
  el.addEventListener("legendry:done", ({ detail: { control, toPlay } }) => {
    if (control.dataset.tabButton && document.body.dataset.voila) scrollTo(0, 0);
    const hidden = !el.querySelector("[data-area=play]")?.checkVisibility();
    if (hidden && toPlay) el.querySelector("[data-tab-button=play]").click();
  }, { signal });
  if (document.body.dataset.voila) ownPage(model, el);
}

export default { render };
