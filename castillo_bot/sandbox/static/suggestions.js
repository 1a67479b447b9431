// The list above the command box. Focus stays in the input that it serves.

import { el } from "./dom.js";

export class Suggestions {
  constructor(id) {
    this.node = el("div", { id, class: "suggestions", role: "listbox", tabindex: -1, hidden: true });
    this.items = [];
    this.node.addEventListener("mousedown", (event) => event.preventDefault());
    this.node.addEventListener("click", ({ target }) => this.#pick(target.closest("[role=option]")?.dataset.index));
  }

  // The attributes of an input that uses this list.
  get combobox() {
    return { role: "combobox", "aria-controls": this.node.id, "aria-expanded": "false", "aria-autocomplete": "list" };
  }

  // Each item is {title, description, pick()}.
  show(input, label, items) {
    this.hide();
    if (!items.length) return;
    Object.assign(this, { input, items, browsed: false });
    const draw = ({ title, description }, index) =>
      el(
        "div",
        { id: `${this.node.id}-${index}`, role: "option", "data-index": index },
        el("span", {}, title),
        description && el("small", {}, description),
      );
    this.node.replaceChildren(...items.map(draw));
    this.node.ariaLabel = label;
    this.node.hidden = false;
    input.ariaExpanded = "true";
    this.#highlight(0);
  }

  hide() {
    Object.assign(this, { items: [], browsed: false });
    this.node.hidden = true;
    this.input?.setAttribute("aria-expanded", "false");
    this.input?.removeAttribute("aria-activedescendant");
  }

  // Whether the key was for the list.
  takes({ key, shiftKey }) {
    const count = this.items.length;
    if (!count) return false;
    // Passing through an empty option must not fill it.
    const passing = !this.input.value && !this.browsed && !this.input.required;
    if (passing && (key === "Enter" || key === "Tab")) return false;
    if (key === "ArrowDown" || key === "ArrowUp") {
      this.browsed = true;
      this.#highlight((this.active + (key === "ArrowDown" ? 1 : count - 1)) % count);
    } else if (key === "Enter" || (key === "Tab" && !shiftKey)) this.#pick(this.active, key === "Tab");
    else if (key === "Escape") this.hide();
    else return false;
    return true;
  }

  #highlight(active) {
    this.active = active;
    [...this.node.children].forEach((node, index) => (node.ariaSelected = String(index === active)));
    this.input.setAttribute("aria-activedescendant", this.node.children[active].id);
    this.node.children[active].scrollIntoView({ block: "nearest" });
  }

  #pick(index, onlyComplete = false) {
    const item = this.items[index];
    if (!item) return;
    this.hide();
    item.pick(onlyComplete);
  }
}
