// What the shell asks of a game's folder. docs/web-client.md walks through it.

/** @typedef {import("../shell/html.js").Children} Children */
/** @typedef {import("../shell/protocol.js").Refusal} Refusal */
/** @typedef {Record<import("../shell/i18n.js").Language, string>} Translated */
/** @typedef {{id: string, seen: number}} Stamp The protocol's fields of a `move`. */
/** @typedef {{ok: true, answer: any} | Refusal} Answer */
/**
 * @template [State=any], [Options=any], [Fields=any]
 * @typedef {import("../shell/protocol.js").Room<State, Options, Fields>} Room
 */

/**
 * @typedef {object} Route A page. Its module's default export gets the path's `:names` as props.
 * @property {string} path such as "/r/:sala/tv"
 * @property {() => Promise<{default: (props: any) => Children}>} load
 * @property {string[]} [bundles] folders whose strings and style load first; a game's own is implied
 * @property {boolean} [bare] drawn without the site's header, over the whole screen
 * @property {boolean} [named] asks a visitor for a name first, which a live connection needs
 * @property {boolean} [open] shown to strangers even on a server that needs an invitation code
 */

/**
 * @typedef {object} Card The default export of card.js, which the first page loads: keep it tiny.
 * @property {Translated} title
 * @property {Translated} tagline
 * @property {Route[]} [routes]
 * @property {{path: string, label: Translated}[]} [links] shown on the game's card
 */

/**
 * @template [State=any], [Options=any], [Fields=any]
 * @typedef {object} BoardProps
 * @property {Room<State, Options, Fields>} room a new object after each change
 * @property {any} about the game's fixed data, from `GET /api/games`
 * @property {boolean} readOnly true for a spectator, a finished game and a step of a replay
 * @property {(move: object, stamp?: Stamp) => Promise<Refusal | null>} move
 *   Plays, after any earlier move has been answered. It survives a lost connection and a reload,
 *   and resolves once `room` shows the move, or with the refusal. A board that gives the `stamp`
 *   keeps the move through a reload itself.
 * @property {(question: object) => Promise<Answer>} ask
 * @property {(question?: object) => Promise<Answer>} advise
 * @property {(listener: (name: string, event: any, room: Room<State, Options, Fields>) => void)
 *   => () => void} listen Hears this room's live events, each after `room` has taken it in.
 */

/**
 * @template [Options=any]
 * @typedef {object} OptionsProps
 * @property {Options} options
 * @property {(changes: Partial<Options>) => void} onChange
 * @property {any} about
 * @property {number} seats how many seats the form has now
 */

/**
 * @typedef {object} GameModule The default export of index.js.
 * @property {(props: BoardProps) => Children} Board fills the room under its bar
 * @property {(props: OptionsProps) => Children} OptionsForm
 * @property {(options: any) => string} summary the options in one line
 * @property {(props: {options: any, about: any}) => Children} HowToPlay
 * @property {(result: any, room: Room) => string} describe a `result` as a line of the message log,
 *   which screen readers also speak
 * @property {(refusal: Refusal) => string} [explain] by default the string `error.CODE`
 * @property {(about: any) => object} [defaults] options that suit this reader, such as a language
 * @property {(string | number)[]} [botLevels] weakest first
 * @property {string | number} [defaultBot] the level of "play the computer"
 * @property {(level: any) => string} [botLabel] by default the string `bot.LEVEL`
 * @property {(props: {room: Room, seat: number}) => Children} [SeatDetail] a score in the strip
 * @property {(room: Room) => boolean} [showsDeadline] whether `SeatDetail` replaces the countdown
 * @property {(props: {room: Room, about: any}) => Children} [Summary] on the result screen
 * @property {(props: {room: Room, review: any, about: any}) => Children} [Review]
 * @property {(room: Room) => {label: string, href: string, icon?: string, download?: boolean,
 *   newTab?: boolean}[]} [links] for the room's menu and, once finished, the result screen
 * @property {(name: string, value: number) => string} [formatFigure] for a profile, which labels
 *   each of the game's `career` figures with the string `stat.NAME`
 * @property {{strip?: boolean, wide?: boolean}} [layout] `strip: false` if the board shows the
 *   players and the countdown itself; `wide: true` if it wants the side panel's space too
 */

export {};
