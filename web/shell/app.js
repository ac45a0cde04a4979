import { Loading, Notice } from "../components/notice.js";
import { raise, Toasts } from "../components/toast.js";
import { api } from "./api.js";
import { Site } from "./header.js";
import { html, useErrorBoundary, useLayoutEffect, useState } from "./html.js";
import { language, t } from "./i18n.js";
import { NameForm, NameRequest } from "./name.js";
import { match, path } from "./router.js";
import { loadRoute, routeOf } from "./routes.js";
import { invitationRequired, me } from "./session.js";
import { connection } from "./socket.js";
import { useStore } from "./store.js";
import { useAsync } from "./use-async.js";

/** @typedef {import("../games/interface.js").Route} Route */

let pagesShown = 0;

/** @param {{route: Route}} props */
function Page({ route }) {
  const View = useAsync(() => loadRoute(route), [route]);
  // As after a real page load, keyboards and screen readers start from the new content.
  useLayoutEffect(() => {
    if (View && pagesShown++ && document.activeElement === document.body) {
      document.querySelector("main")?.focus({ preventScroll: true });
    }
  }, [View]);
  if ((route.named || (invitationRequired.value && !route.open)) && !me.value) {
    const form = html`<${Notice} title=${t("name.ask")}><${NameForm} action=${t("continue")} /><//>`;
    return route.bare ? html`<${Site}>${form}<//>` : form;
  }
  return View ? html`<${View} ...${match(route.path, path.value)} />` : html`<${Loading} />`;
}

const RETRY_MS = 1500;

/** A browser never fetches a failed module again, so a page lost to an outage reloads after it. */
function Failure() {
  const [outage, setOutage] = useState(false);
  useLayoutEffect(() => {
    let shown = true;
    const check = async (/** @type {boolean} */ wasOut) => {
      const { ok } = await api("api/me");
      if (!shown) return;
      if (ok) return wasOut && location.reload();
      setOutage(true);
      setTimeout(check, RETRY_MS, true);
    };
    check(false);
    return () => {
      shown = false;
    };
  }, []);
  if (outage) return html`<${Loading} text=${t("error.offline")} />`;
  return html`<${Notice} title=${t("failed.title")} text=${t("failed.text")}>
    <button class="button primary" onClick=${() => location.reload()}>${t("reload")}</button>
  <//>`;
}

function Screen() {
  const [error, retry] = useErrorBoundary((failure) => console.error(failure));
  useLayoutEffect(() => path.listen(retry), []);
  const route = routeOf(path.value);
  const page = error
    ? html`<${Failure} />`
    : route
      ? html`<${Page} key=${path.value} route=${route} />`
      : html`<${Notice} title=${t("missing.title")} text=${t("missing.text")} />`;
  return route?.bare && !error ? page : html`<${Site}>${page}<//>`;
}

function LostConnection() {
  const lost = useStore(connection) === "lost";
  return html`<div role="status">${lost && html`<p class="lost" popover="manual" ref=${raise}>${t("lost")}</p>`}</div>`;
}

/** @param {{ready: import("./store.js").Store<boolean>}} props */
export function App({ ready }) {
  document.documentElement.lang = useStore(language);
  useStore(path);
  useStore(me);
  return html`
    ${useStore(ready) ? html`<${Screen} />` : html`<${Loading} />`}
    <${NameRequest} />
    <${LostConnection} />
    <${Toasts} />
  `;
}
