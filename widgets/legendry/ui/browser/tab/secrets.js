// A page's key and phrase. They live in its address's fragment, which a browser sends to no server.

const SECRETS = ["key", "phrase"];

/** @param {URL | Location} address */
export const fragmentOf = (address) => new URLSearchParams(address.hash.slice(1));

/**
 * That address with its secrets in the fragment and all else in the query, wherever each was
 * written.
 * @param {string} href
 */
export function withSecretsHidden(href) {
  const address = new URL(href);
  const [query, fragment] = [new URLSearchParams(), new URLSearchParams()];
  for (const [name, value] of [...address.searchParams, ...fragmentOf(address)]) {
    (SECRETS.includes(name) ? fragment : query).set(name, value);
  }
  return Object.assign(address, { search: query, hash: fragment });
}

/** @param {string} href */
export const keyIn = (href) => fragmentOf(withSecretsHidden(href)).get("key") ?? "";

/** The key with which this page was opened. A page whose address gains another is loaded again. */
export const PAGES_KEY = keyIn(location.href);

/**
 * A socket that sends its key as its first message, since its address may be logged.
 * @param {string} path
 * @param {string} key
 */
export function keyedSocket(path, key) {
  const socket = new WebSocket(new URL(path, location.href).href.replace(/^http/, "ws"));
  socket.addEventListener("open", () => socket.send(JSON.stringify({ key })));
  return socket;
}
