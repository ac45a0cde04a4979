import { Dialog } from "../components/dialog.js";
import { Problem, TextField } from "../components/fields.js";
import { html, useEffect, useState } from "./html.js";
import { t } from "./i18n.js";
import { href, path } from "./router.js";
import { invitationRequired, me, takeName } from "./session.js";
import { loadConnection } from "./socket.js";
import { Store, useStore } from "./store.js";

/** @typedef {import("./protocol.js").Refusal} Refusal */

const linkedInvitation = () => new URLSearchParams(location.hash.slice(1)).get("invitation") ?? "";

/** Takes a name, or changes it. @param {{action: string, onDone?: () => unknown}} props */
export function NameForm({ action, onDone }) {
  const [name, setName] = useState(me.value?.name ?? "");
  const [invitation, setInvitation] = useState(linkedInvitation);
  const [refusal, setRefusal] = useState(/** @type {Refusal | null} */ (null));
  const [busy, setBusy] = useState(false);
  const [newcomer] = useState(!me.value);
  useEffect(() => void loadConnection().catch(() => {}), []);

  async function submit(/** @type {Event} */ event) {
    event.preventDefault();
    if (busy) return;
    setBusy(true);
    const refused = await takeName(name, invitation);
    setRefusal(refused);
    if (!refused) await onDone?.();
    setBusy(false);
  }

  return html`<form class="name-form" onSubmit=${submit}>
    <${TextField} label=${t("name.label")} value=${name} onChange=${setName} autofocus
      autocomplete="nickname" enterkeyhint="go" />
    ${
      invitationRequired.value &&
      newcomer &&
      html`<${TextField} label=${t("invitation.label")} value=${invitation} onChange=${setInvitation}
        autocomplete="off" autocapitalize="none" spellcheck=${false} enterkeyhint="go" />`
    }
    <${Problem}>${refusal && t.refusal(refusal)}<//>
    <button class="button primary large" aria-busy=${busy}>${action}</button>
    ${
      path.value !== "/account" &&
      html`<a class="button quiet small" href=${href("/account?then=back")}>${t(newcomer ? "name.logIn" : "otherDevice")}</a>`
    }
  </form>`;
}

const request = new Store(/** @type {((named: boolean) => void) | null} */ (null));

/** Opens the name dialog. @returns {Promise<boolean>} false if it was dismissed */
export const askName = () => new Promise((resolve) => request.set(resolve));

/** Asks for a name unless there is one. */
export const ensureName = async () => Boolean(me.value) || askName();

export function NameRequest() {
  const resolve = useStore(request);
  const finish = (/** @type {boolean} */ named) => {
    request.set(null);
    resolve?.(named);
  };
  useEffect(() => path.listen(() => finish(false)), [resolve]);
  if (!resolve) return null;
  return html`<${Dialog} title=${t("name.ask")} onClose=${() => finish(false)}>
    <${NameForm} action=${t("continue")} onDone=${() => finish(true)} />
  <//>`;
}
