// A bundle is a folder of web/ with strings/en.js, strings/es.js and style.css.
import { remembered } from "./preferences.js";
import { recovered } from "./reload.js";
import { Store } from "./store.js";

/** @typedef {"en" | "es"} Language */
/** @typedef {Record<string, string | ((details: any) => string)>} Strings */
/** @typedef {import("./protocol.js").Refusal} Refusal */

/** @type {Record<Language, string>} */
export const LANGUAGES = { en: "English", es: "Español" };

const chosen = remembered("language", /** @type {string | null} */ (null));
const wanted = [chosen.value, ...navigator.languages.map((tag) => tag.slice(0, 2))];

export const language = new Store(
  /** @type {Language} */ (wanted.find((code) => code && code in LANGUAGES) ?? "en"),
);

/** @type {Map<string, Strings>} */
const tables = new Map();
/** @type {Map<string, Promise<unknown>>} */
const bundles = new Map();

/** @param {string} bundle @param {Language} code */
async function loadStrings(bundle, code) {
  const module = await recovered(import(`../${bundle}/strings/${code}.js`));
  tables.set(`${bundle}:${code}`, module.default);
}

/** Adds a style sheet, and resolves once it applies. @param {URL | string} address */
function loadStyle(address) {
  const href = String(address);
  if ([...document.styleSheets].some((sheet) => sheet.href === href)) return Promise.resolve();
  return new Promise((onload, onerror) => {
    const link = document.createElement("link");
    document.head.append(Object.assign(link, { rel: "stylesheet", href, onload, onerror }));
  });
}

/** @param {string} bundle such as "games/darts" */
export function loadBundle(bundle) {
  if (!bundles.has(bundle)) {
    const style = recovered(loadStyle(new URL(`../${bundle}/style.css`, import.meta.url)));
    bundles.set(bundle, Promise.all([style, loadStrings(bundle, language.value)]));
  }
  return /** @type {Promise<unknown>} */ (bundles.get(bundle));
}

/** @param {Language} code */
export async function setLanguage(code) {
  await Promise.all([...bundles.keys()].map((bundle) => loadStrings(bundle, code)));
  chosen.set(code);
  language.set(code);
}

/** Looks keys up in these bundles, in order, and then in the shell's. @param {string[]} names */
export function translator(...names) {
  /** @param {string} key */
  const find = (key) =>
    [...names, "shell"].map((name) => tables.get(`${name}:${language.value}`)?.[key]).find(Boolean);

  /** @param {string} key @param {Record<string, any>} details @returns {string} */
  function translate(key, details = {}) {
    const text = find(key);
    if (text === undefined) {
      console.error(`No text for ${key}`);
      return key;
    }
    if (typeof text === "function") return text(details);
    return text.replace(/\{(\w+)\}/g, (_, name) => String(details[name] ?? ""));
  }

  translate.has = (/** @type {string} */ key) => find(key) !== undefined;
  /** A refusal in the reader's language. @param {Refusal} refusal */
  translate.refusal = (refusal) =>
    find(`error.${refusal.code}`) ? translate(`error.${refusal.code}`, refusal) : refusal.message;
  return translate;
}

export const t = translator();

/** "Ana, Ben and Caro". @param {string[]} items */
export const formatList = (items) => new Intl.ListFormat(language.value).format(items);

/** @param {number} value @param {number} decimals */
export const formatNumber = (value, decimals = 0) =>
  value.toLocaleString(language.value, {
    minimumFractionDigits: decimals,
    maximumFractionDigits: decimals,
  });

export const TIME_UNITS = { day: 86400, hour: 3600, minute: 60, second: 1 };

/** "90 seconds" or "2 days", in the largest unit that is exact. @param {number} seconds */
export function formatDuration(seconds) {
  const [unit, size] = Object.entries(TIME_UNITS).find(([, size]) => seconds % size === 0) ?? [
    "second",
    1,
  ];
  return (seconds / size).toLocaleString(language.value, {
    style: "unit",
    unit,
    unitDisplay: "long",
  });
}
