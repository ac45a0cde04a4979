/** @type {import("../../shell/i18n.js").Strings} */
export default {
  chat: "Chat",
  write: "Write a message",
  send: "Send the message",
  earlier: "Earlier messages",
  spectator: "Spectator",
  unheard: "The players will read this once the game ends.",
  waiting: "Whoever sits down will read what you write here.",
  profile: "See their profile",
  block: "Block",
  "block.text": "Blocking stops their chat and challenges. You can undo it under Account.",
  "error.bad_message": "A message has 1 to {max} characters.",
};
