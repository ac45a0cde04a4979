import { seatName } from "../../components/seat.js";
import { html, useEffect, useState } from "../../shell/html.js";
import { legJustEnded, legNews, t } from "./match.js";

/** @typedef {import("./match.js").Room} Room */

const SHOWN_MS = 2400;

/** What the scores alone would leave a player wondering about. @param {Room} before @param {Room} room */
function headline(before, room) {
  const [was, { state }] = [before.state, room];
  const mine = (/** @type {{seat: number} | null} */ who) => who && room.mine.includes(who.seat);
  if (room.outcome) return "";
  if (state.entries < was.entries) return t("flash.undone");
  if (mine(was.undoRequest) && !state.undoRequest) return t("flash.notUndone");
  if (state.visits <= was.visits || !state.lastVisit) return "";
  if (legJustEnded(state)) return legNews(room);
  const name = seatName(room, state.lastVisit.seat);
  if (state.lastVisit.bust) return t("flash.bust", { name });
  return room.options.mode === "x01" && state.lastVisit.points === 180
    ? t("flash.maximum", { name })
    : "";
}

/** A banner over the foot of the scoreboard, for a moment. @param {import("./match.js").BoardProps} board */
export function Flash({ room, listen }) {
  const [text, setText] = useState("");
  useEffect(() => {
    let [before, timer] = [room, 0];
    const stop = listen((_name, _event, now) => {
      const news = headline(before, now);
      if (news || now.state.entries !== before.state.entries) {
        setText(news);
        clearTimeout(timer);
        timer = setTimeout(() => setText(""), SHOWN_MS);
      }
      before = now;
    });
    return () => {
      stop();
      clearTimeout(timer);
    };
  }, [room.sala]);
  return html`<div class="darts-flash" role="status">
    ${text && html`<p key=${text}>${text}</p>`}
  </div>`;
}
