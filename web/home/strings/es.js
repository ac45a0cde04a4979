/** @type {import("../../shell/i18n.js").Strings} */
export default {
  headline: "Acerca una silla.",
  pitch: "Elige un juego y envía el enlace. Sin registro y sin instalar nada.",
  players: "{range} jugadores",
  withFriends: "Jugar con amigos",
  withComputer: "Contra la máquina",
  chooseLevel: "Elegir nivel",
  "code.label": "¿Tienes el código de una mesa?",
  join: "Entrar",
  sit: "Sentarme",
  return: "Volver",
  yours: "Tus partidas",
  "yours.turn": "Te toca",
  "yours.playing": "En juego",
  "yours.waiting": "En espera",
  "open.title": "Mesas abiertas",
  "open.none": "Ahora no hay nadie esperando. Haz pública tu mesa y aparecerá aquí.",
};
