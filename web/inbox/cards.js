import { IconButton } from "../components/icon.js";
import { GuestMark } from "../components/seat.js";
import { gameArt, gameTitle, terms, useGame } from "../games/load.js";
import { html } from "../shell/html.js";
import { translator } from "../shell/i18n.js";
import { href, navigate } from "../shell/router.js";
import { preload } from "../shell/routes.js";
import { me } from "../shell/session.js";
import { send } from "../shell/socket.js";
import { report, useAction } from "../shell/use-action.js";
import { forgetCall, forgetChallenge, seeking } from "./state.js";

/** @typedef {import("../lobby/shapes.js").Challenge} Challenge */

const t = translator("inbox");

/** @param {{challenge: Challenge, onPostpone?: () => void}} props */
export function ChallengeCard({ challenge, onPostpone }) {
  const { game, rated, players } = challenge;
  useGame(game);
  const [run, busy] = useAction();
  const sent = challenge.from === me.value?.id;
  const other = players[sent ? 1 : 0];
  const title = t(sent ? "challenging" : "challenged", { name: other.name });

  /** @param {string} command @param {{accept?: boolean}} fields */
  const act = (command, fields) => () =>
    run(async () => {
      if (fields.accept) preload("/r/any");
      const answer = await send(command, { challenge: challenge.challenge, ...fields });
      if (answer.ok && answer.sala) navigate(`/r/${answer.sala}`);
      if (answer.ok || answer.code === "challenge_gone") forgetChallenge(challenge.challenge);
      report(answer, t);
    });

  return html`<section class="inbox-card" aria-label=${title}>
    <img src=${gameArt(game)} alt="" />
    <div class="inbox-text">
      <p><b>${title}</b> <${GuestMark} player=${other} /></p>
      <small class="muted">
        ${[gameTitle(game), t(rated ? "rated" : "casual"), terms(challenge)].filter(Boolean).join(" · ")}
      </small>
    </div>
    ${onPostpone && html`<${IconButton} icon="minus" label=${t("later")} onClick=${onPostpone} />`}
    <div class="actions">
      ${
        sent
          ? html`<button class="button small" onClick=${act("withdraw", {})}>${t("withdraw")}</button>`
          : html`<button class="button" onClick=${act("answer", { accept: false })}>${t("decline")}</button>
            <button class="button primary" aria-busy=${busy}
              onClick=${act("answer", { accept: true })}>${t("accept")}</button>`
      }
    </div>
  </section>`;
}

export function stopSeeking() {
  seeking.set(null);
  send("unseek");
}

/** @param {{game: string, rated: boolean}} props */
export const SeekCard = ({ game, rated }) =>
  html`<section class="inbox-card inbox-seek">
    <img src=${gameArt(game)} alt="" />
    <div class="inbox-text">
      <p><b>${t("seeking")}</b></p>
      <small class="muted">${gameTitle(game)} · ${t(rated ? "rated" : "casual")}</small>
    </div>
    <${IconButton} icon="close" label=${t("cancel")} onClick=${stopSeeking} />
  </section>`;

/** @param {{sala: string, reason: string}} props */
export const CallCard = ({ sala, reason }) =>
  html`<section class="inbox-card inbox-call">
    <a class="button primary" href=${href(`/r/${sala}`)}>${t(`call.${reason}`, { sala })}</a>
    <${IconButton} icon="close" label=${t("close")} onClick=${() => forgetCall(sala)} />
  </section>`;
