import { Select, TextField } from "../components/fields.js";
import { Icon, IconButton } from "../components/icon.js";
import { Avatar } from "../components/seat.js";
import { botLabel } from "../games/load.js";
import { html } from "../shell/html.js";
import { translator } from "../shell/i18n.js";
import { catalogue, me } from "../shell/session.js";

/** @typedef {import("../shell/protocol.js").SeatRequest} SeatRequest */

const t = translator("create");

/** @param {SeatRequest} seat @param {number} index */
function occupant({ kind, name }, index) {
  if (kind === "open") return null;
  const label = index ? name || String(index + 1) : (me.value?.name ?? t("me"));
  return { name: label, account: false, bot: kind === "bot" ? kind : null };
}

/**
 * The first seat is always the creator's.
 * @param {{game: string, module: import("../games/interface.js").GameModule, seats: SeatRequest[],
 *   onChange: (seats: SeatRequest[]) => void}} props
 */
export function SeatPicker({ game, module, seats, onChange }) {
  const info = catalogue.value[game];
  const [fewest, most] = info.seats;
  /** @type {[SeatRequest, string][]} */
  const kinds = [[{ kind: "open" }, t("kind.open")]];
  if (info.sharedDevice) kinds.push([{ kind: "me" }, t("kind.me")]);
  for (const level of info.bots ? (module.botLevels ?? []) : []) {
    kinds.push([{ kind: "bot", level }, `${t("seat.bot")} · ${botLabel(game, level)}`]);
  }

  /** @param {SeatRequest} seat @param {number} index */
  function controls(seat, index) {
    const number = index + 1;
    const replace = (/** @type {SeatRequest} */ next) => onChange(seats.with(index, next));
    const [chosen] =
      kinds.find(([{ kind, level }]) => kind === seat.kind && level === seat.level) ?? kinds[0];
    return html`
      <div class="create-seat">
        <${Select} hideLabel label=${t("seat", { number })} value=${chosen} choices=${kinds}
          onChange=${replace} />
        ${
          seat.kind === "me" &&
          html`<${TextField} hideLabel label=${t("seatName", { number })} value=${seat.name ?? ""}
            placeholder=${t("name")} required autocomplete="off"
            onChange=${(/** @type {string} */ name) => replace({ ...seat, name })} />`
        }
      </div>
      ${
        seats.length > fewest &&
        html`<${IconButton} icon="close" label=${t("remove", { number })}
          onClick=${() => onChange(seats.toSpliced(index, 1))} />`
      }
    `;
  }

  const another = { kind: seats[seats.length - 1].kind, level: seats[seats.length - 1].level };
  const add = () => onChange([...seats, seats.length > 1 ? another : { kind: "open" }]);
  return html`<fieldset>
    <legend class="field-label">${t("seats")}</legend>
    <ol class="create-seats">
      ${seats.map(
        (seat, index) => html`<li class="row">
          <${Avatar} player=${occupant(seat, index)} seat=${index} />
          ${index ? controls(seat, index) : html`<b class="truncate">${me.value?.name ?? t("me")}</b>`}
        </li>`,
      )}
    </ol>
    ${
      seats.length < most &&
      html`<button type="button" class="button quiet create-add" onClick=${add}>
        <${Icon} name="plus" />${t("add")}
      </button>`
    }
  </fieldset>`;
}
