import { seatName } from "../../components/seat.js";
import { html } from "../../shell/html.js";
import { href } from "../../shell/router.js";
import { Board } from "./board.js";
import { bedName, t } from "./match.js";
import { OptionsForm, summary } from "./options.js";
import { Review } from "./review.js";
import { formatFigure, Statistics } from "./statistics.js";

/** @param {{options: import("./match.js").Options}} props */
function HowToPlay({ options }) {
  const rules =
    options.mode === "x01"
      ? ["x01", options.in === "double" && "doubleIn", `out.${options.out}`, "bust"]
      : ["marks", options.cutThroat ? "cutThroat" : "scoring", options.mode];
  const list = (/** @type {unknown[]} */ keys) =>
    html`<ul>${keys.filter(Boolean).map((key) => html`<li>${t(`how.${key}`, options)}</li>`)}</ul>`;
  return html`<div class="prose">
    <p>${t("how.intro")}</p>
    ${list(rules)}
    <h3>${t("entry")}</h3>
    ${list([options.mode === "x01" ? "enterTotal" : "enterMarks", "undo", "keyboard", "tv"])}
  </div>`;
}

/** @param {any} result @param {import("./match.js").Room} room */
function describe(result, room) {
  const name = seatName(room, result.jugadorId);
  const thrown = result.type === "dart" ? bedName(result.bed) : result.total;
  if (result.bust) return t("log.bust", { name, score: result.score });
  const details = { ...result, name, thrown };
  if (room.options.mode === "x01") return t(result.score ? "log.left" : "log.finish", details);
  return t(result.points ? "log.points" : "log.dart", details);
}

/** @type {import("../interface.js").GameModule} */
export default {
  Board,
  OptionsForm,
  summary,
  HowToPlay,
  describe,
  formatFigure,
  Summary: ({ room }) => html`<${Statistics} room=${room} brief />`,
  links: (room) => [
    { label: t("tv"), href: href(`/r/${room.sala}/tv`), icon: "screen", newTab: true },
  ],
  Review,
  botLevels: [30, 35, 40, 45, 50, 55, 60, 70, 80, 90, 100],
  defaultBot: 45,
  botLabel: (level) => t("botAverage", { level }),
  layout: { strip: false },
};
