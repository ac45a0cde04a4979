// The one import that a component needs: templates and hooks.
import htm from "../vendor/htm.js";
import { h } from "../vendor/preact.js";

export {
  useCallback,
  useEffect,
  useErrorBoundary,
  useId,
  useLayoutEffect,
  useMemo,
  useReducer,
  useRef,
  useState,
} from "../vendor/hooks.js";

/** @typedef {import("../vendor/preact.js").ComponentChildren} Children */

/** @type {(strings: TemplateStringsArray, ...values: unknown[]) => Children} */
export const html = htm.bind(h);

/** Joins the class names that are strings. @param {unknown[]} names */
export const classes = (...names) =>
  names.filter((name) => name && typeof name === "string").join(" ");
