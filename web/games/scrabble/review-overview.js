// A reviewed game at a glance: how well each seat chose, and where the points went.
import { html } from "../../shell/html.js";
import { formatNumber } from "../../shell/i18n.js";
import { t } from "./wording.js";

/**
 * @typedef {{turns: number, lostPerTurn: number | null, missedBingos: number,
 *   grades: Record<string, number>}} SeatSummary
 * @typedef {import("./shapes.js").GameRecord & {summary: SeatSummary[], wordList: string}} Reviewed
 * @typedef {{record: Reviewed, step: number, go: (step: number) => void}} Props
 */

/** @param {import("./shapes.js").Entry} entry @returns {number} */
const lostAt = (entry) => entry.review?.lost ?? 0;

/** @param {Props & {seat: number}} props */
function SeatCard({ record, seat, go }) {
  const { turns, lostPerTurn, missedBingos, grades } = record.summary[seat];
  const costs = record.moves.map((entry) => (entry.seat === seat ? lostAt(entry) : 0));
  const worst = costs.indexOf(Math.max(...costs));
  const earned = Object.entries(grades).filter(([, count]) => count);
  return html`<li class=${`seat-${seat}`}>
    <h2 class="truncate">${record.players[seat]}</h2>
    ${
      turns
        ? html`<p><b class="display">${formatNumber(lostPerTurn ?? 0, 1)}</b> ${t("review.perTurn")}</p>
          <div class="scr-grade-bar" aria-hidden="true">
            ${earned.map(([grade, count]) => html`<i class=${grade} style=${{ flexGrow: count }} />`)}
          </div>
          <ul>
            ${earned.map(([grade, count]) => html`<li class=${grade}>${t(`grade.${grade}`)} ${count}</li>`)}
          </ul>
          ${missedBingos > 0 && html`<p>${t("review.missedBingos", { count: missedBingos })}</p>`}
          ${
            costs[worst] >= 1 &&
            html`<button class="button small" onClick=${() => go(worst + 1)}>${t("review.worst")}</button>`
          }`
        : html`<p class="muted">${t("review.unjudged")}</p>`
    }
  </li>`;
}

/** Running scores above, and under them a bar for what each move gave up. @param {Props} props */
function Chart({ record: { moves, players }, step, go }) {
  const lines = players.map((_, seat) => {
    let total = 0;
    return [0, ...moves.map((entry) => (total = entry.seat === seat ? entry.total : total))];
  });
  const [low, high] = [Math.min(...lines.flat()), Math.max(10, ...lines.flat())];
  const worst = Math.ceil(Math.max(10, ...moves.map(lostAt)));
  const width = moves.length + 0.5;
  const pathOf = (/** @type {number[]} */ line) =>
    `M${line.map((total, x) => `${x} ${(100 * (high - total)) / (high - low)}`).join("L")}`;
  /** @param {MouseEvent & {currentTarget: Element}} event */
  function pick({ clientX, currentTarget }) {
    const box = currentTarget.getBoundingClientRect();
    go(Math.round(((clientX - box.left) / box.width) * width));
  }
  /** @param {string} key @param {number[]} scale @param {string} spoken @param {unknown} marks */
  const plot = (key, scale, spoken, marks) => html`<figure>
    <figcaption>${t(key)}</figcaption>
    <div class="scr-axis" aria-hidden="true">${scale.map((value) => html`<span>${value}</span>`)}</div>
    <svg viewBox=${`0 0 ${width} 100`} preserveAspectRatio="none" role="img" aria-label=${spoken} onClick=${pick}>
      <rect class="now" x=${Math.max(step - 0.5, 0)} width=${step ? 1 : 0.5} height="100" />
      <path class="rule" d=${`M0 0h${width}M0 50h${width}M0 100h${width}`} />
      ${marks}
    </svg>
  </figure>`;
  const perSeat = (/** @type {(entry: import("./shapes.js").Entry) => number} */ figure) =>
    players
      .map(
        (name, seat) =>
          `${name}: ${moves
            .filter((e) => e.seat === seat)
            .map(figure)
            .join("; ")}`,
      )
      .join(". ");

  return html`<div class="scr-panel scr-chart">
    ${plot(
      "scores",
      [high, low],
      perSeat((entry) => entry.total),
      lines.map((line, seat) => html`<path class=${`seat-${seat}`} d=${pathOf(line)} />`),
    )}
    ${plot(
      "review.givenUp",
      [worst, 0],
      perSeat(lostAt),
      moves.map((entry, index) => {
        const height = (100 * lostAt(entry)) / worst;
        return html`<rect class=${`seat-${entry.seat}`} x=${index + 0.65} width="0.7" y=${100 - height} height=${height} />`;
      }),
    )}
  </div>`;
}

/** @param {Props} props */
export function Overview({ record, step, go }) {
  /** @param {number} to */
  function jump(to) {
    go(to);
    document.querySelector(".scr-replay")?.scrollIntoView({ block: "start" });
  }
  const list = record.wordList === "standard" ? t("wordList.standard") : record.wordList;
  return html`<section class="scr-overview" aria-label=${t("review.overview")}>
    <ol>${record.players.map((_, seat) => html`<${SeatCard} record=${record} seat=${seat} go=${jump} />`)}</ol>
    <${Chart} record=${record} step=${step} go=${jump} />
    <small class="muted">${t("review.list", { list })}</small>
  </section>`;
}
