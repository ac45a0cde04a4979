/** @param {number} count @param {string} noun */
const some = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;
/** @param {{length: number, repeats: boolean}} options */
const digits = ({ length, repeats }) =>
  repeats ? `${length} digits, which may repeat` : `${length} different digits`;

/** @type {import("../../../shell/i18n.js").Strings} */
export default {
  length: "Digits in the secret",
  digits: "{length} digits",
  repeats: "Repeated digits",
  "repeats.hint": "Secrets and guesses may use a digit more than once.",
  lastChance: "Last chance",
  "lastChance.hint": "If the starter finds it first, the other gets one guess to draw.",
  "lastChance.now": "Found! Last chance: one guess to draw.",

  "help.goal": (options) =>
    `Each of you picks a secret of ${digits(options)}. Then you take turns to guess the other's, and each guess gets a clue.`,
  "help.fija": "A fija is a right digit in the right place.",
  "help.pica": "A pica is a right digit in another place.",
  "help.example":
    "Here the 2 is a fija, and the 1 and the 4 are picas. The clue says only “2 picas, 1 fija”: which digits they are is for you to work out.",
  "help.end": "The first to find the secret wins.",

  choose: "Choose your secret",
  "choose.hint": (options) => `Use ${digits(options)}. You cannot change it later.`,
  "choose.done": "Yours is locked in.",
  "choosing.other": "{name} is choosing a secret…",
  "choosing.both": "Both are choosing a secret…",
  secret: "Secret",
  secretOf: "{name}’s secret",
  "secret.label": "Your secret",
  "secret.send": "Lock in",
  cover: "Cover your secret",
  guess: "Guess",
  "guess.label": "Your guess",
  "guess.send": "Guess",
  keypad: "Keypad",
  erase: "Erase",
  guessed: ({ name, intento, picas, fijas }) =>
    `${name} tried ${intento}: ${some(picas, "pica")}, ${some(fijas, "fija")}.`,

  guesses: "Guesses",
  noGuesses: "No guesses yet.",
  player: "Player",
  turn: "Turn",
  picas: "Picas",
  fijas: "Fijas",
  me: "Me",
  opponent: "Opponent",
  filter: "Show",
  "filter.all": "All",
  "filter.mine": "Mine",
  "filter.opponent": "Opponent’s",

  notepad: "Notepad",
  "notepad.hint": "tap to cross out, again to circle",
  "mark.none": "{digit}: not marked",
  "mark.out": "{digit}: crossed out",
  "mark.in": "{digit}: circled",

  "reason.solved": "{winner} found the secret.",
  "reason.draw": "Both found the secret in the same round.",
  "error.bad_digits": "Use exactly {length} digits.",
  "error.repeated_digit": "Each digit may be used only once.",
  "error.secret_chosen": "Your secret is chosen and cannot be changed.",
  "error.secrets_pending": "Both players must choose a secret first.",

  hint: "Hint",
  "hint.possible": ({ count, text }) =>
    count === 1 ? "Only one secret fits your clues." : `${text} secrets fit your clues.`,
  "hint.leaves": "This guess leaves {left} of them on average.",
  "hint.play": "Guess {intento}",
  "known.place": "Place {place} can hold {allowed}",
  "known.ordinal": ({ place }) => `${place}${["st", "nd", "rd"][place - 1] ?? "th"}`,
  "review.empty": "The game ended before the first guess.",
  "review.race": "Secrets still possible after each guess",
  "review.target": "looking for",
  "review.clue": ({ picas, fijas }) => `${some(picas, "pica")}, ${some(fijas, "fija")}`,
  "review.found": "found",
  "review.contradicts": "Clue {turno} had already ruled this number out.",
  "review.better": "Better:",
  "review.leaves": "leaves {left} on average, not {instead}.",
  "review.best": "✓ A strong guess",
  "review.known": "What the clues allowed before this guess:",
  "error.bad_level": "The computer plays at easy, medium or hard.",
  "stat.solved": "Secrets found",
  "stat.meanGuesses": "Guesses, on average",
  "stat.fewestGuesses": "Fewest guesses",
};
