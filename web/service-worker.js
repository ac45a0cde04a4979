// Keeps the last page that the server sent. A reload during an outage then opens the app, which
// waits for the server, in place of the browser's error page.
const worker = /** @type {any} */ (self);
const PAGE = worker.registration.scope;

/** @param {Request} request */
async function page(request) {
  const response = await fetch(request).catch(() => Response.error());
  const cache = await caches.open("page");
  if (response.ok) cache.put(PAGE, response.clone());
  const failed = response.type === "error" || response.status >= 500;
  return (failed && (await cache.match(PAGE))) || response;
}

worker.addEventListener("install", (/** @type {any} */ event) => {
  worker.skipWaiting();
  event.waitUntil(page(new Request(PAGE)));
});

worker.addEventListener("fetch", (/** @type {any} */ event) => {
  const { mode, url } = event.request;
  // Routes of the API and of monitoring answer for themselves.
  const ours = !/^(api\/|static\/|healthz|metrics)/.test(url.slice(PAGE.length));
  if (mode === "navigate" && ours) event.respondWith(page(event.request));
});

// A notification leads back to the tab that showed it, wherever that tab has gone since.
worker.addEventListener("notificationclick", (/** @type {any} */ event) => {
  const { notification } = event;
  notification.close();
  const open = (/** @type {any[]} */ tabs) =>
    (tabs.find((tab) => tab.url === notification.data) ?? tabs[0])?.focus() ??
    worker.clients.openWindow(notification.data);
  event.waitUntil(worker.clients.matchAll({ includeUncontrolled: true }).then(open));
});
