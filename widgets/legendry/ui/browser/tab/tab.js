// What belongs to a page that has the browser's tab to itself.
import { addressWith, followAddress, load } from "./address.js";
import { callAttention, markTheReading, stayAwake } from "./attention.js";
import { keepPlaceInCourse } from "./course.js";
import { stored } from "../dom.js";
import { listenForKeys } from "./hotkeys.js";
import { suitOlderBrowsers } from "../display/older-browsers.js";

export function ownTheTab(view) {
  const page = document.documentElement;
  page.dataset.legendryTheme = stored("localStorage", "theme") ?? "";
  view.when("greeted", () => (page.lang = view.el.firstElementChild.lang));

  view.when("page:theme", () => {
    page.dataset.legendryTheme = getComputedStyle(view.el.firstElementChild).colorScheme === "dark" ? "light" : "dark";
    stored("localStorage", "theme", page.dataset.legendryTheme);
  });

  // The address holds it for this tab, and the cookie for the next visit.
  view.when("page:language", (button) => {
    const { lang } = button.closest("[lang]");
    document.cookie = `legendry-language=${lang}; max-age=31536000; samesite=lax`;
    load(addressWith({ ...view.facts.address, lang }));
  });

  // A phone's keyboard covers the page without making it shorter.
  visualViewport.addEventListener("resize", () => {
    const covered = visualViewport.scale === 1 && visualViewport.height < innerHeight - 80;
    page.style.setProperty("--page-height", covered ? `${visualViewport.height}px` : "");
    if (covered) scrollTo(0, 0);
  });

  for (const part of [suitOlderBrowsers, followAddress, callAttention, markTheReading, stayAwake, listenForKeys, keepPlaceInCourse]) part(view);
}
