// What the editor draws over a grid: nothing, its solution, a heat map or the cell at fault.

import { byId } from "./dom.js";
import { CellSet, DOOR, PRISONER, find } from "./grid.js";
import { heatMap } from "./heat.js";
import * as shapes from "./shapes.js";
import { count } from "./words.js";

/** @import { Analysis, Problem, Table } from "./api.js" */
/** @import { Board } from "./board.js" */
/** @import { Grid } from "./grid.js" */

/** Enough to show that a pasted grid has too many. */
const MAX_DRAWN_PRISONERS = 200;

/**
 * Leaves the last solution in place, so that painting does not flicker.
 * @param {Board} board
 * @param {Grid} grid
 * @param {Analysis | null} last
 */
export function drawGrid(board, grid, last) {
  const doors = new CellSet(find(grid, DOOR));
  board.draw({
    ground: [shapes.floor(grid)],
    heat: [],
    building: [...shapes.building(grid), ...shapes.strays(grid)],
    doors: shapes.doors(grid, last?.doors?.filter((door) => doors.has(door)) ?? []),
    prisoners: shapes.prisoners(find(grid, PRISONER).slice(0, MAX_DRAWN_PRISONERS)),
  });
}

/**
 * @param {Board} board
 * @param {Grid} grid
 */
export function drawNoAnswer(board, grid) {
  board.draw({ doors: shapes.doors(grid, []), routes: [], marks: [] });
  byId("edit-board").dataset.showing = "solution";
}

/**
 * @param {Board} board
 * @param {Grid} grid
 * @param {Analysis} analysis
 */
export function drawSolution(board, grid, analysis) {
  const { doors, other_doors, routes, meeting_cell, trapped = [] } = analysis;
  const chosen = new CellSet(doors ?? []);
  // Otherwise it is the first prisoner's cell, whose letter the mark would hide.
  const meetsAtDoor = meeting_cell && chosen.has(meeting_cell);
  board.draw({
    doors: shapes.doors(grid, doors ?? []),
    routes: shapes.routes((routes ?? []).map((route) => shapes.leadOutside(grid, route))),
    marks: [
      shapes.marks("other", other_doors?.filter((door) => !chosen.has(door)) ?? []),
      shapes.marks("meeting", meetsAtDoor ? [meeting_cell] : []),
      shapes.marks("trapped", trapped),
    ],
  });
  byId("edit-board").dataset.showing = "solution";
}

/**
 * @param {Board} board
 * @param {Grid} grid
 * @param {Table} table
 */
export function drawHeat(board, grid, table) {
  const { shapes: heat, range } = heatMap(grid, table);
  // The map lies over the doors, so only those that it does not reach keep their bars.
  board.draw({ heat, doors: shapes.doors(grid, []), routes: [], marks: [] });
  byId("edit-board").dataset.showing = "heat";
  byId("heat-range").textContent = range
    ? `${range.least} to ${count(range.most, "door")}`
    : "No cell is reached";
}

/**
 * A problem with a row but no column is a row of the wrong length: its end gets the mark.
 * @param {Board} board
 * @param {Grid} grid
 * @param {Problem} problem
 */
export function drawFault(board, grid, { row, col }) {
  if (row === undefined) return;
  const soundRow = grid[row === 0 ? 1 : 0] ?? "";
  const cell = { row, col: col ?? Math.min(grid[row].length, soundRow.length) };
  board.draw({ marks: [shapes.marks("fault", [cell])] });
  if (board.holds(cell)) board.placeCursor(cell);
}
