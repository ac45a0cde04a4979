/** @type {import("../../shell/i18n.js").Strings} */
export default {
  welcome: "Tu sitio en la mesa",
  pitch:
    "Con una cuenta, tus partidas te siguen a cualquier dispositivo y puedes jugar partidas puntuadas.",
  "pitch.guest":
    "Elige una contraseña y entra con ella en otro dispositivo: allí estarán todas tus partidas, incluso las empezadas. También podrás jugar puntuadas.",
  logIn: "Entrar",
  register: "Registrarse",
  logOut: "Cerrar sesión",
  name: "Nombre",
  password: "Contraseña",
  "password.show": "Mostrar lo que escribo",
  "password.choose": "Contraseña, de 8 caracteres o más",
  "password.current": "Contraseña actual",
  "password.new": "Contraseña nueva",
  "password.change": "Cambiar la contraseña",
  "password.changed": "Contraseña cambiada. Se cerró la sesión en tus otros dispositivos.",
  "register.note":
    "No pedimos correo, así que solo quien aloja el servidor puede restablecer una contraseña.",
  "logIn.guest":
    "Al entrar, las partidas sin cuenta de este navegador quedan atrás. Regístrate para conservarlas.",
  profile: "Mi perfil",
  download: "Descargar mis datos",
  blocked: "Personas bloqueadas",
  unblock: "Desbloquear",
  "delete.account": "Eliminar mi cuenta",
  "delete.guest": "Eliminar mis datos",
  "delete.ask": "¿Eliminarlo todo?",
  "delete.text":
    "Abandonas tus partidas en curso. Tu nombre, tus puntuaciones y tus mensajes se borran para siempre. Tus rivales conservan sus partidas, sin tu nombre.",
  "delete.confirm": "Eliminar para siempre",
  "error.name_taken": "Ese nombre, o uno muy parecido, ya está en uso.",
  "error.bad_account_name": "El nombre necesita una letra o una cifra.",
  "error.bad_password": "La contraseña tiene entre {min} y {max} caracteres.",
  "error.wrong_login": "El nombre y la contraseña no coinciden.",
  "error.wrong_password": "Esa no es tu contraseña.",
  "error.banned": "Quien aloja el servidor ha vetado esta cuenta.",
  "error.rate_limited": "Demasiados intentos. Espera {seconds} s.",
};
