import { gameTitle, useGame } from "../games/load.js";
import { html } from "../shell/html.js";
import { t } from "../shell/i18n.js";
import { catalogue } from "../shell/session.js";
import { Dialog } from "./dialog.js";

/** @param {{game: string, options?: object, onClose: () => void}} props */
export function HowToPlay({ game, options, onClose }) {
  const module = useGame(game);
  const info = catalogue.value[game];
  if (!module) return null;
  return html`<${Dialog} title=${t("howToPlay.title", { game: gameTitle(game) })} onClose=${onClose}>
    <div class="prose">
      <${module.HowToPlay} options=${options ?? info.options} about=${info.about} />
    </div>
  <//>`;
}
