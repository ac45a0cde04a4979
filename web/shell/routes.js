import { cards } from "../games/registry.js";
import { loadBundle } from "./i18n.js";
import { recovered } from "./reload.js";
import { match } from "./router.js";

/** @typedef {import("../games/interface.js").Route} Route */

const PROFILE = ["lobby", "profile"];
const CHALLENGING = ["lobby", "inbox", "create"];

/** @param {string} path @param {Route["load"]} load @param {string[]} bundles @returns {Route} */
const forPlayers = (path, load, bundles) => ({ path, load, bundles, named: true });

/** The first route whose path fits is the page. @type {Route[]} */
export const routes = [
  { path: "/", load: () => import("../home/page.js"), bundles: ["home"] },
  { path: "/new/:game", load: () => import("../create/page.js"), bundles: ["create"] },
  {
    path: "/r/:sala",
    load: () => import("../room/page.js"),
    bundles: ["room"],
    bare: true,
  },
  { path: "/r/:sala/review", load: () => import("../room/review-page.js"), bundles: ["room"] },
  {
    path: "/r/:sala/replay",
    load: () => import("../replay/page.js"),
    bundles: ["room", "replay"],
    bare: true,
  },
  forPlayers("/lobby", () => import("../lobby/page.js"), CHALLENGING),
  forPlayers("/games", () => import("../profile/my-games.js"), PROFILE),
  forPlayers("/leaderboard", () => import("../profile/leaderboard.js"), PROFILE),
  forPlayers("/p/:id", () => import("../profile/page.js"), [...CHALLENGING, "profile"]),
  {
    path: "/account",
    load: () => import("../account/page.js"),
    bundles: ["lobby", "inbox", "account"],
    open: true,
  },
  ...Object.entries(cards).flatMap(([name, card]) =>
    (card.routes ?? []).map((route) => ({
      ...route,
      bundles: [`games/${name}`, ...(route.bundles ?? [])],
    })),
  ),
];

/** The header's links. `label` is a key of the shell's strings. */
export const navigation = [
  { path: "/", label: "nav.play" },
  { path: "/lobby", label: "nav.lobby" },
  { path: "/games", label: "nav.games" },
  { path: "/leaderboard", label: "nav.leaderboard" },
  { path: "/account", label: "nav.account" },
];

/** The pages that have come. They are drawn at once, in time for the browser to restore a scroll. */
export const views = /** @type {Map<Route, unknown>} */ (new Map());

/** Fetches a page with its strings and style. @param {Route} route */
export async function loadRoute(route) {
  const bundles = (route.bundles ?? []).map(loadBundle);
  const [module] = await Promise.all([recovered(route.load()), ...bundles]);
  views.set(route, module.default);
}

/** @param {string} path */
export const routeOf = (path) => routes.find((route) => match(route.path, path));

/** Starts to fetch a page that is about to be shown, and will report any failure. @param {string} path */
export function preload(path) {
  const route = routeOf(path);
  if (route) loadRoute(route).catch(() => {});
}
