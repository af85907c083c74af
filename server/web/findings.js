// The editor's report in words: the answer, the facts behind it, or what is wrong.

import { byId, html } from "./dom.js";
import { CellSet } from "./grid.js";
import { count, letter, place, whoIs } from "./words.js";

/** @import { Analysis, Problem } from "./api.js" */
/** @import { Grid } from "./grid.js" */

const SYMBOL_ADVICE =
  "Use * for a wall, . for floor, # for a door and $ for a prisoner, or paste JSON that names " +
  'your own: {"grid": ["#@.+"], "legend": {"wall": "#", "floor": ".", "door": "+", "prisoner": "@"}}';

/**
 * @param {"good" | "bad" | "plain"} tone
 * @param {string} headline
 * @param {string} detail
 * @param {Element[]} facts
 */
export function report(tone, headline, detail, facts = []) {
  byId("findings").dataset.tone = tone;
  byId("headline").textContent = headline;
  byId("detail").textContent = detail;
  byId("facts").replaceChildren(...facts);
}

/**
 * The API's advice on a strange symbol is about requests and shells, so the page has its own.
 * @param {Grid} grid
 * @param {Problem} problem
 */
export function explainProblem(grid, { code, detail, row, col }) {
  if (code !== "bad_cell" || row === undefined || col === undefined) return detail;
  return `Row ${row}, column ${col} is “${grid[row][col]}”. ${SYMBOL_ADVICE}`;
}

/** @param {Analysis} analysis */
export function reportAnalysis(analysis) {
  const { min_doors, meeting_cell, prisoners, warnings = [] } = analysis;
  const trapped = new CellSet(analysis.trapped);
  const walledIn = prisoners.flatMap((cell, index) => (trapped.has(cell) ? [index] : []));
  const facts = [
    ...(meeting_cell ? fact("Meeting cell", place(meeting_cell)) : []),
    ...(analysis.difficulty ? fact("Difficulty", analysis.difficulty) : []),
    ...fact("Each alone", ...prisoners.map((_, index) => chip(analysis, index, walledIn))),
    ...warnings.flatMap(({ detail }) => fact("Warning", detail)),
  ];
  if (min_doors === null) report("bad", "No escape", `${whoIs(walledIn)} walled in.`, facts);
  else report("good", `${count(min_doors, "door")} to get out`, uniqueness(analysis), facts);
}

/** @param {Analysis} analysis */
function uniqueness({ unique, prisoners }) {
  if (unique === true) return "The solution is unique.";
  if (unique === false) return "The solution is not unique: another set of doors is just as good.";
  const crowd = count(prisoners.length, "prisoner");
  return `That is exact, but with ${crowd} the grid is too large to tell whether it is unique.`;
}

/**
 * @param {string} name
 * @param {(Node | string)[]} value
 */
function fact(name, ...value) {
  return [html("dt", "", name), html("dd", "", ...value)];
}

/**
 * A prisoner, and the doors that it would need by itself.
 * @param {Analysis} analysis
 * @param {number} index
 * @param {number[]} walledIn
 */
function chip({ alone }, index, walledIn) {
  const doors = alone?.[index];
  const known = typeof doors === "number" ? count(doors, "door") : "can leave";
  const badge = html("b", `badge who-${index}`, letter(index));
  return html("span", "chip", badge, ` ${walledIn.includes(index) ? "trapped" : known}`);
}
