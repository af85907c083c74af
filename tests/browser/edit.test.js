import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { SMALL, cellBlock } from "./grids.js";
import { PHONE, ask, scenario } from "./playground.js";

const REFUSED = { failures: /status of 422/ };

scenario("painting changes the answer, and a stroke is one step of undo", async (app) => {
  await app.edit(SMALL);
  await app.sees("3 doors to get out");
  await app.sees("The solution is unique.");
  await app.sees("row 0, column 5");
  assert.deepEqual(await app.marked(".meeting"), [{ row: 0, col: 5 }]);

  await app.choose("Floor");
  await app.page.mouse.move(...(await app.pointAt({ row: 4, col: 1 })));
  await app.page.mouse.down();
  await app.page.mouse.move(...(await app.pointAt({ row: 4, col: 7 })), { steps: 2 });
  await app.page.mouse.up();
  await app.sees("0 doors to get out");
  assert.equal((await app.rows())[4], "*.......*");
  await app.press("Undo");
  assert.deepEqual(await app.rows(), SMALL);
  await app.press("Redo");
  await app.sees("0 doors to get out");
});

scenario("the keyboard draws too", async (app) => {
  await app.edit(SMALL);
  await app.keys("ArrowRight", "#", "ArrowRight", "Delete", "ArrowDown", "Enter");
  await app.keys("Shift+ArrowRight");
  assert.deepEqual((await app.rows()).slice(0, 2), ["*#.**#***", "*$**...#*"]);
  await app.keys(...Array(4).fill("Control+z"));
  assert.deepEqual(await app.rows(), SMALL);
});

scenario(
  "one finger paints, and two do not",
  async (app) => {
    await app.edit(SMALL);
    const session = await app.page.context().newCDPSession(app.page);
    const touch = async (type, ...cols) => {
      const points = await Promise.all(cols.map((col) => app.pointAt({ row: 1, col })));
      const touchPoints = points.map(([x, y], id) => ({ x, y, id }));
      await session.send("Input.dispatchTouchEvent", { type, touchPoints });
    };
    await touch("touchStart", 2);
    await touch("touchStart", 2, 7);
    await touch("touchEnd");
    await touch("touchStart", 4);
    await touch("touchMove", 6);
    await touch("touchEnd");
    await app.sees("A and B are walled in.");
    assert.equal((await app.rows())[1], "*$.#***#*");
  },
  PHONE,
);

scenario("it says who is trapped, and shows a second solution", async (app) => {
  await app.edit(["*****", "#$*$*", "*****"]);
  await app.sees("B is walled in.");
  assert.deepEqual(await app.marked(".trapped"), [{ row: 1, col: 3 }]);
  await app.text.fill("***\n#$#\n***");
  await app.sees("The solution is not unique");
  const doors = [...(await app.marked(".open")), ...(await app.marked(".other"))];
  assert.deepEqual(doors.map(({ col }) => col).sort(), [0, 2]);
});

scenario("each heat map shows its own table", async (app) => {
  await app.edit(SMALL);
  const { distances } = await ask("solve", { grid: SMALL, include: ["distances"] });
  const { outside, prisoners, total } = distances;
  const tables = { Outside: outside, "From A": prisoners[0], "From B": prisoners[1], Total: total };
  for (const [name, table] of Object.entries(tables)) {
    await app.choose(name);
    const expected = table.flat().filter((doors) => doors !== null);
    assert.deepEqual((await app.board.locator(".number").allTextContents()).map(Number), expected);
  }
  await app.text.fill(cellBlock(3, 9).join("\n"));
  await app.sees("Heat maps need exactly two prisoners, and this grid has 3.");
  await app.sees("4 doors to get out");
  assert.ok(await app.page.getByRole("radio", { name: "Total" }).isDisabled());
});

