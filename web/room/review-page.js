import { Icon } from "../components/icon.js";
import { Loading, Notice } from "../components/notice.js";
import { gameTitle, useGame } from "../games/load.js";
import { html, useState } from "../shell/html.js";
import { translator } from "../shell/i18n.js";
import { href } from "../shell/router.js";
import { catalogue } from "../shell/session.js";
import { useTitle } from "../shell/title.js";
import { useFetched } from "../shell/use-fetched.js";
import { fromSnapshot } from "./snapshot.js";
import { names } from "./wording.js";

const t = translator("room");

/** @param {{sala: string}} props */
export default function ReviewPage({ sala }) {
  const [attempt, setAttempt] = useState(0);
  const snapshot = useFetched(`api/rooms/${sala}`, attempt);
  const review = useFetched(`api/rooms/${sala}/review`, attempt);
  const room = snapshot.data ? fromSnapshot(snapshot.data) : null;
  const game = useGame(room?.game);
  useTitle(t("review"), room && gameTitle(room.game));

  const back = href(`/r/${sala}`);
  const refusal = snapshot.refusal ?? review.refusal;
  if ((refusal && (room || snapshot.refusal)) || (game && !game.Review)) {
    const translate = room ? translator(`games/${room.game}`) : t;
    const text = refusal ? translate.refusal(refusal) : t("error.unsupported");
    return html`<${Notice} title=${t("review.none")} text=${text}>
      <button class="button primary" onClick=${() => setAttempt(attempt + 1)}>${t("retry")}</button>
      ${room && html`<a class="button" href=${back}>${t("review.back")}</a>`}
    <//>`;
  }
  if (!room || !game) return html`<${Loading} />`;
  return html`<div class="page stack">
    <div class="row">
      <a class="icon-button" href=${back} aria-label=${t("review.back")}><${Icon} name="back" /></a>
      <div>
        <h1>${t("review")}</h1>
        <p class="muted">${gameTitle(room.game)} · ${names(room, [...room.players.keys()])}</p>
      </div>
    </div>
    ${
      review.data
        ? html`<${game.Review} room=${room} review=${review.data} about=${catalogue.value[room.game].about} />`
        : html`<${Loading} text=${t("review.working")} />`
    }
  </div>`;
}
