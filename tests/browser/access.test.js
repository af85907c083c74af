import assert from "node:assert/strict";
import axe from "axe-core";
import { cellBlock } from "./grids.js";
import { PHONE, scenario } from "./playground.js";

/** @param {import("./playground.js").Playground} app */
async function audit({ page }) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => window.axe.run());
  const found = violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
  assert.deepEqual(found, []);
  const width = await page.evaluate(() => document.documentElement.scrollWidth);
  assert.equal(width, page.viewportSize().width, "the page scrolls sideways");
}

const SCREENS = {
  "a light phone": { ...PHONE, colorScheme: "light" },
  "a dark desktop": { colorScheme: "dark" },
};

for (const [name, screen] of Object.entries(SCREENS)) {
  scenario(
    `both views and the win screen fit ${name} and pass an accessibility audit`,
    async (app) => {
      await app.visit("#v=1&mode=play&grid=wdw-wpw-3w");
      await app.page.getByText("Rules and keys").click();
      await audit(app);
      await app.click({ row: 0, col: 1 });
      await app.sees("A perfect escape!");
      await audit(app);
      await app.edit(cellBlock(10, 23));
      await audit(app);
    },
    screen,
  );
}
