// What belongs to the page rather than to a component: its address, its theme, its watchdog.
import { bridge } from "./bridge.js";
import { watch } from "./watchdog.js";

const THEME = "legendry:theme";

function addressOf(table) {
  const address = new URL(location);
  if (table) address.searchParams.set("table", table);
  else address.searchParams.delete("table");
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

function ownPage(model, el) {
  function showAddress() {
    const { table, title } = model.get("address");
    if (title) document.title = `${title} · Legendry`;
    if (table && addressOf(table) !== location.href) history.pushState(null, "", addressOf(table));
  }
  showAddress();
  model.on("change:address", showAddress);
  addEventListener("popstate", () => location.reload());
  watch((trouble) => el.toggleAttribute("data-out-of-touch", trouble));
}

function render(view) {
  const { model, el, signal } = view;
  bridge(view);
  el.addEventListener("click", ({ target }) => {
    if (target.closest("[data-page=theme]")) switchTheme(el);
    if (target.closest("[data-page=home]")) location.assign(addressOf(null));
  }, { signal });
  // A tap whose result shows among the play controls brings those into sight.
  el.addEventListener("legendry:done", ({ detail: { toPlay } }) => {
    const hidden = !el.querySelector("[data-area=play]")?.checkVisibility();
    if (hidden && toPlay) el.querySelector("[data-tab-button=play]").click();
  }, { signal });
  if (document.body.dataset.voila) ownPage(model, el);
}

export default { render };
