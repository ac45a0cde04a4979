import { Dialog } from "../components/dialog.js";
import { Icon } from "../components/icon.js";
import { GuestMark } from "../components/seat.js";
import { api } from "../shell/api.js";
import { classes, html, useLayoutEffect, useRef, useState } from "../shell/html.js";
import { translator } from "../shell/i18n.js";
import { href } from "../shell/router.js";
import { me } from "../shell/session.js";
import { report } from "../shell/use-action.js";

/** @typedef {import("../shell/protocol.js").Player} Player */
/** @typedef {import("../shell/protocol.js").Room} Room */
/** @typedef {import("../room/link.js").RoomLink} RoomLink */

const t = translator("chat");
const SEND = "M4 12l16-8-5 16-4-6zM11 14l9-10";

/** @param {{author: Player, onBlocked: () => void, onClose: () => void}} props */
function Author({ author, onBlocked, onClose }) {
  async function block() {
    const answer = await api(`api/me/blocks/${author.id}`, { method: "PUT" });
    report(answer, t);
    if (answer.ok) onBlocked();
    onClose();
  }
  return html`<${Dialog} title=${author.name} onClose=${onClose}>
    <p class="muted">${t("block.text")}</p>
    <div class="actions">
      <a class="button" href=${href(`/p/${author.id}`)}>${t("profile")}</a>
      <button class="button danger" onClick=${block}>${t("block")}</button>
    </div>
  <//>`;
}

/** A half-written message outlasts its box, which a game's start or end takes away. */
const drafts = /** @type {WeakMap<RoomLink, string>} */ (new WeakMap());

/** @param {{link: RoomLink}} props */
function Composer({ link }) {
  const [text, setText] = useState(drafts.get(link) ?? "");
  drafts.set(link, text);
  async function say(/** @type {Event} */ event) {
    event.preventDefault();
    if (!text.trim()) return;
    setText("");
    const answer = await link.send("say", { text });
    if (!answer.ok) setText((since) => `${text} ${since}`.trim());
    report(answer, t);
  }
  const type = (/** @type {{currentTarget: HTMLInputElement}} */ event) =>
    setText(event.currentTarget.value);
  return html`<form class="chat-composer" onSubmit=${say}>
    <input class="input" aria-label=${t("write")} placeholder=${t("write")} dir="auto"
      autocomplete="off" enterkeyhint="send" value=${text} onInput=${type} />
    <button class="icon-button" aria-label=${t("send")} title=${t("send")}><${Icon} path=${SEND} /></button>
  </form>`;
}

/** @param {{room: Room, link: RoomLink, chat: ReturnType<typeof import("./use-chat.js").useChat>}} props */
export function Chat({ room, link, chat: { messages, loadEarlier, hide } }) {
  const list = useRef(/** @type {HTMLElement | null} */ (null));
  const [chosen, choose] = useState(/** @type {Player | null} */ (null));
  const scroll = () => list.current?.scrollTo({ top: list.current.scrollHeight });
  useLayoutEffect(() => void requestAnimationFrame(scroll), [messages.at(-1)?.number]);
  const company = room.players.some((player) => player?.id && player.id !== me.value?.id);
  const waiting = room.status === "waiting";
  if (!company && !waiting && !room.spectators && !messages.length) return null;

  const line = (/** @type {import("./use-chat.js").Message} */ { number, author, text }) => {
    const seat = room.players.findIndex((player) => player?.id === author.id);
    return html`<p key=${number}>
      <button class=${classes("chat-author", seat >= 0 && `seat-${seat % 8}`)}
        disabled=${author.id === me.value?.id} onClick=${() => choose(author)}>
        ${seat < 0 && html`<span role="img" aria-label=${t("spectator")}><${Icon} name="eye" /></span>`}
        <bdi>${author.name}</bdi><${GuestMark} player=${author} />
      </button>${" "}<bdi>${text}</bdi>
    </p>`;
  };
  return html`<section class="chat" aria-label=${t("chat")}>
    <h2>${t("chat")}</h2>
    <div class="chat-lines" role="log" tabindex="0" aria-label=${t("chat")} ref=${list}>
      ${loadEarlier && html`<button class="button quiet small" onClick=${loadEarlier}>${t("earlier")}</button>`}
      ${messages.map(line)}
      ${waiting && !messages.length && html`<p class="muted">${t("waiting")}</p>`}
    </div>
    ${!room.mine.length && !room.outcome && html`<small class="muted">${t("unheard")}</small>`}
    <${Composer} link=${link} />
    ${chosen && html`<${Author} author=${chosen} onBlocked=${() => hide(chosen.id)} onClose=${() => choose(null)} />`}
  </section>`;
}
