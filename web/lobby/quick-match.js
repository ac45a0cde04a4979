import { Segmented } from "../components/fields.js";
import { gameArt, gameTitle, loadGame, useGame } from "../games/load.js";
import { stopSeeking } from "../inbox/cards.js";
import { seeking } from "../inbox/state.js";
import { html } from "../shell/html.js";
import { translator } from "../shell/i18n.js";
import { href } from "../shell/router.js";
import { preload } from "../shell/routes.js";
import { me } from "../shell/session.js";
import { send } from "../shell/socket.js";
import { useStore } from "../shell/store.js";
import { report } from "../shell/use-action.js";
import { usualOptions, wantsRated } from "./challenge-form.js";
import { gamesForTwo } from "./rows.js";

const t = translator("lobby", "inbox");

/** @param {{game: string, rated: boolean, waiting: number}} props */
function Tile({ game, rated, waiting }) {
  const module = useGame(game);
  const active = useStore(seeking)?.game === game;

  async function seek() {
    const fields = { game, rated, options: usualOptions(game, module ?? (await loadGame(game))) };
    preload("/r/any");
    seeking.set(fields);
    const answer = await send("seek", fields);
    if (!answer.ok && seeking.value === fields) seeking.set(null);
    report(answer, t);
  }

  return html`<button class="quick-tile card" aria-pressed=${active}
    onClick=${active ? stopSeeking : seek}>
    <img src=${gameArt(game)} alt="" />
    <b class="display">${gameTitle(game)}</b>
    <small class="muted">${active ? t("quick.seeking") : module?.summary(usualOptions(game, module))}</small>
    ${!active && waiting > 0 && html`<span class="badge urgent">${t("quick.waiting", { count: waiting })}</span>`}
  </button>`;
}

/** @param {{waiting?: Record<string, {casual: number, rated: number}>}} props */
export function QuickMatch({ waiting }) {
  const account = Boolean(me.value?.account);
  const rated = useStore(wantsRated) && account;
  const kind = rated ? "rated" : "casual";
  function setRated(/** @type {boolean} */ on) {
    if (seeking.value) stopSeeking();
    wantsRated.set(on);
  }
  const kinds = [
    [false, t("casual")],
    [true, t("rated")],
  ];
  return html`<section class="stack" aria-labelledby="quick">
    <div class="list-head">
      <h2 id="quick">${t("quick")}</h2>
      ${
        account
          ? html`<${Segmented} label=${t("rated")} hideLabel value=${rated} choices=${kinds} onChange=${setRated} />`
          : html`<a href=${href("/account")}>${t("quick.register")}</a>`
      }
    </div>
    <div class="quick-tiles">
      ${gamesForTwo().map(
        (game) =>
          html`<${Tile} game=${game} rated=${rated} waiting=${waiting?.[game]?.[kind] ?? 0} />`,
      )}
    </div>
  </section>`;
}
