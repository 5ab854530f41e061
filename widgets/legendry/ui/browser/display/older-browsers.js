// Televisions and older Firefox lack parts of CSS that the styles use. There, the styles are rewritten
// in terms that the browser has, so that no style sheet needs fallbacks of its own.
import { make } from "../dom.js";

/** Text in which brackets are paired, two deep at most. */
const PAIRED = String.raw`(?:[^()]|\((?:[^()]|\([^()]*\))*\))*`;
const callsOf = (name) => new RegExp(String.raw`:${name}\((${PAIRED})\)`, "g");
const itemsOf = (list) => list.match(/(?:[^(),]|\((?:[^()]|\([^()]*\))*\))+/g).map((item) => item.trim());
const SIDES = { inset: ["top", "right", "bottom", "left"], inline: ["left", "right"], block: ["top", "bottom"] };

/** The arguments of each `:has()`. An element that satisfies one has its place here in `data-has`. */
const conditions = [];

function withoutHas(css) {
  return css.replace(callsOf("has"), (_, condition) => {
    if (!conditions.includes(condition)) conditions.push(condition);
    return `[data-has~="${conditions.indexOf(condition)}"]`;
  });
}

function markWhatHas(root) {
  const marks = new Map([...root.querySelectorAll("[data-has]")].map((element) => [element, new Set()]));
  conditions.forEach((condition, place) => {
    for (const item of itemsOf(condition)) {
      const [, way, inner] = item.match(/^([>+~]?)\s*(.*)/);
      const step = (element) => (way && way !== ">" ? element.previousElementSibling : element !== root && element.parentElement);
      for (const found of root.querySelectorAll(inner)) {
        for (let holder = step(found); holder; holder = (!way || way === "~") && step(holder)) {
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

/** A selector with each `:is()` multiplied out, and each list in a `:not()` taken apart. */
function withoutLists(selectors) {
  const spread = (selector) => {
    const found = callsOf("(?:is|where)").exec(selector);
    if (!found) return [selector];
    const [, before, compound] = selector.slice(0, found.index).match(/^(.*?)([^\s>+~]*)$/s);
    const after = selector.slice(found.index + found[0].length);
    // An element's name has to come first in its compound.
    return itemsOf(found[1]).flatMap((item) => spread(before + (/^[a-z]/.test(item) ? item + compound : compound + item) + after));
  };
  const apart = selectors.replace(callsOf("not"), (_, list) => itemsOf(list).map((item) => `:not(${item})`).join(""));
  return itemsOf(apart).flatMap(spread).join(", ");
}

function withoutShorthands(css) {
  return css.replace(/([\s{;])(?:inset|(margin|padding)-(inline|block)):([^;}]+)/g, (_, start, box, axis, value) => {
    const values = value.match(/(?:[^()\s]|\((?:[^()]|\([^()]*\))*\))+/g);
    const valueAt = (place) => values[place] ?? values[place - 2] ?? values[0];
    return start + SIDES[axis ?? "inset"].map((side, place) => `${box ? `${box}-` : ""}${side}:${valueAt(place)}`).join(";");
  });
}

/** The page fills the window, so the window can stand in for its containers. */
const REWRITINGS = {
  "(height: 1dvh)": (css) => css.replace(/(\d)dvh\b/g, "$1vh"),
  "(width: 1cqw)": (css) => css.replace(/(\d)cq([wh])\b/g, "$1v$2").replace(/@container ?\(/g, "@media ("),
  "(inset: 0)": withoutShorthands,
  "selector(:has(a))": withoutHas,
  "selector(:is(a))": (css) => css.replace(/[^{}@;]*:(?:is|where|not)\([^{};]*(?=\{)/g, withoutLists),
};

/** The page's own code uses these too, on browsers from before 2021. */
function mendTheDom() {
  for (const name of ["matches", "closest", "querySelector", "querySelectorAll"]) {
    const own = Element.prototype[name];
    Element.prototype[name] = function (selectors) {
      return own.call(this, selectors.includes("(") ? withoutLists(selectors) : selectors);
    };
  }
  Element.prototype.replaceChildren ??= function (...children) {
    this.textContent = "";
    this.append(...children);
  };
}

export async function suitOlderBrowsers(view) {
  const lacking = Object.keys(REWRITINGS).filter((feature) => !CSS.supports(feature));
  if (!lacking.length) return;
  if (lacking.includes("selector(:is(a))")) mendTheDom();
  const mark = () => markWhatHas(view.el);
  for (const moment of ["dressing", "painted"]) view.when(moment, mark);
  for (const type of ["input", "focusin", "focusout"]) view.on(type, mark);

  for (const sheet of document.querySelectorAll("style, link[rel=stylesheet]")) {
    const css = sheet.href ? await (await fetch(sheet.href)).text() : sheet.textContent;
    if (!css.includes(".legendry ")) continue;
    sheet.after(make("style", {}, lacking.reduce((text, feature) => REWRITINGS[feature](text), css)));
    sheet.media = "not all"; // Taken out while it is loading, it would never say that it has loaded.
  }
  view.paint();
}
