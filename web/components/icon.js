import { html } from "../shell/html.js";

/** Strokes on a 24 by 24 grid. */
const PATHS = {
  back: "M15 5l-7 7 7 7",
  next: "M9 5l7 7-7 7",
  close: "M6 6l12 12M18 6L6 18",
  check: "M5 13l4.5 4.5L19 7",
  plus: "M12 5v14M5 12h14",
  minus: "M5 12h14",
  menu: "M4 7h16M4 12h16M4 17h16",
  settings: "M4 8h9m4 0h3M4 16h3m4 0h9M15 5.5v5M9 13.5v5",
  help: "M12 3a9 9 0 100 18 9 9 0 000-18M9.5 9.5a2.5 2.5 0 114 2c-1 .7-1.5 1-1.5 2M12 17v0",
  sound: "M4 10v4h3l5 4V6l-5 4zM16 9a4 4 0 010 6M18.5 6a8 8 0 010 12",
  muted: "M4 10v4h3l5 4V6l-5 4zM16 9.5l5 5M21 9.5l-5 5",
  music:
    "M9 17V6l10-2v11M9 17a2.5 2.5 0 11-5 0 2.5 2.5 0 015 0M19 15a2.5 2.5 0 11-5 0 2.5 2.5 0 015 0",
  messages: "M4 5h16v11H10l-4 4v-4H4zM8 9h8M8 12h5",
  flag: "M6 21V4M6 5h12l-3 4 3 4H6",
  share: "M12 15V4M8 7l4-4 4 4M7 11H5v9h14v-9h-2",
  copy: "M9 9h11v11H9zM5 15H4V4h11v1",
  download: "M12 4v11M8 11l4 4 4-4M5 20h14",
  eye: "M2 12q10-13 20 0-10 13-20 0M12 10a2 2 0 100 4 2 2 0 000-4",
  bot: "M5 9h14v10H5zM12 9V5M9.5 13v1.5M14.5 13v1.5M2 13v2M22 13v2",
  person: "M12 4a4 4 0 100 8 4 4 0 000-8M4.5 20c1-7 14-7 15 0",
  clock: "M12 3a9 9 0 100 18 9 9 0 000-18M12 7v5l3 2",
  undo: "M8 5L4 9l4 4M4 9h10a5 5 0 010 10h-4",
  again: "M20 5v5h-5M19.5 10A8 8 0 1019 16",
  erase: "M9 5h12v14H9l-6-7zM12 9.5l5 5M17 9.5l-5 5",
  shuffle: "M3 7h4l9 10h5M3 17h4l9-10h5M18 4l3 3-3 3M18 14l3 3-3 3",
  pencil: "M4 20l1-5L16 4l4 4L9 19zM13.5 6.5l4 4",
  hint: "M9 17c0-3-3-3.5-3-8a6 6 0 0112 0c0 4.5-3 5-3 8zM10 21h4",
  chart: "M4 4v16h16M8 15l4-5 3 3 5-6",
  screen: "M3 5h18v12H3zM8 21h8",
};

/**
 * A decorative icon, by `name`, or by the `path` of one that a game draws itself.
 * @param {{name?: keyof typeof PATHS, path?: string}} props
 */
export const Icon = ({ name, path }) =>
  html`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
    <path d=${name ? PATHS[name] : path} />
  </svg>`;

/** @param {{icon: keyof typeof PATHS, label: string, [attribute: string]: unknown}} props */
export const IconButton = ({ icon, label, ...attributes }) =>
  html`<button type="button" class="icon-button" aria-label=${label} title=${label} ...${attributes}>
    <${Icon} name=${icon} />
  </button>`;
