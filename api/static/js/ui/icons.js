import { h } from "./dom.js";

const PATHS = {
  fortitude: "M12 20S4 15 4 9.5A4.3 4.3 0 0 1 12 7a4.3 4.3 0 0 1 8 2.5C20 15 12 20 12 20z",
  alcohol: "M5 5h11v15H5zM16 9h2a2 2 0 0 1 2 2v3a2 2 0 0 1-2 2h-2M5 9h11",
  gold: "M12 4a8 8 0 1 0 0 16 8 8 0 0 0 0-16zM12 9l3 3-3 3-3-3z",
  pile: "M4 8l8-4 8 4-8 4zM4 12l8 4 8-4M4 16l8 4 8-4",
  totem: "M6 2h12v20H6zM6 12h12M10 7v.1M14 7v.1M10 17v.1M14 17v.1",
  undo: "M9 5L4 10l5 5M4 10h11a5 5 0 0 1 0 10h-3",
  redo: "M15 5l5 5-5 5M20 10H9a5 5 0 0 0 0 10h3",
  log: "M6 3h12v18H6zM9 8h6M9 12h6M9 16h4",
  rules: "M12 4v16M7 20h10M5 7h14M5 7l-3 7h6zM19 7l-3 7h6z",
  more: "M4 7h16M4 12h16M4 17h16",
  close: "M6 6l12 12M18 6L6 18",
  back: "M15 5l-7 7 7 7",
  next: "M9 5l7 7-7 7",
  warning: "M12 4l9 16H3zM12 10v4M12 17v.1",
  camera: "M3 8h4l2-3h6l2 3h4v11H3zM12 9.5a3.5 3.5 0 1 0 0 7 3.5 3.5 0 0 0 0-7z",
  pencil: "M4 20l1-5L16 4l4 4L9 19zM14 6l4 4",
  send: "M12 15V4M8 8l4-4 4 4M5 13v7h14v-7",
  tick: "M5 13l4 4L19 7",
  crown: "M4 18L3 7l5 4 4-6 4 6 5-4-1 11z",
  fire: "M12 3c1 5 6 6 6 12a6 6 0 0 1-12 0c0-2 1-3 2-5l2 2c1-3 0-6 2-9z",
  shield: "M12 3l8 3c0 8-3 12-8 15-5-3-8-7-8-15z",
  ice: "M12 3v18M4 7.5l16 9M20 7.5l-16 9",
  chaos: "M12 12a2 2 0 1 1 3-2c1 4-3 6-6 5S5 8 9 5s11 0 11 6-5 10-11 9",
};

/** @param {string} name */
export function icon(name) {
  const d = PATHS[/** @type {keyof PATHS} */ (name)];
  return d && h("svg.icon", { viewBox: "0 0 24 24", "aria-hidden": true, class: name }, h("path", { d }));
}
