import { address } from "./api.js";
import { Store } from "./store.js";

const base = address("").pathname;
const here = () => `/${location.pathname.slice(base.length)}`.replace(/(.)\/$/, "$1");

/** The address bar's path, without the server's base path. */
export const path = new Store(here());

/** The `href` of one of our pages. Such links are followed without a reload. @param {string} to */
export const href = (to) => address(to).href;

/** @param {string} to @param {{replace?: boolean}} how */
export function navigate(to, { replace = false } = {}) {
  history[replace || href(to) === location.href ? "replaceState" : "pushState"](null, "", href(to));
  path.set(here());
  scrollTo(0, 0);
}

/** The values of a pattern's `:names`, if it fits. @param {string} pattern @param {string} actual */
export function match(pattern, actual) {
  const found = actual.match(`^${pattern.replace(/:(\w+)/g, "(?<$1>[^/]+)")}$`);
  return found && { ...found.groups };
}

addEventListener("popstate", () => path.set(here()));

addEventListener("click", (event) => {
  const link = event.target instanceof Element && event.target.closest("a");
  if (!link || event.defaultPrevented || link.target || link.hasAttribute("download")) return;
  if (event.metaKey || event.ctrlKey || event.shiftKey || event.altKey) return;
  if (!link.href.startsWith(href("")) || link.href.startsWith(href("api/"))) return;
  event.preventDefault();
  navigate(link.href);
});
