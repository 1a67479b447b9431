// Discord's markdown, to elements.

import { el } from "./dom.js";
import { placeName, placeSign } from "./places.js";
import { nameOf, placeOf, state } from "./state.js";
import { t } from "./texts.js";
import { timestamp } from "./time.js";

const DISCORD_LINK = /^https:\/\/discord\.com\/channels\/(?:\d+|@me)\/(\d+)(?:\/(\d+))?$/;

export function placeLink(channel, message, attributes, ...children) {
  const target = { href: `#${message ?? channel}`, "data-go-channel": channel, "data-go-message": message };
  return el("a", { ...attributes, ...target }, children);
}

// A link into Discord is followed within the page.
export function link(url, attributes, ...children) {
  const [, channel, message] = DISCORD_LINK.exec(url) ?? [];
  if (channel) return placeLink(channel, message, attributes, children);
  const href = /^https?:\/\//.test(url) && url;
  return el("a", { ...attributes, href, target: "_blank", rel: "noopener noreferrer" }, children);
}

const mention = (sign, name) => el("span", { class: "mention" }, sign, el("bdi", {}, name ?? t("unknown")));
const roleName = (id) => state.scene.roles.find((role) => role.id === id)?.name;
const wrap = (tag, attributes) => (match, rules) => el(tag, attributes, inline(match[1], rules));

function placeMention(id, message) {
  const name = [placeSign(placeOf(id)), el("bdi", {}, placeName(placeOf(id))), message && " › 💬"];
  return placeLink(id, message, { class: "mention" }, name);
}

function bareLink(url) {
  const [, channel, message] = DISCORD_LINK.exec(url) ?? [];
  return channel ? placeMention(channel, message) : link(url, {}, url);
}

// All that works in an embed's title and field names.
const STYLING = [
  [/\\([^0-9A-Za-z\s])/uy, (match) => match[1]],
  [/(``?)(?!`)(.*?[^`])\1(?!`)/sy, (match) => el("code", {}, match[2])],
  [/\*\*((?:\\.|[^\\])+?)\*\*(?!\*)/sy, wrap("strong")],
  [/__((?:\\.|[^\\])+?)__(?!_)/sy, wrap("u")],
  [/\*(?=\S)((?:\*\*|\\.|[^*\\])+?)(?<=\S)\*(?!\*)/sy, wrap("em")],
  [/\b_((?:__|\\.|[^_\\])+?)_\b/sy, wrap("em")],
  [/~~((?:\\.|[^\\])+?)~~/sy, wrap("s")],
  [/\|\|((?:\\.|[^\\])+?)\|\|/sy, wrap("span", { class: "spoiler", tabindex: 0 })],
  [/<t:(-?\d{1,12})(?::([tTdDfFR]))?>/y, (match) => timestamp(Number(match[1]), match[2])],
];

const EVERYTHING = [
  ...STYLING,
  [/<@!?(\d+)>/y, (match) => mention("@", nameOf(match[1]))],
  [/<@&(\d+)>/y, (match) => mention("@", roleName(match[1]))],
  [/<#(\d+)>/y, (match) => placeMention(match[1])],
  [/<\/([-_\p{L}\p{N} ]+):\d+>/uy, (match) => mention("/", match[1])],
  [/@(everyone|here)/y, (match) => mention("@", match[1])],
  [/\[((?:\\.|[^\]\\])+)\]\(<?(https?:\/\/[^\s)>]+)>?\)/y, (match) => link(match[2], {}, inline(match[1], STYLING))],
  [/<(https?:\/\/[^\s>]+)>/y, (match) => bareLink(match[1])],
  [/https?:\/\/[^\s<]+[^\s<.,:;"')\]]/y, (match) => bareLink(match[0])],
];

function inline(text, rules) {
  const parts = [];
  for (let at = 0; at < text.length; ) {
    let [part, length] = [text[at], 1];
    for (const [pattern, build] of rules) {
      pattern.lastIndex = at;
      const match = pattern.exec(text);
      if (!match) continue;
      [part, length] = [build(match, rules), match[0].length];
      break;
    }
    if (typeof part === "string" && typeof parts.at(-1) === "string") parts[parts.length - 1] += part;
    else parts.push(part);
    at += length;
  }
  return parts;
}

export const styled = (text) => inline(text, STYLING);

function list(text) {
  const lines = text.trimEnd().split("\n");
  const items = lines.map((line) => {
    const [, indent, rest] = /^( *)\S+ +(.*)/s.exec(line);
    return el("li", { class: indent ? "nested" : null }, inline(rest, EVERYTHING));
  });
  const start = /^ *(\d+)/.exec(text)?.[1];
  return el(start ? "ol" : "ul", { start }, items);
}

const quote = (text) => el("blockquote", {}, blocks(text, BLOCKS.slice(2)));

// Each is tried at the start of a line. Quotes come first, as they do not nest.
const BLOCKS = [
  [/>>> (.*)/sy, (match) => quote(match[1])],
  [/(?:> [^\n]*\n?)+/y, (match) => quote(match[0].replace(/^> /gm, ""))],
  [/```(?:[\w+-]*\n)?(.+?)\n?```\n?/sy, (match) => el("pre", {}, match[1])],
  [/(#{1,3}) +(\S[^\n]*)\n?/y, (match) => el("p", { class: `h${match[1].length}` }, inline(match[2], EVERYTHING))],
  [/-# +(\S[^\n]*)\n?/y, (match) => el("p", { class: "subtext" }, inline(match[1], EVERYTHING))],
  [/(?: *[-*] +\S[^\n]*\n?)+|(?: *\d{1,9}\. +\S[^\n]*\n?)+/y, (match) => list(match[0])],
];

function blocks(text, rules) {
  const parts = [];
  let plain = "";
  const flush = () => {
    if (plain) parts.push(el("p", {}, inline(plain, EVERYTHING)));
    plain = "";
  };
  for (let at = 0; at < text.length; ) {
    const matches = rules.map(([pattern]) => ((pattern.lastIndex = at), pattern.exec(text)));
    const found = matches.findIndex(Boolean);
    if (found >= 0) {
      flush();
      parts.push(rules[found][1](matches[found]));
      at += matches[found][0].length;
    } else {
      const end = text.indexOf("\n", at) + 1 || text.length;
      plain += text.slice(at, end);
      at = end;
    }
  }
  flush();
  return parts;
}

export const markdown = (text) => blocks(text.trim(), BLOCKS);
