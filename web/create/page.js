import { Problem, Select, Toggle } from "../components/fields.js";
import { HowToPlay } from "../components/how-to-play.js";
import { IconButton } from "../components/icon.js";
import { Loading, Notice } from "../components/notice.js";
import { gameArt, gameTitle, useGame } from "../games/load.js";
import { cards } from "../games/registry.js";
import { classes, html, useMemo, useState } from "../shell/html.js";
import { translator } from "../shell/i18n.js";
import { remembered } from "../shell/preferences.js";
import { createRoom } from "../shell/rooms.js";
import { catalogue } from "../shell/session.js";
import { useTitle } from "../shell/title.js";
import { useAction } from "../shell/use-action.js";
import { SeatPicker } from "./seat-picker.js";
import { TurnTime } from "./turn-time.js";

/** @typedef {import("../games/interface.js").GameModule} GameModule */
/** @typedef {import("../shell/protocol.js").SeatRequest} SeatRequest */
/**
 * @typedef {{options: Record<string, unknown>, tiempoTurno: number | null, public: boolean,
 *   first: number | "random", seats: SeatRequest[]}} Form
 */

const t = translator("create");
const choosingLevel = () => location.search === "?computer";

/** The game's defaults, under what was chosen last time. @param {string} game
 * @param {GameModule} module @param {Partial<Form>} last @returns {Form} */
function startingForm(game, module, last) {
  const { options, about, tiempoTurno, seats, bots } = catalogue.value[game];
  const count = Math.min(Math.max(2, seats[0]), seats[1]);
  const kept = Object.entries(last.options ?? {}).filter(([name]) => name in options);
  const computer = bots && choosingLevel();
  /** @type {SeatRequest} */
  const other = computer ? { kind: "bot", level: module.defaultBot } : { kind: "open" };
  return {
    tiempoTurno,
    ...last,
    ...(computer && { tiempoTurno: null }),
    public: false,
    first: "random",
    seats: Array.from({ length: count }, (_, seat) => (seat ? other : { kind: "me" })),
    options: { ...options, ...module.defaults?.(about), ...Object.fromEntries(kept) },
  };
}

/** @param {{game: string, module: GameModule}} props */
function CreateForm({ game, module }) {
  const last = useMemo(() => remembered(`create.${game}`, {}), [game]);
  const [form, setForm] = useState(() => startingForm(game, module, last.value));
  const [refusal, setRefusal] = useState(
    /** @type {import("../shell/protocol.js").Refusal | null} */ (null),
  );
  const [run, busy] = useAction();
  const change = (/** @type {Partial<Form>} */ changes) => setForm({ ...form, ...changes });
  const changeOptions = (/** @type {object} */ changes) =>
    setForm((now) => ({ ...now, options: { ...now.options, ...changes } }));
  const invites = form.seats.some((seat) => seat.kind === "open");
  const starters = form.seats.map((_, seat) => [
    seat,
    seat ? t("seat", { number: seat + 1 }) : t("me"),
  ]);

  async function create() {
    const seats = form.seats.map((seat) => ({ ...seat, name: seat.name?.trim() || undefined }));
    const fields = { ...form, game, seats, public: invites && form.public };
    const refused = await createRoom(fields, { replace: true });
    setRefusal(refused);
    // An untimed game against the computer says nothing of the pace wanted with friends.
    const pace = invites && { tiempoTurno: form.tiempoTurno };
    if (!refused) last.set({ ...last.value, options: form.options, ...pace });
  }
  const submit = (/** @type {Event} */ event) => {
    event.preventDefault();
    run(create);
  };

  return html`<form class=${classes("create-form", choosingLevel() && "create-level")} data-busy onSubmit=${submit}>
    <section class="card stack">
      <h2>${t("rules")}</h2>
      <${module.OptionsForm} options=${form.options} onChange=${changeOptions}
        about=${catalogue.value[game].about} seats=${form.seats.length} />
    </section>
    <section class="card stack">
      <h2>${t("table")}</h2>
      <${SeatPicker} game=${game} module=${module} seats=${form.seats}
        onChange=${(/** @type {SeatRequest[]} */ seats) =>
          change({ seats, first: seats.length < form.seats.length ? "random" : form.first })} />
      <div class="create-pair">
        <${TurnTime} value=${form.tiempoTurno}
          onChange=${(/** @type {number | null} */ tiempoTurno) => change({ tiempoTurno })} />
        <${Select} label=${t("first")} value=${form.first}
          choices=${[["random", t("random")], ...starters]}
          onChange=${(/** @type {Form["first"]} */ first) => change({ first })} />
      </div>
      ${
        invites &&
        html`<${Toggle} label=${t("public")} hint=${t("public.hint")} value=${form.public}
          onChange=${(/** @type {boolean} */ on) => change({ public: on })} />`
      }
    </section>
    <div class="create-submit">
      <${Problem}>${refusal && translator(`games/${game}`).refusal(refusal)}<//>
      <button class="button primary large" aria-busy=${busy}>${t(invites ? "open" : "start")}</button>
    </div>
  </form>`;
}

/** @param {{game: string}} props */
export default function CreatePage({ game }) {
  const known = Object.hasOwn(cards, game) && game in catalogue.value;
  const module = useGame(known ? game : undefined);
  const [help, showHelp] = useState(false);
  useTitle(known && gameTitle(game));
  if (!known) return html`<${Notice} title=${t("error.unknown_game")} />`;
  if (!module) return html`<${Loading} />`;
  return html`<div class="page create">
    <div class="create-head">
      <img src=${gameArt(game)} alt="" width="96" height="56" />
      <h1>${gameTitle(game)}</h1>
      <${IconButton} icon="help" label=${t("howToPlay")} onClick=${() => showHelp(true)} />
    </div>
    <${CreateForm} game=${game} module=${module} />
    ${help && html`<${HowToPlay} game=${game} onClose=${() => showHelp(false)} />`}
  </div>`;
}
