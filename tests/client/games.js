// Runs after the snippets of docs/games.md, in one module with them, and calls each function.
import assert from "node:assert/strict";

const level = await dailyLevel("hard");
const game = newGame(level.map);
await assert.rejects(game.open({ row: 99, col: 99 }), ({ cause }) => cause.code === "not_a_door");

let verdict = await game.open(await game.hint());
assert.equal(headline(verdict), `${level.par - 1} to go`);
assert.equal((await game.undo()).doors_opened, 0);
for (let move = 0; move < level.par; move++) verdict = await game.open(await game.hint());
assert.equal(headline(verdict), "Perfect escape!");
assert.equal(verdict.warnings, undefined);
assert.equal(await review(level.map), "hard");

const twoWays = { grid: ["****", "#$$#", "****"] };
const wasteful = newGame(twoWays);
await wasteful.open({ row: 1, col: 0 });
assert.equal(headline(await wasteful.open({ row: 1, col: 3 })), "Out, but 1 over par");
assert.equal(await review(twoWays), "several solutions, which differ in 2 doors");

// Clicks that come before the last reply, one of them refused.
const hasty = newGame(twoWays);
const clicks = await Promise.allSettled([0, 1, 3].map((col) => hasty.open({ row: 1, col })));
assert.deepEqual(clicks.map(({ value }) => value?.doors_opened), [1, undefined, 2]);

const walledIn = { grid: ["***", "*$*", "***"] };
assert.equal(await review(walledIn), "1 walled in");
assert.deepEqual(await escapeFrames(walledIn), []);

const grid = ["*****", "*$.$#", "*****"];
assert.deepEqual(
  (await escapeFrames({ grid })).map((frame) => frame.map((cell) => cell && cell.col)),
  [[1, 3], [2, 4], [3, null], [4, null], [null, null]],
);

// The same prison as each tool writes it.
const flipped = 0x80000000;
const data = [2, 2, 2, 2, 2, 2, 4, 0, 4, 3 + flipped, 2, 2, 2 + flipped, 2, 2];
const intGridCsv = [1, 1, 1, 1, 1, 1, 0, 0, 0, 2, 1, 1, 1, 1, 1];
const entityInstances = [
  { __identifier: "Prisoner", __grid: [1, 1] },
  { __identifier: "Lamp", __grid: [2, 1] },
  { __identifier: "Prisoner", __grid: [3, 1] },
];
const layerInstances = [
  { __identifier: "Entities", entityInstances },
  { __identifier: "Walls", __cWid: 5, intGridCsv },
];
for (const map of [
  fromRoguelike("\r\n#####\r\n#@ @+\r\n####\r\n"),
  fromTiled({ layers: [{ name: "Sky" }, { name: "Prison", width: 5, data }] }, "Prison"),
  fromLdtk({ layerInstances }),
]) {
  assert.deepEqual(await call("solve", map), await call("solve", { grid }));
  assert.deepEqual(await escapeFrames(map), await escapeFrames({ grid }));
  assert.equal(await review(map), await review({ grid }));
  const imported = newGame(map);
  assert.equal(headline(await imported.open(await imported.hint())), "Perfect escape!");
}

console.log("all snippets work");
