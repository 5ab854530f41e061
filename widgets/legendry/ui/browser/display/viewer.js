// Shows a picture full size, over the page. Its button is marked `page:enlarge`.
import { make, required } from "../dom.js";

/** @import { View } from "../types" */

const TAPPED_ZOOM = 2.5;
const MOST_ZOOM = 6;

/**
 * The distance between two fingers, and the point halfway between them.
 * @param {TouchList} touches
 */
function pinchOf({ 0: one, 1: other }) {
  return {
    span: Math.hypot(one.clientX - other.clientX, one.clientY - other.clientY) || 1,
    x: (one.clientX + other.clientX) / 2,
    y: (one.clientY + other.clientY) / 2,
  };
}

/**
 * @param {string} icon
 * @param {string} name
 * @param {() => void} onclick
 */
function roundButton(icon, name, onclick) {
  const mark = make("i", { className: `i i-${icon}` });
  const button = make("button", { className: "round", type: "button", title: name, onclick }, mark);
  button.setAttribute("aria-label", name);
  return button;
}

/**
 * Let an image be zoomed inside a pane that scrolls. At a zoom of 1 it just fits.
 * @param {HTMLElement} pane
 * @param {HTMLImageElement} image
 * @param {(zoomed: boolean) => void} changed
 */
function zoomable(pane, image, changed) {
  let zoom = 1;
  let pinch = { span: 1, zoom };

  /**
   * Zoom, keeping the part of the image that is at this point of the screen where it is.
   * @param {number} wanted
   */
  function zoomTo(wanted, x = pane.offsetWidth / 2, y = pane.offsetHeight / 2) {
    const before = image.getBoundingClientRect();
    const ratio = image.naturalWidth / image.naturalHeight || 1;
    zoom = Math.min(MOST_ZOOM, Math.max(1, wanted));
    const width = Math.floor(zoom * Math.min(pane.offsetWidth, pane.offsetHeight * ratio));
    Object.assign(image.style, { width: `${width}px`, height: `${Math.floor(width / ratio)}px` });
    const after = image.getBoundingClientRect();
    const growth = after.width / before.width || 1;
    pane.scrollLeft += after.left + (x - before.left) * growth - x;
    pane.scrollTop += after.top + (y - before.top) * growth - y;
    changed(zoom > 1);
  }

  pane.addEventListener(
    "touchstart",
    ({ touches }) => {
      if (touches.length === 2) pinch = { span: pinchOf(touches).span, zoom };
    },
    { passive: true },
  );
  pane.addEventListener(
    "touchmove",
    (event) => {
      if (event.touches.length !== 2) return;
      if (event.cancelable) event.preventDefault();
      const { span, x, y } = pinchOf(event.touches);
      zoomTo((pinch.zoom * span) / pinch.span, x, y);
    },
    { passive: false },
  );
  return {
    refit: () => zoomTo(zoom),
    toggle: (/** @type {number[]} */ ...point) => zoomTo(zoom > 1 ? 1 : TAPPED_ZOOM, ...point),
  };
}

/** @param {View} view */
export function enlargePictures(view) {
  /** @type {{name: string | undefined, close: () => void} | null} */
  let open = null;

  /**
   * The page's copy of a picture, if it still offers one to open.
   * @param {string | undefined} name
   */
  const onThePage = (name) =>
    [...view.el.querySelectorAll("[data-marks~='page:enlarge'] img")].find(
      (one) => one.dataset.picture === name,
    );

  /** @param {HTMLButtonElement} opener */
  function show(opener) {
    const small = required(opener.querySelector("img"));
    if (open || !small.src) return;
    const [name, title] = [small.dataset.picture, opener.title];
    const image = make("img", { src: small.src, alt: small.alt || title, draggable: false });
    const pane = make("div", { className: "pane", tabIndex: 0 }, image);
    const zoomButton = roundButton("plus", view.words().zoom, () => zooming.toggle());
    const closeButton = roundButton("close", view.words().close, close);
    const tools = make("div", { className: "viewer-tools" }, zoomButton, closeButton);
    const lang = opener.closest("[lang]")?.getAttribute("lang") ?? "";
    const dialog = make("dialog", { className: "legendry viewer", lang }, pane, tools);
    const zooming = zoomable(pane, image, (zoomed) => {
      dialog.classList.toggle("zoomed", zoomed);
      zoomButton.setAttribute("aria-pressed", String(zoomed));
      required(zoomButton.firstElementChild).className = `i i-${zoomed ? "minus" : "plus"}`;
    });

    function close() {
      if (!dialog.isConnected) return;
      removeEventListener("resize", zooming.refit);
      dialog.close();
      dialog.remove();
      open = view.closeViewer = null;
      // Safari gives a tapped button no focus, so the dialog has none to give back.
      const back = opener.isConnected ? opener : onThePage(name)?.closest("button");
      back?.focus({ preventScroll: true });
    }

    dialog.setAttribute("aria-label", title);
    dialog.addEventListener("close", close);
    // JupyterLab would take these keys as its own shortcuts.
    dialog.addEventListener("keydown", (event) => event.stopPropagation());
    pane.addEventListener("click", ({ target, clientX, clientY }) =>
      target === image ? zooming.toggle(clientX, clientY) : close(),
    );
    image.addEventListener("load", zooming.refit);
    addEventListener("resize", zooming.refit);
    // It goes outside the view, where no change from Python can touch it.
    document.body.append(dialog);
    dialog.showModal();
    closeButton.focus();
    zooming.refit();
    open = { name, close };
    view.closeViewer = close;
    view.emit("viewer");
  }

  view.when("page:enlarge", show);
  // A pause must be seen at once, and a picture that was taken back must not stay in sight.
  view.when("decorating", () => {
    if (open && (!onThePage(open.name) || view.el.querySelector("[role=alertdialog]")))
      open.close();
  });
  view.signal.addEventListener("abort", () => open?.close());
}
