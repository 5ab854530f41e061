// Keeps the feed at its latest line. Whoever has scrolled back is offered one tap to return there.

/** @import { View } from "../types" */

const NEARLY_THERE_PX = 8;

/** @param {View} view */
export function followTheStory(view) {
  const feed = () => view.el.querySelector("[role=log]");
  // It is laid out from the bottom, so zero is the latest line.
  const isBehind = () => (feed()?.scrollTop ?? 0) < -NEARLY_THERE_PX;
  const toTheLatest = () => feed()?.scrollTo(0, 0);
  let behind = false;

  function update() {
    behind = isBehind();
    view.state("behind-the-story", behind);
  }

  view.el.addEventListener("scroll", ({ target }) => target === feed() && update(), {
    capture: true,
    signal: view.signal,
  });
  view.when("facts", ({ before }) => view.facts.call && !before.call && toTheLatest());
  view.when("painted", () => behind && requestAnimationFrame(update));
  view.when("page:latest", toTheLatest);
  view.when(
    "done",
    ({ action }) => ["say_it", "roll", "Correct", "show_latest"].includes(action) && toTheLatest(),
  );
}
