import { html } from "../../shell/html.js";
import { language } from "../../shell/i18n.js";
import { sideName, sidesOf, t } from "./match.js";
import { useAnswer } from "./statistics.js";

/** @typedef {import("./match.js").Room} Room */

/** Nothing that can still happen is rounded to 0% or 100%. @param {number} chance */
export function percent(chance) {
  const shown = Math.min(Math.max(chance, 0.01), 0.99);
  const sign = chance < 0.005 ? "<" : chance > 0.995 ? ">" : "";
  return sign + shown.toLocaleString(language.value, { style: "percent" });
}

/** The live chance of winning an X01 leg, as a bar that the sides share. @param {{room: Room}} props */
export const Chances = ({ room }) =>
  room.options.mode === "x01" &&
  sidesOf(room).length > 1 &&
  !room.replayed &&
  html`<${Bar} room=${room} />`;

/** @param {{room: Room}} props */
function Bar({ room }) {
  /** @type {number[]} */
  const exact = useAnswer(room, { type: "chances" }, room.seq)?.chances ?? [];
  // Two halves of a percent would both be rounded up, and add to 101%.
  const chances = exact.map((chance, side) => chance + (side ? -1e-6 : 1e-6));
  const spoken = chances.length
    ? sidesOf(room).map((side) => `${sideName(room, side)} ${percent(chances[side])}`)
    : [];
  const label = [t("chances"), ...spoken].join(", ");
  return html`<div class="darts-chances" role="img" aria-label=${label} title=${label}
    style=${{ visibility: room.outcome ? "hidden" : "" }}>
    ${spoken.map(
      (_, side) => html`<span class=${`seat-${side}`} style=${{ flexGrow: chances[side] }}>
        ${chances[side] >= 0.12 && percent(chances[side])}
      </span>`,
    )}
  </div>`;
}
