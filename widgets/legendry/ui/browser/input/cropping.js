// Drag a portrait inside its frame, which is marked `data-crops` with the action that saves the crop.
import { argsOf, required } from "../dom.js";

/** @import { View } from "../types" */

/**
 * The crop along one side after a drag, as a percentage.
 * @param {number} from
 * @param {number} moved How far the pointer has gone, in pixels.
 * @param {number} hidden How much of the picture is outside the frame, in pixels.
 */
const draggedTo = (from, moved, hidden) =>
  hidden < 1 ? from : Math.round(Math.min(100, Math.max(0, from - (100 * moved) / hidden)));

/** @param {View} view */
export function dragCrops(view) {
  /** @type {{frame: HTMLElement, image: HTMLImageElement, start: PointerEvent, from: number[], crop: number[]} | null} */
  let drag = null;

  /**
   * @param {HTMLImageElement} image
   * @param {number[]} crop
   */
  const place = (image, [across, down]) => (image.style.objectPosition = `${across}% ${down}%`);

  view.on("pointerdown", (start) => {
    const frame = start.target.closest("[data-crops]");
    const image = frame?.querySelector("img");
    if (!(frame && image?.naturalWidth) || start.button || !start.isPrimary) return;
    const from = image.style.objectPosition.split(" ").map(Number.parseFloat);
    drag = { frame, image, start, from, crop: from };
    frame.setPointerCapture(start.pointerId);
  });

  view.on("pointermove", ({ pointerId, clientX, clientY }) => {
    if (pointerId !== drag?.start.pointerId) return;
    const { image, start, from } = drag;
    const { naturalWidth, naturalHeight, offsetWidth: side } = image;
    const scale = side / Math.min(naturalWidth, naturalHeight);
    drag.crop = [
      draggedTo(from[0], clientX - start.clientX, naturalWidth * scale - side),
      draggedTo(from[1], clientY - start.clientY, naturalHeight * scale - side),
    ];
    place(image, drag.crop);
  });

  view.on("pointerup", async ({ pointerId }) => {
    if (pointerId !== drag?.start.pointerId) return;
    const { frame, image, from, crop } = drag;
    drag = null;
    if (String(crop) === String(from)) return;
    const [screen, action] = [view.screenOf(frame), required(frame.dataset.crops)];
    const saved = await view.tap({ screen, action, args: { ...argsOf(frame), crop } });
    if (!saved) place(image, from);
  });

  view.on("pointercancel", () => {
    if (drag) place(drag.image, drag.from);
    drag = null;
  });

  view.when("decorating", () => drag && place(drag.image, drag.crop));
}
