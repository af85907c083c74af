// The Edit view. Every change goes through `refresh`, which draws the grid at once and then asks
// the server about it.

import * as api from "./api.js";
import { Board } from "./board.js";
import { Brush } from "./brush.js";
import { byId, enable, field, onClick, query } from "./dom.js";
import { Drawing } from "./drawing.js";
import { EXAMPLE } from "./example.js";
import { explainProblem, report, reportAnalysis } from "./findings.js";
import { CellSet, MAX_SIDE, PRISONER, find, resize, sameGrid, sizeOf, yard } from "./grid.js";
import { chooseTable } from "./heat.js";
import { fitsLink, follow, showInAddress } from "./link.js";
import { drawFault, drawGrid, drawHeat, drawNoAnswer, drawSolution } from "./overlay.js";
import { copy, copyLink, curlCommand } from "./share.js";
import { cancelTask, pause, runTask } from "./task.js";
import { contents, count } from "./words.js";

/** @import { Analysis } from "./api.js" */
/** @import { Cell, Grid } from "./grid.js" */
/** @import { Link } from "./link.js" */

/** A stroke changes many cells in a row; the server hears of it when the pointer rests. */
const SETTLE_MS = 60;

const textArea = query(document, "#grid-text", HTMLTextAreaElement);
const viewForm = query(document, "#view-form", HTMLFormElement);
const sizeForm = query(document, "#size-form", HTMLFormElement);
const board = new Board(byId("edit-board"), describe);
const drawing = new Drawing(EXAMPLE.join("\n"));
/**
 * The latest answer, while there is one.
 * @type {Analysis | null}
 */
let analysis = null;

/**
 * A grid from a link is one more change, so Undo brings back what was there.
 * @param {Link} link
 */
export function enterEdit({ grid }) {
  if (grid && !sameGrid(grid, drawing.grid)) replaceGrid(grid);
  else refresh();
}

/** @param {Grid} grid */
function replaceGrid(grid) {
  drawing.change(grid.join("\n"));
  refresh();
}

function refresh() {
  const { grid } = drawing;
  const size = sizeOf(grid);
  showControls();
  if (drawing.trouble) return giveUp("Cannot read this text", drawing.trouble, "bad");
  if (size.width === 0)
    return giveUp("Nothing here yet", "Paste a grid, or press Clear for an empty yard.");
  if (Math.max(size.height, size.width) > MAX_SIDE) {
    return giveUp("Too large to draw", `The editor stops at ${MAX_SIDE} a side. The API does not.`);
  }
  board.setSize(size);
  drawGrid(board, grid, analysis);
  runTask((signal) => analyse(grid, signal), showFailure);
}

function showControls() {
  const { grid, text } = drawing;
  if (textArea.value !== text) textArea.value = text;
  textArea.removeAttribute("aria-invalid");
  for (const [name, side] of Object.entries(sizeOf(grid))) field(sizeForm, name).value = `${side}`;
  enable("edit-undo", drawing.canUndo);
  enable("edit-redo", drawing.canRedo);
  enable("edit-share", fitsLink(grid));
}

/**
 * @param {Grid} grid
 * @param {AbortSignal} signal
 */
async function analyse(grid, signal) {
  await pause(SETTLE_MS, signal);
  showInAddress({ mode: "edit", grid });
  const include = ["doors", "routes"];
  if (offerHeatMaps(find(grid, PRISONER).length)) include.push("distances");
  setAnalysis(await api.analyze({ grid, include }, signal));
}

/**
 * @param {number} prisoners
 * @returns {boolean} Whether one is chosen.
 */
function offerHeatMaps(prisoners) {
  const possible = prisoners === 2;
  for (const input of viewForm.querySelectorAll("input")) {
    input.disabled = !possible && input.value !== "solution";
  }
  if (!possible) field(viewForm, "view").value = "solution";
  byId("view-note").textContent = possible
    ? (query(viewForm, ":checked", HTMLElement).dataset.note ?? "")
    : `Heat maps need exactly two prisoners, and this grid has ${prisoners}.`;
  return field(viewForm, "view").value !== "solution";
}

