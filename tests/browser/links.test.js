// The links here are literal on purpose: people keep them, so none may ever stop opening.

import assert from "node:assert/strict";
import { SMALL, SMALL_PACKED } from "./grids.js";
import { ask, scenario, service } from "./playground.js";

const GRID_LINK = "#v=1&mode=edit&grid=5wd3w-wpfd3fdw-wf3wdwfw-wfdfdfdpw-9w";
const LEVEL_LINK =
  "#v=1&mode=play&seed=caf%C3%A9+%26+co&difficulty=hard&height=13&width=17&generator=1";

scenario("a version 1 grid link opens, and is what Copy link writes", async (app) => {
  await app.visit(GRID_LINK);
  assert.deepEqual(await app.rows(), SMALL);
  await app.sees("3 doors to get out");
  await app.press("Copy link");
  assert.equal(await app.clipboard(), service.url + GRID_LINK);
});

scenario("a version 1 level link opens, and is what Copy link writes", async (app) => {
  await app.visit(LEVEL_LINK);
  await app.sees("Level “café & co”");
  await app.press("Copy link");
  assert.equal(await app.clipboard(), service.url + LEVEL_LINK);
  await app.press("Open in the editor");
  await app.sees("The solution is unique.");
  const level = await ask("generate?seed=caf%C3%A9%20%26%20co&difficulty=hard&height=13&width=17");
  assert.deepEqual(await app.rows(), level.grid);
});

scenario("a game in progress outlives a visit to the editor", async (app) => {
  await app.visit(`#v=1&mode=play&grid=${SMALL_PACKED}`);
  await app.click({ row: 1, col: 3 });
  await app.page.getByRole("link", { name: "Edit" }).click();
  await app.sees("to get out");
  await app.page.goBack();
  await app.sees("1 opened");
});

scenario(
  "a link that cannot be followed says why",
  async (app) => {
    const reasons = {
      "#v=2&mode=edit": "This link needs a newer playground.",
      "#v=1&mode=edit&grid=5wd3": "The grid in this link is damaged.",
      "#v=1&mode=edit&grid=999w": "The grid in this link is damaged.",
      "#v=1&mode=play&grid=3w-wpw-3w": "A prisoner is walled in",
      "#v=1&mode=play&seed=x&generator=999": /generator/,
      "#v=1&seed=a&width=5": /width/,
    };
    for (const [link, reason] of Object.entries(reasons)) {
      await app.visit(link);
      await app.page.getByRole("alert").getByText(reason).waitFor();
      await app.sees("Today’s level");
    }
    await app.press("Random");
    assert.equal(await app.page.getByRole("alert").count(), 0);
  },
  { failures: /status of 400/ },
);
