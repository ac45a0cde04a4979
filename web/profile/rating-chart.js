import { html } from "../shell/html.js";
import { translator } from "../shell/i18n.js";
import { formatDay } from "./finished-games.js";

const t = translator("profile");
const STEP = 50;

/**
 * A rating, game by game. It ends at the present one, which private games may have moved.
 * @param {{points: {at: number | null, before: number, after: number}[], current: number}} props
 */
export function RatingChart({ points, current }) {
  if (!points.length) return null;
  const values = [points[0].before, ...points.map((point) => point.after)];
  if (values.at(-1) !== current) values.push(current);
  const low = STEP * Math.floor((Math.min(...values) - 1) / STEP);
  const high = STEP * Math.ceil((Math.max(...values) + 1) / STEP);
  const line = values.map(
    (value, index) =>
      `${(100 * index) / (values.length - 1)} ${(100 * (high - value)) / (high - low)}`,
  );
  const since = points.find((point) => point.at)?.at;
  return html`<figure class="rating-chart">
    <div class="rating-axis numeric" aria-hidden="true">
      <span>${high}</span><span>${(high + low) / 2}</span><span>${low}</span>
    </div>
    <svg viewBox="0 0 100 100" preserveAspectRatio="none" role="img"
      aria-label=${t("chart", { from: values[0], to: current })}>
      <path class="grid" d="M0 0h100M0 50h100M0 100h100" />
      <path class="area" d=${`M0 100L${line.join("L")}V100z`} />
      <path class="line" d=${`M${line.join("L")}`} />
      <path class="dots" d=${`M${line.slice(line.length > 30 ? -1 : 0).join("h0M")}h0`} />
    </svg>
    <figcaption><span>${since && formatDay(since)}</span><span>${t("now")}</span></figcaption>
  </figure>`;
}
