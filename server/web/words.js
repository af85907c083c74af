// How the page names things.

import { DOOR, FLOOR, PRISONER, WALL, find, sameCell, symbolAt } from "./grid.js";

/** @import { Cell, Grid } from "./grid.js" */

/** @type {Record<string, string>} */
const SYMBOL_NAMES = { [FLOOR]: "floor", [WALL]: "wall", [DOOR]: "door" };

/**
 * @param {number} number
 * @param {string} noun
 */
export function count(number, noun) {
  return `${number} ${noun}${number === 1 ? "" : "s"}`;
}

/**
 * Prisoners get letters, since numbers on the board count doors.
 * @param {number} index
 */
export function letter(index) {
  return "ABCDEFGHIJ"[index] ?? "?";
}

/**
 * "A is" or "A, B and C are".
 * @param {number[]} prisoners Their indices.
 */
export function whoIs(prisoners) {
  const names = new Intl.ListFormat("en-GB").format(prisoners.map(letter));
  return `${names} ${prisoners.length === 1 ? "is" : "are"}`;
}

/**
 * Counts from 0, like the API and its error messages.
 * @param {Cell} cell
 */
export function place({ row, col }) {
  return `row ${row}, column ${col}`;
}

/**
 * What is in a cell.
 * @param {Grid} grid
 * @param {Cell} cell
 */
export function contents(grid, cell) {
  const symbol = symbolAt(grid, cell);
  if (symbol === undefined) return "missing";
  if (symbol !== PRISONER) return SYMBOL_NAMES[symbol] ?? `unknown symbol “${symbol}”`;
  return `prisoner ${letter(find(grid, PRISONER).findIndex((other) => sameCell(other, cell)))}`;
}
