// The demo's own time, and the buttons that move it on.

import { el } from "./dom.js";
import { state } from "./state.js";
import { locale, t } from "./texts.js";
import { now } from "./time.js";

const STEPS = { minutes: "skipMinutes", hour: "skipHour", tomorrow: "skipToTomorrow" };

export function drawClock() {
  const { clock } = state.scene;
  if (!clock) return [];
  const format = { weekday: "long", day: "numeric", month: "short", hour: "2-digit", minute: "2-digit" };
  const time = new Date(now()).toLocaleString(locale(), { ...format, timeZone: clock.zone });
  return [
    el("h2", {}, `${t("clock")} · ${clock.zone.split("/").at(-1)}`),
    el("p", { id: "clock" }, time),
    Object.entries(STEPS).map(([step, label]) => el("button", { type: "button", "data-skip": step }, `⏩ ${t(label)}`)),
  ];
}
