// Getting things out of the page through the clipboard.

import { urlOf } from "./api.js";
import { byId, onClick, query } from "./dom.js";
import { writeLink } from "./link.js";

/** @import { Grid } from "./grid.js" */
/** @import { Link } from "./link.js" */

const TOAST_MS = 4000;
const dialog = query(document, "#copy-dialog", HTMLDialogElement);
let toastTimer = 0;

/**
 * A short message that goes away by itself.
 * @param {string} message
 */
export function toast(message) {
  const element = byId("toast");
  element.textContent = message;
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => element.replaceChildren(), TOAST_MS);
}

/**
 * @param {string} name What the text is, to start a sentence.
 * @param {string} text
 */
export async function copy(name, text) {
  try {
    await navigator.clipboard.writeText(text);
    toast(`${name} copied.`);
  } catch {
    // Browsers keep the clipboard from pages that come over plain HTTP.
    const area = query(dialog, "textarea", HTMLTextAreaElement);
    area.value = text;
    dialog.showModal();
    area.select();
  }
}

/** @param {Link} link */
export function copyLink(link) {
  return copy("Link", new URL(writeLink(link), location.href).href);
}

/**
 * For a POSIX shell, where only single quotes keep `$#` and `$*` as they are.
 * @param {Grid} grid
 */
export function curlCommand(grid) {
  const quote = (/** @type {string} */ word) => `'${word.replaceAll("'", "'\\''")}'`;
  const url = urlOf("solve", { include: "doors" }).href;
  return `curl ${quote(url)} --data-binary ${quote(JSON.stringify(grid, null, 2))}`;
}

onClick("copy-close", () => dialog.close());
