// Reading what is in a field or a form, and setting it.
import { hasMark, required } from "../dom.js";

/** @import { Args, Field, Value } from "../types" */

export const FIELDS = "input[name], select[name], textarea[name]";

/** @param {Element} root */
export const fieldsIn = (root, selector = FIELDS) =>
  /** @type {Field[]} */ ([...root.querySelectorAll(selector)]);

/**
 * Whether a field is of a kind that is ticked: a radio button or a checkbox.
 * @param {Field} field
 */
export const isTickable = (field) => /radio|checkbox/.test(field.type);
/** @param {Field} field */
export const holdsWords = (field) => field.matches("textarea, [type=text]");

/**
 * The value of the first radio button in a field's group that matches.
 * @param {Field} field
 * @param {string} selector
 */
function valueInGroup(field, selector) {
  /** @type {Field | null | undefined} */
  const radio = field.closest("fieldset")?.querySelector(selector);
  return radio?.value ?? "";
}

/**
 * What a field holds now. A radio button has the value of its whole group.
 * @param {Field} field
 */
export function currentValue(field) {
  if (field.type !== "radio") return isTickable(field) ? field.checked : field.value;
  return valueInGroup(field, ":checked");
}

/**
 * What Python drew a field as holding.
 * @param {Field} field
 */
export function defaultOf(field) {
  if (field.type === "radio") return valueInGroup(field, "[checked]");
  if (field.options)
    return (
      ([...field.options].find((one) => one.hasAttribute("selected")) ?? field.options[0])?.value ??
      ""
    );
  return isTickable(field) ? field.defaultChecked : field.defaultValue;
}

/**
 * @param {Field} field
 * @param {Value | null} value
 */
export function setValue(field, value) {
  if (isTickable(field))
    field.checked = field.type === "radio" ? field.value === value : Boolean(value);
  else if (typeof value === "string" && field.value !== value) {
    // The caret keeps its place in the words around it.
    const caret = field === document.activeElement && holdsWords(field) ? field.selectionEnd : null;
    const before = field.value;
    field.value = value;
    if (caret === null) return;
    const moved = value.startsWith(before.slice(0, caret))
      ? caret
      : caret + value.length - before.length;
    field.setSelectionRange(moved, moved);
  }
}

/**
 * What is sent for a field. An unchanged example goes as a reference, so that each seat reads it
 * in its own language.
 * @param {Field} field
 */
export function sentValue(field) {
  if (field.closest("[data-set-aside]")) return "";
  if (field.type === "checkbox" && field.hasAttribute("value")) return field.value;
  const { example } = field.dataset;
  return example && field.value === field.defaultValue ? JSON.parse(example) : currentValue(field);
}

/**
 * Add a value under a field's name. `name[]` and `name[any]` gather into a list, and `a.b` nests.
 * @param {Args} values
 * @param {string} name
 * @param {unknown} value
 */
export function put(values, name, value) {
  const [, path, list] = required(name.match(/^([^[]+)(\[.*\])?$/));
  const keys = path.split(".");
  const last = required(keys.pop());
  const holder = keys.reduce((outer, key) => (outer[key] ??= {}), values);
  holder[last] = list ? [...(holder[last] ?? []), value] : value;
  return values;
}

/**
 * The fields that are sent with a form.
 * @param {HTMLFormElement} form
 * @returns {Field[]}
 */
export const fieldsOf = (form) => fieldsIn(form).filter((one) => !hasMark(one, "apart"));

/**
 * Add a form's values to `values`.
 * @param {HTMLFormElement} form
 * @param {Args} values
 */
export function readForm(form, values) {
  for (const field of fieldsOf(form)) {
    const unpicked = isTickable(field) && field.hasAttribute("value") && !field.checked;
    if (!unpicked) put(values, field.name, sentValue(field));
  }
  return values;
}
