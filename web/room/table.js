// A game under way or finished: the bar, the players, the board and the dialogs over them.
import { useChat } from "../chat/use-chat.js";
import { Confirm, Dialog } from "../components/dialog.js";
import { HowToPlay } from "../components/how-to-play.js";
import { Icon, IconButton } from "../components/icon.js";
import { toast } from "../components/toast.js";
import { gameTitle } from "../games/load.js";
import { OFFLINE } from "../shell/api.js";
import { classes, html, useLayoutEffect, useState } from "../shell/html.js";
import { TIME_UNITS, translator } from "../shell/i18n.js";
import { soundOn } from "../shell/preferences.js";
import { href, navigate } from "../shell/router.js";
import { useStore } from "../shell/store.js";
import { useTitle } from "../shell/title.js";
import { report } from "../shell/use-action.js";
import { useMedia } from "../shell/use-media.js";
import { Claim } from "./claim.js";
import { Menu } from "./menu.js";
import { Announcer, useNotes } from "./message-log.js";
import { useMusic } from "./music.js";
import { panels } from "./panels.js";
import { Result } from "./result.js";
import { Share } from "./share.js";
import { isMyTurn } from "./snapshot.js";
import { Strip } from "./strip.js";
import { useWakeLock } from "./use-wake-lock.js";
import { situation } from "./wording.js";

/** @typedef {import("../shell/protocol.js").Room} Room */
/** @typedef {import("./link.js").RoomLink} RoomLink */

const t = translator("room");
/** Long enough to see the last move before the result covers it. */
const LAST_MOVE_MS = 700;

/** Shows the result when the game ends, and follows a rematch that begins while we look on.
 * @param {RoomLink} link @param {(dialog: string) => void} show */
function useEnding(link, show) {
  useLayoutEffect(() => {
    let before = link.room.value;
    let timer = 0;
    const stop = link.room.listen((room) => {
      if (room?.outcome && !before?.outcome) timer = setTimeout(() => show("result"), LAST_MOVE_MS);
      if (room && before && room.rematch.offers.length > before.rematch.offers.length) {
        if (room.mine.length) show("result");
      }
      if (room?.rematch.next && !before?.rematch.next) {
        navigate(`/r/${room.rematch.next}`, { replace: true });
      }
      before = room;
    });
    return () => {
      stop();
      clearTimeout(timer);
    };
  }, [link]);
}

/** The board that made such a move is gone, so a refusal is told here.
 * @param {RoomLink} link @param {(refusal: import("../shell/protocol.js").Refusal) => string} explain */
function useUnansweredMoves(link, explain) {
  useLayoutEffect(() => {
    for (const answer of link.resume()) {
      answer.then((refusal) => {
        if (!refusal || refusal === OFFLINE) return;
        toast(t("notPlayed", { reason: explain(refusal) }), "bad");
      });
    }
  }, [link]);
}

/** @param {{room: Room, sidePanel: boolean, unread: boolean, show: (dialog: string) => void}} props */
function Bar({ room, sidePanel, unread, show }) {
  const sound = useStore(soundOn);
  const watchers = t("spectators", { count: room.spectators });
  return html`<header class="room-bar">
    <a class="icon-button" href=${href("/")} aria-label=${t("home")} title=${t("home")}>
      <${Icon} name="back" />
    </a>
    <div class="room-title">
      <h1 class=${classes("truncate", isMyTurn(room) && "mine")}>${situation(room)}</h1>
      <small class="truncate">
        ${room.spectators > 0 && html`<span role="img" aria-label=${watchers} title=${watchers}><${Icon} name="eye" /> ${room.spectators} · </span>`}
        ${room.mine.length ? gameTitle(room.game) : t("watching")} · ${room.sala}
      </small>
    </div>
    <div class="room-tools">
      ${
        room.outcome
          ? html`<button class="button small" onClick=${() => show("result")}>${t("result")}</button>`
          : html`<${IconButton} icon=${sound ? "sound" : "muted"} label=${t(sound ? "mute" : "unmute")}
              onClick=${() => soundOn.set(!sound)} />`
      }
      ${!sidePanel && html`<${IconButton} icon="messages" label=${t("messages")} data-unread=${unread} onClick=${() => show("messages")} />`}
      <${IconButton} icon="menu" label=${t("menu")} onClick=${() => show("menu")} />
    </div>
  </header>`;
}

/**
 * @param {{board: import("../games/interface.js").BoardProps,
 *   game: import("../games/interface.js").GameModule, link: RoomLink}} props
 */
export function Table({ board, game, link }) {
  const { room, about } = board;
  const [shown, show] = useState(room.outcome ? "result" : "");
  const close = () => show("");
  const notes = useNotes(link);
  const sidePanel = useMedia("(width >= 1000px)") && !game.layout?.wide;
  const chat = useChat(link, sidePanel || shown === "messages");
  const strip = game.layout?.strip !== false;
  useTitle(isMyTurn(room) && `● ${t("yourTurn")}`, gameTitle(room.game));
  useMusic(!room.outcome);
  // A phone that falls asleep during the other's turn would miss its own.
  useWakeLock(!room.outcome && (room.tiempoTurno ?? 0) < TIME_UNITS.hour);
  useEnding(link, show);
  useUnansweredMoves(link, game.explain ?? translator(`games/${room.game}`).refusal);

  const side = () =>
    panels.map(
      (Panel) =>
        html`<${Panel} room=${room} game=${game} link=${link} notes=${notes} chat=${chat} />`,
    );
  /** @type {Record<string, () => unknown>} */
  const dialogs = {
    menu: () => html`<${Menu} room=${room} game=${game} link=${link} show=${show} />`,
    help: () => html`<${HowToPlay} game=${room.game} options=${room.options} onClose=${close} />`,
    share: () =>
      html`<${Dialog} title=${t("invite")} onClose=${close}><${Share} room=${room} /><//>`,
    messages: () => html`<${Dialog} title=${t("messages")} onClose=${close}>${side()}<//>`,
    resign: () => html`<${Confirm} danger title=${t("resign.ask")} action=${t("resign")}
      onConfirm=${() => link.send("resign").then(report)} onClose=${close}>${t("resign.text")}<//>`,
    result: () =>
      html`<${Result} room=${room} about=${about} game=${game} link=${link} onClose=${close} />`,
  };

  return html`<div class=${classes("room", strip && "with-strip", sidePanel && "with-side")}
    data-busy=${board.readOnly ? undefined : ""}>
    <${Bar} room=${room} sidePanel=${sidePanel} unread=${chat.unread} show=${show} />
    <main class="room-main" tabindex="-1">
      ${strip && html`<${Strip} room=${room} game=${game} />`}
      <div class="room-board"><${game.Board} ...${board} /></div>
      <${Claim} room=${room} link=${link} />
      <${Announcer} room=${room} game=${game} notes=${notes} />
    </main>
    ${sidePanel && html`<aside class="room-side"><h2>${t("messages")}</h2>${side()}</aside>`}
    ${dialogs[shown]?.()}
  </div>`;
}
