import { TextField } from "../components/fields.js";
import { Icon } from "../components/icon.js";
import { GuestMark } from "../components/seat.js";
import { gameTitle } from "../games/load.js";
import { html, useEffect, useState } from "../shell/html.js";
import { translator } from "../shell/i18n.js";
import { href } from "../shell/router.js";
import { me } from "../shell/session.js";
import { useFetched } from "../shell/use-fetched.js";
import { useKept } from "../shell/use-kept.js";
import { ChallengeForm } from "./challenge-form.js";
import { formatRating, List, Pager, Portrait, profileLink } from "./rows.js";
import { useFeed } from "./use-feed.js";

/** @typedef {import("./shapes.js").Person} Person */

const t = translator("lobby");
const TYPING_MS = 200;

/** @param {Person} person */
export const statusOf = ({ status, room }) =>
  room && status === "playing"
    ? t("status.at", { game: gameTitle(room.game) })
    : t(`status.${status}`);

/** @param {{person: Person, onChallenge: (person: Person) => void}} props */
function PersonRow({ person, onChallenge }) {
  const isMe = person.id === me.value?.id;
  const ratings = Object.entries(person.ratings).map(
    ([game, rating]) => `${gameTitle(game)} ${formatRating(rating)}`,
  );
  const watch = t("watch.name", person);
  return html`<li class="list-row">
    <${Portrait} player=${person} />
    <a class="list-text" href=${profileLink(person)}>
      <b class="list-names"><span>
        <bdi class="truncate">${person.name}</bdi><${GuestMark} player=${person} />
      </span></b>
      <small class="truncate muted">${[isMe ? t("you") : statusOf(person), ...ratings].join(" · ")}</small>
    </a>
    ${
      person.room &&
      html`<a class="icon-button" href=${href(`/r/${person.room.sala}`)} aria-label=${watch} title=${watch}>
        <${Icon} name="eye" />
      </a>`
    }
    ${
      !isMe &&
      html`<button class="button" aria-label=${t("challenge.title", person)}
        onClick=${() => onChallenge(person)}>${t("challenge")}</button>`
    }
  </li>`;
}

/** @param {{online: number | undefined, children: import("../shell/html.js").Children}} props */
export function People({ online, children }) {
  const [typed, setTyped] = useKept("typed", "");
  const [{ search, page }, setWanted] = useKept("people", { search: "", page: 0 });
  const [accountPage, setAccountPage] = useKept("accounts", 0);
  const [chosen, choose] = useState(/** @type {Person | null} */ (null));
  useEffect(() => {
    if (typed.trim() === search) return;
    const timer = setTimeout(() => {
      setWanted({ search: typed.trim(), page: 0 });
      setAccountPage(0);
    }, TYPING_MS);
    return () => clearTimeout(timer);
  }, [typed]);
  const present = useFeed("people", { search, page });
  const query = new URLSearchParams({ search, page: String(accountPage) });
  const accounts = useFetched(search && `api/players?${query}`, online).data;

  /** @type {Person[] | undefined} */
  const here = present?.players;
  /** @type {Person[]} */
  const offline = (accounts?.players ?? []).filter(
    (/** @type {Person} */ { id, status }) =>
      status === "offline" && !here?.some((person) => person.id === id),
  );
  const row = (/** @type {Person} */ person) =>
    html`<${PersonRow} key=${person.id} person=${person} onChallenge=${choose} />`;

  return html`<section class="stack people" aria-labelledby="people">
    <div class="list-head">
      <h2 id="people">${t("people")}</h2>
      ${children}
      ${online !== undefined && html`<span class="muted truncate">${t("online", { count: online })}</span>`}
    </div>
    <${TextField} label=${t("search")} hideLabel placeholder=${t("search")} type="search"
      maxlength="48" value=${typed} onChange=${setTyped} />
    ${
      (here?.length || !offline.length) &&
      html`<${List} empty=${t(search ? "search.none" : "people.none")}>${here?.map(row)}<//>`
    }
    <${Pager} page=${page} more=${present?.more}
      onChange=${(/** @type {number} */ next) => setWanted({ search, page: next })} />
    ${offline.length > 0 && html`<${List} empty="">${offline.map(row)}<//>`}
    <${Pager} page=${accountPage} more=${accounts?.more} onChange=${setAccountPage} />
    ${online === 1 && !search && html`<p class="muted"><small>${t("people.alone")}</small></p>`}
    ${chosen && html`<${ChallengeForm} player=${chosen} onClose=${() => choose(null)} />`}
  </section>`;
}