function heatTable() {
  return chooseTable(analysis?.distances, field(viewForm, "view").value);
}

/** @param {Analysis | null} answer */
function setAnalysis(answer) {
  analysis = answer;
  enable("edit-play", Boolean(answer?.solvable));
  if (!answer) return;
  reportAnalysis(answer);
  const table = heatTable();
  if (table) drawHeat(board, drawing.grid, table);
  else drawSolution(board, drawing.grid, answer);
}

/** @param {Error} error */
function showFailure(error) {
  setAnalysis(null);
  drawNoAnswer(board, drawing.grid);
  if (!(error instanceof api.Refusal)) {
    report("plain", "Not solved yet", "Waiting for the server. You can keep drawing.");
  } else if (error.problem.code === "prisoner_count" && !drawing.text.includes(PRISONER)) {
    report("plain", "Add a prisoner", "Pick the Prisoner brush and place from one to ten.");
  } else {
    report("bad", "Cannot solve this grid", explainProblem(drawing.grid, error.problem));
    drawFault(board, drawing.grid, error.problem);
    textArea.setAttribute("aria-invalid", "true");
  }
}

/**
 * For text that cannot be drawn at all.
 * @param {string} headline
 * @param {string} detail
 * @param {"plain" | "bad"} tone
 */
function giveUp(headline, detail, tone = "plain") {
  cancelTask();
  setAnalysis(null);
  showInAddress({ mode: "edit" });
  board.setSize({ height: 0, width: 0 });
  report(tone, headline, detail);
  if (tone === "bad") textArea.setAttribute("aria-invalid", "true");
}

/** @param {Cell} cell */
function describe(cell) {
  const doors = heatTable()?.[cell.row]?.[cell.col];
  const what = contents(drawing.grid, cell);
  if (typeof doors === "number") return `${what}, ${count(doors, "door")}`;
  return new CellSet(analysis?.doors ?? []).has(cell) ? `${what}, opened in the solution` : what;
}

/** @param {"undo" | "redo"} direction */
function travel(direction) {
  drawing[direction]();
  refresh();
}

/** The size in the form, or a handy one where that is none. */
function chosenSize() {
  if (!sizeForm.checkValidity()) return { height: 11, width: 11 };
  const [height, width] = ["height", "width"].map((name) => Number(field(sizeForm, name).value));
  return { height, width };
}

/**
 * Whether a paste or an undo key is meant for the drawing.
 * @param {Event} event
 */
function isForDrawing({ target }) {
  const inField = target instanceof Element && target.matches("input[type=number], dialog *");
  return !byId("edit").hidden && !inField;
}

new Brush(board, drawing, refresh);

onClick("edit-undo", () => travel("undo"));
onClick("edit-redo", () => travel("redo"));
onClick("edit-clear", () => replaceGrid(yard(chosenSize())));
onClick("edit-example", () => replaceGrid(EXAMPLE));
onClick("edit-play", () => follow({ mode: "play", grid: drawing.grid }));
onClick("edit-share", () => copyLink({ mode: "edit", grid: drawing.grid }));
onClick("copy-text", () => copy("Grid", `${drawing.grid.join("\n")}\n`));
onClick("copy-curl", () => copy("Command", curlCommand(drawing.grid)));

viewForm.addEventListener("change", refresh);

sizeForm.addEventListener("submit", (event) => {
  event.preventDefault();
  replaceGrid(resize(drawing.grid, chosenSize()));
});

textArea.addEventListener("input", (event) => {
  const typed = event instanceof InputEvent && event.data?.length === 1;
  drawing.change(textArea.value, typed ? "typing" : undefined);
  refresh();
});

document.addEventListener("paste", (event) => {
  const text = event.clipboardData?.getData("text");
  if (!text || !isForDrawing(event) || event.target === textArea) return;
  drawing.change(text);
  refresh();
});

document.addEventListener("keydown", (event) => {
  const key = event.key.toLowerCase();
  if (!(event.ctrlKey || event.metaKey) || !["z", "y"].includes(key) || !isForDrawing(event))
    return;
  event.preventDefault();
  travel(key === "y" || event.shiftKey ? "redo" : "undo");
});
