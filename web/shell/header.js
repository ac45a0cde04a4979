import { Dialog } from "../components/dialog.js";
import { IconButton } from "../components/icon.js";
import { LOGO } from "../components/notice.js";
import { Avatar } from "../components/seat.js";
import { html, useState } from "./html.js";
import { LANGUAGES, language, t } from "./i18n.js";
import { askName } from "./name.js";
import { href, path } from "./router.js";
import { navigation } from "./routes.js";
import { me } from "./session.js";
import { Settings, switchLanguage } from "./settings.js";

function Navigation() {
  return html`<nav>
    ${navigation.map(
      (link) => html`<a href=${href(link.path)}
        aria-current=${link.path === path.value ? "page" : undefined}>${t(link.label)}</a>`,
    )}
  </nav>`;
}

function Identity() {
  const player = me.value;
  if (!player) return null;
  const face = html`<${Avatar} player=${player} seat=${1} /><span class="truncate">${player.name}</span>`;
  return player.account
    ? html`<a class="identity" href=${href(`/p/${player.id}`)}>${face}</a>`
    : html`<button class="identity" title=${t("name.change")} onClick=${askName}>${face}</button>`;
}

/** A page under the site's header. @param {{children: import("./html.js").Children}} props */
export function Site({ children }) {
  const [settings, showSettings] = useState(false);
  const other = language.value === "en" ? "es" : "en";
  return html`
    <header class="site-header">
      <a class="brand display" href=${href("/")}>
        <img src=${LOGO} alt="" width="34" height="34" />Tertulia
      </a>
      <${Navigation} />
      <div class="site-tools">
        <${Identity} />
        <button class="icon-button language" lang=${other} title=${LANGUAGES[other]}
          aria-label=${`${other}: ${LANGUAGES[other]}`}
          onClick=${() => switchLanguage(other)}>${other}</button>
        <${IconButton} icon="settings" label=${t("settings")} onClick=${() => showSettings(true)} />
      </div>
    </header>
    <main class="site-main" tabindex="-1">${children}</main>
    ${
      settings &&
      html`<${Dialog} title=${t("settings")} onClose=${() => showSettings(false)}><${Settings} /><//>`
    }
  `;
}
