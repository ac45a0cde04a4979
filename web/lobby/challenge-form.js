import { Dialog } from "../components/dialog.js";
import { Problem, Segmented, Toggle } from "../components/fields.js";
import { Loading } from "../components/notice.js";
import { TurnTime } from "../create/turn-time.js";
import { useGame } from "../games/load.js";
import { html, useState } from "../shell/html.js";
import { translator } from "../shell/i18n.js";
import { remembered } from "../shell/preferences.js";
import { preload } from "../shell/routes.js";
import { catalogue, me } from "../shell/session.js";
import { send } from "../shell/socket.js";
import { useStore } from "../shell/store.js";
import { useAction } from "../shell/use-action.js";
import { gameChoices, gamesForTwo } from "./rows.js";

/** @typedef {import("./shapes.js").Player} Player */
/** @typedef {import("../games/interface.js").GameModule} GameModule */

const t = translator("lobby");
const lastGame = remembered("challenge.game", /** @type {string} */ (""));
export const wantsRated = remembered("rated", /** @type {boolean} */ (false));

/** @param {string} game @param {GameModule} module */
export function usualOptions(game, module) {
  const { options, about } = catalogue.value[game];
  return { ...options, ...module.defaults?.(about) };
}

/** @param {{player: Player, game: string, module: GameModule, onSent: () => void}} props */
function Form({ player, game, module, onSent }) {
  const { about, tiempoTurno: usual } = catalogue.value[game];
  const [options, setOptions] = useState(usualOptions(game, module));
  const [tiempoTurno, setTurnTime] = useState(usual);
  const [watchable, setWatchable] = useState(false);
  const [problem, setProblem] = useState("");
  const [run, busy] = useAction();
  const rateable = Boolean(me.value?.account) && player.account;
  const rated = useStore(wantsRated) && rateable;

  async function challenge() {
    preload("/r/any");
    const fields = { to: player.id, game, options, tiempoTurno, rated, public: watchable };
    const answer = await send("challenge", fields);
    if (answer.ok) onSent();
    else setProblem(translator("lobby", "inbox", `games/${game}`).refusal(answer));
  }
  const submit = (/** @type {Event} */ event) => {
    event.preventDefault();
    run(challenge);
  };

  return html`<form class="stack" onSubmit=${submit}>
    <${module.OptionsForm} options=${options} about=${about} seats=${2}
      onChange=${(/** @type {object} */ changes) => setOptions((now) => ({ ...now, ...changes }))} />
    <${TurnTime} value=${tiempoTurno} onChange=${setTurnTime} />
    <div class="stack">
      ${
        rateable &&
        html`<${Toggle} label=${t("rated")} hint=${t("rated.hint")} value=${rated}
          onChange=${wantsRated.set.bind(wantsRated)} />`
      }
      <${Toggle} label=${t("watchable")} hint=${t("watchable.hint")} value=${watchable}
        onChange=${setWatchable} />
    </div>
    <div class="challenge-send">
      <${Problem}>${problem}<//>
      <button class="button primary large" aria-busy=${busy}>${t("challenge.send")}</button>
    </div>
  </form>`;
}

/** @param {{player: Player, onClose: () => void}} props */
export function ChallengeForm({ player, onClose }) {
  const chosen = useStore(lastGame);
  const game = gamesForTwo().includes(chosen) ? chosen : gamesForTwo()[0];
  const module = useGame(game);
  return html`<${Dialog} title=${t("challenge.title", player)} onClose=${onClose}>
    <${Segmented} label=${t("game")} hideLabel value=${game} choices=${gameChoices(gamesForTwo())}
      onChange=${lastGame.set.bind(lastGame)} />
    ${
      module
        ? html`<${Form} key=${game} player=${player} game=${game} module=${module} onSent=${onClose} />`
        : html`<${Loading} />`
    }
  <//>`;
}
