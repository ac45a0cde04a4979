/** @type {import("../../shell/i18n.js").Strings} */
export default {
  none: "No replay to show",
  myGames: "My games",
  beginning: "The game begins.",
  step: "Move",
  first: "First move",
  previous: "Previous move",
  next: "Next move",
  last: "Last move",
  play: "Play the moves",
  pause: "Pause",
};
