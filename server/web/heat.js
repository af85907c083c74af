// A table of distances as a heat map. The shades run from light to dark, so they need no colour
// vision, and a grid small enough to read them on also gets the numbers.

import { label, squares } from "./shapes.js";

/** @import { Solution, Table } from "./api.js" */
/** @import { Cell } from "./grid.js" */

/** As many as board.css defines. */
const SHADES = 8;
const MAX_NUMBERED_CELLS = 4096;

/**
 * @param {Solution["distances"]} distances @param {string} name A choice of the "Show" control.
 * @returns {Table | undefined}
 */
export function chooseTable(distances, name) {
  if (!distances) return undefined;
  const { outside, prisoners, total } = distances;
  return { outside, first: prisoners[0], second: prisoners[1], total }[name];
}

/** @param {Table} table */
export function heatMap(table) {
  /** @type {(Cell & {doors: number})[]} */
  const cells = table.flatMap((numbers, row) =>
    numbers.flatMap((doors, col) => (doors === null ? [] : [{ row, col, doors }])),
  );
  const least = cells.reduce((low, { doors }) => Math.min(low, doors), Infinity);
  const most = cells.reduce((high, { doors }) => Math.max(high, doors), 0);
  const shadeOf = (/** @type {number} */ doors) =>
    Math.round(((doors - least) / Math.max(most - least, 1)) * (SHADES - 1));

  const shades = Array.from({ length: SHADES }, (_, shade) =>
    squares(
      `heat shade-${shade}`,
      cells.filter(({ doors }) => shadeOf(doors) === shade),
    ),
  );
  const numbers = (cells.length > MAX_NUMBERED_CELLS ? [] : cells).map((cell) =>
    label(`number shade-${shadeOf(cell.doors)}`, cell, String(cell.doors)),
  );
  return { shades, numbers, range: cells.length > 0 ? { least, most } : null };
}
