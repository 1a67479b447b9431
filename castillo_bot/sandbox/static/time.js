// Discord's <t:…> timestamps.

import { el } from "./dom.js";
import { state } from "./state.js";
import { locale } from "./texts.js";

const UNITS = { year: 31536000, month: 2592000, day: 86400, hour: 3600, minute: 60, second: 1 };
const STYLES = {
  t: { timeStyle: "short" },
  T: { timeStyle: "medium" },
  d: { dateStyle: "short" },
  D: { dateStyle: "long" },
  f: { dateStyle: "long", timeStyle: "short" },
  F: { dateStyle: "full", timeStyle: "short" },
};

export const now = () => Date.now() + 1000 * (state.scene?.clock?.ahead ?? 0);

function relative(date) {
  const ahead = (date - now()) / 1000;
  const unit = Object.keys(UNITS).find((name) => Math.abs(ahead) >= UNITS[name]) ?? "second";
  return new Intl.RelativeTimeFormat(locale()).format(Math.round(ahead / UNITS[unit]), unit);
}

export function timestamp(seconds, style = "f") {
  const date = new Date(seconds * 1000);
  const text = style === "R" ? relative(date) : date.toLocaleString(locale(), STYLES[style]);
  // A countdown must not be read aloud every second.
  return el("time", { datetime: date.toISOString(), "data-style": style, "aria-live": "off" }, text);
}

setInterval(() => {
  for (const node of document.querySelectorAll('time[data-style="R"]')) {
    node.firstChild.data = relative(new Date(node.dateTime));
  }
}, 1000);
