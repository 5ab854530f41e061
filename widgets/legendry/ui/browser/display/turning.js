// Turns the pages of a text that is too long for its place on the stage, which nobody can scroll.

/** @import { View } from "../types" */

const CHECK_MS = 1000;
const LEAST_MS = 6000;
const MS_FOR_A_LETTER = 70;

/**
 * How far apart the pages of a box are, and how many it has. Each repeats a line of the one before.
 * @param {{clientHeight: number, scrollHeight: number}} box
 * @param {number} line The height of a line.
 */
function pagesOf({ clientHeight, scrollHeight }, line) {
  const step = Math.max(1, Math.round(clientHeight / line) - 1) * line;
  const hidden = scrollHeight - clientHeight - line / 2;
  return { step, count: 1 + Math.max(0, Math.ceil(hidden / step)) };
}

/** @param {View} view */
export function turnPages(view) {
  /** @type {WeakMap<Element, {text: string, page: number, shownMs: number}>} */
  const places = new WeakMap();

  /** @param {HTMLElement} frame It shows the page's number, and its last child has the text. */
  function turn(frame) {
    const box = frame.lastElementChild;
    // Only the newest of the spoken lines is turned, and none while play is paused.
    if (!box?.clientHeight || frame.closest("[inert], .said > :not(:last-child)")) {
      box?.scrollTo(0, 0);
      return;
    }
    const text = box.textContent ?? "";
    const { step, count } = pagesOf(box, Number.parseFloat(getComputedStyle(box).lineHeight));
    const known = places.get(box);
    const place = known?.text === text ? known : { text, page: 0, shownMs: 0 };
    const letters = (text.length * box.clientHeight) / box.scrollHeight;
    place.shownMs += CHECK_MS;
    if (place.shownMs > Math.max(LEAST_MS, letters * MS_FOR_A_LETTER)) {
      place.page += 1;
      place.shownMs = 0;
    }
    place.page %= count;
    places.set(box, place);
    box.scrollTop = place.page * step;
    frame.dataset.turns = count > 1 ? `${place.page + 1} / ${count}` : "";
  }

  /** @type {ReturnType<typeof setInterval> | undefined} */
  let timer;
  const frames = () => view.el.querySelectorAll("[data-turns]");
  view.when("painted", () => {
    if (timer === undefined && view.el.querySelector(".theatre"))
      timer = setInterval(() => frames().forEach(turn), CHECK_MS);
  });
  view.signal.addEventListener("abort", () => clearInterval(timer));
}
