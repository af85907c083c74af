// The Play view. Its loop is the one any game on this API has: fetch a level, let the player open
// a door, ask /v1/check what came of it.

import * as api from "./api.js";
import { Board } from "./board.js";
import { byId, onClick } from "./dom.js";
import { animateEscape } from "./escape.js";
import { CellSet, DOOR, PRISONER, find, neighbours, sameCell, sizeOf, symbolAt } from "./grid.js";
import { fetchGame, onLevelChosen, recipeWith, showRecipe, today } from "./levels.js";
import { follow, showInAddress, writeLink } from "./link.js";
import { hideBadLink, showBadLink } from "./notice.js";
import { chosenDoor, say, showGame, showVerdict, showWin, winScreen } from "./play-panel.js";
import { forgetProgress, restoreProgress, saveProgress } from "./progress.js";
import * as shapes from "./shapes.js";
import { copyLink } from "./share.js";
import { runTask } from "./task.js";
import { contents, count } from "./words.js";

/** @import { Recipe } from "./api.js" */
/** @import { Game } from "./game.js" */
/** @import { Cell } from "./grid.js" */
/** @import { Source } from "./levels.js" */
/** @import { Link } from "./link.js" */

const board = new Board(byId("play-board"), describe);
/**
 * Null while a level loads.
 * @type {Game | null}
 */
let game = null;
/** Whether the board shows the solution instead of the player's position. */
let watching = false;

/**
 * A link that names no other level resumes the game in progress.
 * @param {Link} link
 */
export function enterPlay(link) {
  const named = link.grid ?? link.recipe;
  if (game && (!named || writeLink(link) === writeLink(game.link))) begin(game);
  else if (named) load(link, replaceBadLink);
  else load({ recipe: recipeWith(today()) });
}

/** @param {Error} error */
function replaceBadLink(error) {
  if (!(error instanceof api.Refusal)) return explain(error);
  showBadLink(`The level in this link cannot be played. ${error.message}`);
  load({ recipe: recipeWith(today()) });
}

/**
 * Starts afresh on a level that the player asks for.
 * @param {Recipe} recipe
 */
function choose(recipe) {
  hideBadLink();
  forgetProgress();
  load({ recipe });
}

/** @param {Source} source */
function load(source, onFailure = explain) {
  game = null;
  watching = false;
  showGame(null, false);
  board.setSize({ height: 0, width: 0 });
  say("Fetching the level…");
  runTask(async (signal) => {
    const next = await fetchGame(source, signal);
    restoreProgress(next);
    begin(next);
  }, onFailure);
}

/** @param {Game} next */
function begin(next) {
  game = next;
  showInAddress(next.link);
  if (next.recipe) showRecipe(next.recipe);
  board.setSize(sizeOf(next.grid));
  board.draw({ building: shapes.building(next.grid) });
  board.placeCursor(find(next.grid, PRISONER)[0]);
  referee(next);
}

/** @param {Error} error */
function explain(error) {
  say(error instanceof api.Refusal ? error.message : "Waiting for the server.");
}

/** @param {Game} current */
function drawPosition(current) {
  const { grid, ground, opened, withinReach } = current;
  const lit = [...ground].filter((cell) => symbolAt(grid, cell));
  board.draw({
    ground: [shapes.floor(grid), shapes.marks("lit", watching ? [] : lit)],
    doors: shapes.doors(grid, opened, withinReach),
    routes: [],
    prisoners: shapes.prisoners(find(grid, PRISONER)),
    marks: [],
  });
  showGame(current, watching);
}

/**
 * Shows the position at once, and then what the server makes of it.
 * @param {Game} current
 */
function referee(current, hint = false) {
  watching = false;
  saveProgress(current);
  drawPosition(current);
  runTask(async (signal) => {
    const verdict = await api.check({ grid: current.grid, opened: current.opened, hint }, signal);
    if (verdict.escaped) return celebrate(current, signal);
    showVerdict(current, verdict);
    if (!verdict.hint) return;
    current.hinted.add(verdict.hint);
    saveProgress(current);
    board.draw({ marks: [shapes.marks("hint", [verdict.hint])] });
    board.moveTo(verdict.hint);
  }, explain);
}

