import { Icon } from "../../components/icon.js";
import { seatName } from "../../components/seat.js";
import { html, useEffect } from "../../shell/html.js";
import { language } from "../../shell/i18n.js";
import { legJustEnded, sideName, t, visitScore } from "./match.js";

/** Long enough for a slip of the finger to be undone before it is called. */
const PAUSE_MS = 700;
const MICROPHONE = "M9 6a3 3 0 016 0v5a3 3 0 01-6 0zM5.5 11a6.5 6.5 0 0013 0M12 17.5V21";
const canSpeak = "speechSynthesis" in window;

/** What is called once a visit is complete. @param {import("./match.js").Room} room */
function call(room) {
  const { lastVisit, visit, checkout } = room.state;
  const leg = legJustEnded(room.state);
  if (leg?.side === null) return t("legDrawn");
  if (leg) return t(`call.${leg.decides}`, { name: sideName(room, leg.side) });
  if (!lastVisit || !visit) return "";
  const maximum = room.options.mode === "x01" && lastVisit.points === 180;
  const score = maximum ? t("call.maximum") : `${visitScore(room, lastVisit)}.`;
  if (!checkout) return score;
  return `${score} ${t("call.require", { name: seatName(room, visit.seat), left: visit.start })}`;
}

/** @param {string} text */
function speak(text) {
  const utterance = new SpeechSynthesisUtterance(text);
  utterance.lang =
    navigator.languages.find((tag) => tag.startsWith(language.value)) ?? language.value;
  speechSynthesis.cancel();
  speechSynthesis.speak(utterance);
}

/**
 * Calls each visit as it is completed. An undo silences it, so a correction is heard only as the
 * corrected score.
 * @param {import("./match.js").BoardProps} board @param {boolean} on
 */
export function useCaller({ room, listen }, on) {
  useEffect(() => {
    if (!on || !canSpeak) return;
    let [called, timer] = [room.state.visits, 0];
    const hush = () => {
      clearTimeout(timer);
      speechSynthesis.cancel();
    };
    const stop = listen((_name, _event, now) => {
      const { visits } = now.state;
      if (visits !== called) hush();
      const text = visits > called && call(now);
      if (text) timer = setTimeout(() => speak(text), PAUSE_MS);
      called = visits;
    });
    return () => {
      stop();
      hush();
    };
  }, [on, room.sala]);
}

/** @param {{on: boolean, onChange: (on: boolean) => void, labelled?: boolean}} props */
export function CallerSwitch({ on, onChange, labelled }) {
  if (!canSpeak) return null;
  const toggle = () => {
    // Some browsers let a page speak only once it has spoken in answer to a tap.
    if (!on) speak(t("call.on"));
    onChange(!on);
  };
  return html`<button type="button" class="button darts-tool" aria-pressed=${on}
    aria-label=${t("caller")} title=${t("caller")} onClick=${toggle}>
    <${Icon} path=${on ? MICROPHONE : `${MICROPHONE}M4 3l16 18`} />${labelled && t("caller")}
  </button>`;
}
