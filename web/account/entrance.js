import { Segmented } from "../components/fields.js";
import { api } from "../shell/api.js";
import { html, useState } from "../shell/html.js";
import { translator } from "../shell/i18n.js";
import { ensureName } from "../shell/name.js";
import { navigate } from "../shell/router.js";
import { invitationRequired, me, takeName } from "../shell/session.js";
import { Form, passwordField } from "./form.js";

const t = translator("account");

/** @param {string} path @param {Record<string, string>} body */
async function enter(path, body) {
  const answer = await api(path, { body });
  if (answer.ok) {
    me.set(answer.data.player);
    if (location.search === "?then=back") history.back();
    else navigate("/lobby", { replace: true });
  }
  return answer;
}

/** An account grows out of a guest. @param {Record<string, string>} values */
async function register(values) {
  if (invitationRequired.value && !(await ensureName())) return null;
  const refused = me.value ? null : await takeName(values.name);
  return refused ?? enter("api/accounts", values);
}

/** Logging in, or making an account. */
export function Entrance() {
  const [registering, setRegistering] = useState(Boolean(me.value));
  const action = t(registering ? "register" : "logIn");
  const fields = [
    { name: "name", label: t("name"), autocomplete: "username", autocapitalize: "none" },
    registering
      ? passwordField("password", t("password.choose"), "new")
      : passwordField("password", t("password"), "current"),
  ];
  const choices = [
    [false, t("logIn")],
    [true, t("register")],
  ];
  const note = registering ? "register.note" : me.value && "logIn.guest";
  return html`<div>
      <h1>${t("welcome")}</h1>
      <p class="muted">${t(me.value ? "pitch.guest" : "pitch")}</p>
    </div>
    <section class="card stack">
      <${Segmented} label=${t("nav.account")} hideLabel value=${registering} choices=${choices}
        onChange=${setRegistering} />
      <${Form} fields=${fields} action=${action} initial=${{ name: me.value?.name ?? "" }}
        onSubmit=${registering ? register : enter.bind(null, "api/logins")} />
      ${note && html`<p class="muted"><small>${t(note)}</small></p>`}
    </section>`;
}
