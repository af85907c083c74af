// Everything in Play that is not the board: the title, the score, the buttons and the win screen.

import { byId, enable, html, query } from "./dom.js";
import { today } from "./levels.js";
import { count, place, whoIs } from "./words.js";

/** @import { Verdict } from "./api.js" */
/** @import { Game } from "./game.js" */
/** @import { Cell } from "./grid.js" */

const MAX_PIPS = 24;
const doorChoice = query(document, "#door-choice", HTMLSelectElement);
export const winScreen = query(document, "#win", HTMLDialogElement);

/** @param {string} message */
export function say(message) {
  byId("play-status").textContent = message;
}

/**
 * @param {Game | null} game
 * @param {boolean} watching Whether the solution is on show.
 */
export function showGame(game, watching) {
  const moved = Boolean(game?.opened.length) && !watching;
  const playing = game !== null && !game.won && !watching;
  for (const id of ["play-undo", "play-restart"]) enable(id, moved);
  for (const id of ["play-hint", "door-open"]) enable(id, playing);
  for (const id of ["play-solution", "play-share", "play-edit"]) enable(id, game !== null);
  byId("play-solution-label").textContent = watching ? "Resume" : "Solution";
  showTitle(game);
  showScore(game);
  doorChoice.replaceChildren(
    ...Array.from(game?.withinReach ?? [], (door) => new Option(place(door), JSON.stringify(door))),
  );
}

/**
 * The door picked from the list, which stands in for the board.
 * @returns {Cell | null}
 */
export function chosenDoor() {
  return JSON.parse(doorChoice.value || "null");
}

/** @param {Game | null} game */
function showTitle(game) {
  const recipe = game?.recipe;
  const named = recipe?.seed === today() ? "Today’s level" : `Level “${recipe?.seed}”`;
  byId("play-title").textContent = recipe ? named : game ? "A drawn level" : "No level yet";
  byId("play-difficulty").textContent = recipe?.difficulty ?? "";
}

/** @param {Game | null} game */
function showScore(game) {
  const used = game?.opened.length ?? 0;
  const par = game?.par ?? 0;
  byId("doors-used").textContent = String(used);
  byId("par").textContent = game ? String(par) : "–";
  const length = Math.max(used, par);
  const pips = Array.from({ length: length > MAX_PIPS ? 0 : length }, (_, index) =>
    html("i", index >= par ? "over" : index < used ? "used" : ""),
  );
  byId("pips").replaceChildren(...pips);
}

/**
 * Keeps quiet about `on_track` unless a hint was asked for: that is the puzzle.
 * @param {Game} game
 * @param {Verdict} verdict
 */
export function showVerdict(game, { hint, freed, on_track, doors_remaining }) {
  const out = freed.flatMap((free, index) => (free ? [index] : []));
  if (hint) {
    const outlook = on_track ? "You can still make par." : "Par is out of reach unless you undo.";
    say(`Open ${place(hint)} (${count(doors_remaining ?? 0, "door")} to go). ${outlook}`);
  } else if (game.opened.length === 0) {
    say("Get everyone out through the fewest doors. Open a bright one to begin.");
  } else {
    const news = out.length > 0 ? `${whoIs(out)} free to leave.` : "Nobody is out yet.";
    say(`${count(game.opened.length, "door")} opened. ${news}`);
  }
}

/** @param {Game} game */
export function showWin({ opened, par, hinted, sawSolution }) {
  const hints = hinted.size;
  const over = opened.length - par;
  const help = sawSolution ? "after a look at the solution" : `with ${count(hints, "hint")}`;
  const score = `${count(opened.length, "door")}, ${hints || sawSolution ? help : "with no help"}.`;
  const judgement = over ? `It can be done with ${par}.` : "It cannot be done with fewer.";
  winScreen.classList.toggle("perfect", over === 0);
  byId("win-title").textContent = over ? `Out, but ${over} over par` : "A perfect escape!";
  byId("win-text").textContent = `${score} ${judgement}`;
  say(`Everyone is out. ${score} ${judgement}`);
  winScreen.showModal();
}
