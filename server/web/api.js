// The calls that the page makes, and their replies. openapi.yaml describes every field.

/** @import { Cell, Grid } from "./grid.js" */

/**
 * @typedef {object} Recipe What to generate. The server fills in whatever is left out.
 * @property {string} [seed]
 * @property {string} [difficulty]
 * @property {number | string} [height]
 * @property {number | string} [width]
 * @property {number | string} [generator]
 */

/** @typedef {Required<Recipe> & {grid: Grid, min_doors: number}} Level */

/** @typedef {(number | null)[][]} Table Doors for each cell; null where there is no way. */

/**
 * @typedef {object} Solution
 * @property {boolean} solvable
 * @property {number | null} min_doors
 * @property {Cell | null} meeting_cell
 * @property {Cell[]} prisoners
 * @property {Cell[]} [trapped]
 * @property {Cell[] | null} [doors]
 * @property {Cell[][] | null} [routes]
 * @property {{outside: Table, prisoners: Table[], total: Table}} [distances]
 * @property {{code: string, detail: string}[]} [warnings]
 */

/**
 * @typedef {object} Grading What /v1/analyze adds to a solution.
 * @property {boolean | null} unique
 * @property {Cell[] | null} other_doors
 * @property {(number | null)[]} alone
 * @property {number[] | null} detours
 * @property {string | null} difficulty
 */

/** @typedef {Solution & Partial<Grading>} Analysis */

/**
 * @typedef {object} Verdict
 * @property {boolean} solvable
 * @property {number | null} min_doors
 * @property {boolean} escaped
 * @property {boolean[]} freed
 * @property {number | null} doors_remaining
 * @property {boolean} on_track
 * @property {Cell | null} [hint]
 */

/** @typedef {{code: string, detail: string, row?: number, col?: number}} Problem */

/** Longer than the server's own limit on solving, so that its answer comes first. */
const PATIENCE_MS = 15_000;

/** The server understood the request and said no. Sending it again will not help. */
export class Refusal extends Error {
  /** @param {Problem} problem */
  constructor(problem) {
    super(problem.detail);
    this.problem = problem;
  }
}

/** No answer came, or only one from a proxy or an overloaded server. Worth another try. */
export class ServerAway extends Error {}

/**
 * Resolves against the page's own address, so a proxy may serve it under any path.
 * @param {string} route
 * @param {Record<string, unknown>} query
 */
export function urlOf(route, query = {}) {
  const url = new URL(`v1/${route}`, document.baseURI);
  for (const [name, value] of Object.entries(query)) {
    if (value !== undefined) url.searchParams.set(name, String(value));
  }
  return url;
}

/**
 * @template Reply
 * @param {URL} url
 * @param {AbortSignal} signal
 * @param {object} [body] Makes it a POST.
 * @returns {Promise<Reply>}
 */
async function call(url, signal, body) {
  let response, reply;
  try {
    response = await fetch(url, {
      signal: AbortSignal.any([signal, AbortSignal.timeout(PATIENCE_MS)]),
      ...(body && { method: "POST", body: JSON.stringify(body) }),
    });
    reply = await response.json();
  } catch (cause) {
    throw new ServerAway("No answer", { cause });
  }
  signal.throwIfAborted();
  if (response.ok) return reply;
  if (response.status < 500 && reply?.detail) throw new Refusal(reply);
  throw new ServerAway(`Status ${response.status}`);
}

/**
 * @param {Recipe} recipe
 * @param {AbortSignal} signal
 * @returns {Promise<Level>}
 */
export function generate(recipe, signal) {
  return call(urlOf("generate", recipe), signal);
}

/**
 * @param {{grid: Grid, opened?: readonly Cell[], hint?: boolean}} position
 * @param {AbortSignal} signal
 * @returns {Promise<Verdict>}
 */
export function check(position, signal) {
  return call(urlOf("check"), signal, position);
}

/**
 * @param {{grid: Grid, include: string[]}} question
 * @param {AbortSignal} signal
 * @returns {Promise<Solution>}
 */
export function solve(question, signal) {
  return call(urlOf("solve"), signal, question);
}

/**
 * Settles for the plain solution where the grid is too large to analyse: solving reaches further.
 * @param {{grid: Grid, include: string[]}} question
 * @param {AbortSignal} signal
 * @returns {Promise<Analysis>}
 */
export async function analyze(question, signal) {
  try {
    return await call(urlOf("analyze"), signal, question);
  } catch (error) {
    const code = error instanceof Refusal && error.problem.code;
    if (code === "grid_too_large" || code === "solve_timeout") return solve(question, signal);
    throw error;
  }
}
