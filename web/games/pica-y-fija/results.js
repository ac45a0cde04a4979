import { Segmented } from "../../components/fields.js";
import { seatName } from "../../components/seat.js";
import { html, useState } from "../../shell/html.js";
import { translator } from "../../shell/i18n.js";
import { Digits, Pegs } from "./digits.js";

const t = translator("games/pica-y-fija");

/** Every guess, newest first. @param {{room: import("./board.js").Room, marks: import("./notepad.js").Marks}} props */
export function Results({ room, marks }) {
  const [only, setOnly] = useState(/** @type {number | null} */ (null));
  const [me] = room.mine;
  const seated = me !== undefined;
  const who = (/** @type {number} */ seat) =>
    seated ? t(seat === me ? "me" : "opponent") : seatName(room, seat);
  const filters = seated
    ? [
        [me, t("filter.mine")],
        [1 - me, t("filter.opponent")],
      ]
    : [0, 1].map((seat) => [seat, who(seat)]);
  const rows = room.history
    .filter(({ jugadorId }) => only === null || jugadorId === only)
    .reverse();
  const clue = (/** @type {string} */ kind, /** @type {number} */ count) =>
    html`<td><span class=${count ? "pyf-clue" : "pyf-clue none"}>${count}<${Pegs} kind=${kind} count=${count} /></span></td>`;

  return html`<section class="pyf-results">
    <${Segmented} hideLabel label=${t("filter")} value=${only} onChange=${setOnly}
      choices=${[[null, t("filter.all")], ...filters]} />
    <div class="pyf-sheet" tabindex="0" role="group" aria-label=${t("guesses")}>
      <table class="table">
        <thead>
          <tr>${["player", "turn", "guess", "picas", "fijas"].map((key) => html`<th scope="col">${t(key)}</th>`)}</tr>
        </thead>
        <tbody>
          ${rows.map(
            ({ jugadorId, turno, intento, picas, fijas }) =>
              html`<tr key=${`${jugadorId}-${turno}`} class=${`seat-${jugadorId}`}>
                <th scope="row" class="truncate">${who(jugadorId)}</th>
                <td class="muted">${turno}</td>
                <td>
                  <${Digits} value=${intento}
                    marks=${jugadorId === me ? [...intento].map((digit) => marks[digit]) : []} />
                </td>
                ${clue("pica", picas)}${clue("fija", fijas)}
              </tr>`,
          )}
        </tbody>
      </table>
      ${!rows.length && html`<p class="pyf-empty muted">${t("noGuesses")}</p>`}
    </div>
  </section>`;
}
