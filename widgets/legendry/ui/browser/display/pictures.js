// Gives each picture its address, and shrinks one that a person adds until it is small enough to
// keep.
import { make, required } from "../dom.js";
import { PAGES_KEY } from "../tab/secrets.js";

/** @import { View } from "../types" */

const LONGEST_SIDE = 1600;
const LARGEST_SENT = 500_000;
const MOST_PIXELS = 50_000_000;
const HELD = 80;
/** @type {[type: string, quality: number][]} In the order in which they are tried. */
const ENCODINGS = [
  ["image/webp", 0.85],
  ["image/jpeg", 0.8],
  ["image/jpeg", 0.6],
];
/** The first bytes of a JPEG, a PNG, a GIF and a WebP. */
const SIGNATURES = /^(\xff\xd8\xff|\x89PNG|GIF8|RIFF.{4}WEBP)/s;

/** @param {View} view */
export function showPictures(view) {
  const fetched = new Map(Object.entries(view.drawings));
  const given = new WeakMap();
  const held = new Map();

  /**
   * Keep the latest drawings loaded. A browser drops one that nothing shows, and is slow to read
   * it again.
   * @param {string} src
   */
  function hold(src) {
    const image = held.get(src) ?? make("img", { src });
    held.delete(src);
    held.set(src, image);
    if (held.size > HELD) held.delete(held.keys().next().value);
  }

  /**
   * Fetch a picture through the carrier.
   * @param {string} name
   */
  const fetchThroughCarrier = (name) =>
    view
      .ask("give_picture", { name })
      .then(({ bytes, type }) => new Blob([required(bytes)], { type }));

  /**
   * Fetch a picture from the server. The key goes in a header, since an address may be logged.
   * @param {string} name
   */
  async function fetchFromServer(name) {
    const { pictures, address } = view.facts;
    const { table } = required(address);
    const answer = await fetch(`${pictures}${name}?${new URLSearchParams({ table })}`, {
      headers: { Authorization: `Bearer ${PAGES_KEY}` },
    });
    if (!answer.ok) throw new Error(answer.statusText);
    return answer.blob();
  }

  /**
   * A picture's address, or an empty string while it is being fetched, which happens only once.
   * @param {string} name
   */
  function addressOf(name) {
    const { art, pictures } = view.facts;
    if (art && name.includes(".")) return art + name;
    if (fetched.has(name)) return fetched.get(name);
    fetched.set(name, "");
    // A proxy that asks for a password of its own refuses the header.
    (pictures && PAGES_KEY
      ? fetchFromServer(name).catch(() => fetchThroughCarrier(name))
      : fetchThroughCarrier(name)
    ).then(
      (blob) => fetched.set(name, URL.createObjectURL(blob)) && setAddresses(),
      () => fetched.delete(name),
    );
    return "";
  }

  function setAddresses() {
    for (const picture of view.el.querySelectorAll("[data-picture]")) {
      const name = required(picture.getAttribute("data-picture"));
      if (given.get(picture) === name) continue;
      const [attribute, address] = [picture.matches("img") ? "src" : "href", addressOf(name)];
      if (address) picture.setAttribute(attribute, address);
      else picture.removeAttribute(attribute);
      if (address && name.includes(".")) hold(address);
      given.set(picture, address && name);
    }
  }

  view.when("decorating", setAddresses);
}

/**
 * @param {Blob} blob
 * @returns {Promise<HTMLImageElement>}
 */
export function loadImage(blob) {
  const src = URL.createObjectURL(blob);
  return new Promise((resolve, reject) => {
    const image = make("img", { src, onload: () => resolve(image), onerror: reject });
  }).finally(() => setTimeout(() => URL.revokeObjectURL(src), 10_000));
}

/**
 * Draw an image anew, which turns it upright and leaves its metadata behind.
 * @param {HTMLImageElement} image
 * @param {number} scale
 * @param {string} type
 * @param {number} [quality]
 * @returns {Promise<Blob>}
 */
export function redrawn(image, scale, type, quality) {
  const [width, height] = [image.naturalWidth, image.naturalHeight].map((side) =>
    Math.max(1, Math.round(side * scale)),
  );
  const canvas = make("canvas", { width, height });
  const pen = Object.assign(required(canvas.getContext("2d")), {
    imageSmoothingQuality: "high",
    fillStyle: "#fff",
  });
  if (type === "image/jpeg") pen.fillRect(0, 0, width, height);
  pen.drawImage(image, 0, 0, width, height);
  return new Promise((resolve, reject) =>
    canvas.toBlob(
      (blob) => (blob ? resolve(blob) : reject(new Error("The picture could not be drawn"))),
      type,
      quality,
    ),
  );
}

/**
 * A picture, made small enough to send. Rejects with the name of the reason if it cannot be.
 * @param {Blob} file
 */
export async function scaled(file) {
  const beginning = String.fromCharCode(...new Uint8Array(await file.slice(0, 12).arrayBuffer()));
  const image = SIGNATURES.test(beginning) && (await loadImage(file).catch(() => null));
  if (!image) throw "notAPicture";
  if (image.naturalWidth * image.naturalHeight > MOST_PIXELS) throw "tooLarge";
  let scale = Math.min(1, LONGEST_SIDE / Math.max(image.naturalWidth, image.naturalHeight));
  for (; ; scale *= 0.8) {
    for (const [type, quality] of ENCODINGS) {
      const blob = await redrawn(image, scale, type, quality);
      if (blob.size <= LARGEST_SENT) return blob;
    }
  }
}
