/** @type {import("../interface.js").Card} */
export default {
  title: { en: "Scrabble", es: "Scrabble" },
  tagline: {
    en: "Seven tiles and one board, in English or Spanish.",
    es: "Siete fichas y un tablero, en español o en inglés.",
  },
  routes: [{ path: "/scrabble/record", load: () => import("./record-page.js") }],
  links: [{ path: "/scrabble/record", label: { en: "Open a record", es: "Abrir una partida" } }],
};
