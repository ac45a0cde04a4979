import { address } from "./api.js";
import { Store } from "./store.js";

const base = address("").pathname;
const here = () => `/${location.pathname.slice(base.length)}`.replace(/(.)\/$/, "$1");

/** The address bar's path, without the server's base path. */
export const path = new Store(here());

/** The `href` of one of our pages. Such links are followed without a reload. @param {string} to */
export const href = (to) => address(to).href;

// So that "back" closes a dialog, opening one adds a twin of the page's entry to the history.
// The twin outlasts the dialog: the next dialog or page takes it over, and "back" steps across it.
let onTwin = Boolean(history.state?.twin);
/** @type {(() => void) | null} */
let afterBack = null;

export function addTwin() {
  if (afterBack === keepScroll) afterBack = addTwin;
  if (!onTwin) history.pushState({ ...history.state, twin: true }, "");
  onTwin = true;
}

function keepScroll() {
  // The browser would return to where the page was scrolled when the twin was made.
  const top = scrollY;
  requestAnimationFrame(() => scrollTo({ top }));
}

/** No script can step back from a tab's first page, so its twin goes with the last dialog. */
export function dropFirstTwin() {
  if (!onTwin || afterBack || history.length > 2 || document.querySelector(".dialog[open]")) return;
  afterBack = keepScroll;
  history.back();
}

function leaveTwin() {
  const open = /** @type {NodeListOf<HTMLDialogElement>} */ (
    document.querySelectorAll(".dialog[open]")
  );
  if (!open.length) return history.back();
  open[open.length - 1].close();
  if (open.length > 1) addTwin();
  keepScroll();
}

/** @param {string} to @param {{replace?: boolean}} how */
export function navigate(to, { replace = false } = {}) {
  const inPlace = replace || href(to) === location.href;
  if (onTwin && (inPlace || afterBack)) {
    if (!afterBack) history.back();
    afterBack = () => navigate(to, { replace });
    return;
  }
  history[inPlace || onTwin ? "replaceState" : "pushState"]({ visit: Math.random() }, "", href(to));
  onTwin = false;
  path.set(here());
  scrollTo(0, 0);
}

/** The values of a pattern's `:names`, if it fits. @param {string} pattern @param {string} actual */
export function match(pattern, actual) {
  const found = actual.match(`^${pattern.replace(/:(\w+)/g, "(?<$1>[^/]+)")}$`);
  return found && { ...found.groups };
}

dropFirstTwin();

addEventListener("popstate", () => {
  const [fromTwin, next] = [onTwin, afterBack];
  onTwin = Boolean(history.state?.twin);
  afterBack = null;
  if (next) next();
  else if (fromTwin && here() === path.value) leaveTwin();
  else path.set(here());
});

addEventListener("click", (event) => {
  const link = event.target instanceof Element && event.target.closest("a");
  if (!link || event.defaultPrevented || link.target || link.hasAttribute("download")) return;
  if (event.metaKey || event.ctrlKey || event.shiftKey || event.altKey) return;
  if (!link.href.startsWith(href("")) || link.href.startsWith(href("api/"))) return;
  event.preventDefault();
  navigate(link.href);
});
