import { Toggle } from "../components/fields.js";
import { toast } from "../components/toast.js";
import { html } from "../shell/html.js";
import { translator } from "../shell/i18n.js";
import { useStore } from "../shell/store.js";
import { notificationsOn } from "./state.js";

const t = translator("inbox");
const ICON = new URL("../icons/icon.png", import.meta.url).href;

// Browsers offer these over HTTPS and on localhost only.
const available = () => "Notification" in window && "serviceWorker" in navigator;
const allowed = () => available() && Notification.permission === "granted";

/** Shows a notification, unless the player is looking at this page.
 * @param {string} title @param {string} body @param {string} tag one replaces another with its tag */
export async function notify(title, body, tag) {
  if (!notificationsOn.value || !allowed() || document.hasFocus()) return;
  const worker = await navigator.serviceWorker.ready;
  const options = { body, tag, icon: ICON, renotify: true, data: location.href };
  await worker.showNotification(title, options);
}

export function NotificationToggle() {
  const on = useStore(notificationsOn) && allowed();
  async function change(/** @type {boolean} */ wanted) {
    const granted = wanted && available() && (await Notification.requestPermission()) === "granted";
    if (wanted && !granted) toast(t(available() ? "notify.denied" : "notify.insecure"), "bad");
    notificationsOn.set(granted);
  }
  return html`<${Toggle} label=${t("notify")} hint=${t("notify.hint")} value=${on} onChange=${change} />`;
}
