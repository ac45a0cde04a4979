import { classes, html, useId, useLayoutEffect, useRef } from "../shell/html.js";
import { t } from "../shell/i18n.js";
import { addTwin, dropFirstTwin } from "../shell/router.js";
import { IconButton } from "./icon.js";

/** @typedef {import("../shell/html.js").Children} Children */

/** Attributes that keep a `<dialog>` modal for as long as it is drawn. @param {() => void} onClose */
export function useModal(onClose) {
  const ref = useRef(/** @type {HTMLDialogElement | null} */ (null));
  const pressedOutside = useRef(false);
  useLayoutEffect(() => {
    const dialog = ref.current;
    dialog?.showModal();
    return () => dialog?.close();
  }, []);
  return {
    ref,
    onClose: () => ref.current?.isConnected && onClose(),
    onPointerDown: (/** @type {Event} */ event) => {
      pressedOutside.current = event.target === ref.current;
    },
    onClick: (/** @type {Event} */ event) =>
      pressedOutside.current && event.target === ref.current && onClose(),
  };
}

/**
 * A modal, open while it is drawn: a sheet on a phone and a card elsewhere.
 * @param {{title: string, onClose: () => void, wide?: boolean, children: Children}} props
 */
export function Dialog({ title, onClose, wide, children }) {
  const id = useId();
  useLayoutEffect(() => {
    addTwin();
    return () => setTimeout(dropFirstTwin);
  }, []);
  return html`<dialog class=${classes("dialog", wide && "wide")} aria-labelledby=${id}
    ...${useModal(onClose)}>
    <div class="dialog-head">
      <h2 id=${id}>${title}</h2>
      <${IconButton} icon="close" label=${t("close")} onClick=${onClose} />
    </div>
    <div class="dialog-body">${children}</div>
  </dialog>`;
}

/**
 * Asks before something final. `onClose` is called after either answer.
 * @param {{title: string, action: string, danger?: boolean, onConfirm: () => void,
 *   onClose: () => void, children?: Children}} props
 */
export function Confirm({ title, action, danger, onConfirm, onClose, children }) {
  const confirm = () => {
    onConfirm();
    onClose();
  };
  return html`<${Dialog} title=${title} onClose=${onClose}>
    ${children && html`<p>${children}</p>`}
    <div class="actions">
      <button type="button" class="button" autofocus=${danger} onClick=${onClose}>${t("cancel")}</button>
      <button type="button" class=${`button ${danger ? "danger" : "primary"}`} autofocus=${!danger}
        onClick=${confirm}>${action}</button>
    </div>
  <//>`;
}
