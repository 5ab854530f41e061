import { bridge } from "./bridge.js";

export default { render: (view) => void bridge(view) };
