// The review of a finished game or a record: a replay with the best choices at each turn.
import { seatName } from "../../components/seat.js";
import { classes, html } from "../../shell/html.js";
import { formatNumber } from "../../shell/i18n.js";
import { Replay } from "./replay.js";
import { Overview } from "./review-overview.js";
import { Spelled } from "./tile.js";
import { t } from "./wording.js";

/** @typedef {import("./shapes.js").About} About */
/** @typedef {import("./review-overview.js").Reviewed} Reviewed */

/**
 * @typedef {object} Choice
 * @property {string} type
 * @property {any[]} [tiles] placed for a play, and letters for an exchange
 * @property {string} [position]
 * @property {string} [spelled]
 * @property {number} score
 * @property {string[]} leave
 * @property {number} worth
 */

/**
 * @typedef {object} Verdict
 * @property {Choice[]} best
 * @property {Choice | null} played
 * @property {Choice | null} top
 * @property {number | null} lost
 * @property {string | null} grade
 * @property {boolean} partial
 * @property {boolean} endgame
 * @property {string[]} unlisted
 */

/** @param {Choice | null} choice */
const identity = (choice) => JSON.stringify([choice?.tiles, choice?.leave]);

/** The best choices, with the actual one and the top score if they are not among them. @param {Verdict} verdict */
function rowsOf({ best, played, top }) {
  const all = [played, ...best, top].filter((choice) => choice !== null);
  return [...new Map(all.map((choice) => [identity(choice), choice])).values()].sort(
    (a, b) => b.worth - a.worth,
  );
}

/** @param {import("./replay.js").CommentaryProps} props */
function Commentary({ entry, alternative, show }) {
  /** @type {Verdict | null} */
  const verdict = entry.review;
  if (!verdict) return null;
  const { lost, grade, partial, endgame, unlisted } = verdict;
  const rows = rowsOf(verdict);
  const highest = rows[0]?.worth ?? 0;
  const range = Math.max(highest - (rows.at(-1)?.worth ?? 0), 10) * 1.25;

  /** @param {Choice} choice */
  function row(choice) {
    const played = identity(choice) === identity(verdict?.played ?? null);
    const tiles = choice.type === "play" ? (choice.tiles ?? []) : [];
    const shown = alternative ? identity(/** @type {Choice} */ (alternative)) : null;
    const pressed = shown ? shown === identity({ ...choice, tiles }) : played;
    const pick = () => show(played || pressed ? null : { ...choice, tiles });
    return html`<li>
      <button aria-pressed=${pressed} onClick=${pick}
        style=${{ "--share": `${100 - (100 * (highest - choice.worth)) / range}%` }}>
        <span>
          ${
            choice.type === "play"
              ? html`<span translate="no"><small>${choice.position} </small><${Spelled} word=${choice.spelled} /></span>`
              : t(`hint.${choice.type}`, { letters: choice.tiles?.join(" ") })
          }
          ${played && html` <span class="badge">${t("review.played")}</span>`}
        </span>
        <small translate="no"><span class="sr-only"> ${t("review.keeps")} </span>${choice.leave.join("")}</small>
        <span><span class="sr-only"> ${t("review.score")} </span>${choice.score}</span>
        <b><span class="sr-only"> ${t("review.worth")} </span>${formatNumber(choice.worth, 1)}</b>
      </button>
    </li>`;
  }

  return html`<section class="scr-panel scr-commentary" aria-label=${t("review.choices")}>
    ${
      grade &&
      html`<p>
        <b class=${`scr-grade ${grade}`}>${t(`grade.${grade}`)}</b>${" "}
        ${lost && grade !== "best" ? t("review.lost", { points: formatNumber(lost, 1) }) : ""}
      </p>`
    }
    ${unlisted.length > 0 && html`<p class="muted">${t("review.unlisted", { words: unlisted.join(", ") })}</p>`}
    <div class="scr-choice-heads" aria-hidden="true">
      <span>${t("review.choices")}</span>
      ${["keeps", "score", "worth"].map((key) => html`<span>${t(`review.${key}`)}</span>`)}
    </div>
    <ol class="scr-choices">${rows.map(row)}</ol>
    <small class="muted">${t(partial ? "review.partial" : endgame ? "review.endgame" : "review.method")}</small>
  </section>`;
}

/** @param {import("./shapes.js").Entry} entry */
function badge({ review }) {
  if (!review?.grade || review.grade === "best") return null;
  return html`<span class=${classes("scr-grade", review.grade)} title=${t(`grade.${review.grade}`)}>
    −${formatNumber(review.lost, 0)}
  </span>`;
}

/** A plain replay until `record` has been reviewed. @param {{record: Reviewed, about: About}} props */
export const ReviewedReplay = ({ record, about }) =>
  html`<${Replay} record=${record} about=${about} Commentary=${Commentary} badge=${badge}
    Overview=${record.summary && Overview} />`;

/** @param {{room: import("./shapes.js").Room, review: Reviewed, about: About}} props */
export function Review({ room, review, about }) {
  const players = review.players.map((_, seat) => seatName(room, seat));
  return html`<${ReviewedReplay} record=${{ ...review, players }} about=${about} />`;
}
