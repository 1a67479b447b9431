// The input for one option of a command.

import { OPTION, fold } from "./commands.js";
import { el } from "./dom.js";
import { state } from "./state.js";
import { localized, t } from "./texts.js";

const UPLOAD_LIMIT = 10 * 1024 * 1024;

// As [label, value], if the option has a closed set of values.
function choicesOf(option) {
  if (option.choices) return option.choices.map((choice) => [localized(choice, "name"), choice.value]);
  if (option.type === OPTION.boolean) return [[t("yes"), true], [t("no"), false]];
  if (option.type === OPTION.user) return state.scene.players.map((player) => [player.name, { user: player.id }]);
  if (option.type === OPTION.role) return state.scene.roles.map((role) => [role.name, { role: role.id }]);
  if (option.type === OPTION.channel) {
    return state.scene.places.filter(({ kind }) => kind === "channel").map((place) => [place.name, { channel: place.id }]);
  }
  return null;
}

export class Field {
  constructor(option, typed, combobox) {
    this.option = option;
    this.choices = choicesOf(option);
    this.numeric = [OPTION.integer, OPTION.number].includes(option.type);
    const common = { name: option.name, required: option.required, title: localized(option, "description") };
    this.input = this.choices ? this.#select(common, typed) : this.#input(common, typed, combobox);
    // Something typed that is not among the choices must be looked at, not dropped.
    this.misread = Boolean(typed) && !this.input.value;
    const caption = [localized(option, "name"), !option.required && el("small", {}, ` ${t("optional")}`)];
    this.node = el("label", { class: "stacked" }, el("span", {}, caption), this.input);
  }

  #select(common, typed) {
    const wanted = fold(typed.replace(/^[@#]/, ""));
    const draw = ([label, value], index) =>
      el("option", { value: index, selected: [label, String(value)].map(fold).includes(wanted) }, label);
    return el("select", common, el("option", { value: "" }, "—"), this.choices.map(draw));
  }

  #input(common, typed, combobox) {
    const { type, autocomplete, min_value: min, max_value: max, min_length, max_length } = this.option;
    if (type === OPTION.attachment) return el("input", { ...common, type: "file" });
    const kind = this.numeric
      ? { type: "number", min, max, step: type === OPTION.number && "any" }
      : { minlength: min_length, maxlength: max_length ?? 6000 };
    const hints = { placeholder: common.title, autocomplete: "off", ...(autocomplete && combobox) };
    return el("input", { ...common, ...kind, ...hints, value: typed });
  }

  // A suggestion shows its name and sends its value.
  accept(choice) {
    this.accepted = { text: this.numeric ? String(choice.value) : localized(choice, "name"), value: choice.value };
    this.input.value = this.accepted.text;
  }

  // Undefined if left empty.
  async value() {
    const text = this.input.value.trim();
    if (!text) return undefined;
    if (this.choices) return this.choices[text][1];
    if (this.option.type === OPTION.attachment) return readFile(this.input.files[0]);
    if (text === this.accepted?.text.trim()) return this.accepted.value;
    return this.numeric ? Number(text) : text;
  }
}

function readFile(file) {
  return new Promise((resolve, reject) => {
    if (file.size > UPLOAD_LIMIT) return reject(new Error(t("tooBig")));
    const reader = new FileReader();
    reader.onload = () => resolve({ filename: file.name, base64: reader.result.split(";base64,")[1] ?? "" });
    reader.onerror = () => reject(new Error(t("unreadable")));
    reader.readAsDataURL(file);
  });
}
