import { html } from "../shell/html.js";
import { t } from "../shell/i18n.js";
import { href } from "../shell/router.js";

/** @typedef {import("../shell/html.js").Children} Children */

export const LOGO = new URL("../icons/icon.svg", import.meta.url).href;

/** It fades in late, so a quick load shows nothing. @param {{text?: string}} props for a long wait */
export const Loading = ({ text }) =>
  html`<div class="loading" role="status">
    <span class=${text ? "muted" : "sr-only"}>${text ?? t("loading")}</span>
  </div>`;

/**
 * Stands in for a page that cannot be shown, and always offers a way on.
 * @param {{title: string, text?: string, children?: Children}} props
 */
export const Notice = ({ title, text, children }) =>
  html`<section class="notice">
    <img src=${LOGO} alt="" width="72" height="72" />
    <h1>${title}</h1>
    ${text && html`<p class="muted">${text}</p>`}
    <div class="actions">${children}<a class="button" href=${href("/")}>${t("home")}</a></div>
  </section>`;
