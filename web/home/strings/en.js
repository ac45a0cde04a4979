/** @type {import("../../shell/i18n.js").Strings} */
export default {
  headline: "Pull up a chair.",
  pitch: "Pick a game and send the link. No sign-up, nothing to install.",
  players: "{range} players",
  withFriends: "Play with friends",
  withComputer: "Play the computer",
  chooseLevel: "Choose a level",
  "code.label": "Have a table's code?",
  join: "Join",
  sit: "Sit down",
  return: "Return",
  yours: "Your games",
  "yours.turn": "Your turn",
  "yours.playing": "In play",
  "yours.waiting": "Waiting",
  "open.title": "Open tables",
  "open.none": "Nobody is waiting right now. Make your table public and it will show here.",
};
