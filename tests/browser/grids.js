// Grids whose answers are known by hand, so that no test depends on what the generator makes.

/** Three doors, meeting at the exit in row 0. */
export const SMALL = ["*****#***", "*$.#...#*", "*.***#*.*", "*.#.#.#$*", "*********"];

/** SMALL as a link holds it. Written out, because links of this form must open for ever. */
export const SMALL_PACKED = "5wd3w-wpfd3fdw-wf3wdwfw-wfdfdfdpw-9w";

/**
 * A square whose top row of cells holds `prisoners`, each behind its own door to one yard with one
 * exit: `prisoners + 1` doors.
 * @param {number} prisoners
 * @param {number} side
 */
export function cellBlock(prisoners, side) {
  const block = (symbol) => `*${symbol}`.repeat(prisoners).padEnd(side, "*");
  const yard = Array(side - 4).fill(`*${".".repeat(side - 2)}*`);
  return ["*".repeat(side), block("$"), block("#"), ...yard, "*#".padEnd(side, "*")];
}
