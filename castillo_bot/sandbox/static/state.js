// What this tab knows.

export const state = {
  connected: false,
  scene: null,
  seat: 0,
  // The id of the channel, thread or group that the first pane shows.
  place: null,
  // Every message of every player, by id, oldest first.
  messages: new Map(),
  // By message id: the custom_ids of presses awaiting an answer, and whether the last press failed.
  pending: new Map(),
  failed: new Set(),
};

export const me = () => state.scene?.players[state.seat];
export const placeOf = (id) => state.scene.places.find((place) => place.id === id);

export function nameOf(id) {
  return [state.scene.bot, ...state.scene.players].find((user) => user.id === id)?.name;
}
