// Taps wait here until they are answered, and are sent again if they may have been lost.
import { newId } from "../dom.js";

/** @import { Answer, Args, Connection, Tap, TapDrafts, View } from "../types" */

/** @typedef {{bytes?: BufferSource, type?: string}} Reply */

const RESEND_MS = 2000;
const PATIENCE_MS = 30_000;

/**
 * @param {View} view
 * @param {Connection} connection
 */
export function openOutbox(view, connection) {
  /** @type {Map<string, {tap: Tap, typed: TapDrafts, resolve: (done: boolean) => void, at: number}>} */
  const waiting = new Map();
  /** @type {Map<string, {resolve: (reply: Reply) => void, reject: (answer: Answer) => void, timer: number, send: () => void}>} */
  const questions = new Map();
  let cutOff = false;

  /**
   * Send a tap. Resolves to whether it was accepted.
   * @param {Tap} tap
   * @param {TapDrafts} typed
   * @returns {Promise<boolean>}
   */
  function post(tap, typed = {}) {
    return new Promise((resolve) => {
      const whole = { id: newId(), ...tap };
      waiting.set(whole.id, { tap: whole, typed, resolve, at: Date.now() });
      if (cutOff) queueMicrotask(handBack);
      else if (view.greeted) connection.send(whole);
      view.el.toggleAttribute("data-busy", true);
      view.emit("posted");
      view.saveSession();
    });
  }

  /**
   * Ask Python for something that changes no screen, such as a picture. Rejects with the answer if
   * it is refused or takes too long.
   * @param {string} action
   * @param {Args} args
   * @param {{screen?: string, bytes?: ArrayBuffer}} options
   * @returns {Promise<Reply>}
   */
  function ask(action, args, { screen = "", bytes } = {}) {
    return new Promise((resolve, reject) => {
      const id = newId();
      const timer = setTimeout(() => receive({ id }), PATIENCE_MS);
      questions.set(id, {
        resolve,
        reject,
        timer,
        send: () => connection.send({ id, screen, action, args, asks: true }, bytes),
      });
      if (view.greeted) questions.get(id)?.send();
    });
  }

  /**
   * Take in an answer. Returns the waiting tap that it answers, if there is one.
   * @param {Answer} answer
   * @param {BufferSource} [bytes]
   */
  function receive(answer, bytes) {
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

  /**
   * Refuse each waiting tap of a control, which puts its words back. Those of fields that save by
   * themselves go on waiting.
   */
  function handBack() {
    for (const [id, { typed }] of [...waiting])
      if (typed.cleared) view.receive({ answer: { id, done: false } });
  }

  // A Binder server may have gone for good, so nothing must be left looking as if it had been sent.
  view.when("cut-off", (on) => {
    cutOff = on;
    if (on) handBack();
  });

  function resend() {
    for (const { tap } of waiting.values()) connection.send(tap);
  }

  const timer = setInterval(() => {
    if (![...waiting.values()].some(({ at }) => Date.now() - at > RESEND_MS)) return;
    view.emit("unanswered");
    if (view.greeted && connection.mayDrop) resend();
  }, RESEND_MS / 2);
  view.signal.addEventListener("abort", () => clearInterval(timer));

  function flush() {
    resend();
    for (const question of questions.values()) question.send();
  }

  /** @returns {[Tap, TapDrafts][]} */
  const unanswered = () => [...waiting.values()].map(({ tap, typed }) => [tap, typed]);
  return { post, ask, receive, flush, unanswered };
}
