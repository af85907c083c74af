import assert from "node:assert/strict";
import { SMALL_PACKED } from "./grids.js";
import { PHONE, ask, scenario } from "./playground.js";

const SMALL_LEVEL = `#v=1&mode=play&grid=${SMALL_PACKED}`;
const BEST_DOORS = [
  { row: 1, col: 3 },
  { row: 1, col: 7 },
  { row: 0, col: 5 },
];

scenario("today's level is won by following hints", async (app) => {
  await app.page.clock.setFixedTime("2030-05-06T12:00:00Z");
  await app.visit();
  await app.sees("Today’s level");
  const { min_doors } = await ask("generate?seed=2030-05-06");
  for (let left = min_doors; left > 0; left--) {
    await app.press("Hint");
    await app.sees(new RegExp(`\\(${left} doors? to go\\)\\. You can still make par`));
    await app.click((await app.marked(".hint"))[0]);
  }
  await app.sees("A perfect escape!");
  await app.sees(`${min_doors} doors, with ${min_doors} hints.`);
  await app.press("Next level");
  await app.sees("0 opened");
  assert.doesNotMatch(app.page.url(), /2030-05-06/);
});

scenario("a level is won by keyboard alone, and each cell is announced", async (app) => {
  await app.visit(SMALL_LEVEL);
  const spoken = () => app.page.locator("#play [aria-live]").textContent();
  await app.keys("ArrowRight", "ArrowRight");
  assert.equal(await spoken(), "row 1, column 3: door within reach");
  await app.keys("Enter", "u");
  await app.sees("0 opened");
  await app.keys("Space", "End", "ArrowLeft", "Enter", "n");
  assert.match(await spoken(), /: door within reach$/);
  await app.keys("h", "ArrowUp");
  assert.equal(await spoken(), "row 0, column 5: door within reach");
  await app.keys("Enter");
  await app.sees("3 doors, with 1 hint.");
  await app.page.keyboard.press("Escape");
  assert.ok(await app.board.evaluate((board) => board === document.activeElement));
});

scenario("a level is won from the list of doors, without the board", async (app) => {
  await app.visit(SMALL_LEVEL);
  await app.page.getByText("Rules and keys").click();
  for (const { row, col } of BEST_DOORS) {
    await app.page.getByLabel("Doors within reach").selectOption(`row ${row}, column ${col}`);
    await app.press("Open");
  }
  await app.sees("3 doors, with no help.");
});

scenario(
  "a tap on or beside a door opens it",
  async (app) => {
    await app.visit(SMALL_LEVEL);
    for (const cell of [{ row: 0, col: 3 }, ...BEST_DOORS.slice(1)]) {
      await app.page.touchscreen.tap(...(await app.pointAt(cell)));
    }
    await app.sees("A perfect escape!");
  },
  PHONE,
);

scenario("only a door that a prisoner can walk up to opens", async (app) => {
  await app.visit(SMALL_LEVEL);
  await app.click({ row: 0, col: 5 });
  await app.sees("No prisoner can walk up to that door yet.");
  assert.deepEqual(await app.marked(".open"), []);
});

scenario("a free prisoner opens a door from outside", async (app) => {
  await app.visit("#v=1&mode=play&grid=7w-dpwpdfd-7w");
  assert.deepEqual(await app.marked(".far"), [{ row: 1, col: 6 }]);
  await app.click({ row: 1, col: 0 });
  await app.sees("A is free to leave.");
  await app.click({ row: 1, col: 6 });
  await app.sees("2 opened");
});

scenario("a wasted door is over par, and can be taken back", async (app) => {
  await app.visit(SMALL_LEVEL);
  await app.click({ row: 3, col: 2 });
  await app.press("Hint");
  await app.sees("Par is out of reach");
  for (const door of BEST_DOORS) await app.click(door);
  await app.sees("Out, but 1 over par");
  await app.press("Close");
  await app.press("Undo");
  await app.sees("3 opened");
  await app.press("Restart");
  await app.sees("0 opened");
});

