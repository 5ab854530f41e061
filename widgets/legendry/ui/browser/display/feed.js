// The feed follows the story. Whoever has scrolled back is offered one tap to the latest line.

const NEARLY_THERE_PX = 8;

export function followTheStory(view) {
  const feed = () => view.el.querySelector("[role=log]");
  // It is laid out from the bottom, so zero is the latest line.
  const isBehind = () => feed()?.scrollTop < -NEARLY_THERE_PX;
  const toTheLatest = () => feed()?.scrollTo(0, 0);
  let behind = false;

  function look() {
    behind = isBehind();
    view.state("behind-the-story", behind);
  }

  view.el.addEventListener("scroll", ({ target }) => target === feed() && look(), { capture: true, signal: view.signal });
  view.when("facts", ({ before }) => view.facts.call && !before.call && toTheLatest());
  view.when("painted", () => behind && requestAnimationFrame(look));
  view.when("page:latest", toTheLatest);
  view.when("done", ({ action }) => ["say_it", "roll", "Correct", "show_latest"].includes(action) && toTheLatest());
}
