// The websocket to the sandbox. It reconnects by itself.

import { me } from "./state.js";

const LOST = { failed: true, choices: [] };
const awaited = new Map();
let socket;
let lastId = 0;

export function connect(onEvent) {
  socket = new WebSocket(`ws://${location.host}/live`);
  socket.onmessage = ({ data }) => {
    const event = JSON.parse(data);
    if (event.type !== "reply") return onEvent(event);
    awaited.get(event.id)?.(event);
    awaited.delete(event.id);
  };
  socket.onclose = () => {
    awaited.forEach((resolve) => resolve(LOST));
    awaited.clear();
    onEvent({ type: "closed" });
    setTimeout(() => connect(onEvent), 1500);
  };
}

// Does something as the current player. Resolves to {failed, error, choices}.
export function ask(action, channel, details) {
  if (socket.readyState !== WebSocket.OPEN) return Promise.resolve(LOST);
  const id = ++lastId;
  socket.send(JSON.stringify({ id, do: action, player: me().id, channel, ...details }));
  return new Promise((resolve) => awaited.set(id, resolve));
}
