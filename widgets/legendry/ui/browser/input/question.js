// A question is held still while it is being answered, and goes with the answer.
import { idOf } from "./drafts.js";

const headingOf = (question) => question.closest(".cue")?.querySelector(".label span");

export function holdTheQuestion(view) {
  const draftUnder = (question) => view.drafts.get(idOf(question.closest("[data-screen]").querySelector(".line textarea")));

  view.on("input", ({ target }) => {
    const question = target.matches(".line textarea") && view.el.querySelector("[data-asks]");
    if (!question) return;
    draftUnder(question).question = target.value ? [question.asks, question.textContent, headingOf(question)?.textContent] : null;
    view.keep();
  });

  view.on("click", ({ target }) => {
    const question = target.closest(".cue [data-action=other_ideas]") && view.el.querySelector("[data-asks]");
    if (question) delete draftUnder(question)?.question;
  });

  view.when("dressing", () => {
    const question = view.el.querySelector("[data-asks]");
    if (!question) return;
    const [asks, words, heading] = draftUnder(question)?.question ?? [question.dataset.asks, question.dataset.words, question.dataset.heading];
    question.asks = asks;
    // These would close the newer question, which is not the one on show.
    const closers = question.parentElement.querySelectorAll("[data-action=Speak], [data-action=PassQuestion]");
    for (const button of closers) button.hidden = asks !== question.dataset.asks;
    if (heading && headingOf(question).textContent !== heading) headingOf(question).textContent = heading;
    if (question.textContent !== words) question.querySelector("span").textContent = words;
  });
}
