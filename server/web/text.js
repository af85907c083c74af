// Finds the rows in pasted text, so that they can be drawn. It only takes wrapping off: whether
// the rows make a grid is for the server to say, and its row and column then match the picture.

/** @import { Grid } from "./grid.js" */

const LINE_END = /\r\n?|\n/;
const FENCE = /^(```|~~~)/;
const SIZE_LINE = /^\d+([\sx×,]+\d+)?$/;
const SEPARATED_CELLS = /^"?[^\s,;"]"?([\s,;]+"?[^\s,;"]"?)+[,;]*$/;

/**
 * @param {string} text
 * @returns {Grid}
 */
export function readRows(text) {
  const lines = plain(text)
    .split(LINE_END)
    .map((line) => line.trim())
    .filter((line) => !FENCE.test(line));
  const rows = jsonRows(lines.join("\n")) ?? withoutWrapping(lines);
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
 * The rows of a request body. One with a legend stays as text: its symbols may mean other things.
 * @param {string} text
 * @returns {Grid | null}
 */
function jsonRows(text) {
  try {
    const value = JSON.parse(text);
    const grid = value.grid ?? value;
    if (value.legend) return null;
    if (typeof grid === "string") return grid.trim().split(LINE_END);
    return grid.map((/** @type {string | string[]} */ row) => [...row].join(""));
  } catch {
    return null;
  }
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
