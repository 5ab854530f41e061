// The tab's address and title, and what its Back button does.
import { PAGES_KEY, keyIn, withSecretsHidden } from "./secrets.js";

/** This page with another query, keeping only what lets the visitor in. */
export function addressWith(query) {
  const address = new URL(location);
  const kept = [...address.searchParams].filter(([name]) => ["token", "lang"].includes(name));
  address.search = new URLSearchParams({ ...Object.fromEntries(kept), ...query });
  if (query.key) address.hash = ""; // The new key takes the place of the old.
  return withSecretsHidden(address).href;
}

/** A browser loads nothing for an address that differs from this page's only in its fragment. */
export function load(address, how = "replace") {
  if (address.split("#")[0] !== location.href.split("#")[0]) return location[how](address);
  history.replaceState(null, "", address);
  location.reload();
}

const placeIn = (href) => ["table", "learn"].map((name) => withSecretsHidden(href).searchParams.get(name)).join();

export function followAddress(view) {
  let [place, followed] = [placeIn(location.href), null];
  const isOpen = () => view.facts.open || view.menuIsOpen;

  /** While anything is open, one extra step in the history is there for Back to use up. */
  function guard() {
    if (isOpen() && !history.state?.guard) history.pushState({ guard: true }, "");
  }

  view.when("facts", () => {
    const { title, address, leave } = view.facts;
    if (leave) return load(addressWith(leave));
    document.title = title ? `${title} · Legendry` : "Legendry";
    if (address === followed) return guard();
    followed = address;
    const wanted = addressWith(address);
    const arrives = placeIn(wanted) !== place && placeIn(wanted) !== ",";
    if (wanted !== location.href) history[arrives ? "pushState" : "replaceState"](arrives ? null : history.state, "", wanted);
    place = placeIn(wanted);
    guard();
  });
  view.when("menu", guard);

  let guarded = Boolean(history.state?.guard);
  view.when("facts", () => (guarded = Boolean(history.state?.guard)));
  view.when("menu", () => (guarded = Boolean(history.state?.guard)));
  addEventListener("popstate", async () => {
    const wasGuarded = guarded;
    guarded = Boolean(history.state?.guard);
    if (placeIn(location.href) !== place || keyIn(location.href) !== PAGES_KEY) return location.reload();
    if (view.menuIsOpen) view.closeMenu();
    else if (view.facts.open) await view.tap({ screen: "table", action: "go_back" });
    else if (wasGuarded && !guarded) return history.back(); // What it guarded was closed with a button.
    guard();
    guarded = Boolean(history.state?.guard);
  });
  view.when("page:home", () => load(addressWith({}), "assign"));
}
