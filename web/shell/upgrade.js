// When the server has a newer client, reload as soon as that interrupts nothing.
import { remembered } from "./preferences.js";
import { reloadIfDue, reloadWhenIdle } from "./reload.js";
import { path } from "./router.js";
import { refreshCatalogue } from "./session.js";
import { on } from "./socket.js";

/** Nodes may run two versions during an upgrade, so each version earns one reload. */
const reloadedFor = remembered("reloadedFor", "", "sessionStorage");
let greeted = false;

on("hello", ({ version }) => {
  // A restarted server may offer other things, such as a new word list.
  if (greeted) refreshCatalogue();
  greeted = true;
  if (version === document.documentElement.dataset.version || version === reloadedFor.value) return;
  reloadedFor.set(version);
  reloadWhenIdle();
});
path.listen(reloadIfDue);
