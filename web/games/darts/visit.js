import { classes, html } from "../../shell/html.js";
import { bedLabel, bedName, t } from "./match.js";

/**
 * The three darts of this visit: those thrown, and then the hint for the rest.
 * @param {{room: import("./match.js").Room, typed?: string, whole?: boolean, children?: unknown}} props
 *   `whole` if the visit is being entered as a total
 */
export function VisitBar({ room, typed, whole, children }) {
  const { visit, checkout, mustOpen } = room.state;
  if (!visit) return null;
  const hint = checkout ?? [];
  const slot = (/** @type {number} */ index) => {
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
  return html`<div class="darts-visit">
    ${
      note && !checkout && !visit.darts
        ? html`<p class="darts-note">${note}</p>`
        : html`<ol aria-label=${t("thisVisit")}>${[0, 1, 2].map(slot)}</ol>`
    }
    <p role="status" class=${classes("darts-typed", (whole || typed) && "open", !typed && !isX01 && "word")}>
      ${typed || (whole ? "" : soFar)}
    </p>
    ${children}
  </div>`;
}
