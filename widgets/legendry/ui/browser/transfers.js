// Files to and from the kernel, a piece at a time.
import { newId } from "./outbox.js";

const PIECE_BYTES = 500_000;

/** Put a question to the kernel. Resolves to its bytes; rejects with its notice, if it gave one. */
export function ask(model, action, args, { buffers = [], patience = 30_000 } = {}) {
  const id = newId();
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => hear({ id }), patience);
    function hear(answer, [bytes] = []) {
      if (answer.id !== id) return;
      clearTimeout(timer);
      model.off("msg:custom", hear);
      if (answer.done) resolve(bytes);
      else reject(answer);
    }
    model.on("msg:custom", hear);
    model.send({ id, action, args, asks: true }, undefined, buffers);
  });
}

export function saveFile(parts, name, type = "application/octet-stream") {
  const link = Object.assign(document.createElement("a"), { download: name });
  link.href = URL.createObjectURL(new Blob(parts, { type }));
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

export async function download(model, { token, name, type }, notices) {
  const parts = [];
  for (let piece; (piece = await ask(model, "give_piece", { token }))?.byteLength; ) {
    if (parts.push(piece) > 1) notices.progress();
  }
  notices.show("");
  saveFile(parts, name, type);
}

/** Resolves to the token by which the kernel knows the file. */
export async function upload(model, file, notices) {
  const token = newId();
  let offset = 0;
  do {
    notices.progress(offset / (file.size || 1));
    const buffers = [await file.slice(offset, offset + PIECE_BYTES).arrayBuffer()];
    await ask(model, "take_piece", { token, offset }, { buffers });
  } while ((offset += PIECE_BYTES) < file.size);
  return token;
}
