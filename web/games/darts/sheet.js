// The score sheet: a table for each leg, the latest first, with a row for each round.
import { Loading } from "../../components/notice.js";
import { seatName } from "../../components/seat.js";
import { classes, html } from "../../shell/html.js";
import { bedLabel, seatsOf, sideName, sidesOf, t, visitScore } from "./match.js";
import { useAnswer } from "./statistics.js";

/** @typedef {import("./match.js").Room} Room */
/** @typedef {import("./match.js").Visit & {scores: number[]}} Line */
/** @typedef {{leg: number, side: number | null, visits: Line[]}} Leg */

/** Gives each visit its beds from the history. A replay has only the visits that it has reached.
 * @param {Room} room @param {Leg[]} legs @returns {Leg[]} */
function withBeds({ history, state }, legs) {
  /** @type {Record<string, string[]>} */
  const beds = {};
  for (const { jugadorId, turno, bed } of history) {
    if (bed) beds[`${jugadorId} ${turno}`] = [...(beds[`${jugadorId} ${turno}`] ?? []), bed];
  }
  const turns = state.sides.map(() => 0);
  let reached = 0;
  return legs.flatMap((leg) => {
    const visits = leg.visits
      .filter(() => reached++ < state.visits)
      .map((visit) => ({ ...visit, beds: beds[`${visit.seat} ${++turns[visit.seat]}`] ?? [] }));
    const side = visits.length === leg.visits.length ? leg.side : null;
    return visits.length ? [{ ...leg, side, visits }] : [];
  });
}

/** @param {{room: Room}} props */
export function Sheet({ room }) {
  const chart = useAnswer(room, { type: "chart" }, room.seq);
  if (!chart) return html`<${Loading} />`;
  const legs = withBeds(room, chart.legs).reverse();
  return html`<div class="darts-sheet" role="region" aria-label=${t("sheet")} tabindex="0">
    ${legs.map((leg) => html`<${LegTable} key=${leg.leg} room=${room} leg=${leg} />`)}
    ${!legs.length && html`<p class="muted">${t("sheet.empty")}</p>`}
  </div>`;
}

/** @param {{room: Room, leg: Leg}} props */
function LegTable({ room, leg }) {
  const sides = sidesOf(room);
  const columns = sides.map((side) =>
    leg.visits.filter(({ seat }) => room.state.sides[seat] === side),
  );
  const rounds = Math.max(...columns.map((visits) => visits.length));

  /** @param {Line | undefined} visit @param {number} side */
  function cell(visit, side) {
    if (!visit) return html`<td></td>`;
    const won = side === leg.side && visit === leg.visits.at(-1);
    const notes = [
      seatsOf(room, side).length > 1 && seatName(room, visit.seat),
      visit.beds.map(bedLabel).join(" ") || (won && t("darts", { count: visit.darts })),
    ];
    return html`<td class=${classes(won && "won", visit.bust && "bust")}>
      <div><b>${visitScore(room, visit)}</b> <span>${visit.scores[side]}</span></div>
      <small class="muted">${notes.filter(Boolean).join(" · ")}</small>
    </td>`;
  }

  return html`<table class="table numeric">
    <caption>
      ${t("legNumber", { number: leg.leg })}
      ${leg.side !== null && html` · <span class=${`seat-${leg.side}`}>${sideName(room, leg.side)}</span>`}
    </caption>
    <thead><tr>
      <th scope="col"><span class="sr-only">${t("sheet.round")}</span></th>
      ${sides.map((side) => html`<th scope="col" class=${`seat-${side}`}>${sideName(room, side)}</th>`)}
    </tr></thead>
    <tbody>
      ${Array.from(
        { length: rounds },
        (_, round) => html`<tr>
          <th scope="row">${round + 1}</th>
          ${columns.map((visits, side) => cell(visits[round], side))}
        </tr>`,
      )}
    </tbody>
  </table>`;
}
