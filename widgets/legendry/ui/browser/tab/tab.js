// What belongs to a page that has the browser's tab to itself.

import { supportOlderBrowsers } from "../display/older-browsers.js";
import { readStored, required, writeStored } from "../dom.js";
import { addressWith, followAddress, load } from "./address.js";
import { callAttention, markWhereReadingStopped, stayAwake } from "./attention.js";
import { keepPlaceInCourse } from "./course.js";
import { listenForKeys } from "./hotkeys.js";

/** @import { View } from "../types" */

/** @param {View} view */
export function ownTheTab(view) {
  const page = document.documentElement;
  page.dataset.legendryTheme = readStored("localStorage", "theme") ?? "";
  view.when("greeted", () => (page.lang = required(view.el.querySelector("[lang]")).lang));

  view.when("page:theme", () => {
    page.dataset.legendryTheme =
      getComputedStyle(required(view.el.firstElementChild)).colorScheme === "dark"
        ? "light"
        : "dark";
    writeStored("localStorage", "theme", page.dataset.legendryTheme);
  });

  // The address holds it for this tab, and the cookie for the next visit.
  view.when("page:language", (button) => {
    const { lang } = required(button.closest("[lang]"));
    // biome-ignore lint/suspicious/noDocumentCookie: iOS 16 has no Cookie Store API.
    document.cookie = `legendry-language=${lang}; max-age=31536000; samesite=lax`;
    load(addressWith({ ...view.facts.address, lang }));
  });

  // A phone's keyboard covers the page without making it shorter.
  const viewport = required(visualViewport);
  viewport.addEventListener("resize", () => {
    const covered = viewport.scale === 1 && viewport.height < innerHeight - 80;
    page.style.setProperty("--page-height", covered ? `${viewport.height}px` : "");
    if (covered) scrollTo(0, 0);
  });

  for (const part of [
    supportOlderBrowsers,
    followAddress,
    callAttention,
    markWhereReadingStopped,
    stayAwake,
    listenForKeys,
    keepPlaceInCourse,
  ])
    part(view);
}
