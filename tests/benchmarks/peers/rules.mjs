// Pica y Fija's rules, for both peers.

export const isDigits = (digits) =>
  typeof digits === "string" && /^[0-9]{4}$/.test(digits) && new Set(digits).size === 4;

export function clue(secret, guess) {
  let picas = 0;
  let fijas = 0;
  for (let place = 0; place < 4; place++) {
    if (secret[place] === guess[place]) fijas++;
    else if (secret.includes(guess[place])) picas++;
  }
  return { picas, fijas };
}
