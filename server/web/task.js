// The page waits for one thing at a time. A new task aborts the one before it, so a late reply
// can never overwrite a newer one.

import { Refusal, ServerAway } from "./api.js";
import { byId } from "./dom.js";

const banner = byId("away");
const main = byId("main");
let running = new AbortController();
let retry = () => {};

/**
 * @param {(signal: AbortSignal) => Promise<void>} work Passes the signal to all that it awaits.
 * @param {(error: Refusal | ServerAway) => void} onFailure
 */
export async function runTask(work, onFailure) {
  running.abort();
  running = new AbortController();
  const { signal } = running;
  retry = () => runTask(work, onFailure);
  main.dataset.task = "running";
  try {
    await work(signal);
    if (!signal.aborted) finish("done");
  } catch (error) {
    if (signal.aborted) return;
    if (!(error instanceof Refusal || error instanceof ServerAway)) throw error;
    finish(error instanceof ServerAway ? "away" : "done");
    onFailure(error);
  }
}

export function retryTask() {
  // Hiding it first makes a second failure show, and be announced, as a new one.
  banner.hidden = true;
  retry();
}

export function cancelTask() {
  running.abort();
  finish("done");
}

/** @param {"done" | "away"} outcome */
function finish(outcome) {
  main.dataset.task = outcome;
  banner.hidden = outcome !== "away";
}

/**
 * @param {number} milliseconds
 * @param {AbortSignal} signal
 */
export async function pause(milliseconds, signal) {
  await new Promise((resolve) => setTimeout(resolve, milliseconds));
  signal.throwIfAborted();
}
