// Reloading, which alone brings a newer client or a file that failed: a browser never asks again
// for a module. This runs before main.js and imports nothing, so it works when they are missing.
const CHECK_MS = 1000;
const MOST_TRIES = 3;
const TRIES_MS = 60_000;
const TRIES_KEY = "tertulia.recoveries";

let due = false;
let recovering = false;

const pause = () => new Promise((resolve) => setTimeout(resolve, CHECK_MS));

export function reloadIfDue() {
  if (due) location.reload();
  due = false;
}

function busy() {
  const focus = document.activeElement;
  const typing = focus instanceof HTMLInputElement && focus.value;
  return typing || document.querySelector("dialog[open], [data-busy]");
}

/** Reloads as soon as that interrupts nothing. */
export async function reloadWhenIdle() {
  due = true;
  while (busy()) await pause();
  reloadIfDue();
}

/** A file that is broken for good must not reload the page for ever. */
function mayTry() {
  /** @type {number[]} */
  const tries = JSON.parse(sessionStorage.getItem(TRIES_KEY) ?? "[]");
  const recent = tries.filter((at) => Date.now() - at < TRIES_MS);
  sessionStorage.setItem(TRIES_KEY, JSON.stringify([...recent, Date.now()]));
  return recent.length < MOST_TRIES;
}

const reachable = () =>
  fetch("api/me").then(
    (response) => response.ok,
    () => false,
  );

/** Reloads once the server answers. @param {boolean} vital whether the page is useless till then */
async function recover(vital) {
  if (recovering && !vital) return;
  recovering = true;
  do await pause();
  while (!(await reachable()));
  if (!mayTry()) return;
  if (vital) location.reload();
  else reloadWhenIdle();
}

/**
 * Wraps every load of a module or a style sheet.
 * @template T @param {Promise<T>} loading @returns {Promise<T>}
 */
export function recovered(loading, { vital = false } = {}) {
  loading.catch(() => recover(vital));
  return loading;
}

/** @param {HTMLLinkElement} link */
function applied({ sheet }) {
  try {
    return sheet?.cssRules.length;
  } catch {
    return false;
  }
}

document.querySelector("script[src$='main.js']")?.addEventListener("error", () => recover(true));
const sheets = [...document.querySelectorAll("link")].filter(({ rel }) => rel === "stylesheet");
if (!sheets.every(applied)) recover(true);
