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
  assert.deepEqual(await page.evaluate(cramped), []);
}

/** Runs in the page: the rows and numbers that overflow, and the tabs with no room around them. */
function cramped() {
  const shown = (selector) =>
    [...document.querySelectorAll(selector)].filter((element) => element.checkVisibility());
  const overflows = (element) => element.scrollWidth > element.clientWidth;
  const touchesNext = (tab) => {
    const words = new Range();
    words.selectNode(tab.lastChild);
    return tab.clientWidth - words.getBoundingClientRect().width < 8;
  };
  return [
    ...shown(".row, .segments, input[type=number]").filter(overflows),
    ...shown("#view-form label").filter(touchesNext),
  ].map((element) => element.name ?? element.textContent);
}

const SCREENS = {
  "a light phone": { ...PHONE, colorScheme: "light" },
  "a 320 px phone": { ...PHONE, viewport: { width: 320, height: 568 } },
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
      await app.edit(cellBlock(2, 100));
      await audit(app);
    },
    screen,
  );
}
