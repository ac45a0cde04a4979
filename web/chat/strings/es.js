/** @type {import("../../shell/i18n.js").Strings} */
export default {
  chat: "Chat",
  write: "Escribe un mensaje",
  send: "Enviar el mensaje",
  earlier: "Mensajes anteriores",
  spectator: "Público",
  unheard: "Quienes juegan lo leerán al acabar la partida.",
  waiting: "Quien se siente leerá lo que escribas aquí.",
  profile: "Ver su perfil",
  block: "Bloquear",
  "block.text": "Al bloquear dejas de recibir sus mensajes y retos. Puedes deshacerlo en Cuenta.",
  "error.bad_message": "Un mensaje tiene entre 1 y {max} caracteres.",
};
