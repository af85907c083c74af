// A copy of the game in progress that survives a reload of its tab.

import { CellSet } from "./grid.js";
import { writeLink } from "./link.js";

/** @import { Game } from "./game.js" */

const STORAGE_KEY = "jailbreak.game";

/** @param {Game} game */
export function saveProgress(game) {
  const { opened, hinted, sawSolution } = game;
  const saved = { level: writeLink(game.link), opened, hinted: [...hinted], sawSolution };
  try {
    sessionStorage.setItem(STORAGE_KEY, JSON.stringify(saved));
  } catch {
    // Storage may be full or forbidden. The game goes on without a copy.
  }
}

/**
 * Brings a new game up to the saved one, if that is of the same level.
 * @param {Game} game
 */
export function restoreProgress(game) {
  try {
    const saved = JSON.parse(sessionStorage.getItem(STORAGE_KEY) ?? "{}");
    if (saved.level !== writeLink(game.link)) return;
    game.resume(saved.opened);
    game.hinted = new CellSet(saved.hinted);
    game.sawSolution = saved.sawSolution;
  } catch {
    // Storage may be forbidden, or the copy damaged. The level starts afresh.
  }
}

export function forgetProgress() {
  try {
    sessionStorage.removeItem(STORAGE_KEY);
  } catch {
    // Where storage is forbidden, there is no copy.
  }
}
