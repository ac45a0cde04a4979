import { Loading } from "../../components/notice.js";
import { seatName } from "../../components/seat.js";
import { classes, html, useEffect, useState } from "../../shell/html.js";
import { formatNumber } from "../../shell/i18n.js";
import { connection, send } from "../../shell/socket.js";
import { useStore } from "../../shell/store.js";
import { Chart } from "./chart.js";
import { t } from "./match.js";

/** @typedef {import("./match.js").Room} Room */

const AVERAGES = ["average", "firstNine", "marksPerRound"];
const HEADLINES = ["average", "marksPerRound", "highestFinish", "mostMarks", "legsWon"];
const RATES = ["checkoutRate", "doubleRate"];

/** @param {string} name @param {number | null} value */
export function formatFigure(name, value) {
  if (value === null) return "–";
  if (RATES.includes(name)) return `${formatNumber(value, 1)}%`;
  return formatNumber(value, AVERAGES.includes(name) ? 2 : 0);
}

/**
 * The answer to a question, asked again whenever `progress` changes. The last one stays up meanwhile.
 * @param {Room} room @param {object} question @param {unknown} progress
 */
export function useAnswer(room, question, progress) {
  const [answer, setAnswer] = useState(/** @type {any} */ (null));
  const online = useStore(connection) === "open";
  useEffect(() => {
    if (!online) return;
    send("ask", { sala: room.sala, question }).then((reply) => reply.ok && setAnswer(reply.answer));
  }, [online, room.sala, room.status, progress]);
  return answer;
}

/**
 * @param {{room: Room, latestLeg?: boolean, brief?: boolean}} props
 *   `latestLeg` charts only that one; `brief` shows a few figures until asked for the rest
 */
export function Statistics({ room, latestLeg = false, brief = false }) {
  const [all, showAll] = useState(!brief);
  /** @type {Record<string, number | null>[] | undefined} */
  const seats = useAnswer(room, { type: "statistics" }, room.state)?.seats;
  const chart = useAnswer(room, { type: "chart", latestLeg }, all && room.state.visits);
  if (!seats) return html`<div class="darts-statistics"><${Loading} /></div>`;
  const names = Object.keys(seats[0]).filter((name) => all || HEADLINES.includes(name));
  return html`<div class="darts-statistics" role="region" aria-label=${t("statistics")} tabindex="0">
    <table class=${classes("table", seats.length > 3 && "crowded")}>
      <thead><tr>
        <th scope="col"><span class="sr-only">${t("statistics")}</span></th>
        ${seats.map(
          (_, seat) => html`<th scope="col" class=${`seat-${room.state.sides[seat]}`}>
            <div class="truncate">${seatName(room, seat)}</div>
          </th>`,
        )}
      </tr></thead>
      <tbody>
        ${names.map(
          (name) => html`<tr>
            <th scope="row">${t(`stat.${name}`)}</th>
            ${seats.map((figures) => html`<td>${formatFigure(name, figures[name])}</td>`)}
          </tr>`,
        )}
      </tbody>
    </table>
    ${
      all
        ? chart && html`<${Chart} room=${room} legs=${chart.legs} />`
        : html`<button type="button" class="button quiet small" onClick=${() => showAll(true)}>${t("allStatistics")}</button>`
    }
  </div>`;
}
