// The cards that float over every page, and the sounds and notifications that go with them.
import { toast } from "../components/toast.js";
import { gameTitle } from "../games/load.js";
import { html, useLayoutEffect } from "../shell/html.js";
import { language, translator } from "../shell/i18n.js";
import { path } from "../shell/router.js";
import { play } from "../shell/sound.js";
import { useStore } from "../shell/store.js";
import { render } from "../vendor/preact.js";
import { CallCard, ChallengeCard, SeekCard } from "./cards.js";
import { notify } from "./notify.js";
import { calls, challenges, postponed, seeking } from "./state.js";

/** @typedef {import("../lobby/shapes.js").Challenge} Challenge */

const t = translator("inbox");
const MOST_CARDS = 2;
const MOST_POSTPONED = 100;
const tray = Object.assign(document.createElement("div"), {
  className: "inbox",
  popover: "manual",
  ariaLive: "polite",
});

/** Outside a modal dialog nothing can be pressed, so the tray moves into whichever is open. */
function keepOnTop() {
  const home = [...document.querySelectorAll("dialog:modal")].at(-1) ?? document.body;
  if (tray.parentNode !== home) home.append(tray);
  if (!tray.matches(":popover-open")) tray.showPopover();
}

function Tray() {
  useStore(language);
  const inLobby = useStore(path) === "/lobby";
  const [seek, aside] = [useStore(seeking), useStore(postponed)];
  const cards = [
    ...useStore(challenges)
      .filter(({ challenge }) => !aside.includes(challenge))
      .map((each) => {
        const postpone = () => postponed.set([...aside.slice(-MOST_POSTPONED), each.challenge]);
        return html`<${ChallengeCard} key=${each.challenge} challenge=${each} onPostpone=${postpone} />`;
      }),
    ...useStore(calls).map((call) => html`<${CallCard} key=${call.sala} ...${call} />`),
    ...(seek && !inLobby ? [html`<${SeekCard} key="seek" ...${seek} />`] : []),
  ];
  useLayoutEffect(() => {
    if (!cards.length) return;
    const observer = new MutationObserver(keepOnTop);
    observer.observe(document.body, { subtree: true, childList: true, attributeFilter: ["open"] });
    keepOnTop();
    return () => {
      observer.disconnect();
      tray.remove();
    };
  }, [cards.length > 0]);
  return cards.slice(0, MOST_CARDS);
}

export const show = () => render(html`<${Tray} />`, tray);

/** @type {Set<string>} Each reconnection brings the open challenges again. */
const announced = new Set();

/** @param {Challenge} challenge */
export function announceChallenge({ challenge, players, game }) {
  if (announced.has(challenge) || postponed.value.includes(challenge)) return;
  announced.add(challenge);
  play("turn");
  notify(t("challenged", players[0]), gameTitle(game), challenge);
}

/** @param {Challenge} challenge one that this player sent @param {string} reason */
export function announceEnd({ players }, reason) {
  if (t.has(`ended.${reason}`)) toast(t(`ended.${reason}`, players[1]));
}

/** @param {string} sala @param {string} reason */
export const announceRoom = (sala, reason) =>
  notify(t(`call.${reason}`, { sala }), "Tertulia", sala);
