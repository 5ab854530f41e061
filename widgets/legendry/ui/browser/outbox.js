// Taps wait here until the kernel answers them: sent again meanwhile, and kept across a reload.

const RESEND_MS = 2000;

export const newId = () => crypto.getRandomValues(new Uint32Array(4)).join("-");

/** Storage may be blocked or full. Taps are then still sent again, but not after a reload. */
function stored(key, taps) {
  try {
    if (!taps) return JSON.parse(sessionStorage.getItem(key) ?? "[]");
    if (taps.length) sessionStorage.setItem(key, JSON.stringify(taps));
    else sessionStorage.removeItem(key);
  } catch {}
  return [];
}

export function openOutbox(model, name, signal, onAnswer) {
  const waiting = new Map();
  const key = `legendry:${location.pathname}:${name}`;
  const keep = () => name && stored(key, [...waiting.values()].map(({ tap }) => tap));

  function post(tap) {
    return new Promise((resolve) => {
      waiting.set(tap.id, { tap, resolve, sent: Date.now() });
      keep();
      model.send(tap);
    });
  }

  model.on("change:answer", () => {
    const answer = model.get("answer");
    const asked = waiting.get(answer.id);
    if (!asked) return;
    waiting.delete(answer.id);
    keep();
    document.dispatchEvent(new Event("legendry:answered"));
    onAnswer(answer);
    asked.resolve(answer.done);
  });

  const timer = setInterval(() => {
    if (![...waiting.values()].some(({ sent }) => Date.now() - sent > RESEND_MS)) return;
    document.dispatchEvent(new Event("legendry:unanswered"));
    for (const { tap } of waiting.values()) model.send(tap);
  }, RESEND_MS / 2);
  signal.addEventListener("abort", () => clearInterval(timer));
  document.addEventListener("legendry:reconnected", () => model.send("repaint"), { signal });

  if (name) for (const tap of stored(key)) post({ ...tap, late: true });
  return (action, args) => post({ id: newId(), action, args });
}
