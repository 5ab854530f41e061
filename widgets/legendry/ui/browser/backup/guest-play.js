// On Binder: hear when guests have played at any table, and tell the server once that has been
// copied. Until it is told, it warns them that play is not being kept.
import { keyedSocket } from "../tab/secrets.js";

const REOPEN_MS = 2000;
const MOST_REOPENINGS = 5;

/** `copy` takes a table's id, and resolves to whether this browser now has that table as it stands. */
export function answerForCopies(view, { path, key }, copy) {
  let [socket, reopenings] = [null, 0];
  const [heard, copied] = [new Map(), new Map()];

  function listen() {
    if (socket || !path) return;
    const own = (socket = keyedSocket(path, key));
    own.onmessage = async ({ data }) => {
      const { table, changes } = JSON.parse(data);
      // A socket that reopens is told of every table again, which is nobody's play.
      if (heard.get(table) !== changes) view.emit("guests-played");
      heard.set(table, changes);
      if (copied.get(table) !== changes && !(await copy(table))) return;
      copied.set(table, changes);
      if (own.readyState === WebSocket.OPEN) own.send(data);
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
