// One message, laid out as Discord does.

import { commandTitle } from "./commands.js";
import { el } from "./dom.js";
import { link, markdown, placeLink, styled } from "./markdown.js";
import { pings, placeTitle } from "./places.js";
import { me, nameOf, placeOf, state } from "./state.js";
import { t } from "./texts.js";
import { timestamp } from "./time.js";

const SELECT = 3;
const BUTTON_STYLES = { 1: "primary", 2: "secondary", 3: "success", 4: "danger", 5: "secondary link" };

export function avatar(id) {
  const seat = state.scene.players.findIndex((player) => player.id === id);
  if (seat < 0) return el("img", { class: "avatar", src: "/static/icon.svg", alt: "" });
  const initial = /[\p{L}\p{N}]/u.exec(nameOf(id))?.[0].toUpperCase() ?? "?";
  return el("span", { class: `avatar seat-${seat}`, "aria-hidden": "true" }, initial);
}

export function drawMessage(message) {
  const pinged = pings(message, me());
  // A thread made on a message has that message's id.
  const thread = placeOf(message.id);
  const shown = message.embeds.flatMap((embed) => [embed.image?.url, embed.thumbnail?.url]);
  const loose = message.attachments.filter((file) => !shown.includes(`attachment://${file.filename}`));
  const attributes = {
    class: ["message", message.onlyFor && "private", pinged && "pinged"].filter(Boolean).join(" "),
    "data-id": message.id,
    tabindex: -1,
  };
  // Every part is always there, even if empty, so that a redraw leaves the buttons where they are.
  return el(
    "article",
    attributes,
    el("div", { class: "invoked" }, message.invoked && invocation(message.invoked)),
    avatar(message.author),
    heading(message),
    el("div", { class: "content markdown" }, message.loading ? thinking(message) : markdown(message.content)),
    el("div", { class: "embeds" }, message.embeds.map((embed) => drawEmbed(embed, message))),
    el("div", { class: "files" }, loose.map(drawFile)),
    el("div", { class: "rows" }, message.rows.map((row) => drawRow(row, message))),
    el("div", { class: "its-thread" }, thread && placeLink(thread.id, null, {}, placeTitle(thread), " ›")),
    el("div", { class: "failure", role: "alert" }, state.failed.has(message.id) && `⚠ ${t("failed")}`),
    el("div", { class: "only-you" }, message.onlyFor && onlyYou()),
  );
}

const invocation = ({ by, name }) => [
  el("bdi", {}, nameOf(by)),
  ` ${t("used")} `,
  el("span", { class: "mention" }, commandTitle(name)),
];
const thinking = (message) => el("p", { class: "thinking" }, `${nameOf(message.author)} ${t("thinking")}`);
const onlyYou = () => [`${t("onlyYou")} · `, el("button", { type: "button", "data-dismiss": true }, t("dismiss"))];

function heading(message) {
  return el(
    "header",
    {},
    el("bdi", { class: "author" }, nameOf(message.author)),
    message.author === state.scene.bot.id && el("span", { class: "app" }, "APP"),
    timestamp(message.time, "t"),
    message.edited && el("span", {}, t("edited")),
  );
}

function drawEmbed(embed, message) {
  const picture = (key) => {
    const file = message.attachments.find(({ filename }) => embed[key]?.url === `attachment://${filename}`);
    return file && el("img", { class: key, src: file.url, alt: file.description ?? file.filename });
  };
  const title = embed.title && (embed.url ? link(embed.url, {}, styled(embed.title)) : styled(embed.title));
  const node = el(
    "div",
    { class: "embed" },
    el(
      "div",
      { class: "embed-text" },
      embed.author && el("div", { class: "embed-author" }, embed.author.name),
      title && el("div", { class: "embed-title" }, title),
      embed.description && el("div", { class: "embed-description markdown" }, markdown(embed.description)),
      embed.fields?.length && el("div", { class: "fields" }, embed.fields.map(drawField)),
    ),
    picture("thumbnail"),
    picture("image"),
    embed.footer && el("div", { class: "embed-footer" }, embed.footer.text),
  );
  if (embed.color) node.style.borderLeftColor = `#${embed.color.toString(16).padStart(6, "0")}`;
  return node;
}

function drawField(field) {
  return el(
    "div",
    { class: field.inline ? "field inline" : "field" },
    el("div", { class: "field-name" }, styled(field.name)),
    el("div", { class: "field-value markdown" }, markdown(field.value)),
  );
}

function drawFile(file) {
  if (file.picture) {
    const [width, height] = file.picture;
    const image = el("img", { class: "image", src: file.url, width, alt: file.description ?? file.filename });
    // It keeps its size even if an edit has already taken the file away.
    image.style.aspectRatio = `${width} / ${height}`;
    return image;
  }
  const size = file.size < 1024 ? `${file.size} B` : `${(file.size / 1024).toFixed(1)} KB`;
  const name = el("a", { href: file.url, download: file.filename }, file.filename);
  return el("div", { class: "file" }, el("span", { "aria-hidden": "true" }, "📄"), name, el("small", {}, size));
}

export const face = ({ emoji, label }) => [
  emoji && el("span", { class: "emoji" }, emoji.id ? `:${emoji.name}:` : emoji.name),
  emoji && label && " ",
  label && el("span", { class: "label" }, label),
];

const drawRow = (row, message) => el("div", { class: "row" }, row.map((part) => drawControl(part, message)));

function drawControl(control, message) {
  const look = `button ${BUTTON_STYLES[control.style]}`;
  if (control.url && !control.disabled) return link(control.url, { class: look }, face(control));
  const attributes = {
    type: "button",
    "data-custom-id": control.custom_id,
    // A truly disabled button would drop the keyboard's focus in the middle of a game.
    "aria-disabled": control.disabled && "true",
    tabindex: control.disabled && -1,
    "aria-busy": state.pending.get(message.id)?.has(control.custom_id) && "true",
  };
  if (control.type !== SELECT) return el("button", { ...attributes, class: look }, face(control));
  const chosen = control.options.filter((option) => option.default).map(face);
  const shown = chosen.length ? chosen : el("span", { class: "label" }, control.placeholder ?? t("choose"));
  return el("button", { ...attributes, class: "select", "aria-haspopup": "listbox" }, shown);
}
