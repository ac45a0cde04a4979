import { address } from "../../shell/api.js";
import { html } from "../../shell/html.js";
import { language } from "../../shell/i18n.js";
import { Board } from "./board.js";
import { OptionsForm, summary } from "./options.js";
import { Review } from "./review.js";
import { SeatDetail, Standings, showsDeadline } from "./scores.js";
import { explain, narrateIn, t } from "./wording.js";

/** @typedef {import("./shapes.js").Room} Room */

/** @param {{options: import("./shapes.js").Options}} props */
function HowToPlay({ options }) {
  const spanish = options.language === "es";
  const list = (/** @type {unknown[]} */ keys) =>
    html`<ul>${keys.filter(Boolean).map((key) => html`<li>${t(String(key))}</li>`)}</ul>`;
  return html`
    ${list(["how.place", "how.score", "how.turn", spanish && "how.digraphs"])}
    <ul class="scr-legend">
      ${["DL", "TL", "DW", "TW"].map(
        (premium) => html`<li>
          <span class=${`scr-square ${premium}`} data-premium=${t(`premium.${premium}.short`)} />
          ${t(`premium.${premium}`)}
        </li>`,
      )}
    </ul>
    <p>
      ${options.challenge !== "void" && `${t("challenge.upheld")} `}
      ${t(`challenge.${options.challenge}.hint`)}
    </p>
    <p>${t("how.end")} ${t(`ending.${options.ending}.hint`)} ${options.clockSeconds && t("clock.hint")}</p>
    <h3>${t("how.controls")}</h3>
    ${list(["how.drag", "how.tap", "how.keyboard", "how.keys", spanish && "how.spanishKeys"])}
    <small class="muted">${t("trademark")}</small>
  `;
}

/** @param {any} result @param {Room} room */
function describe(result, room) {
  const line = narrateIn({ ...result, seat: result.jugadorId }, room);
  if (result.type !== "play") return line;
  const plays = room.history.filter(({ type }) => type === "play");
  const entry = room.state.moves.filter(({ type }) => type === "play")[plays.indexOf(result)];
  return entry?.withdrawn ? `${line} ${t("told.later")}` : line;
}

/** @param {Room} room */
function links({ outcome, state, sala }) {
  const href = address(`api/rooms/${sala}/record`).href;
  return outcome && state?.racks
    ? [{ label: t("download"), href, icon: "download", download: true }]
    : [];
}

/** @type {import("../interface.js").GameModule} */
export default {
  Board,
  OptionsForm,
  HowToPlay,
  explain,
  SeatDetail,
  showsDeadline,
  Summary: Standings,
  Review,
  summary,
  describe,
  links,
  defaults: () => ({ language: language.value }),
  botLevels: ["easy", "medium", "greedy", "hard"],
  defaultBot: "medium",
};
