// Reads the grid out of a pasted JSON request body, in any form that the API takes.

import { DOOR, FLOOR, PRISONER, WALL } from "./grid.js";
import { place } from "./words.js";

/** @import { Grid } from "./grid.js" */

/** @typedef {string | number} Tile */

const ROLES = { floor: FLOOR, wall: WALL, door: DOOR, prisoner: PRISONER };

export const LINE_END = /\r\n?|\n/;
export const ONE_GRID = "The editor takes one grid at a time. Delete the others.";

/** Text in which there is no grid to draw. Its message is for the person who pasted it. */
export class Unreadable extends Error {}

/**
 * @param {string} json
 * @returns {Grid} In the page's own symbols, if there is a legend.
 * @throws {Unreadable}
 */
export function readRequest(json) {
  const body = parse(json);
  if (body.grids) throw new Unreadable(ONE_GRID);
  const { grid = body, width, legend } = body;
  const tiles = tileRows(legend || typeof grid !== "string" ? grid : grid.trim(), width);
  if (legend) return applyLegend(tiles, legend);
  if (tiles.flat().some((tile) => typeof tile === "number")) {
    throw new Unreadable(
      'Tile numbers need a legend, such as "legend": {"wall": 1, "prisoner": 2}.',
    );
  }
  return tiles.map((row) => row.join(""));
}

/** @param {string} json */
function parse(json) {
  try {
    return JSON.parse(json);
  } catch {
    throw new Unreadable("This JSON is broken. Check its quotes, commas and brackets.");
  }
}

/**
 * @param {unknown} value
 * @returns {value is Tile}
 */
function isTile(value) {
  return typeof value === "number" || (typeof value === "string" && [...value].length === 1);
}

/**
 * @param {unknown} grid
 * @param {number} width Of a flat array.
 * @returns {Tile[][]}
 */
function tileRows(grid, width) {
  const rows = typeof grid === "string" ? grid.split(LINE_END).filter(Boolean) : grid;
  if (Array.isArray(rows)) {
    if (Number.isInteger(width) && width > 0 && rows.every(isTile)) {
      const length = Math.ceil(rows.length / width);
      return Array.from({ length }, (_, row) => rows.slice(row * width, (row + 1) * width));
    }
    const tiles = rows.map((row) => (typeof row === "string" ? [...row] : row));
    if (tiles.every((row) => Array.isArray(row) && row.every(isTile))) return tiles;
  }
  throw new Unreadable('This JSON needs a "grid": a list of rows, or of cells beside a "width".');
}

/**
 * @param {Tile[][]} tiles
 * @param {Record<string, unknown>} legend
 * @returns {Grid}
 */
function applyLegend(tiles, legend) {
  const symbols = new Map();
  for (const [role, symbol] of Object.entries(ROLES)) {
    for (const tile of [legend[role] ?? []].flat()) {
      if ((symbols.get(tile) ?? symbol) !== symbol) {
        throw new Unreadable(`The legend gives “${tile}” two meanings.`);
      }
      symbols.set(tile, symbol);
    }
  }
  return tiles.map((line, row) => {
    const col = line.findIndex((tile) => !symbols.has(tile));
    if (col >= 0) throw new Unreadable(`The legend lacks “${line[col]}” (${place({ row, col })}).`);
    return line.map((tile) => symbols.get(tile)).join("");
  });
}