/**
 * @param {Game} current
 * @param {AbortSignal} signal
 */
async function celebrate(current, signal) {
  current.won = true;
  showGame(current, false);
  say("The way is clear. Run!");
  const { routes } = await api.solve({ grid: current.asPlayed(), include: ["routes"] }, signal);
  await animateEscape(board, { ...current, routes: routes ?? [] }, signal);
  showWin(current);
}

/** @param {Game} current */
function showSolution(current) {
  const { grid, par } = current;
  watching = true;
  drawPosition(current);
  runTask(async (signal) => {
    const { routes } = await api.solve({ grid, include: ["routes"] }, signal);
    current.sawSolution = true;
    saveProgress(current);
    say(`The best escape takes ${count(par, "door")}. Your own game is kept: press Resume.`);
    await animateEscape(board, { grid, routes: routes ?? [], opened: [] }, signal);
  }, explain);
}

/**
 * @param {Game} current
 * @param {Cell | null} cell
 */
function open(current, cell) {
  if (!cell || watching || current.won) return;
  if (current.withinReach.has(cell)) {
    current.open(cell);
    referee(current);
  } else if (symbolAt(current.grid, cell) === DOOR && !current.ground.has(cell)) {
    say("No prisoner can walk up to that door yet.");
  }
}

/**
 * Fingers are wider than cells: a tap beside just one door within reach means that door.
 * @param {Game} current
 * @param {Cell} cell
 */
function aimedAt({ grid, withinReach }, cell) {
  const beside = neighbours(cell).filter((next) => withinReach.has(next));
  return symbolAt(grid, cell) !== DOOR && beside.length === 1 ? beside[0] : cell;
}

/** @param {Game} current */
function undo(current) {
  if (watching) return;
  current.undo();
  referee(current);
}

/** @param {Game} current */
function restart(current) {
  current.restart();
  referee(current);
}

/** @param {Game} current */
function visitNextDoor({ withinReach }) {
  const doors = [...withinReach];
  const next = doors[doors.findIndex((door) => sameCell(door, board.cursor)) + 1] ?? doors[0];
  if (next) board.moveTo(next);
}

/** @param {Cell} cell */
function describe(cell) {
  if (!game) return "";
  if (symbolAt(game.grid, cell) !== DOOR) return contents(game.grid, cell);
  if (new CellSet(game.opened).has(cell)) return "open door";
  return game.withinReach.has(cell) ? "door within reach" : "door out of reach";
}

/** @type {Record<string, (current: Game) => unknown>} */
const KEYS = {
  enter: (current) => open(current, board.cursor),
  " ": (current) => open(current, board.cursor),
  n: visitNextDoor,
  h: (current) => referee(current, true),
  u: undo,
};

/** @type {Record<string, (current: Game) => unknown>} */
const BUTTONS = {
  "play-undo": undo,
  "play-hint": (current) => referee(current, true),
  "play-restart": restart,
  "play-solution": (current) => (watching ? referee(current) : showSolution(current)),
  "play-share": (current) => copyLink(current.link),
  "play-edit": ({ grid }) => follow({ mode: "edit", grid }),
  "door-open": (current) => open(current, chosenDoor()),
  "win-again": restart,
  "win-next": () => choose(recipeWith()),
};

for (const [id, action] of Object.entries(BUTTONS)) onClick(id, () => game && action(game));
for (const id of ["win-again", "win-next", "win-close"]) onClick(id, () => winScreen.close());

board.viewport.addEventListener("keydown", (event) => {
  const action = KEYS[event.key.toLowerCase()];
  if (!game || !action || event.ctrlKey || event.metaKey || event.altKey) return;
  event.preventDefault();
  action(game);
});

board.picture.addEventListener("click", (event) => {
  const cell = board.cellAt(event);
  const touched = matchMedia("(pointer: coarse)").matches;
  if (game && cell) open(game, touched ? aimedAt(game, cell) : cell);
});

onLevelChosen((recipe) => {
  choose(recipe);
  // On a phone the form is below the board.
  scrollTo({ top: 0 });
});
