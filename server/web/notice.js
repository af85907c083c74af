// The notice that a link could not be followed.

import { byId } from "./dom.js";

const notice = byId("bad-link");

/** @param {string} reason */
export function showBadLink(reason) {
  notice.textContent = `${reason} Here is another level instead.`;
  notice.hidden = false;
}

export function hideBadLink() {
  notice.hidden = true;
}
