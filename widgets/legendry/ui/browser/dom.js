// Small things that every other module needs.

export const argsOf = (element) => JSON.parse(element?.dataset.args ?? "{}");
export const marked = (element, mark) => Boolean(element?.matches(`[data-marks~="${mark}"]`));
export const inSight = (element) => Boolean(element?.getClientRects().length);
/** Which side of the host's screen is showing. */
export const sideOf = (root) => root.querySelector("main")?.dataset.key ?? "";
export const newId = () => crypto.getRandomValues(new Uint32Array(4)).join("-");
export const delay = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

export function make(tag, properties, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

/** Storage may be blocked or full. Whatever it would have kept then lasts only for this page. */
export function stored(kind, name, value) {
  try {
    if (value === undefined) return window[kind].getItem(`legendry:${name}`);
    window[kind].setItem(`legendry:${name}`, value);
  } catch {}
  return null;
}
