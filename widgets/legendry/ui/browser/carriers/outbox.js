// Taps wait here until they are answered, and are sent again meanwhile.
import { newId } from "../dom.js";

const RESEND_MS = 2000;
const PATIENCE_MS = 30_000;

export function openOutbox(view, line) {
  const waiting = new Map();
  const questions = new Map();
  let cutOff = false;

  /** Resolves to whether it was done. `typed` is what the drafts need to know when it is answered. */
  function post(tap, typed = {}) {
    return new Promise((resolve) => {
      const whole = { id: newId(), ...tap };
      waiting.set(whole.id, { tap: whole, typed, resolve, at: Date.now() });
      if (cutOff) queueMicrotask(handBack);
      else if (view.greeted) line.send(whole);
      view.el.toggleAttribute("data-busy", true);
      view.emit("posted");
      view.keep();
    });
  }

  /** The page's own question. Resolves to `{bytes, type}`; rejects with the answer, if there was one. */
  function ask(action, args, { screen = "", bytes } = {}) {
    return new Promise((resolve, reject) => {
      const id = newId();
      const timer = setTimeout(() => hear({ id }), PATIENCE_MS);
      questions.set(id, { resolve, reject, timer, send: () => line.send({ id, screen, action, args, asks: true }, bytes) });
      if (view.greeted) questions.get(id).send();
    });
  }

  /** Returns the tap that it answers, if that is one of ours. */
  function hear(answer, bytes) {
    const { id } = answer;
    const [question, asked] = [questions.get(id), waiting.get(id)];
    questions.delete(id);
    waiting.delete(id);
    view.el.toggleAttribute("data-busy", waiting.size > 0);
    clearTimeout(question?.timer);
    if (answer.done) question?.resolve({ bytes, type: answer.type });
    else question?.reject(answer);
    return asked;
  }

  /** Refuse each waiting control's tap, which puts its words back. A field that saves by itself waits on. */
  function handBack() {
    for (const [id, { typed }] of [...waiting]) if (typed.cleared) view.hear({ answer: { id, done: false } });
  }

  // A server that is thrown away may never answer, so nothing is left looking as if it had been sent.
  view.when("cut-off", (on) => {
    cutOff = on;
    if (on) handBack();
  });

  function resend() {
    for (const { tap } of waiting.values()) line.send(tap);
  }

  const timer = setInterval(() => {
    if (![...waiting.values()].some(({ at }) => Date.now() - at > RESEND_MS)) return;
    view.emit("unanswered");
    if (view.greeted && line.mayDrop) resend();
  }, RESEND_MS / 2);
  view.signal.addEventListener("abort", () => clearInterval(timer));

  function flush() {
    resend();
    for (const question of questions.values()) question.send();
  }

  const unanswered = () => [...waiting.values()].map(({ tap, typed }) => [tap, typed]);
  return { post, ask, hear, flush, unanswered };
}
