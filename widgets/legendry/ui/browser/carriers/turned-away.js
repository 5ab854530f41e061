// Saying why a page has no table. Only the browser has the key, so the page comes with every reason.

/** Show the reason with this name, and no other. */
export function tellWhy(name) {
  for (const reason of document.querySelectorAll("[data-reason]")) reason.hidden = reason.dataset.reason !== name;
}
