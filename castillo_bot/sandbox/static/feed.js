// The messages of one pane, and the presses on them.

import { ask } from "./connection.js";
import { patch } from "./dom.js";
import { openMenu } from "./menu.js";
import { drawMessage } from "./message.js";
import { me, state } from "./state.js";

export class Feed {
  constructor(pane, channel) {
    this.channel = channel;
    this.list = pane.querySelector(".messages");
    this.scroller = pane.querySelector(".scroller");
    this.following = true;
    this.awaited = 0;
    this.below = pane.querySelector(".below");
    this.below.addEventListener("click", () => this.toEnd());
    this.list.addEventListener("click", (event) => this.#click(event.target));
    this.list.addEventListener("keydown", moveAmongButtons);
    this.lastTop = 0;
    this.scroller.addEventListener("scroll", () => {
      const { scrollTop, scrollHeight, clientHeight } = this.scroller;
      // Only scrolling up stops the following: a picture that has just loaded also moves the end away.
      this.following = scrollHeight - scrollTop - clientHeight < 40 || (this.following && scrollTop >= this.lastTop);
      this.lastTop = scrollTop;
      if (this.following) this.below.hidden = true;
    });
    const resizes = new ResizeObserver(() => this.following && this.toEnd());
    resizes.observe(this.scroller);
    resizes.observe(this.scroller.firstElementChild);
  }

  toEnd() {
    this.following = this.below.hidden = true;
    this.scroller.scrollTop = this.scroller.scrollHeight;
    this.lastTop = this.scroller.scrollTop;
  }

  redraw() {
    const wanted = [...state.messages.values()].filter((message) => this.#shows(message));
    const ids = new Set(wanted.map((message) => message.id));
    [...this.list.children].filter((node) => !ids.has(node.dataset.id)).forEach((node) => node.remove());
    wanted.forEach((message, index) => {
      const there = this.list.children[index];
      if (there?.dataset.id === message.id) patch(there, drawMessage(message));
      else this.list.insertBefore(drawMessage(message), there ?? null);
    });
  }

  // Brings one message up to date, whether it is new, edited or gone.
  update(id) {
    const message = state.messages.get(id);
    const node = this.#node(id);
    const focused = node?.contains(document.activeElement) && document.activeElement;
    const customId = focused && focused.dataset.customId;
    if (!message || !this.#shows(message)) {
      node?.remove();
      if (focused) this.list.lastElementChild?.focus({ preventScroll: true });
    } else if (node) {
      patch(node, drawMessage(message));
      if (focused) keepFocus(node, focused, customId);
    } else {
      this.list.append(drawMessage(message));
      // The answer to one's own press is shown; any other new message is only marked.
      if (this.awaited || message.onlyFor) this.toEnd();
      else this.below.hidden = this.following;
    }
    // At once, or a message that has shrunk would pass for scrolling up.
    if (this.following) this.toEnd();
  }

  reveal(id) {
    const node = this.#node(id);
    if (!node) return this.toEnd();
    this.following = node === this.list.lastElementChild;
    node.scrollIntoView({ block: "end" });
    node.focus({ preventScroll: true });
    node.animate({ backgroundColor: ["#5865f255", "transparent"] }, 1200);
  }

  #shows = (message) => message.channel === this.channel() && [null, me().id].includes(message.onlyFor);
  #node = (id) => this.list.querySelector(`[data-id="${id}"]`);

  #click(target) {
    const button = target.closest("button");
    if (!button || button.ariaDisabled) return;
    const message = state.messages.get(button.closest(".message").dataset.id);
    if ("dismiss" in button.dataset) return ask("dismiss", message.channel, { message: message.id });
    const control = message.rows.flat().find((part) => part.custom_id === button.dataset.customId);
    if (control.options) openMenu(control, button, (values) => this.#press(message, control.custom_id, values));
    else this.#press(message, control.custom_id, []);
  }

  async #press({ id, channel }, customId, values) {
    const [presser, pending] = [me().id, state.pending.get(id) ?? new Set()];
    state.pending.set(id, pending.add(customId));
    state.failed.delete(id);
    this.update(id);
    this.awaited += 1;
    const { failed } = await ask("press", channel, { message: id, customId, values });
    this.awaited -= 1;
    pending.delete(customId);
    if (failed && presser === me().id) state.failed.add(id);
    this.update(id);
  }
}

// On the same control if it is still there, else on what took its place, else on the message.
function keepFocus(node, focused, customId) {
  const same = [...node.querySelectorAll("[data-custom-id]")].find((button) => button.dataset.customId === customId);
  (same ?? (focused.isConnected ? focused : node)).focus({ preventScroll: true });
}

function moveAmongButtons(event) {
  const row = event.target.closest(".row");
  if (!row || event.altKey) return;
  const column = [...row.children].indexOf(event.target);
  const inRow = (other) => other?.children[column] ?? other?.lastElementChild;
  const next = {
    ArrowLeft: event.target.previousElementSibling,
    ArrowRight: event.target.nextElementSibling,
    ArrowUp: inRow(row.previousElementSibling),
    ArrowDown: inRow(row.nextElementSibling),
  }[event.key];
  if (!next) return;
  event.preventDefault();
  next.focus();
}
