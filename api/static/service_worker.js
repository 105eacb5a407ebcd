// Keeps one whole release of the app, and the rules, so that it opens with no signal. It keeps nothing that was
// asked for with a token.
//
// The server puts the release's own address in place of /static/, so each release has a worker of its own.

const BASE = "/static/";
const PAGE = `${BASE}index.html`;
const REFERENCE = ["/v1/rules", "/v1/characters"];
const PATIENCE_MS = 2500;

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const { origin, pathname } = new URL(request.url);
  if (request.method !== "GET" || origin !== location.origin || request.headers.has("Authorization")) return;
  if (pathname === "/") event.respondWith(kept(PAGE, request));
  else if (pathname.startsWith("/app/")) event.respondWith(kept(pathname, request));
  else if (REFERENCE.includes(pathname))
    event.respondWith(
      freshOrKept(request, () => caches.match(pathname, { cacheName: BASE, ignoreVary: true })),
    );
  else if (pathname.startsWith("/v1/rules/"))
    event.respondWith(freshOrKept(request, () => keptRule(pathname)));
});

/** If one file fails, none is kept, and the release before goes on serving. */
async function install() {
  /** @type {string[]} */
  const files = await (await fetch(`${BASE}files.json`)).json();
  await (await caches.open(BASE)).addAll([...files.map((name) => BASE + name), ...REFERENCE]);
  await worker.skipWaiting();
}

/** A page of the release before may still be open, and want a screen that it has not loaded. */
async function activate() {
  const older = (await caches.keys()).filter((name) => name.startsWith("/app/") && name !== BASE);
  await Promise.all(older.slice(0, -1).map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @param {string} path @param {Request} request */
const kept = async (path, request) => (await caches.match(path, { ignoreVary: true })) ?? fetch(request);

/**
 * The rules may change with no change to the app.
 * @param {Request} request
 * @param {() => Promise<Response | undefined>} otherwise
 */
async function freshOrKept(request, otherwise) {
  const { pathname } = new URL(request.url);
  const fresh = fetch(request).then(async (response) => {
    if (response.ok && REFERENCE.includes(pathname))
      await (await caches.open(BASE)).put(pathname, response.clone());
    return response;
  });
  /** @type {Response | undefined} */
  const soon = await Promise.race([
    fresh.catch(() => {}),
    new Promise((done) => setTimeout(done, PATIENCE_MS)),
  ]);
  return soon && soon.status < 500 ? soon : ((await otherwise()) ?? fresh);
}

/** @param {string} path */
async function keptRule(path) {
  const book = await caches.match("/v1/rules", { cacheName: BASE, ignoreVary: true });
  /** @type {{rules: {id: string}[]}[]} */
  const topics = (await book?.json())?.topics ?? [];
  const rule = topics.flatMap(({ rules }) => rules).find(({ id }) => path === `/v1/rules/${id}`);
  return rule && new Response(JSON.stringify(rule), { headers: { "Content-Type": "application/json" } });
}
