import { recall, remember } from "../storage/local.js";
import { oneOf } from "../ui/controls.js";

const wantsLight = matchMedia("(prefers-color-scheme: light)");
const THEMES = [
  { value: null, label: "As the phone" },
  { value: "dark", label: "Dark" },
  { value: "light", label: "Light" },
];

function apply() {
  document.documentElement.dataset.theme = recall("theme", null) ?? (wantsLight.matches ? "light" : "dark");
}

export function followTheme() {
  wantsLight.onchange = apply;
  apply();
}

export function themePicker() {
  return oneOf("Lighting", recall("theme", null), THEMES, (theme) => (remember("theme", theme), apply()));
}
