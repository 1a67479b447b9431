// The options of a select: under it on a wide screen, and a sheet on a phone.

import { el } from "./dom.js";
import { face } from "./message.js";
import { t } from "./texts.js";

const dialog = document.getElementById("menu");
const options = () => [...dialog.querySelectorAll("[role=option]")];
const selected = () => options().filter((option) => option.ariaSelected === "true");

export function openMenu(select, anchor, onChoice) {
  const [least, most] = [select.min_values ?? 1, select.max_values ?? 1];
  const title = select.placeholder ?? t("choose");
  const confirm = el("button", { type: "button", class: "button primary" }, t("confirm"));
  const check = () => (confirm.disabled = selected().length < least || selected().length > most);
  const finish = (chosen) => {
    dialog.close();
    onChoice(chosen.map((option) => option.value));
  };
  const list = { role: "listbox", "aria-label": title, "aria-multiselectable": most > 1 && "true" };
  dialog.ariaLabel = title;
  dialog.replaceChildren(el("h2", {}, title), el("div", list, select.options.map(drawOption)), most > 1 ? confirm : "");
  dialog.onclick = ({ target }) => {
    const option = target.closest("[role=option]");
    if (target === dialog) dialog.close();
    else if (target === confirm) finish(selected());
    else if (option && most === 1) finish([option]);
    else if (option) option.ariaSelected = String(option.ariaSelected !== "true");
    check();
  };
  check();
  dialog.showModal();
  const box = anchor.getBoundingClientRect();
  dialog.style.setProperty("--left", `${box.left}px`);
  dialog.style.setProperty("--width", `${box.width}px`);
  const fitsBelow = box.bottom + dialog.offsetHeight + 8 < innerHeight;
  dialog.style.setProperty("--top", `${fitsBelow ? box.bottom + 4 : Math.max(8, box.top - dialog.offsetHeight - 4)}px`);
}

function drawOption(option) {
  return el(
    "button",
    { type: "button", role: "option", value: option.value, "aria-selected": String(Boolean(option.default)) },
    el("span", {}, face(option)),
    option.description && el("small", {}, option.description),
  );
}

dialog.addEventListener("keydown", (event) => {
  const all = options();
  const at = all.indexOf(document.activeElement);
  const next = { ArrowDown: (at + 1) % all.length, ArrowUp: Math.max(at, 0) - 1, Home: 0, End: -1 }[event.key];
  if (next === undefined) return;
  event.preventDefault();
  all.at(next).focus();
});
