// Offer the tables that this browser has kept, where the server may not have them.
import { bridge } from "./bridge.js";
import { asSave, forgetCopy, listCopies, readCopy } from "./copies.js";

function offerCopies(view) {
  const { el, signal } = view;
  const { send, sendFile } = bridge(view);
  if (!el.querySelector("[data-keeps-copies]")) return;

  async function offer() {
    const copies = await listCopies().catch(() => []); // A table's own screen says if storage is blocked.
    await send("offer_copies", { copies: copies.map(({ key, title, entries, kept }) => ({ key, title, entries, kept })) });
  }

  el.addEventListener("click", async ({ target, detail }) => {
    const { restore, forget } = (detail < 2 && target.closest("button")?.dataset) || {};
    if (restore) await sendFile(new Blob(asSave(await readCopy(restore))), "upload_save");
    if (forget) await forgetCopy(forget).then(offer);
  }, { signal });
  offer();
}

export default { render: offerCopies };
