// Small helpers for elements and storage.
/** @import { Args, Field } from "./types" */

/**
 * The value, which the page's HTML is known to provide. Throws if it does not.
 * @template T
 * @param {T | null | undefined} value
 */
export function required(value) {
  if (value === null || value === undefined) throw new TypeError("Part of the page is missing");
  return value;
}

/**
 * The element that has the keyboard. Check what it is before using it as a field.
 */
export const focused = () => /** @type {Field} */ (document.activeElement ?? document.body);

/**
 * The element that an event came from.
 * @param {Event} event
 */
export const targetOf = (event) => /** @type {HTMLElement} */ (event.target);

/**
 * The arguments that Python wrote on a control or a form.
 * @param {HTMLElement | null | undefined} element
 * @returns {Args}
 */
export const argsOf = (element) => JSON.parse(element?.dataset.args ?? "{}");

/**
 * Whether an element's `data-marks` include this one. `input/controls.js` lists the marks.
 * @param {Element | null | undefined} element
 * @param {string} mark
 */
export const hasMark = (element, mark) => Boolean(element?.matches(`[data-marks~="${mark}"]`));

/**
 * Whether an element is laid out, even if it is scrolled out of view.
 * @param {Element | null | undefined} element
 */
export const isRendered = (element) => Boolean(element?.getClientRects().length);

/**
 * Which side of the host's screen is showing: the secret one, or the one that everyone may see.
 * @param {Element} root
 */
export const sideOf = (root) => root.querySelector("main")?.dataset.key ?? "";

export const newId = () => crypto.getRandomValues(new Uint32Array(4)).join("-");

/** @param {number} ms */
export const delay = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

/**
 * A new element with these properties and children.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {object} properties
 * @param {(Node | string)[]} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function make(tag, properties, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

/**
 * What is stored under a name, or null if nothing is or storage is blocked.
 * @param {"localStorage" | "sessionStorage"} kind
 * @param {string} name
 */
export function readStored(kind, name) {
  try {
    return window[kind].getItem(`legendry:${name}`);
  } catch {
    return null;
  }
}

/**
 * Store a value. If storage is blocked or full, the value lasts only as long as this page.
 * @param {"localStorage" | "sessionStorage"} kind
 * @param {string} name
 * @param {string | number | boolean} value
 */
export function writeStored(kind, name, value) {
  try {
    window[kind].setItem(`legendry:${name}`, String(value));
  } catch {}
}
