import { Dialog } from "../components/dialog.js";
import { Icon } from "../components/icon.js";
import { GuestMark } from "../components/seat.js";
import { toast } from "../components/toast.js";
import { NotificationToggle } from "../inbox/notify.js";
import { List, Portrait, profileLink } from "../lobby/rows.js";
import { address, api } from "../shell/api.js";
import { html, useState } from "../shell/html.js";
import { translator } from "../shell/i18n.js";
import { navigate } from "../shell/router.js";
import { me } from "../shell/session.js";
import { useTitle } from "../shell/title.js";
import { report } from "../shell/use-action.js";
import { useFetched } from "../shell/use-fetched.js";
import { Entrance } from "./entrance.js";
import { Form, passwordField } from "./form.js";

/** @typedef {import("../shell/protocol.js").Player} Player */

const t = translator("account");

/** @param {string} path @param {object} [body] */
async function leave(path, body) {
  const answer = await api(path, { method: "DELETE", body });
  if (answer.ok) {
    me.set(null);
    navigate("/");
  }
  return answer;
}

/** @param {{onClose: () => void}} props */
function ChangePassword({ onClose }) {
  async function change(/** @type {object} */ body) {
    const answer = await api("api/me/password", { method: "PUT", body });
    if (answer.ok) {
      toast(t("password.changed"));
      onClose();
    }
    return answer;
  }
  const fields = [
    passwordField("password", t("password.current"), "current"),
    passwordField("newPassword", t("password.new"), "new"),
  ];
  return html`<${Dialog} title=${t("password.change")} onClose=${onClose}>
    <${Form} fields=${fields} action=${t("password.change")} onSubmit=${change} />
  <//>`;
}

/** @param {{player: Player, onClose: () => void}} props */
function Delete({ player, onClose }) {
  const fields = player.account ? [passwordField("password", t("password"), "current")] : [];
  return html`<${Dialog} title=${t("delete.ask")} onClose=${onClose}>
    <p>${t("delete.text")}</p>
    <${Form} fields=${fields} tone="danger" action=${t("delete.confirm")}
      onSubmit=${leave.bind(null, "api/me")} />
  <//>`;
}

function Blocked() {
  const [version, setVersion] = useState(0);
  const players = useFetched("api/me/blocks", version).data?.players;
  if (!players?.length) return null;
  async function unblock(/** @type {Player} */ { id }) {
    report(await api(`api/me/blocks/${id}`, { method: "DELETE" }));
    setVersion(version + 1);
  }
  const row = (/** @type {Player} */ player) =>
    html`<li class="list-row" key=${player.id}>
      <${Portrait} player=${player} />
      <b class="list-text"><bdi class="truncate">${player.name}</bdi></b>
      <${GuestMark} player=${player} />
      <button class="button" onClick=${() => unblock(player)}>${t("unblock")}</button>
    </li>`;
  return html`<h2>${t("blocked")}</h2><${List} empty="">${players.map(row)}<//>`;
}

/** @param {{player: Player}} props */
function Options({ player }) {
  const [dialog, show] = useState("");
  const close = () => show("");
  return html`<section class="card stack">
      <${NotificationToggle} />
      <a class="button" href=${profileLink(player)}><${Icon} name="chart" />${t("profile")}</a>
      ${
        player.account &&
        html`<button class="button" onClick=${() => show("password")}>
          <${Icon} name="pencil" />${t("password.change")}
        </button>`
      }
      <a class="button" download href=${address("api/me/data").href}>
        <${Icon} name="download" />${t("download")}
      </a>
      ${
        player.account &&
        html`<button class="button" onClick=${() => leave("api/me/login").then(report)}>${t("logOut")}</button>`
      }
      <button class="button quiet account-delete" onClick=${() => show("delete")}>
        ${t(player.account ? "delete.account" : "delete.guest")}
      </button>
    </section>
    <${Blocked} />
    ${dialog === "password" && html`<${ChangePassword} onClose=${close} />`}
    ${dialog === "delete" && html`<${Delete} player=${player} onClose=${close} />`}`;
}

export default function AccountPage() {
  const player = me.value;
  useTitle(t("nav.account"));
  return html`<div class="page stack account">
    ${
      player?.account
        ? html`<div class="account-head"><${Portrait} player=${player} /><h1><bdi>${player.name}</bdi></h1></div>`
        : html`<${Entrance} />`
    }
    ${player && html`<${Options} player=${player} />`}
  </div>`;
}
