// The line under the board: what the tiles spell, what is wrong with them, or what has happened.
import { Icon } from "../../components/icon.js";
import { seatName } from "../../components/seat.js";
import { classes, html } from "../../shell/html.js";
import { squareName } from "./shapes.js";
import { useSlow } from "./use-slow.js";
import { explain, narrateIn, t } from "./wording.js";

/** @typedef {import("./shapes.js").Room} Room */
/** @typedef {import("./use-hand.js").Hand} Hand */
/** @typedef {import("./use-preview.js").Verdict} Verdict */
/** @typedef {{tone?: string, content: import("../../shell/html.js").Children}} Line */

/** With more terms than this, the sum leaves no room for the verdict. */
const MOST_TERMS = 4;

/** @param {import("./shapes.js").Preview} preview @returns {Line} */
function spelling({ words, wordScores, score, bingo, invalid }) {
  const terms = words.length + Number(bingo);
  const summed = terms > 1 && (!invalid || terms <= MOST_TERMS);
  const parts = (summed ? words : words.slice(0, 1)).map(
    (word, index) => html`${index > 0 && " + "}<b translate="no"
      class=${classes(invalid?.includes(word) && "scr-wrong")}>${word}</b>${summed && ` ${wordScores[index]}`}`,
  );
  const sum = html`${parts}${summed && bingo && ` + ${t("bingo")}`}${summed ? " = " : " · "}${t("points", { score })}`;
  if (!invalid) return { content: sum };
  if (!invalid.length) {
    return {
      tone: "good",
      content: html`${sum}. <small>${t("valid", { count: words.length })}</small>`,
    };
  }
  const verdict = t("error.invalid_words", { words: invalid });
  const crowded = terms + invalid.length > MOST_TERMS;
  return { tone: "warn", content: crowded ? verdict : html`${sum}. <small>${verdict}</small>` };
}

/** What concerns the tiles in hand, if anything does. @param {Room} room @param {Hand} hand
 * @param {Verdict | null} verdict @returns {Line | null} */
function advice({ state, mine, ...room }, { notice, draft }, verdict) {
  const { held, cursor, tiles } = draft;
  if (notice) return { tone: notice.tone, content: notice.text() };
  if (state.goingOut && state.lastPlay !== null) {
    const { seat, words, score } = state.moves[state.lastPlay];
    const details = { name: seatName(room, seat), you: mine.includes(seat), words, score };
    return { tone: "warn", content: t("goingOut", details) };
  }
  if (held !== null) return { content: t(tiles[held].at ? "held.board" : "held.rack") };
  if (verdict)
    return verdict.ok ? spelling(verdict.answer) : { tone: "warn", content: explain(verdict) };
  if (cursor) return { content: t("cursor", { square: squareName(cursor), down: cursor.down }) };
  return null;
}

/** The last move, after this player's own if that came just before. @param {Room} room */
function latest(room) {
  const { moves, lastPlay } = room.state;
  const told = moves.filter((entry) => entry.type !== "challenge" || !entry.upheld).slice(-2);
  const own = told.length > 1 && room.players.length > 1 && room.mine.includes(told[0].seat);
  const lines = told.slice(own ? 0 : -1).map((entry) => narrateIn(entry, room));
  if (lastPlay === null && !room.outcome && lines.length < 2) lines.push(t("start"));
  return lines.map((line) => html`<span key=${line}>${line} </span>`);
}

/** @param {{room: Room, hand: Hand | null, verdict: Verdict | null, checking: boolean}} props */
export function Status({ room, hand, verdict, checking }) {
  const sending = useSlow(Boolean(hand?.busy));
  const wait = sending ? "sending" : checking && !hand?.notice && "checking";
  /** @type {Line | null} */
  const line = wait ? { content: t(wait) } : hand && advice(room, hand, verdict);
  // The room announces moves itself, so only advice is in the live region.
  return html`<div class=${classes("scr-status", line?.tone)}>
    ${line?.tone === "good" && html`<${Icon} name="check" />`}
    <p role="status">${line?.content}</p>
    ${!line && html`<p class="scr-latest">${latest(room)}</p>`}
  </div>`;
}
