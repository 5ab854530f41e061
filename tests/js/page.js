// A view with no browser, on a connection that the test answers by hand.
import { afterEach } from "node:test";
import { openView } from "../../widgets/legendry/ui/browser/view.js";

/** A screen, inside what `page.py` puts around every one. */
export const framed = (html) =>
  `<div class="legendry"><div class="story" data-screen="story" data-key="story">${html}</div>` +
  '<div class="notices" data-own="notices" data-longest="50" data-too-long="Too long"></div>' +
  '<div class="unsent" data-own="unsent"></div><div class="unseen" data-own="news"></div></div>';

/** Let every promise that can settle do so. */
export const settled = () => new Promise(setImmediate);

const opened = [];
afterEach(() => {
  for (const controller of opened.splice(0)) controller.abort();
  document.body.replaceChildren();
});

export function openPage(html, { greeted = true, mayDrop = false } = {}) {
  const el = document.body.appendChild(document.createElement("div"));
  const controller = new AbortController();
  opened.push(controller);
  const sent = [];
  const connection = { mayDrop, listen() {}, send: (message) => sent.push(message) };
  const view = openView({ el, connection, signal: controller.signal, wholePage: false });
  let version = 1;
  const changeTo = (next) =>
    next === undefined ? {} : { version: ++version, change: [framed(next)] };
  view.receive({ version, html: framed(html), facts: {}, greeted });

  return {
    view,
    sent,
    find: (selector) => el.querySelector(selector),
    tray: () => [...el.querySelectorAll(".unsent textarea")].map((box) => box.value),
    /** Another seat has done something, and the screen is now this. */
    repaint: (next) => view.receive(changeTo(next)),
    /** Answer the last tap, and perhaps change the screen. */
    answer(answer, next) {
      view.receive({ ...changeTo(next), answer: { id: sent.at(-1).id, ...answer } });
      return settled();
    },
    /** Type into a box, at its end unless a place is given. */
    type(selector, text, place = el.querySelector(selector).value.length) {
      const box = el.querySelector(selector);
      box.focus();
      box.setSelectionRange(place, place);
      box.dispatchEvent(new Event("beforeinput", { bubbles: true }));
      box.value = box.value.slice(0, place) + text + box.value.slice(place);
      box.setSelectionRange(place + text.length, place + text.length);
      box.dispatchEvent(new Event("input", { bubbles: true }));
    },
  };
}
