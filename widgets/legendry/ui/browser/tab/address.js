// The tab's address and title, and what its Back button does.
import { keyIn, PAGES_KEY, withSecretsHidden } from "./secrets.js";

/** @import { Facts, View } from "../types" */

/**
 * This page's address with another query. Only the language and what lets the visitor in are kept.
 * @param {Record<string, string>} query
 */
export function addressWith(query) {
  const address = new URL(location.href);
  const kept = [...address.searchParams].filter(([name]) => ["token", "lang"].includes(name));
  address.search = new URLSearchParams({ ...Object.fromEntries(kept), ...query }).toString();
  if (query.key) address.hash = ""; // The new key takes the place of the old.
  return withSecretsHidden(address.href).href;
}

/**
 * Load an address. If it differs from this page's only in its fragment, the browser must be made
 * to reload.
 * @param {string} address
 * @param {"replace" | "assign"} how
 */
export function load(address, how = "replace") {
  if (address.split("#")[0] !== location.href.split("#")[0]) return location[how](address);
  history.replaceState(null, "", address);
  location.reload();
}

/**
 * Which table or course an address is for. It is a bare comma for neither.
 * @param {string} href
 */
const placeIn = (href) =>
  ["table", "learn"].map((name) => withSecretsHidden(href).searchParams.get(name)).join();

/** @param {View} view */
export function followAddress(view) {
  let place = placeIn(location.href);
  /** @type {Facts["address"] | null} */
  let followed = null;
  const isOpen = () => view.facts.open || view.menuIsOpen || view.closeViewer;

  /**
   * While a tab, a fold, the menu or a picture is open, keep one extra step in the history for Back to use
   * up.
   */
  function guard() {
    if (isOpen() && !history.state?.guard) history.pushState({ guard: true }, "");
  }

  view.when("facts", () => {
    const { title, address, leave } = view.facts;
    if (leave) return load(addressWith(leave));
    document.title = title ? `${title} · Legendry` : "Legendry";
    if (address === followed) return guard();
    followed = address;
    const wanted = addressWith(address ?? {});
    const arrives = placeIn(wanted) !== place && placeIn(wanted) !== ",";
    if (wanted !== location.href)
      history[arrives ? "pushState" : "replaceState"](arrives ? null : history.state, "", wanted);
    place = placeIn(wanted);
    guard();
  });
  view.when("menu", guard);
  view.when("viewer", guard);

  let guarded = Boolean(history.state?.guard);
  view.when("facts", () => (guarded = Boolean(history.state?.guard)));
  view.when("menu", () => (guarded = Boolean(history.state?.guard)));
  view.when("viewer", () => (guarded = Boolean(history.state?.guard)));
  addEventListener("popstate", async () => {
    const wasGuarded = guarded;
    guarded = Boolean(history.state?.guard);
    if (placeIn(location.href) !== place || keyIn(location.href) !== PAGES_KEY)
      return location.reload();
    if (view.closeViewer) view.closeViewer();
    else if (view.menuIsOpen) view.closeMenu();
    else if (view.facts.open) await view.tap({ screen: "table", action: "go_back" });
    else if (wasGuarded && !guarded) return history.back(); // What it guarded was closed with a button.
    guard();
    guarded = Boolean(history.state?.guard);
  });
  view.when("page:home", () => load(addressWith({}), "assign"));
}
