import { Segmented, Toggle } from "../components/fields.js";
import { toast } from "../components/toast.js";
import { html } from "./html.js";
import { LANGUAGES, language, setLanguage, t } from "./i18n.js";
import { musicOn, soundOn, theme } from "./preferences.js";
import { useStore } from "./store.js";

/** @param {import("./i18n.js").Language} code */
export const switchLanguage = (code) =>
  setLanguage(code).catch(() => toast(t("error.offline"), "bad"));

export function Settings() {
  const themes = ["auto", "light", "dark"].map((name) => [name, t(`theme.${name}`)]);
  const sound = useStore(soundOn);
  const setMusic = (/** @type {boolean} */ on) => {
    musicOn.set(on);
    if (on) soundOn.set(true);
  };
  return html`
    <${Segmented} label=${t("language")} value=${language.value}
      choices=${Object.entries(LANGUAGES)} onChange=${switchLanguage} />
    <${Segmented} label=${t("theme")} value=${useStore(theme)} choices=${themes}
      onChange=${theme.set.bind(theme)} />
    <div>
      <${Toggle} label=${t("sound")} value=${sound} onChange=${soundOn.set.bind(soundOn)} />
      <${Toggle} label=${t("music")} value=${useStore(musicOn) && sound} onChange=${setMusic} />
    </div>
  `;
}
