import { seatName } from "../../components/seat.js";
import { html, useEffect, useState } from "../../shell/html.js";
import { formatNumber } from "../../shell/i18n.js";
import { send } from "../../shell/socket.js";
import { Chart } from "./chart.js";
import { t } from "./match.js";

/** @typedef {import("./match.js").Room} Room */

const AVERAGES = ["average", "firstNine", "marksPerRound"];
const RATES = ["checkoutRate", "doubleRate"];

/** @param {string} name @param {number | null} value */
export function formatFigure(name, value) {
  if (value === null) return "–";
  if (RATES.includes(name)) return `${formatNumber(value, 1)}%`;
  return formatNumber(value, AVERAGES.includes(name) ? 2 : 0);
}

/**
 * The answer to a question, asked again after each visit. The last one stays up meanwhile.
 * @param {Room} room @param {object} question
 */
export function useAnswer(room, question) {
  const [answer, setAnswer] = useState(/** @type {any} */ (null));
  useEffect(() => {
    send("ask", { sala: room.sala, question }).then((reply) => reply.ok && setAnswer(reply.answer));
  }, [room.sala, room.status, room.state.visits, room.state.lastVisit?.points]);
  return answer;
}

/** @param {{room: Room, latestLeg?: boolean}} props `latestLeg` charts only that one */
export function Statistics({ room, latestLeg = false }) {
  /** @type {Record<string, number | null>[] | undefined} */
  const seats = useAnswer(room, { type: "statistics" })?.seats;
  const chart = useAnswer(room, { type: "chart", latestLeg });
  if (!seats) return null;
  return html`<div class="darts-statistics" role="region" aria-label=${t("statistics")} tabindex="0">
    <table class="table">
      <thead><tr>
        <th scope="col"><span class="sr-only">${t("statistics")}</span></th>
        ${seats.map(
          (_, seat) => html`<th scope="col" class=${`seat-${room.state.sides[seat]}`}>
            <div class="truncate">${seatName(room, seat)}</div>
          </th>`,
        )}
      </tr></thead>
      <tbody>
        ${Object.keys(seats[0]).map(
          (name) => html`<tr>
            <th scope="row">${t(`stat.${name}`)}</th>
            ${seats.map((figures) => html`<td>${formatFigure(name, figures[name])}</td>`)}
          </tr>`,
        )}
      </tbody>
    </table>
    ${chart && html`<${Chart} room=${room} legs=${chart.legs} />`}
  </div>`;
}
