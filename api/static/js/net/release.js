// Keeps the rest of the app at hand for when the signal goes, and moves to a new release between taps.

import { pause } from "./http.js";

/** The server puts the release's own address here. */
const BASE = "/static/";
/** Over plain http a browser has six connections, and taps must not wait for one. */
const AT_A_TIME = 2;
const RETRY_MS = 5000;
const QUIET_MS = 5000;

let touched = -Infinity;
let reloading = false;
let isBusy = () => false;

const workers = /** @type {ServiceWorkerContainer | undefined} */ (navigator.serviceWorker);

/** @param {() => boolean} busy whether a reload would interrupt something */
export function watchReleases(busy) {
  isBusy = busy;
  for (const type of ["pointerdown", "keydown"]) addEventListener(type, () => (touched = Date.now()), true);
  workers?.addEventListener("controllerchange", reloadIfReplaced);
  document.addEventListener("visibilitychange", () => document.hidden || lookForRelease());
}

export async function keepAppAtHand() {
  if (workers?.controller) return void (reloadIfReplaced(), lookForRelease());
  await fetchEveryFile();
  await workers?.register("/service_worker.js").catch(() => {});
}

/** Into the browser's cache. An `import()` that fails stays failed, but a `fetch` can be tried again. */
async function fetchEveryFile() {
  /** @type {string[]} */
  const files = JSON.parse((await fetchInTheEnd("files.json")) ?? "[]");
  const fetchSome = async () => {
    for (let name; (name = files.pop());) await fetchInTheEnd(name);
  };
  await Promise.all(Array.from({ length: AT_A_TIME }, fetchSome));
}

/** @param {string} name @returns {Promise<string | undefined>} nothing once this release is no longer served */
async function fetchInTheEnd(name) {
  for (; ; await pause(RETRY_MS)) {
    try {
      const response = await fetch(BASE + name, { priority: "low" });
      if (response.status < 500) return response.ok ? await response.text() : undefined;
    } catch {
      // There is no signal just now.
    }
  }
}

/** Also for when the server has been out of reach, since an upgrade restarts it. */
export async function lookForRelease() {
  const registration = await workers?.getRegistration().catch(() => undefined);
  await registration?.update().catch(async () => {
    // Whatever now has this address has no worker, so the kept app must stand aside.
    const { status } = await fetch("/service_worker.js").catch(() => ({ status: 0 }));
    if (status === 404 && (await registration.unregister())) reloadWhenQuiet();
  });
}

async function reloadIfReplaced() {
  const page = await currentPage();
  if (page && location.pathname === "/" && !page.includes(BASE)) reloadWhenQuiet();
}

/** What a reload would get, if anything. */
const currentPage = () =>
  fetch("/")
    .then((response) => (response.ok ? response.text() : ""))
    .catch(() => "");

/** Taps are in storage, so none is lost. It is also the only cure for an `import()` that failed. */
export async function reloadWhenQuiet() {
  if (reloading) return;
  reloading = true;
  const inUse = () =>
    isBusy() ||
    Date.now() - touched < QUIET_MS ||
    document.querySelector("dialog, input:focus, textarea:focus");
  do await pause(1000);
  while (inUse() || !(await currentPage()) || inUse());
  location.reload();
}

/** Each browser has its own words for it. @param {unknown} error */
export const isFailedImport = (error) =>
  error instanceof TypeError && /dynamically imported module|importing a module/i.test(error.message);
