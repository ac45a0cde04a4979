/** @type {import("../interface.js").Card} */
export default {
  title: { en: "Darts", es: "Dardos" },
  tagline: {
    en: "A scoreboard for your real board: Tactics, Cricket and 501.",
    es: "El marcador de tu diana: Tactics, Cricket y 501.",
  },
  routes: [{ path: "/r/:sala/tv", load: () => import("./tv.js"), bare: true }],
};
