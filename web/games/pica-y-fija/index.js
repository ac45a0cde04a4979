import { Segmented, Toggle } from "../../components/fields.js";
import { seatName } from "../../components/seat.js";
import { html } from "../../shell/html.js";
import { translator } from "../../shell/i18n.js";
import { Board } from "./board.js";
import { Digits, Pegs } from "./digits.js";
import { Review } from "./review.js";

/** @typedef {import("./board.js").Options} Options */
/** @typedef {import("./board.js").Room} Room */

const t = translator("games/pica-y-fija");

/** @param {import("../interface.js").OptionsProps<Options>} props */
const OptionsForm = ({ options, onChange }) => html`
  <${Segmented} label=${t("length")} value=${options.length}
    choices=${[3, 4, 5, 6].map((length) => [length, String(length)])}
    onChange=${(/** @type {number} */ length) => onChange({ length })} />
  <${Toggle} label=${t("repeats")} hint=${t("repeats.hint")} value=${options.repeats}
    onChange=${(/** @type {boolean} */ repeats) => onChange({ repeats })} />
  <${Toggle} label=${t("lastChance")} hint=${t("lastChance.hint")} value=${options.lastChance}
    onChange=${(/** @type {boolean} */ lastChance) => onChange({ lastChance })} />
`;

/** @param {{options: Options}} props */
const HowToPlay = ({ options }) => html`
  <p>${t("help.goal", options)}</p>
  <p class="row"><${Pegs} kind="fija" count=${1} /><span>${t("help.fija")}</span></p>
  <p class="row"><${Pegs} kind="pica" count=${1} /><span>${t("help.pica")}</span></p>
  <dl class="pyf-example">
    <dt>${t("secret")}</dt>
    <dd><${Digits} value="4271" /></dd>
    <dt>${t("guess")}</dt>
    <dd><${Digits} value="1234" marks=${["pica", "fija", "", "pica"]} /></dd>
  </dl>
  <p>${t("help.example")}</p>
  <p>${t("help.end")} ${options.lastChance && t("lastChance.hint")}</p>
`;

/** @param {{room: Room}} props */
const Summary = ({ room }) =>
  html`<div class="pyf-secrets">
    ${room.state.secrets?.map(
      (secret, seat) => html`<div class=${`seat-${seat}`}>
        <small class="truncate muted">${t("secretOf", { name: seatName(room, seat) })}</small>
        <${Digits} value=${secret ?? "?".repeat(room.options.length)} />
      </div>`,
    )}
  </div>`;

/** @type {import("../interface.js").GameModule} */
export default {
  Board,
  OptionsForm,
  HowToPlay,
  Summary,
  Review,
  summary: ({ length, repeats, lastChance }) =>
    [t("digits", { length }), repeats && t("repeats"), lastChance && t("lastChance")]
      .filter(Boolean)
      .join(" · "),
  describe: (result, room) => t("guessed", { ...result, name: seatName(room, result.jugadorId) }),
  botLevels: ["easy", "medium", "hard"],
  defaultBot: "medium",
};
