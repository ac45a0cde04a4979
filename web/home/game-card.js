import { HowToPlay } from "../components/how-to-play.js";
import { Icon } from "../components/icon.js";
import { gameArt, gameTitle, loadGame } from "../games/load.js";
import { cards } from "../games/registry.js";
import { OFFLINE } from "../shell/api.js";
import { html, useState } from "../shell/html.js";
import { language, translator } from "../shell/i18n.js";
import { createRoom } from "../shell/rooms.js";
import { href } from "../shell/router.js";
import { catalogue } from "../shell/session.js";
import { report, useAction } from "../shell/use-action.js";

const t = translator("home");

/** @param {string} game */
async function playComputer(game) {
  const module = await loadGame(game).catch(() => null);
  if (!module) return OFFLINE;
  const { about, seats } = catalogue.value[game];
  const rivals = Array(Math.max(1, seats[0] - 1)).fill({ kind: "bot", level: module.defaultBot });
  return createRoom({
    game,
    options: module.defaults?.(about) ?? {},
    tiempoTurno: null,
    seats: [{ kind: "me" }, ...rivals],
  });
}

/** @param {{game: string}} props */
export function GameCard({ game }) {
  const [help, showHelp] = useState(false);
  const [run, busy] = useAction();
  const { seats, bots } = catalogue.value[game];
  const { tagline, links = [] } = cards[game];
  return html`<section class="card home-game" aria-label=${gameTitle(game)}>
    <img src=${gameArt(game)} alt="" width="240" height="140" />
    <div class="home-game-text">
      <h2>${gameTitle(game)}</h2>
      <span class="badge">${t("players", { range: [...new Set(seats)].join("–") })}</span>
      <p class="muted">${tagline[language.value]}</p>
    </div>
    <div class="actions">
      <a class="button primary" href=${href(`/new/${game}`)}>${t("withFriends")}</a>
      ${
        bots &&
        html`<button class="button" aria-busy=${busy}
          onClick=${() => run(() => playComputer(game).then(report))}>
          <${Icon} name="bot" />${t("withComputer")}
        </button>`
      }
    </div>
    <div class="home-game-links">
      <button class="button quiet small" onClick=${() => showHelp(true)}>${t("howToPlay")}</button>
      ${bots && html`<a class="button quiet small" href=${href(`/new/${game}?computer`)}>${t("chooseLevel")}</a>`}
      ${links.map(
        ({ path, label }) =>
          html`<a class="button quiet small" href=${href(path)}>${label[language.value]}</a>`,
      )}
    </div>
    ${help && html`<${HowToPlay} game=${game} onClose=${() => showHelp(false)} />`}
  </section>`;
}
