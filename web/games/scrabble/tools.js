// The row of buttons that only look at the game, and whichever dialog is open.
import { Dialog } from "../../components/dialog.js";
import { Icon } from "../../components/icon.js";
import { seatName } from "../../components/seat.js";
import { html, useLayoutEffect } from "../../shell/html.js";
import { unnamedBlank } from "./draft.js";
import { Hints, WordCheck } from "./lookups.js";
import { MoveList } from "./move-list.js";
import { BlankPicker, Challenge, Exchange, Pass, Reset } from "./prompts.js";
import { Remaining } from "./remaining.js";
import { t } from "./wording.js";

/** @typedef {import("./shapes.js").Room} Room */
/** @typedef {import("./shapes.js").BoardProps & {hand: import("./use-hand.js").Hand, playing: boolean}} TableProps */

const LENS = "M10.5 4a6.5 6.5 0 100 13 6.5 6.5 0 000-13M15.5 15.5L21 21M8 10.5h5";
const ICONS = {
  bag: "M9 7L7 3h10l-2 4zM9 7c-7 6-7 14 3 14s10-8 3-14",
  moves: "M9 6h11M9 12h11M9 18h11M4 6h1M4 12h1M4 18h1",
  book: "M12 6c-2-2-6-2-9-1v14c3-1 7-1 9 1 2-2 6-2 9-1V5c-3-1-7-1-9 1v14",
  zoomIn: `${LENS}M10.5 8v5`,
  zoomOut: LENS,
};

/** @param {{room: Room}} props */
export const RoomMoves = ({ room }) =>
  html`<${MoveList} moves=${room.state.moves} names=${room.players.map((_, seat) => seatName(room, seat))} />`;

/** @param {TableProps & {zoomed: boolean, onZoom: () => void}} props */
export function Tools({ room, hand, playing, zoomed, onZoom }) {
  const { bag, canCheckWords, goingOut } = room.state;
  const unopposed = room.players.every((player, seat) => player?.bot || room.mine.includes(seat));
  const open = (/** @type {string} */ name) => () => hand.setPrompt({ name });
  /** @param {string} label @param {object} icon @param {() => void} action */
  const tool = (label, icon, action) =>
    html`<button class="scr-tool" aria-label=${label} title=${label} onClick=${action}>
      <${Icon} ...${icon} /><span>${label}</span>
    </button>`;
  return html`<div class="scr-tools">
    <button class="scr-tool scr-folded" title=${t("remaining")} onClick=${open("remaining")}>
      <${Icon} path=${ICONS.bag} />${t("bag", { bag })}
    </button>
    <button class="scr-tool scr-folded" onClick=${open("moves")}>
      <${Icon} path=${ICONS.moves} />${t("moves")}
    </button>
    ${playing && unopposed && !goingOut && tool(t("hint"), { name: "hint" }, open("hint"))}
    ${canCheckWords && !room.replayed && tool(t("word.check"), { path: ICONS.book }, open("word"))}
    ${tool(t(zoomed ? "zoom.out" : "zoom.in"), { path: zoomed ? ICONS.zoomOut : ICONS.zoomIn }, onZoom)}
  </div>`;
}

/** @param {import("./prompts.js").PromptProps} props */
const RemainingDialog = ({ room, onClose }) =>
  html`<${Dialog} title=${t("remaining")} onClose=${onClose}><${Remaining} state=${room.state} /><//>`;

/** @param {import("./prompts.js").PromptProps} props */
const MovesDialog = ({ room, onClose }) =>
  html`<${Dialog} title=${t("moves")} onClose=${onClose}><${RoomMoves} room=${room} /><//>`;

/** A dialog closes by itself once its moment has passed.
 * @param {TableProps & {onHinted: (tiles: import("./shapes.js").Placed[]) => void}} props */
export function Dialogs(props) {
  const { room, about, hand, playing } = props;
  const mayMove = playing && hand.myTurn && !room.state.goingOut;
  const Open = /** @type {Record<string, unknown>} */ ({
    remaining: RemainingDialog,
    moves: MovesDialog,
    word: WordCheck,
    hint: playing && !room.state.goingOut && Hints,
    reset: playing && Reset,
    pass: mayMove && Pass,
    exchange: mayMove && Exchange,
    challenge: playing && room.state.canChallenge && Challenge,
  })[hand.prompt?.name ?? ""];
  const close = () => hand.setPrompt(null);
  useLayoutEffect(() => {
    if (!Open) close();
  }, [Open, hand.prompt]);

  const tileSet = about.languages[room.options.language].tiles;
  // With three players, the play under challenge can change while the dialog is open.
  const key = Open === Challenge ? room.state.lastPlay : null;
  if (Open) return html`<${Open} key=${key} ...${props} tileSet=${tileSet} onClose=${close} />`;
  const blank = playing ? unnamedBlank(hand.draft) : -1;
  return blank >= 0 && html`<${BlankPicker} key=${blank} hand=${hand} tileSet=${tileSet} />`;
}
