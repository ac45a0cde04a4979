import { Problem, TextField } from "../components/fields.js";
import { cards } from "../games/registry.js";
import { html, useState } from "../shell/html.js";
import { translator } from "../shell/i18n.js";
import { recovered } from "../shell/reload.js";
import { joinRoom } from "../shell/rooms.js";
import { catalogue, me } from "../shell/session.js";
import { useAction } from "../shell/use-action.js";
import { useAsync } from "../shell/use-async.js";
import { GameCard } from "./game-card.js";
import { OpenRooms } from "./open-rooms.js";

const t = translator("home");

function JoinByCode() {
  const [code, setCode] = useState("");
  const [refusal, setRefusal] = useState(
    /** @type {import("../shell/protocol.js").Refusal | null} */ (null),
  );
  const [run] = useAction();
  const submit = (/** @type {Event} */ event) => {
    event.preventDefault();
    run(() => joinRoom(code).then(setRefusal));
  };
  return html`<form class="home-code" onSubmit=${submit}>
    <${TextField} label=${t("code.label")} value=${code} onChange=${setCode} required
      autocomplete="off" autocapitalize="characters" spellcheck=${false} enterkeyhint="go" />
    <button class="button">${t("join")}</button>
    <${Problem}>${refusal && t.refusal(refusal)}<//>
  </form>`;
}

export default function Home() {
  const games = Object.keys(cards).filter((name) => name in catalogue.value);
  const named = Boolean(me.value);
  const yours = useAsync(
    async () => named && recovered(import("./your-games.js")).catch(() => null),
    [named],
  );
  const pitch = html`<p class="muted">${t("pitch")}</p>`;
  return html`<div class="page home">
    <div class="home-welcome">
      <div>
        <h1>${t("headline")}</h1>
        ${yours ? html`<${yours.default}>${pitch}<//>` : pitch}
      </div>
      <${JoinByCode} />
    </div>
    <div class="home-games">${games.map((game) => html`<${GameCard} game=${game} />`)}</div>
    <${OpenRooms} />
  </div>`;
}
