// Usage: node load.mjs SERVER URL[,URL]. Reads one JSON order a line, and answers each with one.
//   {"seat": N}                      seats tables until there are N
//   {"play": SECONDS, "rate": R}     plays matches; without a rate, flat out
//   {"drop": N}                      cuts N tables' connections at once

import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import { TABLES } from "./tables.mjs";

const SEATING_AT_ONCE = 50;
const SECRETS = ["0123", "4567"];
const MISSES = ["1234", "5678", "9012", "3456", "7890", "2468", "1357"];
const MATCH = [
  ...SECRETS.map((digits) => ["secret", digits]),
  ...Array.from({ length: 13 }, (_, index) => ["guess", MISSES[index % MISSES.length]]),
  ["guess", SECRETS[0]],
];

const newTable = () => TABLES[process.argv[2]](process.argv[3].split(","));
const tables = [];

async function seat(count) {
  let missing = count - tables.length;
  const seatSome = async () => {
    while (missing-- > 0) {
      const table = await newTable();
      await table.open();
      tables.push({ ...table, played: 0 });
    }
  };
  await Promise.all(Array.from({ length: SEATING_AT_ONCE }, seatSome));
  return {};
}

async function play(seconds, rate) {
  const latencies = [];
  const start = performance.now();
  const end = start + seconds * 1000;
  const playAt = async (table) => {
    // Each move has a slot, and a random moment in it, so a slow answer does not lower the rate.
    const slot = rate ? (1000 * tables.length) / rate : 0;
    for (let slotStart = start; performance.now() < end; slotStart += slot) {
      if (table.played === MATCH.length) {
        await table.open();
        table.played = 0;
      }
      if (rate) await sleep(Math.max(slotStart + Math.random() * slot - performance.now(), 0));
      const sent = performance.now();
      const index = table.played++;
      await table.move(index % 2, index + 1, ...MATCH[index]);
      latencies.push(performance.now() - sent);
    }
  };
  await Promise.all(tables.map(playAt));
  latencies.sort((a, b) => a - b);
  const quantile = (share) => latencies[Math.floor(share * latencies.length)];
  const elapsed = (performance.now() - start) / 1000;
  const [p50, p99, p999] = [0.5, 0.99, 0.999].map(quantile);
  return { moves: latencies.length, seconds: elapsed, p50, p99, p999 };
}

function drop(count) {
  for (const table of tables.splice(0, count)) table.drop();
  return {};
}

for await (const line of createInterface({ input: process.stdin })) {
  const order = JSON.parse(line);
  let answer;
  if (order.seat) answer = await seat(order.seat);
  else if (order.play) answer = await play(order.play, order.rate);
  else answer = drop(order.drop);
  console.log(JSON.stringify(answer));
}
process.exit(0);
