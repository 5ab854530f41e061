// What people have typed: reading it, and remembering what the server has not seen yet.

/** Fields edited since the server last agreed with them, with the arguments they had then. */
export const edited = new WeakMap();

export const argsOf = (element) => JSON.parse(element?.dataset.args ?? "{}");

export function valueOf(field) {
  return field.type === "checkbox" && !field.hasAttribute("value") ? field.checked : field.value;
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

export function readForm(form, values) {
  for (const field of form.querySelectorAll("input[name], select[name], textarea[name]")) {
    const unpicked = field.hasAttribute("value") && /radio|checkbox/.test(field.type) && !field.checked;
    if (!unpicked) put(values, field.name, valueOf(field));
  }
  return values;
}

/** Show the server's value again, unless the person has changed the field since `sent`. */
export function release(field, sent) {
  if (sent !== undefined && valueOf(field) !== sent) return;
  edited.delete(field);
  showDefault(field);
}

export function showDefault(field) {
  if (/radio|checkbox/.test(field.type)) {
    field.checked = field.defaultChecked;
    return;
  }
  const value = field.options
    ? ([...field.options].find((option) => option.defaultSelected) ?? field.options[0])?.value
    : field.defaultValue;
  if (field.value !== value && field.type !== "file") field.value = value;
}
