// What this tab knows.

export const state = {
  connected: false,
  scene: null,
  seat: 0,
  // Every message of every player, by id, oldest first.
  messages: new Map(),
  // Ids of the DM channels with changes that this tab has not shown.
  unread: new Set(),
  // By message id: the custom_ids of presses awaiting an answer, and whether the last press failed.
  pending: new Map(),
  failed: new Set(),
};

export const me = () => state.scene?.players[state.seat];

export function nameOf(id) {
  return [state.scene.bot, ...state.scene.players].find((user) => user.id === id)?.name;
}
