import { h } from "./dom.js";
import { icon } from "./icons.js";

const KEEP_LINK_MS = 60_000;

/** @param {string} name @param {Blob} blob */
export function download(name, blob) {
  const link = Object.assign(document.createElement("a"), {
    href: URL.createObjectURL(blob),
    download: name,
  });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), KEEP_LINK_MS);
}

/** @param {string} name @param {unknown} value */
export function downloadJson(name, value) {
  download(name, new Blob([JSON.stringify(value, null, 1)], { type: "application/json" }));
}

/**
 * @param {Child} label
 * @param {(file: File) => unknown} take
 * @param {string} [style]
 * @param {Fields} [props] of the input
 */
export function fileButton(label, take, style = "", props = {}) {
  const onchange = (/** @type {Fields} */ { target }) => {
    const files = [...target.files];
    target.value = ""; // So that the same file can be picked again, once it is mended.
    return Promise.all(files.map((file) => take(file)));
  };
  return h("label.button.file", { class: style }, label, h("input", { type: "file", onchange, ...props }));
}

/**
 * Unlike `getUserMedia`, this opens the camera over plain http.
 * @param {string} label
 * @param {(file: File) => unknown} take
 * @param {string} [style]
 */
export const cameraButton = (label, take, style) =>
  fileButton([icon("camera"), label], take, style, { accept: "image/*", capture: "environment" });

/**
 * A file's text, however an editor saved it.
 * @param {File} file
 */
export async function textOf(file) {
  const bytes = new Uint8Array(await file.arrayBuffer());
  const encoding = { "255,254": "utf-16le", "254,255": "utf-16be" }[bytes.slice(0, 2).join()] ?? "utf-8";
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder("windows-1252").decode(bytes);
  }
}
