import { App } from "./shell/app.js";
import { html } from "./shell/html.js";
import { loadBundle } from "./shell/i18n.js";
import { theme } from "./shell/preferences.js";
import { path } from "./shell/router.js";
import { preload } from "./shell/routes.js";
import { refreshCatalogue, refreshMe } from "./shell/session.js";
import { connection } from "./shell/socket.js";
import { Store } from "./shell/store.js";
import "./shell/upgrade.js";
import { render } from "./vendor/preact.js";

const RETRY_MS = 2000;
const ready = new Store(false);

async function reachServer() {
  const reached = (await Promise.all([refreshMe(), refreshCatalogue()])).every(Boolean);
  if (reached) ready.set(true);
  else setTimeout(reachServer, RETRY_MS);
  if (connection.value !== "open") connection.set(reached ? "idle" : "lost");
}

function applyTheme() {
  document.documentElement.dataset.theme = theme.value;
}

applyTheme();
theme.listen(applyTheme);
reachServer();

preload(path.value);

loadBundle("shell").then(() => {
  const root = /** @type {Element} */ (document.getElementById("app"));
  root.replaceChildren();
  render(html`<${App} ready=${ready} />`, root);
  navigator.serviceWorker?.register("service-worker.js").catch(() => {});
});
