/** @type {import("../../shell/i18n.js").Strings} */
export default {
  none: "No hay repetición",
  myGames: "Mis partidas",
  beginning: "Empieza la partida.",
  step: "Jugada",
  first: "Primera jugada",
  previous: "Jugada anterior",
  next: "Jugada siguiente",
  last: "Última jugada",
  play: "Reproducir",
  pause: "Pausa",
};
