import { Countdown } from "../../components/countdown.js";
import { GuestMark, seatName } from "../../components/seat.js";
import { classes, html } from "../../shell/html.js";
import { formatNumber } from "../../shell/i18n.js";
import { bedLabel, legNews, seatsOf, sidesOf, t, visitScore } from "./match.js";

/** @typedef {import("./match.js").Room} Room */

/** A card for each player or pair. @param {{room: Room}} props */
export function Scores({ room }) {
  const sides = sidesOf(room);
  const size = sides.length <= 2 ? "few" : sides.length <= 4 ? "some" : "many";
  return html`<ul class=${`darts-scores ${size}`} aria-label=${t("scores")}
    style=${{ "--sides": sides.length, "--half": Math.ceil(sides.length / 2) }}>
    ${sides.map((side) => html`<${Side} room=${room} side=${side} />`)}
  </ul>`;
}

/** @param {{room: Room, side: number}} props */
function Side({ room, side }) {
  const { state, options } = room;
  const seats = seatsOf(room, side);
  const thrower = seats.find((seat) => seat === state.visit?.seat);
  const latest = seats.find((seat) => seat === state.lastVisit?.seat);
  const shown = thrower ?? latest ?? side;
  const [average, last] = [state.averages[shown], state.lastScores[shown]];
  const throwing = thrower !== undefined;
  const won = seats.some((seat) => room.outcome?.winners.includes(seat));
  const out = seats.every((seat) => state.left.includes(seat));
  const score = String(state.scores[side]);
  return html`<li class=${classes("darts-side", `seat-${side}`, (throwing || won) && "lit", out && "out")}
    aria-current=${throwing}><div>
    <p class=${classes("darts-names", seats.length > 1 && "pair")}>
      ${seats.map((seat) => html`<${Name} room=${room} seat=${seat} resting=${throwing && seat !== thrower} />`)}
    </p>
    <p class="darts-score" style=${{ "--digits": Math.max(3, score.length) }}>${score}</p>
    <dl class="darts-won">
      ${options.sets > 1 && html`<${Figure} name="sets" value=${state.sets[side]} />`}
      ${options.legs > 1 && html`<${Figure} name="legs" value=${state.legs[side]} />`}
    </dl>
    <dl class="darts-form">
      <${Figure} name=${options.mode === "x01" ? "average" : "marksPerRound"}
        value=${average === null ? "–" : formatNumber(average, 2)} />
      <${Figure} name="last" value=${last ?? "–"} />
      <${Figure} name="darts" value=${state.legDarts[side]} />
    </dl>
  </div></li>`;
}

/** @param {{room: Room, seat: number, resting: boolean}} props */
function Name({ room, seat, resting }) {
  const gone = room.state.left.includes(seat);
  const away = !room.outcome && (room.awaySince[seat] ?? null) !== null;
  return html`<span class=${classes("darts-name", resting && "resting")}>
    <span class=${classes("truncate", gone && "gone")}>${seatName(room, seat)}</span>
    ${gone || away ? html`<small>${t(gone ? "gone" : "away")}</small>` : html`<${GuestMark} player=${room.players[seat]} />`}
    ${seat === room.state.starter && html`<i class="darts-starter" role="img" title=${t("starter")} />`}
  </span>`;
}

/** A tight card shows only the label's initial. @param {{name: string, value: string | number}} props */
function Figure({ name, value }) {
  const label = t(`short.${name}`);
  return html`<div class=${`darts-${name}`}>
    <dt>${label[0]}<span>${label.slice(1)}</span></dt><dd>${value}</dd>
  </div>`;
}

/** Under the board: the time left, what was entered last, and the rounds won. @param {{room: Room}} props */
export function Caption({ room }) {
  const wins = sidesOf(room).map((side) => room.tally.wins[side] ?? 0);
  const hasRoom = wins.length === 2 && !room.tiempoTurno;
  const worthShowing = hasRoom || (wins.length > 1 && wins.some(Boolean));
  return html`<div class="darts-caption">
    <${Countdown} deadline=${room.deadline} />
    <p class=${classes("truncate darts-news", legNews(room) && "leg")}>${news(room)}</p>
    ${worthShowing && html`<p class="darts-rounds">${t("roundsWon")} <b>${wins.join("–")}</b></p>`}
  </div>`;
}

/** @param {Room} room */
function news(room) {
  const { lastVisit, leg } = room.state;
  if (legNews(room)) return legNews(room);
  if (!lastVisit) return t("legNumber", { number: leg });
  const parts = [lastVisit.beds.map(bedLabel).join(" "), visitScore(room, lastVisit)];
  return `${seatName(room, lastVisit.seat)}: ${parts.filter(Boolean).join(" → ")}`;
}
