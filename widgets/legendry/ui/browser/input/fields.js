// Reading what is in a field or a form, and setting it.
import { marked } from "../dom.js";

export const FIELDS = "input[name], select[name], textarea[name]";
export const isTicked = (field) => /radio|checkbox/.test(field.type);
export const holdsWords = (field) => field.matches("textarea, [type=text]");

/** A radio button has the value of its whole group. */
export function valueOf(field) {
  if (field.type !== "radio") return isTicked(field) ? field.checked : field.value;
  return field.closest("fieldset").querySelector(":checked")?.value ?? "";
}

export function defaultOf(field) {
  if (field.type === "radio") return field.closest("fieldset").querySelector("[checked]")?.value ?? "";
  if (field.options) return (field.querySelector("[selected]") ?? field.options[0])?.value ?? "";
  return isTicked(field) ? field.defaultChecked : field.defaultValue;
}

export function setValue(field, value) {
  if (isTicked(field)) field.checked = field.type === "radio" ? field.value === value : value;
  else if (field.value !== value) {
    // The caret keeps its place in the words around it.
    const caret = field === document.activeElement && holdsWords(field) ? field.selectionEnd : null;
    const before = field.value;
    field.value = value;
    if (caret === null) return;
    const moved = value.startsWith(before.slice(0, caret)) ? caret : caret + value.length - before.length;
    field.setSelectionRange(moved, moved);
  }
}

/** Our own example goes as a reference, so that each seat reads it in its own language. */
export function sentValue(field) {
  if (field.closest("[data-set-aside]")) return "";
  if (field.type === "checkbox" && field.hasAttribute("value")) return field.value;
  const asItStood = field.dataset.example && field.value === field.defaultValue;
  return asItStood ? JSON.parse(field.dataset.example) : valueOf(field);
}

/** `name[]` and `name[any]` gather into a list, and `a.b` nests. */
export function put(values, name, value) {
  const [, path, list] = name.match(/^([^[]+)(\[.*\])?$/);
  const keys = path.split(".");
  const last = keys.pop();
  const holder = keys.reduce((outer, key) => (outer[key] ??= {}), values);
  holder[last] = list ? [...(holder[last] ?? []), value] : value;
  return values;
}

export const fieldsOf = (form) => [...form.querySelectorAll(FIELDS)].filter((one) => !marked(one, "apart"));

export function readForm(form, values) {
  for (const field of fieldsOf(form)) {
    const unpicked = isTicked(field) && field.hasAttribute("value") && !field.checked;
    if (!unpicked) put(values, field.name, sentValue(field));
  }
  return values;
}
