import { cards } from "../games/registry.js";
import { loadBundle } from "./i18n.js";
import { match } from "./router.js";

/** @typedef {import("../games/interface.js").Route} Route */

/** The first route whose path fits is the page. @type {Route[]} */
export const routes = [
  { path: "/", load: () => import("../home/page.js"), bundles: ["home"] },
  { path: "/new/:game", load: () => import("../create/page.js"), bundles: ["create"] },
  { path: "/r/:sala", load: () => import("../room/page.js"), bundles: ["room"], bare: true },
  { path: "/r/:sala/review", load: () => import("../room/review-page.js"), bundles: ["room"] },
  ...Object.entries(cards).flatMap(([name, card]) =>
    (card.routes ?? []).map((route) => ({
      ...route,
      bundles: [`games/${name}`, ...(route.bundles ?? [])],
    })),
  ),
];

/** The header's links, shown once there are two. `label` is a key of the shell's strings. */
export const navigation = [{ path: "/", label: "nav.play" }];

/** Components drawn on every page. @type {(() => import("./html.js").Children)[]} */
export const overlays = [];

/** Fetches a page with its strings and style. @param {Route} route */
export async function loadRoute(route) {
  const [module] = await Promise.all([route.load(), ...(route.bundles ?? []).map(loadBundle)]);
  return module.default;
}

/** @param {string} path */
export const routeOf = (path) => routes.find((route) => match(route.path, path));

/** Starts to fetch a page that is about to be shown, and will report any failure. @param {string} path */
export function preload(path) {
  const route = routeOf(path);
  if (route) loadRoute(route).catch(() => {});
}
