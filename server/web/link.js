// The address's fragment says what the page shows, which makes every address a share link.
// People keep these links: docs/playground.md fixes the format, and version 1 must always open.

import { DOOR, FLOOR, MAX_SIDE, PRISONER, WALL } from "./grid.js";

/** @import { Recipe } from "./api.js" */
/** @import { Grid } from "./grid.js" */

/** @typedef {{mode: "play" | "edit", grid?: Grid, recipe?: Recipe}} Link */

const VERSION = "1";
const RECIPE_KEYS = /** @type {const} */ (["seed", "difficulty", "height", "width", "generator"]);

// Letters, because chat programs and Markdown take `*`, `#`, `$` and a last `.` for their own.
/** @type {Record<string, string>} */
const LETTER_OF = { [FLOOR]: "f", [WALL]: "w", [DOOR]: "d", [PRISONER]: "p" };
const SYMBOL_OF = Object.fromEntries(Object.entries(LETTER_OF).map((pair) => pair.reverse()));

export class BadLink extends Error {}

/**
 * Whether a link can hold it.
 * @param {Grid} grid
 */
export function fitsLink(grid) {
  const fits = (/** @type {string} */ row) => row.length <= MAX_SIDE && /^[.*#$]+$/.test(row);
  return grid.length > 0 && grid.length <= MAX_SIDE && grid.every(fits);
}

/**
 * "***#*" becomes "3wdw".
 * @param {string} row
 */
function packRow(row) {
  return row.replace(/(.)\1*/g, (run, symbol) => `${run[1] ? run.length : ""}${LETTER_OF[symbol]}`);
}

/** @param {string} packed */
function unpackRow(packed) {
  if (packed.length > 2 * MAX_SIDE || !/^(\d{0,3}[fwdp])+$/.test(packed)) return "";
  return packed.replace(/(\d*)(.)/g, (_, times, name) => SYMBOL_OF[name].repeat(times || 1));
}

/** @param {string} packed */
function unpackGrid(packed) {
  const grid = packed.split("-", MAX_SIDE + 1).map(unpackRow);
  if (!fitsLink(grid)) throw new BadLink("The grid in this link is damaged.");
  return grid;
}

/**
 * @param {Link} link
 * @returns {string} The fragment, with its `#`.
 */
export function writeLink({ mode, grid, recipe }) {
  const fields = new URLSearchParams({ v: VERSION, mode });
  if (recipe) for (const key of RECIPE_KEYS) fields.set(key, String(recipe[key]));
  else if (grid && fitsLink(grid)) fields.set("grid", grid.map(packRow).join("-"));
  return `#${fields}`;
}

/**
 * @param {string} fragment
 * @returns {Link}
 * @throws {BadLink}
 */
export function readLink(fragment) {
  const fields = new URLSearchParams(fragment.slice(1));
  if (!fields.has("v")) return { mode: "play" };
  if (fields.get("v") !== VERSION) throw new BadLink("This link needs a newer playground.");

  const mode = fields.get("mode") === "edit" ? "edit" : "play";
  const packed = fields.get("grid");
  if (packed !== null) return { mode, grid: unpackGrid(packed) };
  if (!fields.has("seed")) return { mode };
  const given = RECIPE_KEYS.filter((key) => fields.has(key)).map((key) => [key, fields.get(key)]);
  return { mode, recipe: { generator: 1, ...Object.fromEntries(given) } };
}

/**
 * Goes to a link, so that Back returns.
 * @param {Link} link
 */
export function follow(link) {
  location.hash = writeLink(link);
}

/**
 * Keeps the address in step with the page, without a step in the history.
 * @param {Link} link
 */
export function showInAddress(link) {
  const fragment = writeLink(link);
  try {
    if (fragment !== location.hash) history.replaceState(null, "", fragment);
  } catch {
    // Some browsers throw when this comes too often. The next change catches up.
  }
}
