// Keeps the open scene in sight on the workshop's map, and leaves the rest of the page where it is.

/** @import { View } from "../types" */

/** @param {View} view */
export function followTheMap(view) {
  let followed = "";

  function follow() {
    const open = view.el.querySelector(".map [aria-current]");
    const map = open?.closest(".map");
    const place = open && map?.clientHeight ? `${open.dataset.key} ${open.offsetTop}` : "";
    if (open && map && place && place !== followed) {
      const above = open.offsetTop - map.scrollTop;
      if (above < 0 || above + open.offsetHeight > map.clientHeight)
        map.scrollTop = open.offsetTop - (map.clientHeight - open.offsetHeight) / 2;
    }
    followed = place;
  }

  view.when("painted", follow);
}
