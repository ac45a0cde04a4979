import { Segmented, Select } from "../../components/fields.js";
import { html, useEffect } from "../../shell/html.js";
import { formatDuration, LANGUAGES } from "../../shell/i18n.js";
import { t } from "./wording.js";

/** @typedef {import("./shapes.js").Options} Options */

const STANDARD = "standard";
const CHALLENGES = ["void", "single", "double", "five", "ten"];
const CLOCK_MINUTES = [3, 5, 10, 15, 20, 25, 30, 45, 60];

/** @param {Options} options */
export const summary = ({ language, wordList, challenge, ending, clockSeconds }) =>
  [
    t(`language.${language}`),
    wordList !== STANDARD && wordList,
    challenge !== "void" && t(`challenge.${challenge}`),
    ending === "tournament" && t("ending.summary"),
    clockSeconds && t("clock.each", { time: formatDuration(clockSeconds) }),
  ]
    .filter(Boolean)
    .join(" · ");

/** @param {import("../interface.js").OptionsProps<Options>} props */
export function OptionsForm({ options, onChange, about, seats }) {
  const lists = /** @type {string[]} */ (about.languages[options.language].wordLists);
  const hasList = lists.includes(options.wordList);
  useEffect(() => {
    if (!hasList) onChange({ wordList: STANDARD });
    if (options.ending === "tournament" && seats !== 2) onChange({ ending: "box" });
  }, [hasList, options.ending, seats]);

  /** @param {keyof Options} name @param {string} label */
  const field = (name, label = name) => ({
    label: t(label),
    value: options[name],
    onChange: (/** @type {unknown} */ value) => onChange({ [name]: value }),
  });
  /** @param {string} name @param {string[]} values */
  const named = (name, values) => values.map((value) => [value, t(`${name}.${value}`)]);
  const clocks = CLOCK_MINUTES.map((minutes) => [
    minutes * 60,
    t("clock.each", { time: formatDuration(minutes * 60) }),
  ]);

  return html`
    <${Segmented} ...${field("language", "tiles")} choices=${Object.entries(LANGUAGES)} />
    ${
      lists.length > 1 &&
      html`<${Select} ...${field("wordList")}
        choices=${lists.map((name) => [name, name === STANDARD ? t("wordList.standard") : name])} />`
    }
    <div class="scr-option">
      <${Select} ...${field("challenge")} choices=${named("challenge", CHALLENGES)} />
      <small class="muted">${t(`challenge.${options.challenge}.hint`)}</small>
    </div>
    ${
      seats === 2 &&
      html`<div class="scr-option">
        <${Segmented} ...${field("ending")} choices=${named("ending", ["box", "tournament"])} />
        <small class="muted">${t(`ending.${options.ending}.hint`)}</small>
      </div>`
    }
    <div class="scr-option">
      <${Select} ...${field("clockSeconds", "clock")} choices=${[[null, t("clock.none")], ...clocks]} />
      ${options.clockSeconds && html`<small class="muted">${t("clock.hint")}</small>`}
    </div>
  `;
}
