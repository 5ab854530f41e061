// Tell a screen reader what has happened, once, whichever tab is on.

const LINGER_MS = 4000;

/** `lines` have a `text`, and `card` if the result's own status region says it while in sight. */
export function announce(screen, lines) {
  const cardShows = screen.querySelector("[data-area=play]")?.checkVisibility();
  const text = lines.filter(({ card }) => !(card && cardShows)).map((line) => line.text).join("\n");
  if (!text) return;
  const said = Object.assign(document.createElement("p"), { textContent: text, className: "typed" });
  screen.querySelector("[data-news]")?.append(said);
  setTimeout(() => said.remove(), LINGER_MS);
}
