// The form that chooses a level, and the fetching of one.

import * as api from "./api.js";
import { field, onClick, query } from "./dom.js";
import { Game } from "./game.js";

/** @import { Recipe } from "./api.js" */
/** @import { Grid } from "./grid.js" */

/** @typedef {{grid?: Grid, recipe?: Recipe}} Source A drawn level, or one to generate. */

const form = query(document, "#level-form", HTMLFormElement);

/** The date in UTC, so that the whole world has the same daily level. */
export function today() {
  return new Date().toISOString().slice(0, 10);
}

/**
 * The form's difficulty and size.
 * @param {string} [seed] Left out, the server picks one.
 * @returns {Recipe}
 */
export function recipeWith(seed) {
  const value = (/** @type {string} */ name) => field(form, name).value || undefined;
  return { seed, difficulty: value("difficulty"), height: value("height"), width: value("width") };
}

/** @param {Recipe} recipe */
export function showRecipe(recipe) {
  for (const name of /** @type {const} */ (["seed", "difficulty", "height", "width"])) {
    field(form, name).value = String(recipe[name]);
  }
}

/** @param {(recipe: Recipe) => void} choose */
export function onLevelChosen(choose) {
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    choose(recipeWith(field(form, "seed").value || undefined));
  });
  query(form, "fieldset", HTMLElement).addEventListener("change", () => form.requestSubmit());
  onClick("level-today", () => form.reportValidity() && choose(recipeWith(today())));
  onClick("level-random", () => form.reportValidity() && choose(recipeWith()));
}

/**
 * @param {Source} source
 * @param {AbortSignal} signal
 */
export async function fetchGame({ grid, recipe = {} }, signal) {
  if (!grid) {
    const level = await api.generate(recipe, signal);
    return new Game(level.grid, level.min_doors, level);
  }
  const { min_doors } = await api.check({ grid }, signal);
  if (min_doors !== null) return new Game(grid, min_doors);
  throw new api.Refusal({
    code: "no_escape",
    detail: "A prisoner is walled in: nobody can win it.",
  });
}
