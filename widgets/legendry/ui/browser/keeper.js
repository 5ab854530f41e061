// On Binder: hear when guests have played, and tell the server once that has been copied. Until it
// is told, it warns them that play is not being kept.

const REOPEN_MS = 2000;
const MOST_REOPENINGS = 5;

/** `copy` resolves to whether this browser now has the table as it stands. */
export function answerForCopies(view, copy) {
  let [socket, reopenings] = [null, 0];

  function listen() {
    const path = view.facts.copy?.waking;
    if (socket || !path) return;
    const own = (socket = new WebSocket(location.origin.replace(/^http/, "ws") + path));
    own.onmessage = async ({ data: count }) => {
      view.emit("guests-played");
      if ((await copy()) && own.readyState === WebSocket.OPEN) own.send(count);
    };
    own.onclose = () => {
      socket = null;
      if (++reopenings <= MOST_REOPENINGS) setTimeout(listen, REOPEN_MS); // More would be a heartbeat.
    };
  }

  view.when("stirred", () => {
    reopenings = 0;
    listen();
  });
  listen();
}
