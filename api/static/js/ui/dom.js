// Screens are functions from state to tags. Drawing patches the page in place, so focus, scrolling and
// half-typed text outlive a live update. Strings only ever become text nodes.

const SVG = "http://www.w3.org/2000/svg";
/** @type {WeakMap<Node, Tag>} */
const drawnFrom = new WeakMap();
let draw = () => {};
let failed = /** @param {unknown} error */ (error) => console.error(error);
let due = false;

/**
 * Props are attributes, apart from `key` (identity among siblings), `on...` (handlers), `value`, `checked`
 * and `vars` (CSS custom properties, since the content security policy bars style attributes).
 * @param {string} selector such as "button.primary"
 * @param {Fields | null} [props]
 * @param {Child[]} children
 * @returns {Tag}
 */
export function h(selector, props, ...children) {
  const [name, ...classes] = selector.split(".");
  const names = [...classes, props?.class].filter(Boolean).join(" ");
  return { name, props: { ...props, class: names || null }, children: flat(children) };
}

/** @param {Child} child @returns {(Tag | string)[]} */
function flat(child) {
  if (Array.isArray(child)) return child.flatMap(flat);
  if (child === null || child === undefined || typeof child === "boolean" || child === "") return [];
  return [typeof child === "object" ? child : String(child)];
}

/**
 * @param {Element} root
 * @param {View} view
 * @param {(error: unknown) => void} onError
 */
export function mount(root, view, onError) {
  failed = onError;
  draw = () => {
    const focused = document.activeElement;
    patchChildren(root, flat(view()));
    for (const dialog of root.querySelectorAll("dialog")) if (!dialog.open) dialog.showModal();
    if (!focused?.isConnected && document.activeElement === document.body) focusHeading(root);
  };
  redraw();
}

/**
 * When the control in focus goes, a keyboard or screen reader carries on from the heading.
 * @param {Element} root
 */
function focusHeading(root) {
  /** @type {HTMLElement | null} */
  const heading = root.querySelector("dialog:last-of-type h2") ?? root.querySelector("h1");
  heading?.setAttribute("tabindex", "-1");
  heading?.focus({ preventScroll: true });
}

/** Handlers redraw by themselves. Call this after any other change. */
export function redraw() {
  if (due) return;
  due = true;
  queueMicrotask(() => {
    due = false;
    draw();
  });
}

/**
 * Run some work, draw what it did, and report what it throws.
 * @param {() => unknown} work
 */
export async function act(work) {
  try {
    const rest = work();
    redraw();
    await rest;
  } catch (error) {
    failed(error);
  }
  redraw();
}

/** @param {Tag | string | undefined} tag */
function identity(tag) {
  return typeof tag === "object" ? `${tag.name} ${tag.props.key ?? tag.props.class?.split(" ")[0]}` : "";
}

/** @param {Element} parent @param {(Tag | string)[]} tags */
function patchChildren(parent, tags) {
  /** @type {Map<string, ChildNode[]>} */
  const spare = new Map();
  for (const node of parent.childNodes) {
    const name = identity(drawnFrom.get(node));
    if (!spare.get(name)?.push(node)) spare.set(name, [node]);
  }
  const nodes = tags.map((tag) => spare.get(identity(tag))?.shift() ?? create(parent, tag));
  for (const node of [...spare.values()].flat().reverse()) {
    if (node instanceof HTMLDialogElement) node.close(); // Which gives the focus back.
    node.remove();
  }
  let next = parent.firstChild;
  nodes.forEach((node, at) => {
    if (node === next) next = node.nextSibling;
    else parent.insertBefore(node, next);
    const tag = tags[at];
    if (typeof tag === "object") patch(/** @type {HTMLElement} */ (node), tag);
    else if (node.textContent !== tag) node.textContent = tag;
  });
}

/**
 * @param {Element} parent
 * @param {Tag | string} tag
 * @returns {ChildNode}
 */
function create(parent, tag) {
  if (typeof tag === "string") return document.createTextNode(tag);
  const drawing = tag.name === "svg" || parent.namespaceURI === SVG;
  return drawing ? document.createElementNS(SVG, tag.name) : document.createElement(tag.name);
}

/** @param {HTMLElement & Fields} node @param {Tag} tag */
function patch(node, tag) {
  const old = drawnFrom.get(node)?.props ?? {};
  drawnFrom.set(node, tag);
  patchChildren(node, tag.children);
  for (const name of Object.keys({ ...old, ...tag.props })) {
    const value = tag.props[name];
    if (name.startsWith("on"))
      node[name] = value && ((/** @type {Event} */ event) => void act(() => value(event)));
    else if (name === "vars") for (const key in value) node.style.setProperty(`--${key}`, value[key]);
    else if (name === "checked" || (name === "value" && tag.name !== "option")) {
      if (node[name] !== value) node[name] = value ?? "";
    } else if (name !== "key" && value !== old[name]) setAttribute(node, name, value);
  }
}

/**
 * @param {Element} node
 * @param {string} name
 * @param {unknown} value
 */
function setAttribute(node, name, value) {
  if (value === null || value === undefined) node.removeAttribute(name);
  else if (typeof value === "boolean" && !name.startsWith("aria-")) node.toggleAttribute(name, value);
  else node.setAttribute(name, String(value));
}
