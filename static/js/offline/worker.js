/**
 * The service worker. It only reads what pages have cached, so it knows no version and no owner.
 * The server's page comes first, and a cached one stands in when that fails or is late.
 */

const OFFLINE_PAGE = "/offline/";
const TIMEOUTS = { cached: 3000, cachedAfterAHang: 500, notCached: 15_000 };

const worker = /** @type {WorkerScope} */ (/** @type {unknown} */ (self));
let hanging = false;

worker.addEventListener("install", () => worker.skipWaiting());
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  // No cached page may be framed, so none can stand in for an embed.
  if (request.method !== "GET" || request.url.startsWith(`${origin}/embed/`)) return;
  if (request.url.startsWith(`${origin}/static/`)) event.respondWith(file(request));
  else if (request.mode === "navigate" || request.headers.has("X-Page")) event.respondWith(page(request));
});

/**
 * A file's address names its version, so a cached one is never stale.
 * @param {Request} request
 */
async function file(request) {
  return (await cached(request.url)) ?? fetch(request);
}

/** @param {Request} request */
async function page(request) {
  const reply = fetch(request);
  const heard = () => {
    hanging = false;
  };
  reply.then(heard, () => {});

  const opening = request.mode === "navigate";
  // A shared link may have had a query added on its way.
  const copy = (await cached(request.url)) ?? (opening && (await cached(new URL(request.url).pathname)));
  if (copy) {
    const fresh = await within(hanging ? TIMEOUTS.cachedAfterAHang : TIMEOUTS.cached, reply.then(whole));
    return fresh && fresh.status < 500 && fresh.status !== 429 ? fresh : copy;
  }

  const offlinePage = opening && (await cached(OFFLINE_PAGE));
  if (!offlinePage) return reply;
  const fresh = await within(TIMEOUTS.notCached, reply);
  // From 502 on, it is a proxy that cannot reach the site.
  return fresh && fresh.status < 502 ? fresh : offlinePage;
}

/**
 * From the newest cache that has it.
 * @param {string} url
 */
async function cached(url) {
  try {
    for (const cacheName of (await caches.keys()).reverse()) {
      const response = await caches.match(url, { cacheName, ignoreVary: true });
      if (response) return response;
    }
  } catch {
    // Broken storage must not take the site with it.
  }
}

/**
 * A connection can stall after the headers.
 * @param {Response} response
 */
async function whole(response) {
  await response.clone().arrayBuffer();
  return response;
}

/**
 * @param {number} milliseconds
 * @param {Promise<Response>} reply
 * @returns {Promise<Response | null>} null if it failed or is late
 */
function within(milliseconds, reply) {
  return new Promise((resolve) => {
    const timer = setTimeout(() => {
      hanging = true;
      resolve(null);
    }, milliseconds);
    reply.then(resolve, () => resolve(null)).then(() => clearTimeout(timer));
  });
}
