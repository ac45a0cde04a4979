import { Toggle } from "../components/fields.js";
import { Loading, Notice } from "../components/notice.js";
import { GuestMark } from "../components/seat.js";
import { gameTitle, useGame } from "../games/load.js";
import { ChallengeForm } from "../lobby/challenge-form.js";
import { statusOf } from "../lobby/people.js";
import { formatRating, gameNames, Portrait } from "../lobby/rows.js";
import { api } from "../shell/api.js";
import { html, useState } from "../shell/html.js";
import { formatNumber, translator } from "../shell/i18n.js";
import { href } from "../shell/router.js";
import { me } from "../shell/session.js";
import { useTitle } from "../shell/title.js";
import { report } from "../shell/use-action.js";
import { useFetched } from "../shell/use-fetched.js";
import { useKept } from "../shell/use-kept.js";
import { FinishedGames } from "./finished-games.js";
import { RatingChart } from "./rating-chart.js";

/** @typedef {import("../lobby/shapes.js").Person} Person */
/** @typedef {{wins: number, losses: number, draws: number}} Score */
/** @typedef {{record: Score, versus: Score | null, career: Record<string, number | null>, chart: any[]}} Standing */

const t = translator("profile", "lobby");

/** @param {Score} score */
const played = ({ wins, losses, draws }) => wins + losses + draws;

/** @param {{label: string, children: unknown}} props */
const Figure = ({ label, children }) =>
  html`<div><dt class="muted">${label}</dt><dd class="display numeric">${children}</dd></div>`;

/** @param {{game: string, person: Person, standing: Standing}} props */
function Career({ game, person, standing: { record, career, chart } }) {
  const module = useGame(game);
  const rating = person.ratings[game];
  const words = translator(`games/${game}`);
  const figures = Object.entries(module ? career : {}).filter(
    ([name, value]) => value !== null && words.has(`stat.${name}`),
  );
  /** @param {string} name @param {number} value */
  const format = (name, value) =>
    module?.formatFigure?.(name, value) ?? formatNumber(value, Number.isInteger(value) ? 0 : 1);
  if (!played(record) && !rating) return null;
  return html`<section class="card stack" aria-label=${t("statistics")}>
    ${rating && html`<${RatingChart} points=${chart} current=${rating.rating} />`}
    <dl class="figures">
      ${Object.entries(record).map(([name, count]) => html`<${Figure} label=${t(name)}>${formatNumber(count)}<//>`)}
      ${figures.map(([name, value]) => html`<${Figure} label=${words(`stat.${name}`)}>${format(name, value ?? 0)}<//>`)}
    </dl>
  </section>`;
}

/** @param {{person: Person, versus: Score}} props */
const HeadToHead = ({ person, versus }) =>
  html`<p class="versus">
    <span class="truncate">${t("you")}</span>
    <b class="display numeric">${versus.wins} – ${versus.losses}</b>
    <bdi class="truncate">${person.name}</bdi>
    ${versus.draws > 0 && html`<small class="muted">${t("draws")}: ${versus.draws}</small>`}
  </p>`;

/** @param {{person: Person, blocked: boolean, onChange: () => void}} props */
function Actions({ person, blocked, onChange }) {
  const [challenging, setChallenging] = useState(false);
  if (person.id === me.value?.id) {
    return html`<a class="button" href=${href("/account")}>${t("nav.account")}</a>`;
  }
  async function block() {
    report(await api(`api/me/blocks/${person.id}`, { method: blocked ? "DELETE" : "PUT" }), t);
    onChange();
  }
  return html`<div class="actions">
    ${!blocked && html`<button class="button primary" onClick=${() => setChallenging(true)}>${t("challenge")}</button>`}
    ${person.room && html`<a class="button" href=${href(`/r/${person.room.sala}`)}>${t("watch")}</a>`}
    <button class="button" onClick=${block}>${t(blocked ? "unblock" : "block")}</button>
    ${challenging && html`<${ChallengeForm} player=${person} onClose=${() => setChallenging(false)} />`}
  </div>`;
}

/** @param {{id: string}} props */
export default function ProfilePage({ id }) {
  const [version, setVersion] = useState(0);
  const [chosen, choose] = useKept("game", "");
  const [together, setTogether] = useKept("together", false);
  const { data, refusal } = useFetched(`api/players/${id}`, version);
  useTitle(data?.player.name);
  if (refusal) return html`<${Notice} title=${t("nobody")} text=${t("nobody.text")} />`;
  if (!data) return html`<${Loading} />`;

  /** @type {{player: Person, games: Record<string, Standing>}} */
  const { player: person, games } = data;
  const game =
    chosen || gameNames().sort((a, b) => played(games[b].record) - played(games[a].record))[0];
  const { versus } = games[game];
  const met = versus && played(versus) > 0;
  const against = met && together ? me.value?.id : "";

  return html`<div class="page stack profile">
    <div class="profile-head">
      <${Portrait} player=${person} />
      <div>
        <h1><bdi>${person.name}</bdi></h1>
        <p class="muted"><${GuestMark} player=${person} /> ${data.blocked ? t("blocked") : statusOf(person)}</p>
      </div>
      <${Actions} person=${person} blocked=${data.blocked} onChange=${() => setVersion(version + 1)} />
    </div>
    <div class="profile-games">
      ${gameNames().map(
        (
          name,
        ) => html`<button class="button" aria-pressed=${name === game} onClick=${() => choose(name)}>
          <span>${gameTitle(name)}</span>
          <b class="display numeric">${person.ratings[name] ? formatRating(person.ratings[name]) : "–"}</b>
          <small class="muted">${t("games", { count: played(games[name].record) })}</small>
        </button>`,
      )}
    </div>
    <${Career} game=${game} person=${person} standing=${games[game]} />
    ${
      met &&
      html`<section class="card stack" aria-labelledby="versus">
        <h2 id="versus">${t("versus")}</h2>
        <${HeadToHead} person=${person} versus=${versus} />
        <${Toggle} label=${t("together")} value=${together} onChange=${setTogether} />
      </section>`
    }
    <section class="stack" aria-labelledby="finished">
      <h2 id="finished">${t("finished")}</h2>
      <${FinishedGames} key=${`${game} ${against}`} player=${id} game=${game} against=${against} />
    </section>
  </div>`;
}
