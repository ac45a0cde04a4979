import { Icon, IconButton } from "../components/icon.js";
import { Loading, Notice } from "../components/notice.js";
import { gameTitle, useGame } from "../games/load.js";
import { Strip } from "../room/strip.js";
import { explanation, headline, names } from "../room/wording.js";
import { OFFLINE } from "../shell/api.js";
import { Site } from "../shell/header.js";
import { classes, html, useEffect, useLayoutEffect, useState } from "../shell/html.js";
import { translator } from "../shell/i18n.js";
import { href } from "../shell/router.js";
import { catalogue } from "../shell/session.js";
import { send } from "../shell/socket.js";
import { useTitle } from "../shell/title.js";
import { useReplay } from "./use-replay.js";

/** @typedef {import("../shell/protocol.js").Room} Room */
/** @typedef {import("../games/interface.js").GameModule} GameModule */

const t = translator("replay", "room");
const STEP_MS = 1100;
const GLYPHS = {
  first: "M17 5l-7 7 7 7M7 5v14",
  last: "M7 5l7 7-7 7M17 5v14",
  play: "M8 5l11 7-11 7z",
  pause: "M9 5v14M15 5v14",
};

/** @param {{glyph: keyof typeof GLYPHS, [attribute: string]: unknown}} props */
const Control = ({ glyph, ...attributes }) =>
  html`<button class="icon-button" aria-label=${t(glyph)} title=${t(glyph)} ...${attributes}>
    <${Icon} path=${GLYPHS[glyph]} />
  </button>`;

/** @param {{step: number, total: number, onChange: (step: number) => void}} props */
function Controls({ step, total, onChange }) {
  const [playing, setPlaying] = useState(false);
  const go = (/** @type {number} */ to) => {
    setPlaying(false);
    onChange(Math.max(0, Math.min(total, to)));
  };
  useEffect(() => {
    if (!playing || step === total) return setPlaying(false);
    const timer = setTimeout(() => onChange(step + 1), STEP_MS);
    return () => clearTimeout(timer);
  }, [playing, step]);
  useLayoutEffect(() => {
    const press = (/** @type {KeyboardEvent} */ event) => {
      const to = { ArrowLeft: step - 1, ArrowRight: step + 1, Home: 0, End: total }[event.key];
      if (to === undefined || event.altKey || document.querySelector("dialog[open]")) return;
      event.preventDefault();
      go(to);
    };
    addEventListener("keydown", press);
    return () => removeEventListener("keydown", press);
  });
  function toggle() {
    if (step === total) onChange(0);
    setPlaying(!playing);
  }
  const slide = (/** @type {{currentTarget: HTMLInputElement}} */ event) =>
    go(event.currentTarget.valueAsNumber);

  return html`<div class="replay-controls">
    <input type="range" min="0" max=${total} value=${step} aria-label=${t("step")} onInput=${slide} />
    <${Control} glyph="first" disabled=${!step} onClick=${() => go(0)} />
    <${IconButton} icon="back" label=${t("previous")} disabled=${!step} onClick=${() => go(step - 1)} />
    <${Control} glyph=${playing ? "pause" : "play"} onClick=${toggle} />
    <${IconButton} icon="next" label=${t("next")} disabled=${step === total} onClick=${() => go(step + 1)} />
    <${Control} glyph="last" disabled=${step === total} onClick=${() => go(total)} />
    <span class="muted numeric">${step} / ${total}</span>
  </div>`;
}

/** @param {Room} room @param {GameModule} game */
function caption(room, game) {
  if (room.outcome) return `${headline(room)} · ${explanation(room)}`;
  const last = room.history.at(-1);
  return last ? game.describe(last, room) : t("beginning");
}

/** @param {{sala: string}} props */
export default function ReplayPage({ sala }) {
  const [step, setStep] = useState(0);
  const { room, total, refusal } = useReplay(sala, step);
  const game = useGame(room?.game);
  useTitle(t("replay"), room && gameTitle(room.game));
  const table = href(`/r/${sala}`);
  if (refusal || (room && !room.state)) {
    const text = refusal ? t.refusal(refusal) : t("error.not_started");
    return html`<${Site}><${Notice} title=${t("none")} text=${text}>
      ${refusal?.code === "not_finished" && html`<a class="button primary" href=${table}>${t("review.back")}</a>`}
    <//><//>`;
  }
  if (!room || !game) return html`<${Loading} />`;

  const board = {
    room,
    about: catalogue.value[room.game].about,
    readOnly: true,
    move: async () => OFFLINE,
    ask: (/** @type {object} */ question) => send("ask", { sala, question }),
    advise: async () => OFFLINE,
    listen: () => () => {},
  };
  const strip = game.layout?.strip !== false;
  return html`<div class=${classes("room replay", strip && "with-strip")}>
    <header class="room-bar">
      <a class="icon-button" href=${href("/games")} aria-label=${t("myGames")} title=${t("myGames")}>
        <${Icon} name="back" />
      </a>
      <div class="room-title">
        <h1 class="truncate">${names(room, [...room.players.keys()])}</h1>
        <small class="truncate">${t("replay")} · ${gameTitle(room.game)} · ${room.sala}</small>
      </div>
      <div class="room-tools"><a class="button small" href=${table}>${t("result")}</a></div>
    </header>
    <main class="room-main" tabindex="-1">
      ${strip && html`<${Strip} room=${room} game=${game} />`}
      <div class="room-board"><${game.Board} ...${board} /></div>
      <div class="replay-foot">
        <p class="truncate" aria-live="polite">${caption(room, game)}</p>
        <${Controls} step=${step} total=${total} onChange=${setStep} />
      </div>
    </main>
  </div>`;
}
