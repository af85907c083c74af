// Turns pointer strokes and keys on the editor's board into changes of the drawing.

import { field, query } from "./dom.js";
import {
  DOOR,
  FLOOR,
  MAX_PRISONERS,
  PRISONER,
  SYMBOLS,
  WALL,
  find,
  line,
  paint,
  symbolAt,
} from "./grid.js";
import { toast } from "./share.js";

/** @import { Board } from "./board.js" */
/** @import { Drawing } from "./drawing.js" */
/** @import { Cell } from "./grid.js" */

/** @typedef {{symbol: string, last: Cell}} Stroke */

const tools = query(document, "#tools", HTMLFormElement);

export class Brush {
  /** @type {Stroke | null} */
  #stroke = null;
  #board;
  #drawing;
  #onChange;

  /**
   * @param {Board} board
   * @param {Drawing} drawing
   * @param {() => void} onChange
   */
  constructor(board, drawing, onChange) {
    this.#board = board;
    this.#drawing = drawing;
    this.#onChange = onChange;
    board.picture.addEventListener("pointerdown", (event) => this.#press(event));
    board.picture.addEventListener("pointermove", (event) => this.#drag(event));
    board.picture.addEventListener("pointerup", () => (this.#stroke = null));
    board.picture.addEventListener("pointercancel", () => this.#abandon());
    board.viewport.addEventListener("keydown", (event) => this.#type(event));
  }

  /**
   * A door or a prisoner placed on its like removes it. Empty for the Look tool.
   * @param {Cell} cell
   */
  #symbolFor(cell) {
    const symbol = field(tools, "brush").value;
    const toggles = symbol === DOOR || symbol === PRISONER;
    return toggles && symbolAt(this.#drawing.grid, cell) === symbol ? FLOOR : symbol;
  }

  /** @param {PointerEvent} event */
  #press(event) {
    if (!event.isPrimary) return this.#abandon();
    const cell = this.#board.cellAt(event);
    const symbol = cell && this.#symbolFor(cell);
    if (!symbol || event.button !== 0) return;
    this.#board.picture.setPointerCapture(event.pointerId);
    this.#stroke = { symbol, last: cell };
    this.#apply([cell], symbol, this.#stroke);
  }

  /**
   * Joins the points, since a quick pointer skips cells.
   * @param {PointerEvent} event
   */
  #drag(event) {
    const stroke = this.#stroke;
    const cell = this.#board.cellAt(event);
    if (!stroke || !cell || field(tools, "brush").value === PRISONER) return;
    this.#apply(line(stroke.last, cell), stroke.symbol, stroke);
    stroke.last = cell;
  }

  /** A second finger means that the first came to scroll or zoom, not to paint. */
  #abandon() {
    if (!this.#stroke) return;
    this.#drawing.revoke(this.#stroke);
    this.#stroke = null;
    this.#onChange();
  }

  /** @param {KeyboardEvent} event */
  #type(event) {
    const { cursor } = this.#board;
    const symbol = this.#symbolForKey(event, cursor);
    if (!symbol || !this.#board.holds(cursor)) return;
    event.preventDefault();
    this.#apply([cursor], symbol);
    this.#board.moveTo(cursor);
  }

  /**
   * The board has already moved its cursor for an arrow key.
   * @param {KeyboardEvent} event
   * @param {Cell} cell
   */
  #symbolForKey({ key, shiftKey }, cell) {
    if (key === "Enter" || key === " ") return this.#symbolFor(cell);
    if (key === "Backspace" || key === "Delete") return FLOOR;
    if (key.length === 1 && SYMBOLS.includes(key)) return key;
    const brush = field(tools, "brush").value;
    return shiftKey && key.startsWith("Arrow") && (brush === WALL || brush === FLOOR) ? brush : "";
  }

  /**
   * @param {Cell[]} cells
   * @param {string} symbol
   * @param {Stroke} [stroke]
   */
  #apply(cells, symbol, stroke) {
    if (cells.every((cell) => symbolAt(this.#drawing.grid, cell) === symbol)) return;
    const grid = paint(this.#drawing.grid, cells, symbol);
    if (symbol === PRISONER && find(grid, PRISONER).length > MAX_PRISONERS) {
      toast(`A grid holds at most ${MAX_PRISONERS} prisoners.`);
      return;
    }
    this.#drawing.change(grid.join("\n"), stroke);
    this.#onChange();
  }
}
