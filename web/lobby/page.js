import { Dialog } from "../components/dialog.js";
import { Icon } from "../components/icon.js";
import { Loading } from "../components/notice.js";
import { ChallengeCard } from "../inbox/cards.js";
import { NotificationToggle } from "../inbox/notify.js";
import { challenges, postponed } from "../inbox/state.js";
import { classes, html, useState } from "../shell/html.js";
import { translator } from "../shell/i18n.js";
import { useStore } from "../shell/store.js";
import { useTitle } from "../shell/title.js";
import { useKept } from "../shell/use-kept.js";
import { People } from "./people.js";
import { QuickMatch } from "./quick-match.js";
import { List, Pager, RoomRow } from "./rows.js";
import { useFeed } from "./use-feed.js";

const t = translator("lobby");

/** They arrive a moment after the page, so they wait behind a button, which moves nothing. */
function Postponed() {
  const [open, setOpen] = useState(false);
  const aside = useStore(postponed);
  const shown = useStore(challenges).filter(({ challenge }) => aside.includes(challenge));
  if (!shown.length && open) setOpen(false);
  if (!shown.length) return null;
  return html`<button class="button small" onClick=${() => setOpen(true)}>
      ${t("challenges")} <span class="badge urgent">${shown.length}</span>
    </button>
    ${
      open &&
      html`<${Dialog} title=${t("challenges")} onClose=${() => setOpen(false)}>
        ${shown.map((each) => html`<${ChallengeCard} key=${each.challenge} challenge=${each} />`)}
      <//>`
    }`;
}

function LiveGames() {
  const [page, setPage] = useKept("live", 0);
  const live = useFeed("live", { page });
  const row = (/** @type {import("./shapes.js").Listed} */ room) =>
    html`<${RoomRow} key=${room.sala} room=${room} to=${`/r/${room.sala}`}><${Icon} name="eye" /><//>`;
  return html`<section class="stack lobby-live" aria-labelledby="live">
    <h2 id="live">${t("live")}</h2>
    <${List} empty=${t("live.none")}>${live?.rooms.map(row)}<//>
    <${Pager} page=${page} more=${live?.more} onChange=${setPage} />
    <${NotificationToggle} />
  </section>`;
}

export default function LobbyPage() {
  const crowd = useFeed("crowd");
  useTitle(t("nav.lobby"));
  return html`<div class=${classes("page lobby", !crowd && "lobby-pending")}>
    ${!crowd && html`<${Loading} />`}
    <h1 class="sr-only">${t("nav.lobby")}</h1>
    <${QuickMatch} waiting=${crowd?.seeking} />
    <${People} online=${crowd?.online}><${Postponed} /><//>
    <${LiveGames} />
  </div>`;
}
