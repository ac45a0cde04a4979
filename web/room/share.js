import { Icon } from "../components/icon.js";
import { toast } from "../components/toast.js";
import { gameTitle } from "../games/load.js";
import { classes, html, useRef } from "../shell/html.js";
import { translator } from "../shell/i18n.js";
import { href } from "../shell/router.js";
import { useFetched } from "../shell/use-fetched.js";

const t = translator("room");

/** A room's link and QR code. @param {{room: import("../shell/protocol.js").Room}} props */
export function Share({ room }) {
  const { data } = useFetched(`api/rooms/${room.sala}/invitation`);
  const { link = href(`/r/${room.sala}`), qr } = data ?? {};
  const field = useRef(/** @type {HTMLInputElement | null} */ (null));
  const canShare = "share" in navigator;

  async function copy() {
    field.current?.select();
    // Plain HTTP, as on a home network, has no navigator.clipboard.
    const copied = await navigator.clipboard?.writeText(link).then(
      () => true,
      () => false,
    );
    if (copied || document.execCommand("copy")) toast(t("copied"));
  }
  const share = () =>
    navigator
      .share({ text: t("shareText", { game: gameTitle(room.game) }), url: link })
      .catch(() => {});

  return html`<div class="share">
    <input ref=${field} class="input" readonly aria-label=${t("link")} value=${link}
      onFocus=${() => field.current?.select()} />
    <div class="actions">
      ${canShare && html`<button class="button primary" onClick=${share}><${Icon} name="share" />${t("share")}</button>`}
      <button class=${classes("button", !canShare && "primary")} onClick=${copy}>
        <${Icon} name="copy" />${t("copy")}
      </button>
    </div>
    <div class="share-scan">
      <div class="share-qr">${qr && html`<img src=${qr} alt=${t("qr")} />`}</div>
      <p class="muted">${t("scan", { sala: room.sala })}</p>
    </div>
  </div>`;
}
