/** @param {number} count @param {string} noun */
const some = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;
/** @param {{length: number, repeats: boolean}} options */
const digits = ({ length, repeats }) =>
  repeats ? `${length} cifras, que pueden repetirse` : `${length} cifras distintas`;

/** @type {import("../../../shell/i18n.js").Strings} */
export default {
  length: "Cifras del secreto",
  digits: "{length} cifras",
  repeats: "Cifras repetidas",
  "repeats.hint": "El secreto y los intentos pueden repetir una cifra.",
  lastChance: "Última oportunidad",
  "lastChance.hint": "Si acierta primero quien empezó, su rival tiene un intento para empatar.",
  "lastChance.now": "¡Descubierto! Queda un intento para empatar.",

  "help.goal": (options) =>
    `Cada cual elige un secreto de ${digits(options)}. Luego intenta adivinar, por turnos, el del rival, y cada intento recibe una pista.`,
  "help.fija": "Una fija es una cifra correcta en su lugar.",
  "help.pica": "Una pica es una cifra correcta en otro lugar.",
  "help.example":
    "Aquí el 2 es fija, y el 1 y el 4 son picas. La pista solo dice «2 picas, 1 fija»: cuáles son te toca deducirlo.",
  "help.end": "Gana quien descubra primero el secreto.",

  choose: "Elige tu secreto",
  "choose.hint": (options) => `Usa ${digits(options)}. No podrás cambiarlo.`,
  "choose.done": "El tuyo ya está guardado.",
  "choosing.other": "{name} está eligiendo su secreto…",
  "choosing.both": "Están eligiendo sus secretos…",
  secret: "Secreto",
  secretOf: "Secreto de {name}",
  "secret.label": "Tu secreto",
  "secret.send": "Guardar",
  cover: "Tapar tu secreto",
  guess: "Intento",
  "guess.label": "Tu intento",
  "guess.send": "Probar",
  keypad: "Teclado",
  erase: "Borrar",
  guessed: ({ name, intento, picas, fijas }) =>
    `${name} probó ${intento}: ${some(picas, "pica")}, ${some(fijas, "fija")}.`,

  guesses: "Intentos",
  noGuesses: "Aún no hay intentos.",
  player: "Jugador",
  turn: "Turno",
  picas: "Picas",
  fijas: "Fijas",
  me: "Yo",
  opponent: "Oponente",
  filter: "Ver",
  "filter.all": "Todos",
  "filter.mine": "Míos",
  "filter.opponent": "Del oponente",

  notepad: "Libreta",
  "notepad.hint": "toca para tachar, otra vez para rodear",
  "mark.none": "{digit}: sin marcar",
  "mark.out": "{digit}: tachado",
  "mark.in": "{digit}: rodeado",

  "reason.solved": "{winner} descubrió el secreto.",
  "reason.draw": "Ambos descubrieron el secreto en la misma ronda.",
  "error.bad_digits": "Usa exactamente {length} cifras.",
  "error.repeated_digit": "Cada cifra solo puede usarse una vez.",
  "error.secret_chosen": "Tu secreto ya está elegido y no puede cambiarse.",
  "error.secrets_pending": "Primero ambos deben elegir su secreto.",

  hint: "Ayuda",
  "hint.possible": ({ count, text }) =>
    count === 1
      ? "Solo un secreto encaja con tus pistas."
      : `${text} secretos encajan con tus pistas.`,
  "hint.leaves": "Este intento deja {left} de media.",
  "hint.play": "Probar {intento}",
  "known.place": "En el lugar {place} puede ir {allowed}",
  "known.ordinal": "{place}.º",
  "review.empty": "La partida terminó antes del primer intento.",
  "review.race": "Secretos posibles tras cada intento",
  "review.target": "buscaba",
  "review.clue": ({ picas, fijas }) => `${some(picas, "pica")}, ${some(fijas, "fija")}`,
  "review.found": "acierto",
  "review.contradicts": "La pista {turno} ya descartaba este número.",
  "review.better": "Mejor:",
  "review.leaves": "deja {left} de media, y no {instead}.",
  "review.best": "✓ Un buen intento",
  "review.known": "Lo que permitían las pistas antes de este intento:",
  "error.bad_level": "La máquina juega en nivel fácil, medio o difícil.",
  "stat.solved": "Secretos hallados",
  "stat.meanGuesses": "Intentos, en promedio",
  "stat.fewestGuesses": "Menos intentos",
};
