// One attempt at a level. The API is the referee of winning; which doors a player may open is
// each game's own rule, and this one's is that a prisoner must be able to walk up to them.

import {
  CellSet,
  DOOR,
  FLOOR,
  PRISONER,
  WALL,
  find,
  neighbours,
  paint,
  sizeOf,
  symbolAt,
} from "./grid.js";

/** @import { Recipe } from "./api.js" */
/** @import { Cell, Grid } from "./grid.js" */
/** @import { Link } from "./link.js" */

export class Game {
  /** @type {readonly Cell[]} */
  opened = [];
  /** Where prisoners can stand, the ring of ground around the grid included. */
  ground = new CellSet();
  /** The closed doors beside that ground. */
  withinReach = new CellSet();
  /** The doors that hints have given away. */
  hinted = new CellSet();
  sawSolution = false;
  won = false;

  /**
   * @param {Grid} grid
   * @param {number} par
   * @param {Recipe} [recipe] Of a generated level.
   */
  constructor(grid, par, recipe) {
    this.grid = grid;
    this.par = par;
    this.recipe = recipe;
    this.#explore([]);
  }

  /** @returns {Link} To its level. */
  get link() {
    return { mode: "play", grid: this.grid, recipe: this.recipe };
  }

  /** @param {Cell} door One within reach. */
  open(door) {
    this.#explore([...this.opened, door]);
  }

  undo() {
    this.#explore(this.opened.slice(0, -1));
  }

  /** @param {readonly Cell[]} opened By an earlier attempt at this level. */
  resume(opened) {
    this.#explore(opened.filter((cell) => symbolAt(this.grid, cell) === DOOR));
  }

  restart() {
    this.#explore([]);
  }

  /** The grid with every unopened door walled up: its solution is the player's own escape. */
  asPlayed() {
    const walled = this.grid.map((row) => row.replaceAll(DOOR, WALL));
    return paint(walled, this.opened, DOOR);
  }

  /** @param {readonly Cell[]} opened */
  #explore(opened) {
    const grid = paint(this.grid, opened, FLOOR);
    const { height, width } = sizeOf(grid);
    this.opened = opened;
    this.won = false;
    this.ground = new CellSet(find(grid, PRISONER));
    this.withinReach = new CellSet();
    for (const cell of this.ground) {
      for (const next of neighbours(cell)) {
        if (next.row < -1 || next.row > height || next.col < -1 || next.col > width) continue;
        const symbol = symbolAt(grid, next);
        if (symbol === DOOR) this.withinReach.add(next);
        else if (symbol !== WALL) this.ground.add(next);
      }
    }
  }
}
