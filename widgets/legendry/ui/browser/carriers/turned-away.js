// Says why a page has no table. Only the browser knows the key, so the page holds every possible
// reason.

/**
 * Show the reason with this name, and no other.
 * @param {string} name
 */
export function showReason(name) {
  for (const reason of document.querySelectorAll("[data-reason]"))
    reason.hidden = reason.dataset.reason !== name;
}
