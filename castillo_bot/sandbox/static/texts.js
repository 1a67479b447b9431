// The page's own words: [Spanish, English]. What the bot says comes from the bot.

import { me } from "./state.js";

const TEXTS = {
  tagline: ["demo local", "local demo"],
  views: ["Vistas", "Views"],
  playAs: ["Jugar como", "Play as"],
  settings: ["Ajustes del jugador", "Player settings"],
  otherLanguage: ["English", "Español"],
  welcomeTitle: ["Te damos la bienvenida al castillo", "Welcome to the castle"],
  welcome: [
    "Este es el bot de verdad, en un pequeño Discord que solo existe en tu ordenador. Elige un modo aquí abajo, o escribe / para ver los comandos.",
    "This is the real bot, in a small Discord that exists only on your computer. Pick a mode below, or type / to see the commands.",
  ],
  welcomePlayers: [
    "Arriba eliges quién eres: cada jugador ve solo sus mensajes directos y sus respuestas privadas.",
    "Choose who you are at the top: each player sees only their own direct messages and private replies.",
  ],
  starters: ["Nueva partida", "New game"],
  dms: ["Mensajes directos", "Direct messages"],
  dmsShort: ["Directos", "DMs"],
  dmsOpen: ["Aquí llega lo que el bot te escribe solo a ti.", "What the bot writes to you alone arrives here."],
  dmsClosed: [
    "Tienes cerrados los mensajes directos. Puedes abrirlos en los ajustes del jugador.",
    "Your direct messages are closed. You can open them in the player settings.",
  ],
  unread: ["mensajes directos sin leer", "unread direct messages"],
  news: ["mensajes sin leer", "unread messages"],
  pinged: ["menciones sin leer", "unread mentions"],
  places: ["Canales, hilos, grupos y reloj", "Channels, threads, groups and the clock"],
  server: ["Servidor", "Server"],
  clock: ["Reloj", "Clock"],
  skipMinutes: ["10 minutos", "10 minutes"],
  skipHour: ["1 hora", "1 hour"],
  skipToTomorrow: ["Ir a mañana", "Go to tomorrow"],
  withoutBot: ["Sin el bot", "Without the bot"],
  threadNote: ["Aquí empieza este hilo.", "This thread starts here."],
  groupNote: [
    "El bot no es miembro de este grupo. Quien ha instalado la aplicación en su cuenta usa los comandos, y todos pueden pulsar los botones.",
    "The bot is not a member of this group. Whoever has added the app to their account uses the commands, and everyone can press the buttons.",
  ],
  notInstalled: [
    "Aquí solo tiene comandos quien ha instalado la aplicación:",
    "Only those who have added the app have commands here:",
  ],
  below: ["↓ Hay mensajes nuevos", "↓ New messages below"],
  nickname: ["Apodo", "Nickname"],
  allowDms: ["Permitir mensajes directos", "Allow direct messages"],
  ownTab: ["Abrir a este jugador en otra pestaña", "Open this player in another tab"],
  save: ["Guardar", "Save"],
  cancel: ["Cancelar", "Cancel"],
  send: ["Enviar", "Send"],
  choose: ["Haz una selección", "Make a selection"],
  confirm: ["Seleccionar", "Select"],
  message: ["Mensaje o /comando", "Message or /command"],
  commands: ["Comandos", "Commands"],
  suggestions: ["Sugerencias", "Suggestions"],
  optional: ["opcional", "optional"],
  yes: ["Sí", "Yes"],
  no: ["No", "No"],
  noSuchCommand: ["No hay ningún comando así. Escribe / para verlos.", "There is no such command. Type / to see them."],
  tooBig: ["El archivo pasa de 10 MiB.", "The file is over 10 MiB."],
  unreadable: ["No se ha podido leer el archivo.", "The file could not be read."],
  used: ["ha utilizado", "used"],
  edited: ["(editado)", "(edited)"],
  thinking: ["está pensando…", "is thinking…"],
  onlyYou: ["Solo tú puedes verlo", "Only you can see this"],
  dismiss: ["Descartar mensaje", "Dismiss message"],
  failed: ["Esta interacción ha fallado", "This interaction failed"],
  noAnswer: ["La aplicación no ha respondido", "The application did not respond"],
  unknown: ["desconocido", "unknown"],
  botOffline: ["El bot no está conectado.", "The bot is not connected."],
  demoOffline: [
    "La demo se ha detenido. Esta página volverá sola cuando la inicies de nuevo.",
    "The demo has stopped. This page will come back when you start it again.",
  ],
};

export const locale = () => me()?.locale ?? "es-ES";
export const t = (key) => TEXTS[key][locale() === "es-ES" ? 0 : 1];
export const localized = (node, key) => node[`${key}_localizations`]?.[locale()] ?? node[key];
