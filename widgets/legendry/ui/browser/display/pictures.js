// Giving each picture its address, and making one that a person adds small enough to keep.
import { make } from "../dom.js";
import { PAGES_KEY } from "../tab/secrets.js";

const LONGEST_SIDE = 1600;
const LARGEST_SENT = 500_000;
const MOST_PIXELS = 50_000_000;
const HELD = 80;
const BEGINNINGS = /^(\xff\xd8\xff|\x89PNG|GIF8|RIFF[^]{4}WEBP)/;

export function showPictures(view) {
  const fetched = new Map(Object.entries(view.drawings));
  const given = new WeakMap();
  const held = new Map();

  /** A browser forgets a drawing once nothing shows it, and is slow to read it again. */
  function hold(src) {
    const image = held.get(src) ?? make("img", { src });
    held.delete(src);
    held.set(src, image);
    if (held.size > HELD) held.delete(held.keys().next().value);
  }

  const carried = (name) => view.ask("give_picture", { name }).then(({ bytes, type }) => new Blob([bytes], { type }));

  /** The key goes in a header, since an address may be logged. */
  async function served(name) {
    const { pictures, address: { table } } = view.facts;
    const answer = await fetch(`${pictures}${name}?${new URLSearchParams({ table })}`, { headers: { Authorization: `Bearer ${PAGES_KEY}` } });
    if (!answer.ok) throw new Error(answer.statusText);
    return answer.blob();
  }

  /** From the server where it has an address for them, and otherwise through the carrier, once. */
  function addressOf(name) {
    const { art, pictures } = view.facts;
    if (art && name.includes(".")) return art + name;
    if (fetched.has(name)) return fetched.get(name);
    fetched.set(name, "");
    // A proxy that asks for a password of its own refuses the header.
    (pictures && PAGES_KEY ? served(name).catch(() => carried(name)) : carried(name)).then(
      (blob) => fetched.set(name, URL.createObjectURL(blob)) && give(),
      () => fetched.delete(name),
    );
    return "";
  }

  function give() {
    for (const picture of view.el.querySelectorAll("[data-picture]")) {
      const name = picture.getAttribute("data-picture");
      if (given.get(picture) === name) continue;
      const [attribute, address] = [picture.matches("img") ? "src" : "href", addressOf(name)];
      if (address) picture.setAttribute(attribute, address);
      else picture.removeAttribute(attribute);
      if (address && name.includes(".")) hold(address);
      given.set(picture, address && name);
    }
  }

  view.when("dressing", give);
}

export function loadImage(blob) {
  const src = URL.createObjectURL(blob);
  return new Promise((resolve, reject) => {
    const image = make("img", { src, onload: () => resolve(image), onerror: reject });
  }).finally(() => setTimeout(() => URL.revokeObjectURL(src), 10_000));
}

/** Drawing it anew turns it upright, and leaves its metadata behind. */
export function redrawn(image, scale, type, quality) {
  const [width, height] = [image.naturalWidth, image.naturalHeight].map((side) => Math.max(1, Math.round(side * scale)));
  const canvas = make("canvas", { width, height });
  const pen = Object.assign(canvas.getContext("2d"), { imageSmoothingQuality: "high", fillStyle: "#fff" });
  if (type === "image/jpeg") pen.fillRect(0, 0, width, height);
  pen.drawImage(image, 0, 0, width, height);
  return new Promise((resolve) => canvas.toBlob(resolve, type, quality));
}

/** Rejects with the name of the reason. */
export async function scaled(file) {
  const beginning = String.fromCharCode(...new Uint8Array(await file.slice(0, 12).arrayBuffer()));
  const image = BEGINNINGS.test(beginning) && (await loadImage(file).catch(() => null));
  if (!image) throw "notAPicture";
  if (image.naturalWidth * image.naturalHeight > MOST_PIXELS) throw "tooLarge";
  let scale = Math.min(1, LONGEST_SIDE / Math.max(image.naturalWidth, image.naturalHeight));
  for (; ; scale *= 0.8) {
    for (const [type, quality] of [["image/webp", 0.85], ["image/jpeg", 0.8], ["image/jpeg", 0.6]]) {
      const blob = await redrawn(image, scale, type, quality);
      if (blob.size <= LARGEST_SENT) return blob;
    }
  }
}
