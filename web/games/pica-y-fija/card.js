/** @type {import("../interface.js").Card} */
export default {
  title: { en: "Pica y Fija", es: "Pica y Fija" },
  tagline: {
    en: "Crack their secret number before they crack yours.",
    es: "Descifra su número secreto antes de que descifren el tuyo.",
  },
};
