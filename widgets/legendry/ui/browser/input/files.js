// Files to and from the table, a piece at a time, and links to the clipboard.
import { argsOf, make, marked, newId } from "../dom.js";
import { loadImage, redrawn, scaled } from "../display/pictures.js";

const PIECE_BYTES = 500_000;

export function saveFile(blob, name) {
  const link = make("a", { download: name, href: URL.createObjectURL(blob) });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

function printPage(html) {
  document.querySelector("iframe.printed")?.remove();
  const frame = make("iframe", { className: "printed", sandbox: "allow-modals allow-same-origin", srcdoc: html });
  frame.style.cssText = "position:fixed;width:0;height:0;border:0;visibility:hidden";
  frame.onload = () => frame.contentWindow.print();
  document.body.append(frame);
}

export async function download(view, { token, name, type, prints }) {
  const parts = [];
  for (let piece; (piece = (await view.ask("give_piece", { token })).bytes)?.byteLength; ) {
    if (parts.push(piece) > 1) view.notices.progress();
  }
  view.notices.show("");
  const blob = new Blob(parts, { type });
  if (prints) printPage(await blob.text());
  else saveFile(name.endsWith(".png") ? await redrawn(await loadImage(blob), 1, "image/png") : blob, name);
  view.emit("downloaded", { name });
}

/** Send the file, and then the tap, with the token by which the file is known. */
export async function upload(view, file, tap) {
  const token = newId();
  let offset = 0;
  do {
    view.notices.progress(offset / (file.size || 1));
    await view.ask("take_piece", { token, offset }, { bytes: await file.slice(offset, offset + PIECE_BYTES).arrayBuffer() });
  } while ((offset += PIECE_BYTES) < file.size);
  return view.tap({ ...tap, args: { ...tap.args, upload: token } });
}

export function takeFiles(view) {
  async function take(input, file) {
    const { action, largest, notAPicture } = input.dataset;
    const tap = { screen: view.screenOf(input), action, args: argsOf(input) };
    try {
      if (file.size > largest) throw "tooLarge";
      await upload(view, notAPicture ? await scaled(file) : file, tap);
    } catch (trouble) {
      if (typeof trouble === "string") view.notices.refuse(input.dataset[trouble]);
      else view.notices.fail(trouble);
    }
    input.value = "";
  }

  function takePicture(event, data) {
    const input = view.el.querySelector("[data-not-a-picture]");
    if (!input || !data.types.includes("Files") || (event.type === "paste" && data.types.includes("text/plain"))) return;
    event.preventDefault();
    if (data.files.length) take(input, data.files[0]);
  }

  view.on("change", ({ target }) => target.files?.length && take(target, target.files[0]));
  for (const type of ["dragover", "drop"]) view.on(type, (event) => takePicture(event, event.dataTransfer));
  const pastedInto = view.wholePage ? document : view.el;
  pastedInto.addEventListener("paste", (event) => takePicture(event, event.clipboardData), { signal: view.signal });
}

/** Share the link beside a button, or copy it. Plain HTTP has only the old way of copying. */
export function handOn(button) {
  const url = button.parentElement.querySelector("a").href;
  if (marked(button, "shares") && navigator.share) return navigator.share({ url }).catch(() => {});
  const box = make("textarea", { value: url, readOnly: true, className: "unseen" });
  button.after(box);
  box.select();
  document.execCommand("copy");
  box.remove();
  button.focus();
}
