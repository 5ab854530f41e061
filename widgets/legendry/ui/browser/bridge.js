// Show a component's HTML, with any components nested in it, and carry its taps to the kernel.
import { announce } from "./announcer.js";
import { listen } from "./controls.js";
import { argsOf } from "./fields.js";
import { focusOn, holdFocus, leadingPart } from "./focus.js";
import { openNotices } from "./notices.js";
import { openOutbox } from "./outbox.js";
import { patch } from "./patch.js";
import { download, upload } from "./transfers.js";

export function bridge({ model, el, host, signal }) {
  const nested = new Map();
  const own = (selector) =>
    [...el.querySelectorAll(selector)].filter((one) => one.closest(".legendry") === el.firstElementChild);
  let painted;

  function paint() {
    if (painted === model.get("html")) return;
    const restoreFocus = holdFocus(el, own);
    patch(el, (painted = model.get("html")));
    for (const [slot, mounted] of nested) {
      if (!el.contains(slot)) nested.delete(slot) && mounted.abort();
    }
    const arriving = own("[data-slot]").filter((slot) => !nested.has(slot));
    return arriving.length ? Promise.all(arriving.map(mount)).then(restoreFocus) : restoreFocus();
  }

  async function mount(slot) {
    const mounted = new AbortController();
    nested.set(slot, mounted);
    slot.legendryBridge = bridge;
    const child = await host.getWidget(`anywidget:${slot.dataset.slot}`);
    await child.render({ el: slot, signal: AbortSignal.any([signal, mounted.signal]) });
  }

  /** After a tap, keep the keyboard's place, and bring what the tap made into sight. */
  function settle({ target, detail: { control, hadFocus } }) {
    const stays = control.dataset.step || control.dataset.action === "pause" || (control.isConnected && !control.closest("[data-leads]"));
    if (target !== el || stays) return;
    const next = own(`[data-key="${control.dataset.leads}"]`)[0] ?? leadingPart(el, own);
    if (own("[data-focus]").includes(next)) next.scrollIntoView({ block: "nearest" });
    if (next && hadFocus && !document.activeElement.matches("input, textarea")) focusOn(next);
  }

  // JupyterLab would take keys typed here as its own shortcuts.
  el.addEventListener("keydown", (event) => event.key === "Escape" || event.stopPropagation(), { signal });
  const shown = paint();
  model.on("change:html", paint);
  const notices = openNotices(own("[data-notice]")[0], signal);
  const send = openOutbox(model, model.get("outbox"), signal, (answer) => {
    paint();
    if (answer.notice || notices.working()) notices.show(answer.notice);
    own(".refused [data-action]")[0]?.focus(); // It asks a question.
    if (answer.download) download(model, answer.download, notices).catch(notices.fail);
  });
  const sendFile = (file, action, args = {}) =>
    upload(model, file, notices).then((token) => send(action, { ...args, upload: token }), notices.fail);

  listen(el, send, signal);
  model.on("msg:custom", (message) => {
    if ("progress" in message) notices.progress(message.progress);
    if ("news" in message) announce(el, message.news);
  });
  el.addEventListener("legendry:done", settle, { signal });
  el.addEventListener("change", async ({ target }) => {
    if (!own("[type=file]").includes(target) || !target.files.length) return;
    const [file] = target.files;
    if (file.size > target.dataset.largest) notices.refuse(target.dataset.tooLarge);
    else await sendFile(file, target.dataset.action, argsOf(target));
    target.value = "";
  }, { signal });
  return { send, sendFile, notices, shown };
}
