import { useSecondsUntil } from "../components/countdown.js";
import { IconButton } from "../components/icon.js";
import { html, useState } from "../shell/html.js";
import { translator } from "../shell/i18n.js";
import { report } from "../shell/use-action.js";
import { isPlaying } from "./snapshot.js";
import { names } from "./wording.js";

const t = translator("room");
const CLAIM_MS = 120_000;

/** Opponents who have been away long enough. @param {import("../shell/protocol.js").Room} room */
export function useClaimable(room) {
  const open = room.claimable && isPlaying(room);
  const spared = [...room.mine, ...room.left];
  const due = room.awaySince.map((since, seat) =>
    open && since !== null && !spared.includes(seat) ? since + CLAIM_MS : Infinity,
  );
  const now = performance.now();
  const next = Math.min(...due.filter((moment) => moment > now));
  useSecondsUntil(next < Infinity ? next : null);
  return [...due.keys()].filter((seat) => due[seat] <= now);
}

/** @param {{room: import("../shell/protocol.js").Room, link: import("./link.js").RoomLink}} props */
export function Claim({ room, link }) {
  const gone = useClaimable(room);
  const [dismissed, dismiss] = useState("");
  const key = gone.join();
  if (!key && dismissed) dismiss("");
  if (!key || key === dismissed) return null;
  const claim = () =>
    link.send("claim").then((answer) => (answer.ok ? dismiss(key) : report(answer)));
  return html`<div class="room-claim" role="alert">
    <p>${t("claim.text", { name: names(room, gone), count: gone.length })}</p>
    <button class="button primary small" onClick=${claim}>${t(room.players.length > 2 ? "claim.some" : "claim")}</button>
    <${IconButton} icon="close" label=${t("claim.wait")} onClick=${() => dismiss(key)} />
  </div>`;
}
