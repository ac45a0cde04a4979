import { Icon } from "../../components/icon.js";
import { seatName } from "../../components/seat.js";
import { classes, html, useState } from "../../shell/html.js";
import { translator } from "../../shell/i18n.js";
import { Digits } from "./digits.js";
import { Entry } from "./entry.js";
import { Hint } from "./hint.js";
import { Notepad, useMarks } from "./notepad.js";
import { Results } from "./results.js";

/** @typedef {{length: number, repeats: boolean, lastChance: boolean}} Options */
/** @typedef {{secret: string | null, ready: boolean[], secrets?: (string | null)[]}} State */
/** @typedef {{intento: string, picas: number, fijas: number}} Guess */
/** @typedef {import("../interface.js").Room<State, Options, Guess>} Room */

const t = translator("games/pica-y-fija");

/** @param {{room: Room, choosing: boolean}} props */
function Choosing({ room, choosing }) {
  const { secret, ready } = room.state;
  const name = seatName(room, ready.indexOf(false));
  const waiting = ready.includes(true) ? t("choosing.other", { name }) : t("choosing.both");
  return html`<section class="pyf-choosing">
    <${Digits} value=${"?".repeat(room.options.length)} />
    <h2>${choosing ? t("choose") : waiting}</h2>
    <p class="muted">${choosing ? t("choose.hint", room.options) : secret && t("choose.done")}</p>
  </section>`;
}

/** One's own secret, which can be covered from a neighbour, and both at the end. @param {{room: Room, hint: unknown}} props */
function Secrets({ room, hint }) {
  const [covered, cover] = useState(false);
  const { secret, secrets } = room.state;
  const unknown = "?".repeat(room.options.length);
  const lastChance = !room.outcome && room.history.at(-1)?.fijas === room.options.length;
  return html`<div class="pyf-secrets">
    ${[0, 1].map((seat) => {
      const mine = room.mine.includes(seat);
      const known = secrets?.[seat] ?? (mine && !covered ? secret : null);
      return html`<div class=${`seat-${seat}`}>
        <small class="truncate muted">
          ${mine ? t("secret.label") : t("secretOf", { name: seatName(room, seat) })}
        </small>
        <${Digits} value=${known ?? unknown} />
        ${
          mine &&
          secret &&
          !secrets &&
          html`<button class="icon-button" aria-label=${t("cover")} title=${t("cover")}
            aria-pressed=${covered} onClick=${() => cover(!covered)}><${Icon} name="eye" /></button>`
        }
        ${!mine && hint}
        ${lastChance && room.toMove.includes(seat) && html`<p class="pyf-last" role="status">${t("lastChance.now")}</p>`}
      </div>`;
    })}
  </div>`;
}

/** @param {import("../interface.js").BoardProps<State, Options, Guess>} props */
export function Board({ room, readOnly, move, advise }) {
  const [marks, cycle] = useMarks(room.sala);
  const [me] = room.mine;
  const started = !room.state.ready.includes(false);
  const type = room.state.secret === null ? "secret" : "guess";
  const coached = started && !readOnly && room.players.some((player) => player?.bot);
  return html`<div class=${classes("pyf", me === 1 && "pyf-second", readOnly && "pyf-still")}>
    <${Secrets} room=${room}
      hint=${coached && html`<${Hint} room=${room} move=${move} advise=${advise} />`} />
    ${
      started || room.outcome
        ? html`<${Results} room=${room} marks=${marks} />`
        : html`<${Choosing} room=${room} choosing=${!readOnly && type === "secret"} />`
    }
    ${
      !readOnly &&
      html`<div class="pyf-controls">
        ${started && html`<${Notepad} marks=${marks} cycle=${cycle} />`}
        <${Entry} key=${type} type=${type} length=${room.options.length} marks=${marks} move=${move}
          canSend=${room.toMove.includes(me)} />
      </div>`
    }
  </div>`;
}
