// Televisions and older Firefox lack parts of CSS that the styles use. There, the styles are rewritten
// in terms that the browser has, so that no style sheet needs fallbacks of its own.
import { make, required } from "../dom.js";

/** @import { View } from "../types" */

/** Text in which brackets are paired, two deep at most. */
const PAIRED = String.raw`(?:[^()]|\((?:[^()]|\([^()]*\))*\))*`;
/**
 * A pattern for each use of a pseudo-class, with its argument as the group.
 * @param {string} name
 */
const callsOf = (name) => new RegExp(String.raw`:${name}\((${PAIRED})\)`, "g");
/**
 * Split a list at the commas that are outside brackets.
 * @param {string} list
 */
const itemsOf = (list) =>
  required(list.match(/(?:[^(),]|\((?:[^()]|\([^()]*\))*\))+/g)).map((item) => item.trim());
/** @type {Record<string, string[]>} */
const SIDES = {
  inset: ["top", "right", "bottom", "left"],
  inline: ["left", "right"],
  block: ["top", "bottom"],
};

/**
 * The arguments of each `:has()`. An element that satisfies one has its index here in `data-has`.
 * @type {string[]}
 */
const conditions = [];

/** @param {string} css */
function withoutHas(css) {
  return css.replace(callsOf("has"), (_, condition) => {
    if (!conditions.includes(condition)) conditions.push(condition);
    return `[data-has~="${conditions.indexOf(condition)}"]`;
  });
}

/**
 * Set `data-has` on the elements that each `:has()` would match.
 * @param {HTMLElement} root
 */
function markWhatHas(root) {
  const marks = new Map(
    [...root.querySelectorAll("[data-has]")].map((element) => [element, new Set()]),
  );
  conditions.forEach((condition, place) => {
    for (const item of itemsOf(condition)) {
      const [, way, inner] = required(item.match(/^([>+~]?)\s*(.*)/));
      /** @param {Element} element */
      const step = (element) =>
        /** @type {HTMLElement | null} */ (
          way && way !== ">"
            ? element.previousElementSibling
            : element === root
              ? null
              : element.parentElement
        );
      for (const found of root.querySelectorAll(inner)) {
        for (let holder = step(found); holder; holder = !way || way === "~" ? step(holder) : null) {
          marks.set(holder, (marks.get(holder) ?? new Set()).add(place));
        }
      }
    }
  });
  for (const [element, places] of marks) {
    const has = [...places].join(" ");
    if (element.dataset.has !== has) element.dataset.has = has;
  }
}

/**
 * A selector with each `:is()` multiplied out, and each list in a `:not()` taken apart.
 * @param {string} selectors
 */
function withoutLists(selectors) {
  /**
   * @param {string} selector
   * @returns {string[]}
   */
  const spread = (selector) => {
    const found = callsOf("(?:is|where)").exec(selector);
    if (!found) return [selector];
    const [, before, compound] = required(
      selector.slice(0, found.index).match(/^(.*?)([^\s>+~]*)$/s),
    );
    const after = selector.slice(found.index + found[0].length);
    // An element's name has to come first in its compound.
    return itemsOf(found[1]).flatMap((item) =>
      spread(before + (/^[a-z]/.test(item) ? item + compound : compound + item) + after),
    );
  };
  const apart = selectors.replace(callsOf("not"), (_, list) =>
    itemsOf(list)
      .map((item) => `:not(${item})`)
      .join(""),
  );
  return itemsOf(apart).flatMap(spread).join(", ");
}

/**
 * Write out the sides of `inset`, `margin-inline`, `padding-block` and the like.
 * @param {string} css
 */
function withoutShorthands(css) {
  return css.replace(
    /([\s{;])(?:inset|(margin|padding)-(inline|block)):([^;}]+)/g,
    (_, start, box, axis, value) => {
      const values = value.match(/(?:[^()\s]|\((?:[^()]|\([^()]*\))*\))+/g);
      /** @param {number} place */
      const valueAt = (place) => values[place] ?? values[place - 2] ?? values[0];
      return (
        start +
        SIDES[axis ?? "inset"]
          .map((side, place) => `${box ? `${box}-` : ""}${side}:${valueAt(place)}`)
          .join(";")
      );
    },
  );
}

/**
 * For each feature, how to do without it. The page fills the window, which so stands in for its containers.
 * @type {Record<string, (css: string) => string>}
 */
const REWRITINGS = {
  "(height: 1dvh)": (css) => css.replace(/(\d)dvh\b/g, "$1vh"),
  "(width: 1cqw)": (css) =>
    css.replace(/(\d)cq([wh])\b/g, "$1v$2").replace(/@container ?\(/g, "@media ("),
  "(inset: 0)": withoutShorthands,
  "selector(:has(a))": withoutHas,
  "selector(:is(a))": (css) =>
    css.replace(/[^{}@;]*:(?:is|where|not)\([^{};]*(?=\{)/g, withoutLists),
};

/**
 * Add what the page's own code needs and browsers from before 2021 lack: `:is()`, and
 * `replaceChildren`.
 */
function polyfillDom() {
  for (const name of ["matches", "closest", "querySelector", "querySelectorAll"]) {
    const own = Reflect.get(Element.prototype, name);
    Reflect.set(
      Element.prototype,
      name,
      /** @this {Element} */ function (/** @type {string} */ selectors) {
        return own.call(this, selectors.includes("(") ? withoutLists(selectors) : selectors);
      },
    );
  }
  Element.prototype.replaceChildren ??= /** @this {Element} */ function (...children) {
    this.textContent = "";
    this.append(...children);
  };
}

/** @param {View} view */
export async function supportOlderBrowsers(view) {
  const lacking = Object.keys(REWRITINGS).filter((feature) => !CSS.supports(feature));
  if (!lacking.length) return;
  if (lacking.includes("selector(:is(a))")) polyfillDom();
  const mark = () => markWhatHas(view.el);
  for (const moment of /** @type {const} */ (["decorating", "painted"])) view.when(moment, mark);
  for (const type of /** @type {const} */ (["input", "focusin", "focusout"])) view.on(type, mark);

  /** @type {NodeListOf<HTMLLinkElement | HTMLStyleElement>} */
  const sheets = document.querySelectorAll("style, link[rel=stylesheet]");
  for (const sheet of sheets) {
    const css = "href" in sheet ? await (await fetch(sheet.href)).text() : sheet.textContent;
    if (!css.includes(".legendry ")) continue;
    sheet.after(
      make(
        "style",
        {},
        lacking.reduce((text, feature) => REWRITINGS[feature](text), css),
      ),
    );
    sheet.media = "not all"; // If it were removed while loading, its load event would never fire.
  }
  view.paint();
}
