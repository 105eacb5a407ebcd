// The second half of a double tap would land on whatever the first half brought up. A click's `detail` counts
// the taps on Android and with a mouse, but on iOS it is always 1, so the time and the place are compared too.

const WITHIN_MS = 300;
const WITHIN_PX = 24;
const REPEATING = "[data-repeats], input, textarea, label, select, summary, a";

/** @type {{at: number, x: number, y: number, repeats: boolean, control: Element | null} | undefined} */
let last;
/** @type {Set<Element>} */
const held = new Set();

/** @param {MouseEvent} event */
export function dropDoubleTap(event) {
  const target = /** @type {Element} */ (event.target);
  const { timeStamp: at, clientX: x, clientY: y, detail } = event;
  const tap = { at, x, y, repeats: !!target.closest(REPEATING), control: target.closest("button") };
  // A key, or a script, gives a `detail` of 0.
  const close = detail && last && at - last.at < WITHIN_MS && Math.hypot(x - last.x, y - last.y) < WITHIN_PX;
  const doubled = (close || detail > 1) && !(tap.repeats && last?.repeats);
  if (!doubled && !(tap.control && held.has(tap.control))) return void (last = tap);
  event.stopPropagation();
  event.preventDefault();
}

/**
 * A tap that waits for its answer invites another on the same button, so that button takes none until then.
 * @template T
 * @param {Promise<T>} answer
 * @param {string} [only] a selector for the buttons that are held
 */
export function holdControl(answer, only = "button") {
  const control = !last?.repeats && last?.control?.closest(only);
  if (!control) return answer;
  held.add(control);
  return answer.finally(() => held.delete(control));
}
