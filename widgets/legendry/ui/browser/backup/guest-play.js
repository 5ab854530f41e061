// On Binder: hear when guests have played at any table, and tell the server once that has been
// backed up. Until it is told, it warns them that their play is not being kept.
import { keyedSocket } from "../tab/secrets.js";

/** @import { GuestPlaySocket, View } from "../types" */

const REOPEN_MS = 2000;
const MOST_REOPENINGS = 5;

/**
 * Back up each table that the server names, and confirm it.
 * @param {View} view
 * @param {GuestPlaySocket} socket
 * @param {(table: string) => Promise<unknown>} backUp Resolves to whether the table is now backed up.
 */
export function followGuestPlay(view, { path, key }, backUp) {
  let [listening, reopenings] = [false, 0];
  const [heard, backedUp] = [new Map(), new Map()];

  function listen() {
    if (listening || !path) return;
    const socket = keyedSocket(path, key);
    listening = true;
    socket.onmessage = async ({ data }) => {
      const { table, changes } = JSON.parse(data);
      // A socket that reopens is told of every table again, though nobody has played.
      if (heard.get(table) !== changes) view.emit("guests-played");
      heard.set(table, changes);
      if (backedUp.get(table) !== changes && !(await backUp(table))) return;
      backedUp.set(table, changes);
      if (socket.readyState === WebSocket.OPEN) socket.send(data);
    };
    socket.onclose = () => {
      listening = false;
      // Trying for ever would keep an idle Binder server alive.
      if (++reopenings <= MOST_REOPENINGS) setTimeout(listen, REOPEN_MS);
    };
  }

  view.when("active", () => {
    reopenings = 0;
    listen();
  });
  listen();
}
