// While someone types an answer, the question on show stays the same, and it is sent with the
// answer.
import { required } from "../dom.js";
import { idOf } from "./drafts.js";

/** @import { Args, Field, View } from "../types" */

/** @type {WeakMap<Element, string | undefined>} The `data-asks` of the question that each element shows. */
const shownAsks = new WeakMap();

/**
 * The arguments that say which question an answer is to.
 * @param {Element} question
 * @returns {Args}
 */
export const argsOfQuestion = (question) => JSON.parse(required(shownAsks.get(question)));

/** @param {Element} question */
const headingOf = (question) => question.closest(".cue")?.querySelector(".label span");

/** @param {View} view */
export function holdTheQuestion(view) {
  /** @param {Element} question */
  const draftUnder = (question) =>
    view.drafts.get(
      idOf(
        /** @type {Field} */ (question.closest("[data-screen]")?.querySelector(".line textarea")),
      ),
    );

  view.on("input", ({ target }) => {
    const question = target.matches(".line textarea") && view.el.querySelector("[data-asks]");
    if (!question) return;
    required(draftUnder(question)).question = target.value
      ? [shownAsks.get(question), question.textContent, headingOf(question)?.textContent]
      : null;
    view.saveSession();
  });

  view.on("click", ({ target }) => {
    const question =
      target.closest(".cue [data-action=other_ideas]") && view.el.querySelector("[data-asks]");
    if (question) delete draftUnder(question)?.question;
  });

  view.when("decorating", () => {
    const question = view.el.querySelector("[data-asks]");
    if (!question) return;
    const [asks, words, heading] = draftUnder(question)?.question ?? [
      question.dataset.asks,
      question.dataset.words,
      question.dataset.heading,
    ];
    shownAsks.set(question, asks);
    // These would close the newer question, which is not the one on show.
    const closers = required(question.parentElement).querySelectorAll(
      "[data-action=Speak], [data-action=PassQuestion]",
    );
    for (const button of closers) button.hidden = asks !== question.dataset.asks;
    const label = headingOf(question);
    if (heading && label && label.textContent !== heading) label.textContent = heading;
    if (question.textContent !== words)
      required(question.querySelector("span")).textContent = words ?? "";
  });
}
