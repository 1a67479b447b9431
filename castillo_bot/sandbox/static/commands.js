// The commands that the bot registered, in the player's language.

import { me, placeOf, state } from "./state.js";
import { localized } from "./texts.js";

export const OPTION = { integer: 4, boolean: 5, user: 6, channel: 7, role: 8, number: 10, attachment: 11 };
const isSubcommand = (option) => option.type <= 2;

export const fold = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase().trim();

function leaves(path) {
  const node = path.at(-1);
  const children = (node.options ?? []).filter(isSubcommand);
  if (children.length) return children.flatMap((child) => leaves([...path, child]));
  return {
    name: path.map((step) => step.name).join(" "),
    title: `/${path.map((step) => localized(step, "name")).join(" ")}`,
    description: localized(node, "description"),
    options: node.options ?? [],
  };
}

const allCommands = () => state.scene.commands.flatMap((command) => leaves([command]));
const offered = (place) => allCommands().filter(({ name }) => placeOf(place).commands[me().id].includes(name.split(" ")[0]));
export const commandTitle = (name) => allCommands().find((command) => command.name === name)?.title ?? `/${name}`;

// Those whose name, in either language, has every word typed.
export function matching(text, place) {
  const words = fold(text.slice(1)).split(/\s+/);
  return offered(place).filter(({ name, title }) => words.every((word) => fold(`${name} ${title}`).includes(word)));
}

// A command typed whole, such as "/castillo nueva modo:veloz". A value with no name goes to the first option.
export function parse(text, place) {
  const words = text.trim().split(/\s+/);
  for (const command of offered(place)) {
    const length = command.name.split(" ").length;
    if (![`/${command.name}`, command.title].map(fold).includes(fold(words.slice(0, length).join(" ")))) continue;
    const typed = {};
    let option = command.options[0];
    for (const word of words.slice(length)) {
      const [, key, rest] = /^([^:]+):(.*)/.exec(word) ?? [];
      const named = key && command.options.find((o) => [o.name, localized(o, "name")].map(fold).includes(fold(key)));
      option = named || option;
      if (!option) return null;
      typed[option.name] = `${typed[option.name] ?? ""} ${named ? rest : word}`.trim();
    }
    return { command, typed };
  }
  return null;
}

// One for each choice of the first command that needs nothing but a choice.
export function starters() {
  const fitting = offered(state.place).filter(({ options }) => options[0]?.choices && !options[1]?.required);
  const command = fitting.find(({ options }) => options[0].required) ?? fitting[0];
  return (command?.options[0].choices ?? []).map((choice) => ({
    name: command.name,
    label: localized(choice, "name"),
    value: choice.value,
    options: { [command.options[0].name]: choice.value },
  }));
}
