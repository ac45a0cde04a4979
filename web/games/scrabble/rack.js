import { Icon, IconButton } from "../../components/icon.js";
import { classes, html } from "../../shell/html.js";
import { recall, shuffle } from "./draft.js";
import { squareName } from "./shapes.js";
import { Tile } from "./tile.js";
import { t, tileName } from "./wording.js";

/** @typedef {import("./use-hand.js").Hand} Hand */
/** @typedef {import("./use-drag.js").Drag} Drag */

const SWAP = "M7 20V5M3 9l4-4 4 4M17 4v15M13 15l4 4 4-4";

/**
 * The tiles, between the buttons that shuffle and recall them.
 * @param {{hand: Hand, tileSet: import("./shapes.js").TileSet, drag: Drag | null,
 *   grab: (event: PointerEvent, slot: number) => void, settle: (event: MouseEvent) => void}} props
 */
export function Rack({ hand, tileSet, drag, grab, settle }) {
  const { tiles, held } = hand.draft;
  const landing = drag?.landing;
  const aimed = (/** @type {string} */ kind, /** @type {number} */ slot) =>
    landing?.kind === kind && "slot" in landing && landing.slot === slot;
  const laid = tiles.some((tile) => tile.at);

  return html`<div class=${classes("scr-shelf", laid && "in-use")} onClick=${settle}>
    <${IconButton} icon="shuffle" label=${t("shuffle")} onClick=${() => hand.arrange(shuffle)} />
    <div class="scr-rack" role="group" aria-label=${t("rack")} translate="no">
      ${tiles.map(({ letter, at }, slot) => {
        const last = slot === tiles.length - 1;
        const name = tileName(tileSet, { letter });
        return html`<button type="button" aria-pressed=${held === slot && !at}
          class=${classes("scr-slot", aimed("slot", slot) && "aimed", aimed("seam", slot) && "before", last && aimed("seam", slot + 1) && "after")}
          aria-label=${at ? t("slot.empty", { name, square: squareName(at) }) : name}
          onPointerDown=${(/** @type {PointerEvent} */ event) => at || grab(event, slot)}
          onClick=${() => hand.tapSlot(slot)}>
          ${
            !at &&
            html`<${Tile} key=${letter} tileSet=${tileSet} letter=${letter}
              look=${classes(held === slot && "held", drag?.slot === slot && "lifted")} />`
          }
        </button>`;
      })}
    </div>
    <${IconButton} icon="undo" label=${t("recall")} disabled=${!laid} onClick=${() => hand.arrange(recall)} />
  </div>`;
}

/**
 * The moves. Swap is also where a tile is dropped to exchange it.
 * @param {{room: import("./shapes.js").Room, hand: Hand, drag: Drag | null,
 *   score: number | undefined}} props
 */
export function Actions({ room, hand, drag, score }) {
  const { canChallenge, goingOut, maxExchange } = room.state;
  const { myTurn, solo, draft } = hand;
  const ask = (/** @type {string} */ name) => () => hand.setPrompt({ name });
  const canSwap = myTurn && maxExchange > 0;
  const challenge = html`<button class="button" disabled=${!canChallenge} onClick=${ask("challenge")}>
    ${t("challenge.do")}
  </button>`;
  if (goingOut) {
    return html`<div class="scr-actions">
      ${challenge}
      <button key="accept" class="button primary" disabled=${!myTurn} onClick=${hand.pass}>${t("accept")}</button>
    </div>`;
  }
  return html`<div class="scr-actions">
    <button class="button" disabled=${!myTurn} onClick=${ask("pass")}>${t("pass")}</button>
    ${
      solo
        ? html`<button class="button" onClick=${ask("reset")}>${t("reset")}</button>`
        : room.options.challenge !== "void" && challenge
    }
    <button aria-disabled=${!canSwap} title=${t("swap.hint")} onClick=${() => hand.swap(draft.held)}
      class=${classes("button scr-swap", canSwap && drag && "ready", canSwap && drag?.landing.kind === "swap" && "aimed")}>
      <${Icon} path=${SWAP} />${t("swap")}
    </button>
    <button key="play" class="button primary scr-play" aria-busy=${hand.busy} onClick=${hand.play}
      disabled=${!myTurn || !draft.tiles.some((tile) => tile.at)}>
      ${t("play")}${score !== undefined && html`<b aria-hidden="true">${score}</b>`}
    </button>
  </div>`;
}