scenario(
  "the solution is walked, and the player's own game is kept",
  async (app) => {
    await app.page.clock.install({ time: "2030-01-01" });
    await app.visit(SMALL_LEVEL);
    await app.click({ row: 3, col: 2 });
    await app.page.clock.pauseAt("2030-01-02");
    await app.page.getByRole("button", { name: "Solution" }).click();
    await app.sees("The best escape takes 3 doors.");
    await app.page.clock.runFor(300);
    const column = Number(await app.board.locator(".who-0 circle").getAttribute("cx"));
    assert.ok(column > 2 && column < 5, `A is at ${column}, not on its way`);
    await app.page.clock.resume();
    await app.settled();
    const opened = new Set((await app.marked(".open")).map(({ row, col }) => `${row},${col}`));
    assert.deepEqual([...opened].sort(), ["0,5", "1,3", "1,7"]);
    assert.equal(await app.board.locator('.prisoner circle[cy="-0.5"]').count(), 2);
    await app.press("Resume");
    assert.deepEqual(await app.marked(".open"), [{ row: 3, col: 2 }]);
  },
  { reducedMotion: "no-preference" },
);

scenario("any seed, difficulty and size can be chosen, and the largest zoomed", async (app) => {
  const seed = "<b>a & b</b> ☃";
  await app.visit();
  await app.choose("Hard");
  await app.page.getByLabel("Seed").fill(seed);
  for (const name of ["Rows", "Columns"])
    await app.page.getByRole("spinbutton", { name }).fill("64");
  await app.press("Play seed");
  await app.sees(`Level “${seed}”`);
  const recipe = new URLSearchParams({ seed, difficulty: "hard", height: 64, width: 64 });
  await app.sees(`par ${(await ask(`generate?${recipe}`)).min_doors}`);
  for (let times = 0; times < 3; times++) await app.press("Zoom in");
  await app.press("Hint");
  const hint = await app.marked(".hint");
  await app.click(hint[0]);
  assert.deepEqual(await app.marked(".open"), hint);
});

scenario("an escape leaves a mark where each prisoner stood", async (app) => {
  const starts = () =>
    app.board
      .locator(".start")
      .evaluateAll((marks) => marks.map(({ cx, cy }) => `${cy.baseVal.value},${cx.baseVal.value}`));
  await app.visit(SMALL_LEVEL);
  await app.press("Solution");
  assert.deepEqual(await starts(), ["1.5,1.5", "3.5,7.5"]);
  await app.press("Resume");
  assert.deepEqual(await starts(), []);
  for (const door of BEST_DOORS) await app.click(door);
  assert.deepEqual(await starts(), ["1.5,1.5", "3.5,7.5"]);
});

scenario(
  "a long seed leaves the heading on one line",
  async (app) => {
    const boxFor = async (seed) => {
      await app.visit(`#v=1&seed=${seed}`);
      return app.page.locator("#play .lead").boundingBox();
    };
    assert.deepEqual(await boxFor("long+seed+".repeat(12)), await boxFor("a"));
    assert.deepEqual(await boxFor("W".repeat(120)), await boxFor("a"));
  },
  PHONE,
);

scenario("a reload keeps the moves and the help taken", async (app) => {
  await app.visit(SMALL_LEVEL);
  await app.click(BEST_DOORS[0]);
  await app.press("Hint");
  await app.reload();
  assert.deepEqual(await app.marked(".open"), [BEST_DOORS[0]]);
  for (const door of BEST_DOORS.slice(1)) await app.click(door);
  await app.sees("3 doors, with 1 hint.");
  await app.press("Play again");
  await app.press("Solution");
  await app.reload();
  for (const door of BEST_DOORS) await app.click(door);
  await app.sees("after a look at the solution");
});

scenario("saved moves belong to one level, and choosing it again starts afresh", async (app) => {
  await app.visit("#v=1&seed=a");
  await app.keys("n", "Enter");
  await app.reload();
  await app.sees("1 opened");
  await app.press("Play seed");
  await app.sees("0 opened");
  await app.visit(SMALL_LEVEL);
  await app.click(BEST_DOORS[0]);
  await app.visit(`${SMALL_LEVEL}-9w`);
  await app.sees("0 opened");
});

scenario("a level is played where storage is forbidden", async (app) => {
  await app.page.addInitScript(() =>
    Object.defineProperty(window, "sessionStorage", {
      get() {
        throw new DOMException("Access is denied", "SecurityError");
      },
    }),
  );
  await app.visit(SMALL_LEVEL);
  for (const door of BEST_DOORS) await app.click(door);
  await app.press("Next level");
  await app.sees("0 opened");
});
