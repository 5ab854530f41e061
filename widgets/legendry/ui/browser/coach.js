import { bridge } from "./bridge.js";
import { keepPointing } from "./pointing.js";

function coach(view) {
  bridge(view);
  keepPointing(view.el, view.signal);
}

export default { render: coach };