scenario(
  "a bad paste keeps its text, marks its cell, and can be painted over or undone",
  async (app) => {
    const pasted = "My level\n3 5\n**#**\n*$x$*\n*****\n";
    await app.edit(SMALL);
    await app.page.evaluate((text) => navigator.clipboard.writeText(text), pasted);
    await app.keys("Control+v");
    await app.sees("Cannot solve this grid");
    assert.equal(await app.text.inputValue(), pasted);
    assert.deepEqual(await app.marked(".fault"), [{ row: 1, col: 2 }]);
    await app.keys(".");
    await app.sees("1 door to get out");
    await app.keys("Control+z", "Control+z");
    assert.deepEqual(await app.rows(), SMALL);

    await app.text.fill("**#**\n*$.\n*****");
    await app.settled();
    assert.deepEqual(await app.marked(".fault"), [{ row: 1, col: 3 }]);
    await app.text.fill("**#****\n*$..*\n*****");
    await app.settled();
    assert.deepEqual(await app.marked(".fault"), [{ row: 0, col: 5 }]);
  },
  REFUSED,
);

scenario("pasted grids lose their wrapping", async (app) => {
  const spaced = (separator) => SMALL.map((row) => [...row].join(separator)).join("\n");
  const forms = [
    `1\n5 9\n${SMALL.join("\n")}\n\n`,
    `\`\`\`text\n  ${SMALL.join("  \n  ")}\n\`\`\``,
    SMALL.join("\n\n").replaceAll("*", "∗").replaceAll("#", "＃").replace("...", "…"),
    spaced("\t"),
    spaced(",").replace(/[^,\n]/g, '"$&"'),
    `[Level 1: the cells]\n${SMALL.join("\n")}`,
    JSON.stringify({ grid: SMALL }),
    JSON.stringify(SMALL, null, 2),
    JSON.stringify(SMALL.join("\n")),
  ];
  await app.visit("#v=1&mode=edit");
  for (const text of forms) {
    await app.text.fill(text);
    await app.press("Copy text");
    assert.equal(await app.clipboard(), `${SMALL.join("\n")}\n`, text);
  }
});

scenario("a pasted legend is applied to every form of grid", async (app) => {
  const letters = { wall: "#", door: "+", prisoner: "@", floor: [".", " "] };
  const numbers = { floor: 0, wall: 1, door: 2, prisoner: -1 };
  const bodies = [
    { grid: ["#+#", " @."], legend: letters },
    { grid: "#+#\n.@ \n", legend: letters },
    { grid: ["🧱🚪🧱", "＊🙂＊"], legend: { wall: "🧱", door: "🚪", prisoner: "🙂", floor: "＊" } },
    {
      grid: [
        [1, 2, 1],
        [0, -1, 0],
      ],
      legend: numbers,
    },
    { grid: [1, 2, 1, 0, -1, 0], width: 3, legend: numbers },
  ];
  await app.visit("#v=1&mode=edit");
  for (const text of bodies.map((body) => JSON.stringify(body))) {
    await app.text.fill(text);
    await app.press("Copy text");
    assert.equal(await app.clipboard(), "*#*\n.$.\n", text);
    await app.sees("0 doors to get out");
  }
});

scenario(
  "the advice on a strange symbol can be followed in the editor",
  async (app) => {
    await app.edit(["#####", "#@.+#", "#####"]);
    await app.sees("Row 1, column 1 is “@”.");
    const advice = await app.page.locator("#detail").textContent();
    await app.text.fill(advice.slice(advice.indexOf("{")));
    await app.sees("0 doors to get out");
  },
  REFUSED,
);

scenario("text that cannot be read stays as typed, and the page says why", async (app) => {
  const reasons = {
    "2\n3 3\n***\n*$#\n***\n3 3\n*#*\n*$*\n***\n": "one grid at a time",
    "***\n*$#\n***\n\n*#*\n*$*\n***": "one grid at a time",
    '{"grids": [["$"], ["$"]]}': "one grid at a time",
    '{"grid": ["*#*", "*$*"': "This JSON is broken.",
    "['*#*', '*$*']": "This JSON is broken.",
    '{"rows": ["$"]}': 'This JSON needs a "grid"',
    '{"grid": [null]}': 'This JSON needs a "grid"',
    "[[1, 2], [1, 3]]": "Tile numbers need a legend",
    '{"grid": ["@."], "legend": {"prisoner": "@"}}': "The legend lacks “.” (row 0, column 1).",
    '{"grid": ["@"], "legend": {"prisoner": "@", "wall": "@"}}': "gives “@” two meanings",
  };
  await app.edit(SMALL);
  for (const [text, reason] of Object.entries(reasons)) {
    await app.text.fill(text);
    await app.sees(reason);
    assert.equal(await app.text.inputValue(), text);
    assert.equal(await app.text.getAttribute("aria-invalid"), "true");
    await app.press("Undo");
    await app.sees("3 doors to get out");
  }
});

