// The frame of the page: who is playing, which pane shows, and the events from the sandbox.

import { drawClock } from "./clock.js";
import { starters } from "./commands.js";
import { Composer } from "./composer.js";
import { ask, connect } from "./connection.js";
import { el, patchChildren } from "./dom.js";
import { Feed } from "./feed.js";
import { avatar } from "./message.js";
import * as places from "./places.js";
import { me, placeOf, state } from "./state.js";
import { locale, t } from "./texts.js";

const byId = (id) => document.getElementById(id);
const wide = matchMedia("(min-width: 860px)");
const feeds = {
  channel: new Feed(byId("channel"), () => state.place),
  dm: new Feed(byId("dm"), () => me().dm),
};
const composers = { channel: new Composer(byId("channel"), feeds.channel), dm: new Composer(byId("dm"), feeds.dm) };
const eachFeed = (action) => Object.values(feeds).forEach(action);

function onEvent({ type, scene, messages, message }) {
  const marks = places.unreadCount();
  if (type === "closed") state.connected = false;
  if (type === "hello") {
    const asked = Number(new URLSearchParams(location.search).get("player")) - 1;
    Object.assign(state, { connected: true, seat: scene.players[asked] ? asked : 0 });
    state.messages = new Map(messages.map((each) => [each.id, each]));
  }
  if (scene) {
    state.scene = scene;
    if (!placeOf(state.place)) state.place = scene.places[0].id;
    eachFeed((feed) => feed.redraw());
  }
  // An edit to a dismissed message does not bring it back.
  if (message && (type === "post" || state.messages.has(message.id))) {
    if (type === "gone") state.messages.delete(message.id);
    else state.messages.set(message.id, message);
    if (type !== "gone") places.noteUnread(message, type === "post");
    eachFeed((feed) => feed.update(message.id));
  }
  if (type !== "edit" || places.unreadCount() !== marks) drawFrame();
}

function drawFrame() {
  byId("status").textContent = !state.connected ? t("demoOffline") : state.scene.online ? "" : t("botOffline");
  document.body.dataset.ready = state.connected && state.scene.online && state.scene.commands.length > 0;
  if (!state.scene) return;
  const pane = document.body.dataset.pane;
  if (wide.matches || pane === "dm") places.noteRead(me().dm);
  if (wide.matches || pane === "channel") places.noteRead(state.place);
  const here = placeOf(state.place);
  const elsewhere = places.sharedPlaces().filter((place) => place !== here);
  const toggle = (data, pressed, ...face) =>
    el("button", { type: "button", ...data, "aria-pressed": String(pressed) }, face);
  const seatFace = (user) => [avatar(user.id), el("bdi", {}, user.name), places.playerMark(user)];
  const seatButton = (user, seat) => toggle({ "data-player": seat + 1 }, seat === state.seat, seatFace(user));
  const caption = (key) => el("span", { "aria-hidden": "true" }, t(key));
  const starter = ({ label, value }) => el("button", { type: "button", class: "button", "data-starter": value }, label);

  patchChildren(byId("players"), caption("playAs"), state.scene.players.map(seatButton));
  patchChildren(
    byId("tabs"),
    toggle({ "data-tab": "channel" }, pane === "channel", places.placeTitle(here), places.placesMark([here])),
    toggle({ "data-tab": "dm" }, pane === "dm", `@ ${t("dmsShort")}`, places.dmMark(me())),
  );
  patchChildren(byId("starters"), caption("starters"), starters().map(starter));
  patchChildren(byId("places"), places.drawPlaces(), drawClock());
  patchChildren(byId("open-places"), "☰", places.placesMark(elsewhere));
  patchChildren(byId("channel-title"), places.placeTitle(here));
  byId("greeting").hidden = here.kind !== "channel";
  byId("place-note").hidden = here.kind === "channel";
  const notes = here.kind === "group" ? [t("groupNote"), places.whyNoCommands(here.id)] : [t("threadNote")];
  patchChildren(byId("place-note"), notes.map((note) => note && el("p", {}, note)));
  patchChildren(byId("dm-title"), `@ ${t("dms")} · `, el("bdi", {}, me().name));
  patchChildren(byId("dm-note"), t(me().dmsOpen ? "dmsOpen" : "dmsClosed"));
  patchChildren(byId("language"), t("otherLanguage"));
  document.title = `${me().name} · Castillo`;
  translate();
}

function translate() {
  document.documentElement.lang = locale();
  for (const node of document.querySelectorAll("[data-text]")) patchChildren(node, t(node.dataset.text));
  for (const node of document.querySelectorAll("[data-label]")) node.ariaLabel = t(node.dataset.label);
  Object.values(composers).forEach((composer) => composer.translate());
}

function sitAt(seat) {
  state.seat = seat;
  state.failed.clear();
  state.pending.clear();
  history.replaceState(null, "", `?player=${seat + 1}`);
  Object.values(composers).forEach((composer) => composer.reset());
  eachFeed((feed) => feed.redraw());
  eachFeed((feed) => feed.toEnd());
  drawFrame();
}

function showPane(pane) {
  document.body.dataset.pane = pane;
  drawFrame();
}

function goTo(id, message) {
  if (!placeOf(id)) return;
  const pane = placeOf(id).kind === "dm" ? "dm" : "channel";
  if (pane === "channel" && id !== state.place) {
    state.place = id;
    composers.channel.reset();
    feeds.channel.redraw();
  }
  byId("places").togglePopover(false);
  showPane(pane);
  feeds[pane].reveal(message);
}

function changeProfile(changes) {
  const { name, locale, dmsOpen } = me();
  ask("profile", me().dm, { name, locale, dmsOpen, ...changes });
}

const profile = byId("profile");
const { nickname, dmsOpen } = profile.querySelector("form").elements;

function openProfile() {
  nickname.value = me().name;
  dmsOpen.checked = me().dmsOpen;
  byId("own-tab").href = `/?player=${state.seat + 1}`;
  profile.showModal();
}

document.addEventListener("click", (event) => {
  const target = event.target.closest("button, a");
  if (!target || !state.scene) return;
  const { player, tab, place, starter, skip, goChannel, goMessage } = target.dataset;
  if (player) sitAt(player - 1);
  else if (tab) showPane(tab);
  else if (place) goTo(place);
  else if (skip) ask("skip", me().dm, { step: skip });
  else if (starter) {
    const { name, options } = starters().find(({ value }) => String(value) === starter);
    composers.channel.run(name, options);
  } else if (goChannel) {
    event.preventDefault();
    goTo(goChannel, goMessage);
  } else if (target.id === "language") changeProfile({ locale: locale() === "es-ES" ? "en-US" : "es-ES" });
  else if (target.id === "settings") openProfile();
  else if (target.id === "profile-cancel") profile.close();
});

document.addEventListener("keydown", (event) => {
  const typing = event.target.closest("input, select, dialog[open]");
  if (!state.scene || typing || event.ctrlKey || event.metaKey || event.altKey) return;
  if (state.scene.players[event.key - 1]) sitAt(event.key - 1);
  else if (event.key === "/") {
    event.preventDefault();
    const pane = wide.matches ? event.target.closest(".pane")?.id : document.body.dataset.pane;
    composers[pane ?? "channel"].startCommand();
  }
});

profile.addEventListener("submit", () => changeProfile({ name: nickname.value, dmsOpen: dmsOpen.checked }));
wide.addEventListener("change", drawFrame);
setInterval(() => state.scene?.clock && drawFrame(), 20_000);
translate();
connect(onEvent);
