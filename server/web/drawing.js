// The editor's document: its text, every earlier version of it, and a copy that survives a reload.
// The text is the original and the grid is read from it, so a paste that is no grid loses nothing.

import { Unreadable } from "./request.js";
import { readRows } from "./text.js";

/** @import { Grid } from "./grid.js" */

const STORAGE_KEY = "jailbreak.drawing";
const MAX_UNDO_STEPS = 500;

export class Drawing {
  text = "";
  /** @type {Grid} */
  grid = [];
  /** Why the text gives no grid, if it cannot be read. */
  trouble = "";
  /** @type {string[]} */
  #past = [];
  /** @type {string[]} */
  #future = [];
  /** @type {unknown} */
  #gesture;

  /** @param {string} firstText For a visitor who has drawn nothing yet. */
  constructor(firstText) {
    this.#show(load() ?? firstText);
  }

  get canUndo() {
    return this.#past.length > 0;
  }

  get canRedo() {
    return this.#future.length > 0;
  }

  /**
   * @param {string} text
   * @param {unknown} gesture Changes in a row with the same one are undone together.
   */
  change(text, gesture = Symbol()) {
    if (text === this.text) return;
    if (gesture !== this.#gesture) this.#past = [...this.#past, this.text].slice(-MAX_UNDO_STEPS);
    this.#gesture = gesture;
    this.#future = [];
    this.#show(text);
    save(text);
  }

  /**
   * Takes back the last changes if they came from this gesture.
   * @param {unknown} gesture
   */
  revoke(gesture) {
    if (gesture === this.#gesture) this.#travel(this.#past, []);
  }

  undo() {
    this.#travel(this.#past, this.#future);
  }

  redo() {
    this.#travel(this.#future, this.#past);
  }

  /**
   * @param {string[]} from
   * @param {string[]} to
   */
  #travel(from, to) {
    const text = from.pop();
    if (text === undefined) return;
    to.push(this.text);
    this.#gesture = undefined;
    this.#show(text);
    save(text);
  }

  /** @param {string} text */
  #show(text) {
    this.text = text;
    try {
      this.grid = readRows(text);
      this.trouble = "";
    } catch (error) {
      if (!(error instanceof Unreadable)) throw error;
      this.grid = [];
      this.trouble = error.message;
    }
  }
}

function load() {
  try {
    return localStorage.getItem(STORAGE_KEY);
  } catch {
    return null;
  }
}

/** @param {string} text */
function save(text) {
  try {
    localStorage.setItem(STORAGE_KEY, text);
  } catch {
    // Storage may be full or forbidden. The address holds the grid too.
  }
}
