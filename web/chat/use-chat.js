import { toast } from "../components/toast.js";
import { api } from "../shell/api.js";
import { useLayoutEffect, useRef, useState } from "../shell/html.js";
import { t } from "../shell/i18n.js";
import { remembered } from "../shell/preferences.js";
import { me } from "../shell/session.js";
import { on } from "../shell/socket.js";
import { useStore } from "../shell/store.js";

/**
 * @typedef {{number: number, text: string, spectator: boolean,
 *   author: import("../shell/protocol.js").Player}} Message
 */

const PREVIEW_LENGTH = 120;
const ROOMS_KEPT = 50;
/** The number of the last message that was read, by room. */
const lastRead = remembered("chatRead", /** @type {[string, number][]} */ ([]));

/** @param {Message[]} known @param {Message[]} fresh */
const merged = (known, fresh) =>
  [...new Map([...known, ...fresh].map((each) => [each.number, each])).values()].sort(
    (a, b) => a.number - b.number,
  );

/** @param {Message} message */
function preview({ author, text }) {
  const name = author.account ? author.name : `${author.name} (${t("guest")})`;
  return `${name}: ${text.length > PREVIEW_LENGTH ? `${text.slice(0, PREVIEW_LENGTH)}…` : text}`;
}

/**
 * A room's messages, kept while the panel is closed too.
 * @param {import("../room/link.js").RoomLink} link @param {boolean} inView
 */
export function useChat(link, inView) {
  const [messages, setMessages] = useState(/** @type {Message[]} */ ([]));
  const [more, setMore] = useState(false);
  const viewing = useRef(inView);
  viewing.current = inView;

  /** @param {number} [before] */
  async function load(before) {
    const answer = await api(`api/rooms/${link.sala}/chat${before ? `?before=${before}` : ""}`);
    if (!answer.ok) return;
    /** @type {Message[]} */
    const page = answer.data.messages;
    // What is older than the latest page may have gaps, so that is fetched again when asked for.
    const kept = (/** @type {Message} */ each) => before || each.number > (page[0]?.number ?? 0);
    setMessages((known) => merged(known.filter(kept), page));
    setMore(answer.data.more);
  }

  useLayoutEffect(() => {
    load();
    const stops = [
      // A reconnection may have missed some, and the end lets the spectators' through.
      link.listen((name) => ["waiting", "salaLista", "finished"].includes(name) && load()),
      on("chat", (message) => {
        if (message.sala !== link.sala) return;
        setMessages((known) => merged(known, [message]));
        if (viewing.current || message.author.id === me.value?.id) return;
        toast(preview(message));
      }),
    ];
    return () => {
      for (const stop of stops) stop();
    };
  }, [link]);

  const latest = messages.findLast(({ author }) => author.id !== me.value?.id)?.number ?? 0;
  const fresh = latest > (new Map(useStore(lastRead)).get(link.sala) ?? 0);
  useLayoutEffect(() => {
    if (!inView || !fresh) return;
    const others = lastRead.value.filter(([sala]) => sala !== link.sala).slice(-ROOMS_KEPT);
    lastRead.set([...others, [link.sala, latest]]);
  }, [inView, fresh, latest]);

  return {
    messages,
    unread: fresh && !inView,
    loadEarlier: more ? () => load(messages[0]?.number) : null,
    /** @param {string | undefined} author */
    hide: (author) => setMessages((known) => known.filter((each) => each.author.id !== author)),
  };
}