scenario(
  "one to ten prisoners are placed, and an eleventh is not",
  async (app) => {
    await app.edit(cellBlock(10, 23).map((row) => row.replaceAll("$", ".")));
    await app.sees("Add a prisoner");
    await app.choose("Prisoner");
    for (let placed = 1; placed <= 10; placed++) {
      await app.click({ row: 1, col: 2 * placed - 1 });
      await app.sees(new RegExp(`^${placed + 1} doors to get out`));
      assert.equal(await app.board.locator(".route").count(), placed);
    }
    assert.equal((await app.board.locator(".letter").allTextContents()).join(""), "ABCDEFGHIJ");
    await app.click({ row: 5, col: 5 });
    await app.sees("A grid holds at most 10 prisoners.");
    assert.deepEqual(await app.rows(), cellBlock(10, 23));
    await app.click({ row: 1, col: 1 });
    await app.sees("10 doors to get out");
    await app.page.getByRole("button", { name: "Play it" }).click();
    await app.sees("par 10");
  },
  REFUSED,
);

scenario(
  "100×100 is solved even with too many prisoners to analyse",
  async (app) => {
    await app.edit(cellBlock(2, 100));
    await app.sees("3 doors to get out");
    await app.choose("Total");
    assert.equal((await app.marked(".heat")).length, 96 * 98 + 5);
    await app.text.fill(cellBlock(10, 100).join("\n"));
    await app.sees("11 doors to get out");
    await app.sees("too large to tell whether it is unique");
    await app.text.fill(".".repeat(257));
    await app.sees("Too large to draw");
  },
  { failures: /status of 413/ },
);

scenario("on tiny cells the building fades behind the answer", async (app) => {
  const faded = (selector) =>
    app.board
      .locator(selector)
      .first()
      .evaluate((shape) => getComputedStyle(shape).opacity < 1);
  const parts = [".wall", ".door:not(.open, .far)", ".open", ".route", ".prisoner"];
  await app.edit(cellBlock(2, 100));
  assert.deepEqual(await Promise.all(parts.map(faded)), [true, true, false, false, false]);
  await app.press("Zoom in");
  await app.press("Zoom in");
  assert.equal(await faded(".wall"), false);
});

scenario(
  "a drawing outlives resizing, clearing, a reload and someone else's link",
  async (app) => {
    await app.edit(SMALL);
    await app.page.getByRole("spinbutton", { name: "Columns" }).fill("4");
    await app.press("Resize");
    assert.deepEqual(
      await app.rows(),
      SMALL.map((row) => row.slice(0, 4)),
    );
    await app.press("Clear");
    assert.deepEqual(await app.rows(), ["****", "*..*", "*..*", "*..*", "****"]);
    await app.press("Undo");
    await app.press("Undo");
    await app.visit("#v=1&mode=edit");
    assert.deepEqual(await app.rows(), SMALL);
    await app.visit("#v=1&mode=edit&grid=fpf");
    await app.press("Undo");
    assert.deepEqual(await app.rows(), SMALL);
  },
  REFUSED,
);

scenario("the copied curl command works in a shell", async (app) => {
  await app.edit(["*****", "#$#$*", "*****"]);
  await app.press("Copy curl");
  const reply = execFileSync("sh", ["-c", await app.clipboard()], { stdio: "pipe" });
  assert.equal(JSON.parse(reply).min_doors, 2);
});

scenario("without a clipboard, the text is offered for copying by hand", async (app) => {
  await app.page.addInitScript(() => delete Navigator.prototype.clipboard);
  await app.edit(SMALL);
  await app.press("Copy text");
  const offered = app.page.getByRole("textbox", { name: "Copy this" });
  assert.equal(await offered.inputValue(), `${SMALL.join("\n")}\n`);
});
