// The dialogs that a move needs first.
import { Confirm, Dialog } from "../../components/dialog.js";
import { Toggle } from "../../components/fields.js";
import { html, useState } from "../../shell/html.js";
import { nameBlank, takeBack, unnamedBlank } from "./draft.js";
import { lettersOf } from "./shapes.js";
import { Tile } from "./tile.js";
import { letterOf } from "./typing.js";
import { t, tileName } from "./wording.js";

/**
 * @typedef {{room: import("./shapes.js").Room, hand: import("./use-hand.js").Hand,
 *   tileSet: import("./shapes.js").TileSet, onClose: () => void}} PromptProps
 */

/** @template T @param {T[]} items @param {T} item */
const toggled = (items, item) =>
  items.includes(item) ? items.filter((other) => other !== item) : [...items, item];

/** The challenge rules under which each word named has a price. */
const PAID_BY_WORD = ["five", "ten"];

/** @param {Omit<PromptProps, "room" | "onClose">} props */
export function BlankPicker({ hand, tileSet }) {
  const slot = unnamedBlank(hand.draft);
  const letters = lettersOf(tileSet);
  const pick = (/** @type {string} */ letter) =>
    hand.arrange((now) => nameBlank(now, slot, letter));
  const type = (/** @type {KeyboardEvent} */ event) => {
    const letter = letterOf(event.key, letters);
    if (!letter || !letters.includes(letter) || event.ctrlKey || event.metaKey) return;
    event.stopPropagation();
    // As on the board, a second key can still make it a digraph.
    const typed = { letter, slot, blank: true };
    hand.arrange((now) => ({ ...nameBlank(now, slot, letter), typed }));
  };
  return html`<div class="scr-typed" onKeyDown=${type}>
    <${Dialog} title=${t("blank.ask")} onClose=${() => hand.arrange((now) => takeBack(now, slot))}>
      <div class="scr-picker" translate="no">
        ${letters.map(
          (letter, index) => html`<button class="scr-slot" aria-label=${letter} autofocus=${!index}
            onClick=${() => pick(letter)}><${Tile} tileSet=${tileSet} letter=${letter} blank /></button>`,
        )}
      </div>
    <//>
  </div>`;
}

/** @param {PromptProps} props */
export function Exchange({ room, hand, tileSet, onClose }) {
  const { tiles } = hand.draft;
  const { maxExchange, bag, stallingMoves } = room.state;
  const [slots, setSlots] = useState(hand.prompt?.slots ?? []);
  const all = slots.length === tiles.length;
  const allowed = slots.length > 0 && slots.length <= maxExchange;

  function submit(/** @type {Event} */ event) {
    event.preventDefault();
    if (!allowed) return;
    hand.exchange(slots);
    onClose();
  }
  function type(/** @type {KeyboardEvent} */ event) {
    const letter = letterOf(event.key, lettersOf(tileSet)) ?? event.key;
    const matching = [...tiles.keys()].filter(
      (slot) => tiles[slot].letter[0] === letter || String(slot + 1) === letter,
    );
    if (!matching.length || event.ctrlKey || event.metaKey) return;
    setSlots((now) => {
      const next = matching.find((slot) => !now.includes(slot));
      return next === undefined ? now.filter((slot) => !matching.includes(slot)) : [...now, next];
    });
  }

  return html`<${Dialog} title=${t("exchange")} onClose=${onClose}>
    <form class="stack" onSubmit=${submit} onKeyDown=${type}>
      <p class="muted">
        ${t(hand.solo ? "exchange.free" : "exchange.cost")}${" "}
        ${maxExchange < tiles.length && t("exchange.most", { bag })}
      </p>
      ${stallingMoves.includes("exchange") && html`<p class="scr-warning">${t("stalling")}</p>`}
      <div class="scr-choice" translate="no">
        ${tiles.map(
          ({ letter }, slot) => html`<label class="scr-slot">
            <input type="checkbox" checked=${slots.includes(slot)} autofocus=${!slot}
              aria-label=${tileName(tileSet, { letter })}
              onChange=${() => setSlots((now) => toggled(now, slot))} />
            <${Tile} tileSet=${tileSet} letter=${letter} look=${slots.includes(slot) ? "held" : ""} />
          </label>`,
        )}
      </div>
      <div class="actions">
        <button type="button" class="button" onClick=${() => setSlots(all ? [] : [...tiles.keys()])}>
          ${t(all ? "exchange.none" : "exchange.all")}
        </button>
        <button class="button primary" disabled=${!allowed}>${t("exchange.do", { count: slots.length })}</button>
      </div>
    </form>
  <//>`;
}

/** @param {PromptProps} props */
export function Challenge({ room, hand, onClose }) {
  const { moves, lastPlay } = room.state;
  const words = [.../** @type {Set<string>} */ (new Set(moves[lastPlay ?? 0].words))];
  const [chosen, choose] = useState(words);
  const choosing = words.length > 1 && PAID_BY_WORD.includes(room.options.challenge);
  const confirm = () => {
    hand.challenge(chosen);
    onClose();
  };
  return html`<${Dialog} title=${t("challenge.ask", { word: choosing ? words[0] : words.join(", ") })} onClose=${onClose}>
    <p>${t("challenge.upheld")} ${t(`challenge.${room.options.challenge}.hint`)}</p>
    ${
      choosing &&
      html`<div>
        ${words.map(
          (word) => html`<${Toggle} label=${word} value=${chosen.includes(word)}
            onChange=${() => choose(toggled(chosen, word))} />`,
        )}
      </div>`
    }
    <div class="actions">
      <button class="button" autofocus onClick=${onClose}>${t("cancel")}</button>
      <button class="button primary" disabled=${!chosen.length} onClick=${confirm}>${t("challenge.do")}</button>
    </div>
  <//>`;
}

/** @param {PromptProps} props */
export function Pass({ room, hand, onClose }) {
  const ends = room.state.stallingMoves.includes("pass");
  return html`<${Confirm} danger=${ends} title=${t("pass.ask")} action=${t("pass")}
    onConfirm=${hand.pass} onClose=${onClose}>${t(ends ? "stalling" : "pass.text")}<//>`;
}

/** @param {PromptProps} props */
export const Reset = ({ hand, onClose }) =>
  html`<${Confirm} danger title=${t("reset.ask")} action=${t("reset")} onConfirm=${hand.reset}
    onClose=${onClose}>${t("reset.text")}<//>`;
