import { Loading, Notice } from "../components/notice.js";
import { raise, Toasts } from "../components/toast.js";
import { api } from "./api.js";
import { Site } from "./header.js";
import { html, useErrorBoundary, useLayoutEffect } from "./html.js";
import { language, t } from "./i18n.js";
import { NameForm, NameRequest } from "./name.js";
import { match, path } from "./router.js";
import { loadRoute, routeOf, views } from "./routes.js";
import { invitationRequired, me } from "./session.js";
import { connection } from "./socket.js";
import { useStore } from "./store.js";
import { useAsync } from "./use-async.js";

/** @typedef {import("../games/interface.js").Route} Route */

let pagesShown = 0;

/** @param {{route: Route}} props */
function Page({ route }) {
  useAsync(() => loadRoute(route), [route]);
  const View = views.get(route);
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

/** A page that was lost to an outage needs no button, since it reloads after it. */
function Failure() {
  const answer = useAsync(() => api("api/me"), []);
  if (!answer?.ok) return html`<${Loading} text=${answer && t("error.offline")} />`;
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

const Starting = () =>
  html`<${Loading} text=${useStore(connection) === "lost" ? t("error.offline") : undefined} />`;

/** @param {{ready: import("./store.js").Store<boolean>}} props */
export function App({ ready }) {
  document.documentElement.lang = useStore(language);
  useStore(path);
  useStore(me);
  return html`
    ${useStore(ready) ? html`<${Screen} />` : html`<${Starting} />`}
    <${NameRequest} />
    <${LostConnection} />
    <${Toasts} />
  `;
}
