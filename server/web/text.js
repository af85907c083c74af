// Finds the rows in pasted text, so that they can be drawn. It only takes wrapping off: whether
// the rows make a grid is for the server to say, and its row and column then match the picture.

import { PRISONER } from "./grid.js";
import { LINE_END, ONE_GRID, Unreadable, readRequest } from "./request.js";

/** @import { Grid } from "./grid.js" */

/** Takes neither a title in brackets nor a spreadsheet's quoted cells for JSON. */
const JSON_START = /^(\{|\[\s*([^\p{L}\s]|$)|"[^"\n]*"$)/u;
const FENCE = /^(```|~~~)/;
const SIZE_LINE = /^\d+([\sx×,]+\d+)?$/;
const SEPARATED_CELLS = /^"?[^\s,;"]"?([\s,;]+"?[^\s,;"]"?)+[,;]*$/;

/**
 * @param {string} text
 * @returns {Grid}
 * @throws {Unreadable}
 */
export function readRows(text) {
  const lines = text
    .split(LINE_END)
    .map((line) => line.trim())
    .filter((line) => !FENCE.test(line));
  const body = lines.join("\n").trim();
  const rows = JSON_START.test(body)
    ? readRequest(body).map(plain)
    : withoutWrapping(lines.map(plain));
  if (holdsSeveral(rows)) throw new Unreadable(ONE_GRID);
  if (!rows.every((row) => SEPARATED_CELLS.test(row))) return rows;
  return rows.map((row) => row.replace(/[\s,;"]/g, ""));
}

/**
 * Mends look-alikes such as `＊` and `…`, and leaves one UTF-16 unit a cell.
 * @param {string} text
 */
function plain(text) {
  return text
    .normalize("NFKC")
    .replaceAll("∗", "*")
    .replace(/[\u{d800}-\u{dfff}\u{10000}-\u{10ffff}]/gu, "\ufffd");
}

/**
 * Whether blank lines or size lines part the rows into blocks that each have a prisoner.
 * @param {Grid} rows
 */
function holdsSeveral(rows) {
  const blocks = rows.map((row) => (!row || SIZE_LINE.test(row) ? "\n" : row)).join("");
  return blocks.split("\n").filter((block) => block.includes(PRISONER)).length > 1;
}

/**
 * Drops what stands above the rows, and double spacing.
 * @param {string[]} lines
 */
function withoutWrapping(lines) {
  const first = lines.findIndex((line, index) => !isHeading(line, lines[index + 1] ?? ""));
  const rows = lines.slice(Math.max(first, 0), lines.findLastIndex(Boolean) + 1);
  const doubleSpaced = rows.every((row, index) => index % 2 === 0 || !row);
  return doubleSpaced ? rows.filter(Boolean) : rows;
}

/**
 * A wordy line as wide as the row below it is a row with mistakes.
 * @param {string} line
 * @param {string} next
 */
function isHeading(line, next) {
  if (!line || SIZE_LINE.test(line)) return true;
  const wordy = line.replace(/[^\p{L}\d]/gu, "").length > line.replace(/[^.*#$]/g, "").length;
  return wordy && line.length !== next.length;
}
