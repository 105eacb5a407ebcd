// Keeps the screen on, where the browser can: that is over https.

let wanted = false;
/** @type {Promise<WakeLockSentinel | void> | undefined} */
let lock;

/** @param {boolean} on */
export function keepAwake(on) {
  if (on === wanted) return;
  wanted = on;
  if (on) request();
  else lock?.then((held) => held?.release());
}

function request() {
  if (!wanted || lock || document.hidden) return;
  const gone = () => void (lock = undefined);
  lock = navigator.wakeLock?.request("screen").then((held) => ((held.onrelease = gone), held), gone);
}

// The lock ends whenever the page is hidden, and Safari may give one only in answer to a tap.
document.addEventListener("visibilitychange", request);
addEventListener("click", request);
