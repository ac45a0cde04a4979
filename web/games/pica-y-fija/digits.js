import { html } from "../../shell/html.js";

/** A number as tiles, which screen readers spell out. @param {{value: string, marks?: string[]}} props */
export const Digits = ({ value, marks = [] }) =>
  html`<span class="pyf-digits" role="img" aria-label=${[...value].join(" ")}>
    ${[...value].map((digit, place) => html`<span class=${marks[place]}>${digit}</span>`)}
  </span>`;

/** Fijas are filled and picas hollow. @param {{kind: "pica" | "fija", count: number}} props */
export const Pegs = ({ kind, count }) =>
  html`<span class=${`pyf-pegs ${kind}`} aria-hidden="true">
    ${Array.from({ length: count }, () => html`<i />`)}
  </span>`;
