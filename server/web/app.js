// The entry point: shows the view that the address names.

import { byId, onClick, query } from "./dom.js";
import { enterEdit } from "./edit.js";
import { BadLink, readLink } from "./link.js";
import { hideBadLink, showBadLink } from "./notice.js";
import { enterPlay } from "./play.js";
import { cancelTask, retryTask } from "./task.js";

/** @import { Link } from "./link.js" */

const VIEWS = { play: enterPlay, edit: enterEdit };

/**
 * A link that cannot be read leads to Play, with a notice.
 * @returns {Link}
 */
function currentLink() {
  hideBadLink();
  try {
    return readLink(location.hash);
  } catch (error) {
    if (!(error instanceof BadLink)) throw error;
    showBadLink(error.message);
    return { mode: "play" };
  }
}

function route() {
  const link = currentLink();
  cancelTask();
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  for (const mode of Object.keys(VIEWS)) {
    byId(mode).hidden = mode !== link.mode;
    byId(`${mode}-tab`).setAttribute("aria-current", mode === link.mode ? "page" : "false");
  }
  VIEWS[link.mode](link);
}

/** A button that has just been hidden took the focus with it. */
function rescueFocus() {
  if (!document.activeElement?.closest("[hidden]")) return;
  query(document, ".view:not([hidden]) .viewport", HTMLElement).focus({ preventScroll: true });
}

addEventListener("hashchange", () => {
  route();
  rescueFocus();
  scrollTo({ top: 0 });
});
onClick("retry", () => {
  retryTask();
  rescueFocus();
});
route();
