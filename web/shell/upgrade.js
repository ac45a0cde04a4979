// When the server has a newer client, reload as soon as that interrupts nothing.
import { remembered } from "./preferences.js";
import { path } from "./router.js";
import { refreshCatalogue } from "./session.js";
import { on } from "./socket.js";

const CHECK_MS = 1000;
/** Nodes may run two versions during an upgrade, so each version earns one reload. */
const reloadedFor = remembered("reloadedFor", "", "sessionStorage");
let newer = "";
let greeted = false;

function reload() {
  if (!newer) return;
  reloadedFor.set(newer);
  newer = "";
  location.reload();
}

function reloadIfIdle() {
  const typing = document.activeElement instanceof HTMLInputElement && document.activeElement.value;
  if (!typing && !document.querySelector("dialog[open], [data-busy]")) reload();
  else if (newer) setTimeout(reloadIfIdle, CHECK_MS);
}

on("hello", ({ version }) => {
  // A restarted server may offer other things, such as a new word list.
  if (greeted) refreshCatalogue();
  greeted = true;
  if (version === document.documentElement.dataset.version || version === reloadedFor.value) return;
  newer = version;
  reloadIfIdle();
});
path.listen(reload);
