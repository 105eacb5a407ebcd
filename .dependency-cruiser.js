// The phone app's folders, lowest first. Each may import only itself and those before it.
const FOLDERS = [
  "ui",
  "storage",
  "net",
  "cards",
  "scan",
  "views",
  "play",
  "rules",
  "replay",
  "party",
  "start",
  "score",
  "table",
  "scene",
];

const within = (folders) => `^api/static/js/(${folders.join("|")})/`;

export default {
  forbidden: [
    { name: "no-cycle", severity: "error", from: {}, to: { circular: true } },
    ...FOLDERS.map((folder, at) => ({
      name: `${folder}-imports-only-lower-folders`,
      severity: "error",
      from: { path: within([folder]) },
      to: { pathNot: within(FOLDERS.slice(0, at + 1)) },
    })),
    {
      name: "every-folder-has-a-place-in-the-order",
      severity: "error",
      from: {},
      to: { pathNot: within(FOLDERS) },
    },
  ],
};
