// The list of places, and what each player has not read in them.

import { el } from "./dom.js";
import { me, nameOf, placeOf, state } from "./state.js";
import { t } from "./texts.js";

const SIGNS = { channel: "#", thread: "🧵", group: "👥", dm: "@" };
// By player and place, where there is anything unread: how many of those messages ping the player.
const unread = new Map();
const key = (player, placeId) => `${player.id} ${placeId}`;

export const placeSign = (place) => SIGNS[place?.kind ?? "channel"];
export const placeName = (place) => (!place ? t("unknown") : place.kind === "dm" ? t("dms") : place.name);
export const placeTitle = (place) => [`${placeSign(place)} `, el("bdi", {}, placeName(place))];
export const sharedPlaces = () => state.scene.places.filter((place) => place.kind !== "dm");

// Every player has every role.
export const pings = (message, player) => message.pinged.some((target) => target === player.id || target[0] === "@");

// An edit counts only in a DM, where it is how a turn arrives.
export function noteUnread(message, isNew) {
  for (const player of state.scene.players) {
    const hidden = message.author === player.id || ![null, player.id].includes(message.onlyFor);
    if (hidden || !(isNew || message.channel === player.dm)) continue;
    const where = key(player, message.channel);
    unread.set(where, (unread.get(where) ?? 0) + (isNew && pings(message, player)));
  }
}

export const unreadCount = () => unread.size;
export const noteRead = (placeId) => unread.delete(key(me(), placeId));

const sign = (look, label, text) => el("span", { class: look, role: "img", "aria-label": t(label) }, text);
export const dmMark = (player) => unread.has(key(player, player.dm)) && sign("unread", "unread");

export function placesMark(places) {
  const counts = places.map((place) => unread.get(key(me(), place.id))).filter((count) => count !== undefined);
  const total = counts.reduce((sum, count) => sum + count, 0);
  return total ? sign("pings", "pinged", String(total)) : counts.length > 0 && sign("news", "news");
}

// Whether something calls for this player: a direct message, or a ping anywhere.
export function playerMark(player) {
  const pinged = sharedPlaces().some((place) => unread.get(key(player, place.id)));
  return dmMark(player) || (pinged && sign("unread", "pinged"));
}

export function drawPlaces() {
  const entry = (place) =>
    el(
      "button",
      { type: "button", class: place.kind, "data-place": place.id, "aria-current": place.id === state.place && "true" },
      placeTitle(place),
      placesMark([place]),
    );
  const section = (caption, places) => places.length > 0 && [el("h2", {}, t(caption)), places.map(entry)];
  return [
    section("server", sharedPlaces().filter((place) => place.kind !== "group")),
    section("withoutBot", sharedPlaces().filter((place) => place.kind === "group")),
  ];
}

// Empty if the player has commands there, or nobody has.
export function whyNoCommands(placeId) {
  const { commands } = placeOf(placeId);
  const able = Object.keys(commands).filter((player) => commands[player].length);
  return able.length && !able.includes(me().id) ? `${t("notInstalled")} ${able.map(nameOf).join(", ")}.` : "";
}
