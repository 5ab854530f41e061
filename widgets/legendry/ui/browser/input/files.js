// Files to and from the table, a piece at a time, and links to the clipboard.

import { loadImage, redrawn, scaled } from "../display/pictures.js";
import { argsOf, hasMark, make, newId, required } from "../dom.js";

/** @import { Answer, Download, Field, Tap, View } from "../types" */

const PIECE_BYTES = 500_000;

/**
 * @param {Blob} blob
 * @param {string} name
 */
export function saveFile(blob, name) {
  const link = make("a", { download: name, href: URL.createObjectURL(blob) });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** @param {string} html */
function printPage(html) {
  document.querySelector("iframe.printed")?.remove();
  const frame = make("iframe", {
    className: "printed",
    sandbox: "allow-modals allow-same-origin",
    srcdoc: html,
  });
  frame.style.cssText = "position:fixed;width:0;height:0;border:0;visibility:hidden";
  frame.onload = () => frame.contentWindow?.print();
  document.body.append(frame);
}

/**
 * @param {View} view
 * @param {Download} offer
 */
export async function download(view, { token, name, type, prints }) {
  const parts = [];
  for (;;) {
    const { bytes } = await view.ask("give_piece", { token });
    if (!bytes?.byteLength) break;
    if (parts.push(bytes) > 1) view.notices.progress();
  }
  view.notices.show("");
  const blob = new Blob(parts, { type });
  if (prints) printPage(await blob.text());
  else
    saveFile(
      name.endsWith(".png") ? await redrawn(await loadImage(blob), 1, "image/png") : blob,
      name,
    );
  view.emit("downloaded", { name, blob });
}

/**
 * On a phone or a tablet, offer the pack that was last saved to the share sheet. That needs a tap
 * of its own. It goes as a `.txt` file, since Chrome shares only the types on its own list.
 * @param {View} view
 */
export function shareFiles(view) {
  /** @type {File[]} */
  let files = [];
  view.when("downloaded", ({ name, blob }) => {
    if (!(blob && name.endsWith(".yaml") && matchMedia("(pointer: coarse)").matches)) return;
    files = [new File([blob], name.replace(/yaml$/, "txt"), { type: "text/plain" })];
    view.state("shareable", Boolean(navigator.canShare?.({ files })));
  });
  view.when("page:share", () => navigator.share({ files }).catch(() => {}));
}

/**
 * Send the file, and then the tap, with the token by which the file is known.
 * @param {View} view
 * @param {Blob} file
 * @param {Tap} tap
 */
export async function upload(view, file, tap) {
  const token = newId();
  let offset = 0;
  do {
    view.notices.progress(offset / (file.size || 1));
    await view.ask(
      "take_piece",
      { token, offset },
      { bytes: await file.slice(offset, offset + PIECE_BYTES).arrayBuffer() },
    );
    offset += PIECE_BYTES;
  } while (offset < file.size);
  return view.tap({ ...tap, args: { ...tap.args, upload: token } });
}

/**
 * Upload the files that are chosen, and the pictures that are dropped or pasted.
 * @param {View} view
 */
export function takeFiles(view) {
  /**
   * @param {Field} input
   * @param {File} file
   */
  async function take(input, file) {
    const { action, largest, notAPicture } = input.dataset;
    const tap = { screen: view.screenOf(input), action: required(action), args: argsOf(input) };
    try {
      if (file.size > Number(largest)) throw "tooLarge";
      await upload(view, notAPicture ? await scaled(file) : file, tap);
    } catch (trouble) {
      if (typeof trouble === "string") view.notices.refuse(required(input.dataset[trouble]));
      else view.notices.fail(/** @type {Answer} */ (trouble));
    }
    input.value = "";
  }

  /**
   * @param {Event} event
   * @param {DataTransfer | null} data
   */
  function takePicture(event, data) {
    /** @type {Field | null} */
    const input = view.el.querySelector("[data-not-a-picture]");
    if (
      !input ||
      !data?.types.includes("Files") ||
      (event.type === "paste" && data.types.includes("text/plain"))
    )
      return;
    event.preventDefault();
    if (data.files.length) take(input, data.files[0]);
  }

  view.on("change", ({ target }) => target.files?.length && take(target, target.files[0]));
  for (const type of /** @type {const} */ (["dragover", "drop"]))
    view.on(type, (event) => takePicture(event, event.dataTransfer));
  const pastedInto = view.wholePage ? document : view.el;
  pastedInto.addEventListener(
    "paste",
    (event) => takePicture(event, /** @type {ClipboardEvent} */ (event).clipboardData),
    { signal: view.signal },
  );
}

/**
 * Share the link beside a button, or copy it. On plain HTTP, only `execCommand` can copy.
 * @param {HTMLElement} button
 */
export function shareLink(button) {
  const url = required(button.parentElement?.querySelector("a")).href;
  if (hasMark(button, "shares") && navigator.share) return navigator.share({ url }).catch(() => {});
  const box = make("textarea", { value: url, readOnly: true, className: "unseen" });
  button.after(box);
  box.select();
  document.execCommand("copy");
  box.remove();
  button.focus();
}
