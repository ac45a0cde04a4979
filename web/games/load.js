import { formatDuration, language, loadBundle, t, translator } from "../shell/i18n.js";
import { recovered } from "../shell/reload.js";
import { useAsync } from "../shell/use-async.js";
import { cards } from "./registry.js";

/** @typedef {import("./interface.js").GameModule} GameModule */

/** @type {Map<string, GameModule>} */
const loaded = new Map();

/** Fetches a game's code, strings and style. @param {string} name @returns {Promise<GameModule>} */
export async function loadGame(name) {
  const code = recovered(import(`./${name}/index.js`));
  const [module] = await Promise.all([code, loadBundle(`games/${name}`)]);
  loaded.set(name, module.default);
  return module.default;
}

/** The game, once it has loaded. @param {string | undefined} name */
export function useGame(name) {
  useAsync(async () => name && !loaded.has(name) && loadGame(name), [name]);
  return name ? loaded.get(name) : undefined;
}

/** @param {string} name */
export const gameTitle = (name) => cards[name]?.title[language.value] ?? name;

/** @param {string} name */
export const gameArt = (name) => new URL(`${name}/card.svg`, import.meta.url).href;

/** @param {string} name a game that has loaded @param {string | number} level */
export const botLabel = (name, level) =>
  loaded.get(name)?.botLabel?.(level) ?? translator(`games/${name}`)(`bot.${level}`);

/** A room's terms in one line. @param {{game: string, options: object, tiempoTurno: number | null}} room */
export function terms({ game, options, tiempoTurno }) {
  const pace = tiempoTurno && t("perTurn", { time: formatDuration(tiempoTurno) });
  return [loaded.get(game)?.summary(options), pace].filter(Boolean).join(" · ");
}
