// Copies the client's libraries and typeface from node_modules into web/vendor, with their licences.
import { copyFileSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";

const modules = new URL("node_modules/", import.meta.url);
const vendor = new URL("../web/vendor/", import.meta.url);

const SCRIPTS = [
  ["preact", "preact/dist/preact.mjs", 'export * from "preact";'],
  ["hooks", "preact/hooks/dist/hooks.mjs", 'export * from "preact/hooks";'],
  ["htm", "htm/dist/htm.mjs", 'export { default } from "htm";'],
  ["socket.io", "socket.io-client/dist/socket.io.esm.min.js", 'export * from "socket.io-client";'],
];
const FILES = [
  ["fraunces.woff2", "@fontsource/fraunces/files/fraunces-latin-600-normal.woff2"],
  ["fraunces.LICENSE.txt", "@fontsource/fraunces/LICENSE"],
  ["preact.LICENSE.txt", "preact/LICENSE"],
  ["htm.LICENSE.txt", "htm/LICENSE"],
  ["socket.io.LICENSE.txt", "socket.io-client/LICENSE"],
];

rmSync(vendor, { recursive: true, force: true });
mkdirSync(vendor, { recursive: true });
for (const [name, source, types] of SCRIPTS) {
  // The content security policy allows no import map, so the one bare import becomes a path.
  const code = readFileSync(new URL(source, modules), "utf8")
    .replace('from"preact"', 'from"./preact.js"')
    .replace(/\/\/# sourceMappingURL=.*\n?/, "");
  writeFileSync(new URL(`${name}.js`, vendor), code);
  writeFileSync(new URL(`${name}.d.ts`, vendor), `${types}\n`);
}
for (const [name, source] of FILES) copyFileSync(new URL(source, modules), new URL(name, vendor));
