// The box at the foot of a pane: talk, or a command and then its options.

import { OPTION, matching, parse } from "./commands.js";
import { ask } from "./connection.js";
import { el } from "./dom.js";
import { Field } from "./fields.js";
import { whyNoCommands } from "./places.js";
import { Suggestions } from "./suggestions.js";
import { localized, t } from "./texts.js";

export class Composer {
  constructor(pane, feed) {
    Object.assign(this, { feed, form: pane.querySelector(".composer"), command: null, fields: [] });
    this.suggestions = new Suggestions(`${pane.id}-suggestions`);
    this.input = el("input", { name: "text", maxlength: 2000, autocomplete: "off", ...this.suggestions.combobox });
    this.slash = el("button", { type: "button", class: "slash" }, "/");
    this.send = el("button", { class: "send" }, "➤");
    this.line = el("div", { class: "line" }, this.slash, this.input, this.send);
    this.options = el("div", { class: "options", hidden: true });
    this.notice = el("p", { class: "failure", role: "alert" });
    this.form.append(this.suggestions.node, this.notice, this.options, this.line);

    this.slash.addEventListener("click", () => this.startCommand());
    this.input.addEventListener("input", () => this.#suggestCommands());
    this.form.addEventListener("focusout", () => this.suggestions.hide());
    this.form.addEventListener("keydown", (event) => this.#key(event));
    this.form.addEventListener("submit", (event) => {
      event.preventDefault();
      if (this.command) this.#sendCommand();
      else this.#sendLine();
    });
  }

  translate() {
    this.input.placeholder = this.input.ariaLabel = t("message");
    this.slash.ariaLabel = this.slash.title = t("commands");
    this.send.ariaLabel = t("send");
  }

  reset() {
    const focused = this.form.contains(document.activeElement);
    Object.assign(this, { command: null, fields: [] });
    this.input.value = this.notice.textContent = "";
    this.options.hidden = true;
    this.line.hidden = false;
    if (focused) this.input.focus();
    this.options.replaceChildren();
    this.suggestions.hide();
  }

  startCommand() {
    this.reset();
    this.input.value = "/";
    this.input.focus();
    this.#suggestCommands();
  }

  async run(name, options) {
    this.reset();
    this.feed.toEnd();
    this.#report(await ask("command", this.feed.channel(), { name, options }));
  }

  #report({ failed, error }) {
    if (failed) this.notice.textContent = `⚠ ${error ?? t("noAnswer")}`;
  }

  #key(event) {
    if (event.isComposing) return;
    const typedWhole = !this.command && !this.suggestions.browsed && parse(this.input.value, this.feed.channel());
    if (event.key === "Enter" && typedWhole) return;
    if (this.suggestions.takes(event)) event.preventDefault();
    else if (event.key === "Escape") this.reset();
    else if (event.key === "Enter" && event.target.matches("select") && event.target.value) {
      event.preventDefault();
      this.form.requestSubmit();
    }
  }

  #suggestCommands() {
    const text = this.input.value;
    const pick = (command) => (onlyComplete) =>
      command.options.length || onlyComplete ? this.#open(command, {}) : this.run(command.name, {});
    const found = text.startsWith("/") ? matching(text, this.feed.channel()) : [];
    const items = found.map((command) => ({ ...command, pick: pick(command) }));
    this.notice.textContent = text.startsWith("/") ? whyNoCommands(this.feed.channel()) : "";
    this.suggestions.show(this.input, t("commands"), items);
  }

  async #sendLine() {
    const text = this.input.value.trim();
    if (text.startsWith("/")) {
      const parsed = parse(text, this.feed.channel());
      if (!parsed) return this.#report({ failed: true, error: whyNoCommands(this.feed.channel()) || t("noSuchCommand") });
      this.#open(parsed.command, parsed.typed);
      if (this.fields.every((field) => field.input.validity.valid && !field.misread)) this.#sendCommand();
    } else if (text) {
      this.reset();
      this.feed.toEnd();
      this.#report(await ask("say", this.feed.channel(), { text }));
    }
  }

  #open(command, typed) {
    this.command = command;
    this.fields = command.options.map((o) => new Field(o, typed[o.name] ?? "", this.suggestions.combobox));
    const cancel = el("button", { type: "button", class: "button" }, t("cancel"));
    const send = el("button", { class: "button primary" }, t("send"));
    cancel.addEventListener("click", () => this.reset());
    this.options.replaceChildren(
      el("p", {}, el("strong", {}, command.title), " ", el("small", {}, command.description)),
      ...this.fields.map((field) => field.node),
      el("div", { class: "actions" }, cancel, send),
    );
    for (const field of this.fields.filter(({ option }) => option.autocomplete)) {
      for (const type of ["focus", "input"]) field.input.addEventListener(type, () => this.#suggestValues(field));
    }
    this.options.hidden = false;
    const wanting = this.fields.find((field) => field.misread || !field.input.validity.valid);
    ((wanting ?? this.fields.find((field) => !field.input.value))?.input ?? send).focus();
    this.line.hidden = true;
  }

  async #suggestValues(field) {
    const [name, typed] = [this.command.name, field.input.value];
    const others = this.fields.filter((other) => other !== field && other.option.type !== OPTION.attachment);
    const request = { name, focused: field.option.name, typed, options: await valuesOf(others) };
    const { choices = [] } = await ask("complete", this.feed.channel(), request);
    if (document.activeElement !== field.input || field.input.value !== typed) return;
    const items = choices.map((choice) => ({ title: localized(choice, "name"), pick: () => field.accept(choice) }));
    this.suggestions.show(field.input, t("suggestions"), items);
  }

  async #sendCommand() {
    try {
      await this.run(this.command.name, await valuesOf(this.fields));
    } catch (error) {
      this.#report({ failed: true, error: error.message });
    }
  }
}

async function valuesOf(fields) {
  return Object.fromEntries(await Promise.all(fields.map(async (field) => [field.option.name, await field.value()])));
}
