import { classes, html } from "../../shell/html.js";
import { bedLabel, bedName, t } from "./match.js";

const NO_VISIT = { beds: [], darts: 0, points: 0, marks: 0 };

/**
 * The three darts of this visit: those thrown, those on their way, and the hint for the rest.
 * @param {{room: import("./match.js").Room, typed?: string, whole?: boolean,
 *   waiting?: import("./entry-line.js").Waiting[], children?: unknown}} props
 *   `whole` if the visit is being entered as a total
 */
export function VisitBar({ room, typed, whole, waiting = [], children }) {
  const { checkout, mustOpen } = room.state;
  const visit = room.state.visit ?? room.state.lastVisit ?? NO_VISIT;
  const hint = (!waiting.length && checkout) || [];
  const slot = (/** @type {number} */ index) => {
    const sent = waiting[index - visit.darts];
    if (sent) return html`<li class="sending">${sent.label}</li>`;
    const [thrown, hinted] = [visit.beds[index], hint[index - visit.beds.length]];
    const bed = thrown ?? hinted;
    return html`<li class=${classes(thrown ? "thrown" : hinted && "hinted")}>
      <span aria-hidden="true">${bed ? bedLabel(bed) : ""}</span>
      <span class="sr-only">${bed ? t(thrown ? "thrown" : "hinted", { bed: bedName(bed) }) : t("inHand")}</span>
    </li>`;
  };
  const isX01 = room.options.mode === "x01";
  const soFar = isX01 ? visit.points : t("marks", { count: visit.marks });
  const note = mustOpen ? t("doubleIn") : whole ? t("typeTotal") : "";
  const fits = waiting.every(({ darts }, index) => darts === 1 && visit.darts + index < 3);
  const darts = () => {
    if (!fits) {
      const entries = waiting.map(({ label }) => label).join(" · ");
      return html`<p class="darts-note sending"><span>${entries}</span></p>`;
    }
    if (note && !checkout && !visit.darts && !waiting.length)
      return html`<p class="darts-note">${note}</p>`;
    return html`<ol aria-label=${t("thisVisit")}>${[0, 1, 2].map(slot)}</ol>`;
  };
  return html`<div class="darts-visit">
    ${darts()}
    <p key="typed" role="status" class=${classes("darts-typed", (whole || typed) && "open", !typed && !isX01 && "word")}>
      ${typed || (visit.darts ? soFar : "")}
    </p>
    ${children}
  </div>`;
}
